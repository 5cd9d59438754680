# shellcheck shell=bash
ubuntu 18.04 4.9.253-tegra
device_tree 'NVIDIA Jetson Nano Developer Kit' p3449-0000-b00+p3448-0000-b00 jetson-nano tegra210
l4t 32 7.1 t210ref
machine 4 3964
zram
disk /dev/mmcblk0p1 / 59 42
cuda 10.2.300
cudnn 8.2.1
tensorrt 8.2.1
opencv 4.1.1 4.1
power_modes 0 MAXN:4 5W:2
sensors gpu.0 AO-therm CPU-therm GPU-therm
