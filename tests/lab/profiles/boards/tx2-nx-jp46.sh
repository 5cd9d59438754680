# shellcheck shell=bash
# Its carrier board is the Xavier NX's.
ubuntu 18.04 4.9.253-tegra
device_tree lanai-3636 p3509-0000+p3636-0001 tegra186
l4t 32 6.1 t186ref
machine 4 3833
zram
disk /dev/mmcblk0p1 / 14 3
disk /dev/nvme0n1p1 /mnt/nvme 117 110
cuda 10.2.300
cudnn 8.2.1
tensorrt 8.0.1
opencv 4.1.1 4.1
power_modes 3 MAXN:6 MAXQ:4 MAXP_CORE_ALL:6 MAXP_CORE_ARM:4
sensors gpu.0 BCPU-therm MCPU-therm GPU-therm
