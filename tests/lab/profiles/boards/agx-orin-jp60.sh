# shellcheck shell=bash
ubuntu 22.04 5.15.136-tegra
device_tree 'NVIDIA Jetson AGX Orin Developer Kit' p3737-0000+p3701-0000 tegra234
l4t 36 3.0 generic
machine 8 30536
zram
disk /dev/mmcblk0p1 / 57 38
cuda 12.2.140
cudnn 8.9.4
tensorrt 8.6.2
opencv 4.8.0 408
power_modes 2 MAXN:12 MODE_15W:4 MODE_30W:8 MODE_50W:12
sensors platform/bus@0/17000000.gpu cpu-thermal gpu-thermal
