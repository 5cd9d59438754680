# shellcheck shell=bash
# The release file names the TX2's reference board, and the last compatible entry is no SoC.
ubuntu 20.04 5.10.120-tegra
device_tree 'NVIDIA Orin NX Developer Kit' p3768-0000+p3767-0000 p3767-0000 tegra234 tegra23x
l4t 35 4.1 t186ref
machine 4 15389
zram
disk /dev/nvme0n1p1 / 234 200
cuda 11.4.298
cudnn 8.6.0
tensorrt 8.5.2
opencv 4.5.4 4.5
power_modes 2 MAXN:8 10W:4 15W:4 25W:8
sensors platform/gpu.0 CPU-therm GPU-therm
