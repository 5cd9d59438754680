# shellcheck shell=bash
# With PyTorch in the user's own site folder.
ubuntu 22.04 5.15.148-tegra
device_tree 'NVIDIA Jetson Orin Nano Engineering Reference Developer Kit Super' \
    p3768-0000+p3767-0005-super p3767-0005 tegra234
l4t 36 4.3 generic
machine 6 7620
zram
disk /dev/nvme0n1p1 / 467 410
cuda 12.6.68
cudnn 9.3.0
tensorrt 10.3.0
opencv 4.8.0 408
put home/nvidia/.local/lib/python3.10/site-packages/torch-2.5.0a0+872d972e41.nv24.8.dist-info/METADATA
put home/nvidia/.local/lib/python3.10/site-packages/torch/__init__.py
put home/nvidia/.local/lib/python3.10/site-packages/torch/lib/libtorch_cuda.so
power_modes 1 15W:6 25W:6 MAXN_SUPER:6 7W:4
sensors platform/bus@0/17000000.gpu cpu-thermal gpu-thermal
