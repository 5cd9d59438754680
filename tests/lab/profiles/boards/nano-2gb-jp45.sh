# shellcheck shell=bash
ubuntu 18.04 4.9.201-tegra
device_tree 'NVIDIA Jetson Nano 2GB Developer Kit' p3542-0000+p3448-0003 jetson-nano-2gb jetson-nano tegra210
l4t 32 5.0 t210ref
machine 4 1972
zram
swap /swapfile file 4194300
disk /dev/mmcblk0p1 / 29 11
cuda 10.2.89
cudnn 8.0.0
tensorrt 7.1.3
opencv 4.1.1 4.1
power_modes 0 MAXN:4 5W:2
sensors gpu.0 AO-therm CPU-therm GPU-therm
