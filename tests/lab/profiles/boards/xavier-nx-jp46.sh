# shellcheck shell=bash
# In power mode 0, which on this module leaves two cores.
ubuntu 18.04 4.9.337-tegra
device_tree 'NVIDIA Jetson Xavier NX Developer Kit' p3449-0000+p3668-0000 p3509-0000+p3668-0000 tegra194
l4t 32 7.4 t186ref
machine 2 7765
zram
disk /dev/mmcblk0p1 / 59 40
cuda 10.2.300
cudnn 8.2.1
tensorrt 8.2.1
opencv 4.1.1 4.1
power_modes 0 MODE_15W_{2CORE:2,4CORE:4,6CORE:6} MODE_10W_{2CORE:2,4CORE:4,DESKTOP:4} MODE_20W_{2CORE:2,4CORE:4,6CORE:6}
sensors gpu.0 CPU-therm GPU-therm
