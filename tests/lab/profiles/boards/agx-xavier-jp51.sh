# shellcheck shell=bash
# With NVIDIA's TensorFlow installed.
ubuntu 20.04 5.10.104-tegra
device_tree Jetson-AGX galen jetson-xavier p2822-0000+p2888-0001 tegra194
l4t 35 2.1 t186ref
machine 4 15823
zram
disk /dev/mmcblk0p1 / 28 9
disk /dev/nvme0n1p1 /mnt/nvme 468 440
cuda 11.4.298
cudnn 8.6.0
tensorrt 8.5.2
opencv 4.5.4 4.5
put usr/lib/python3/dist-packages/tensorflow-2.11.0+nv23.1.dist-info/METADATA
put usr/lib/python3/dist-packages/tensorflow_estimator-2.10.0.dist-info/METADATA
power_modes 2 MAXN:8 MODE_10W:2 MODE_15W:4 MODE_30W_{ALL:8,6CORE:6,4CORE:4,2CORE:2}
sensors gpu.0 CPU-therm GPU-therm
