#!/usr/bin/env bash
# Usage: doctor_test.sh BUILD_FOLDER [CASE...]
# The doctor, its fixes and their undoing, on this computer with Debian's Python and real pip.
# shellcheck disable=SC2317 # the cases are called by name
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tests/packaging/expect.sh
source "$here/../packaging/expect.sh"
# shellcheck source=tests/doctor/small_packages.sh
source "$here/small_packages.sh"
program=$(realpath "$1")/bin/jetwright
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

start_case() {
    use_home "$scratch/$1"
    mkdir index tools
    export PATH=$HOME/tools:/usr/bin:/bin PIP_NO_INDEX=1 PIP_FIND_LINKS=$HOME/index
    venv="$HOME/it's an env" python="$HOME/it's an env/bin/python"
    /usr/bin/python3 -m venv "$venv"
    site=$(echo "$venv"/lib/*/site-packages)
}

pip() { "$python" -m pip --quiet "$@"; }
doctor() { capture "$program" doctor local --python "$python" --json --yes "$@"; }
problems() { jq -r '[.findings[], .environments[].findings[] | select(.level != "ok") | .id] | join(" ")' <<<"$out"; }
undo_last() { capture "$program" undo "$(jq -r '.changes[-1]' <<<"$out")" --yes; }
state() { find "$venv" -name __pycache__ -prune -o -type f -exec sha256sum {} + -o -printf '%p %y %l\n' | grep -v /activate | sort; }
pose_as_gpu_board() { printf '#!/bin/sh\necho 8.7\n' >tools/nvidia-smi && chmod +x tools/nvidia-smi; }

case_looking_changes_nothing() {
    doctor
    expect 'an empty environment is sound' "$status $(problems)" '0 '
    small_wheel index torch 2.5.0 torch "import os; os.makedirs(os.path.expanduser('~/.litter'), exist_ok=True)
$(small_torch None)"
    pip install --no-compile torch
    before=$(find "$venv" | sort)
    doctor
    expect 'a sound package' "$status $(jq -r '.environments[0].findings[0].message' <<<"$out")" '0 PyTorch 2.5.0 works on the CPU.'
    expect 'where it came from' "$(jq -r .environments[0].packages.torch.source <<<"$out")" index
    expect 'no file is added' "$(diff <(echo "$before") <(find "$venv" | sort); ls -d .litter 2>/dev/null)" ''
    capture "$program" doctor local --python /nowhere/python
    expect 'an unknown Python' "$status $err" '2 *no working Python at /nowhere/python*'
    doctor --fix numpy-api
    expect 'a misspelt id' "$status $out" '2 *Did you mean*numpy-abi*'
}

case_a_crash_or_hang_is_a_finding() {
    small_wheel index tensorflow 2.0 tensorflow 'import os; os.kill(os.getpid(), 11)'
    small_wheel index ctranslate2 4.0 ctranslate2 'import time; time.sleep(3600)'
    small_wheel index onnxruntime 1.0 onnxruntime 'import ctypes; ctypes.CDLL("libnowhere.so.9")'
    small_wheel index torch 2.5.0 torch "$(small_torch None)
distributed.is_available.return_value = False"
    small_wheel index torchvision 0.20 torchvision 'raise RuntimeError("operator torchvision::nms does not exist")'
    pip install tensorflow ctranslate2 onnxruntime torch torchvision
    doctor
    expect 'each is found' "$status $(problems)" '1 torchvision-mismatch import-fails library-missing import-fails torch-no-distributed'
    expect 'in plain words' "$out" '*crashes Python (SIGSEGV)*libnowhere.so.9*CTranslate2 hangs*'
}

case_numpy_is_mended_and_undone() {
    small_wheel index numpy 1.26.4 numpy ''
    small_wheel index numpy 2.2.0 numpy ''
    small_wheel index later 1 later ''
    small_wheel index torch 2.1.0 torch "import numpy
$(small_torch None)
if numpy.__version__ > '2': from_numpy.side_effect = RuntimeError('Numpy is not available')" numpy
    pip install torch
    before=$(state)
    doctor
    expect 'it is found' "$status $(problems)" '1 numpy-abi'
    capture setsid --wait "$program" doctor local --python "$python" --fix numpy-abi </dev/null
    expect 'a fix needs a yes' "$status $(diff <(echo "$before") <(state))" '2 '

    doctor --fix numpy-abi
    expect 'it is mended' "$status $(problems)$("$venv/bin/show-numpy-1.26.4")" '0 1.26.4'
    fixed=$out
    pip install later
    undo_last
    expect 'undoing keeps a later install' "$status $("$python" -c 'import later, numpy; print(numpy.__version__)')" '0 2.2.0'
    pip uninstall --yes later
    expect 'and restores all else' "$(diff <(echo "$before") <(state))" ''
    out=$fixed && undo_last
    expect 'only once' "$status $err" '2 *undone already*'

    doctor --fix numpy-abi
    small_wheel index numpy 1.26.5 numpy ''
    pip install numpy==1.26.5
    before=$(state)
    undo_last
    expect 'undoing never overwrites a later change' "$status $(diff <(echo "$before") <(state))$err" '1 *has changed since*'

    pip install numpy==2.2.0
    rm index/numpy-1*
    before=$(state)
    doctor --fix numpy-abi
    expect 'a fix that fails changes nothing' "$status $(diff <(echo "$before") <(state))" '1 '
}

case_pip_is_blamed_only_for_what_it_installed() {
    pose_as_gpu_board
    small_wheel index torch 2.9.0 torch "$(small_torch None)"
    pip install torch
    doctor
    expect "pip's CPU build" "$out" '*torch-without-cuda*pip takes such a build*'
    echo conda >"$(echo "$site"/torch-*.dist-info)/INSTALLER"
    doctor
    expect "conda's" "$out" '*torch-without-cuda*It was installed with conda.*'
}

case_a_cpu_build_is_replaced_by_a_recipe() {
    pose_as_gpu_board
    small_wheel index torch 2.9.0 torch "$(small_torch None)"
    small_wheel made torch 2.8.0 torch "$(small_torch '"12.6"')"
    small_wheel server torch 2.8.0 torch "$(small_torch '"12.6"' 'raise RuntimeError("CUDA error: no kernel image is available for execution on the device")')"
    mkdir -p .config/jetwright/recipes
    cat >.config/jetwright/recipes/pytorch.toml <<END
format = 1
id = "pytorch"
title = "PyTorch"
provides.torch = "2.8.0"
artifacts = ["dist/*.whl"]
variable = [{ name = "PYTHON", type = "path" }]
stage = [{ id = "compile", run = 'echo >>"\$HOME/compiles"; cp -r "\$HOME/made" dist' }]
install = [{ id = "install", role = "install", run = "jw_install_wheel" }]
END
    pip install torch
    before=$(state)
    doctor
    expect 'a CPU build is found' "$status $(problems)" '1 torch-without-cuda'
    doctor --fix torch-without-cuda
    expect 'and replaced' "$status $out" '0 *PyTorch 2.8.0 works on the GPU*'
    undo_last
    expect 'and restored' "$status $(diff <(echo "$before") <(state))" '0 '

    pip install server/*.whl
    doctor
    expect 'a build for another GPU is found' "$status $out" '1 *kernel-fails*compute capability is 8.7*'
    doctor --fix kernel-fails
    expect 'and replaced from the library' "$status $(problems)$(wc -l <compiles)" '0 1'
}

case_a_clash_is_settled() {
    small_wheel index opencv-python 4.11.0 cv2 'first = 1'
    small_wheel index opencv-python-headless 4.12.0 cv2 ''
    small_wheel index user 1 user '' opencv-python
    pip install user && pip install opencv-python-headless
    before=$(state)
    doctor
    expect 'it is found' "$out" '*opencv-python-headless has overwritten the files of opencv-python.*'
    doctor --fix package-clash
    expect 'it is settled' "$(problems)" '!(*package-clash*)'
    expect 'what needs the other is content' "$("$python" -m pip check)" 'No broken*'
    undo_last
    expect 'it is restored' "$status $(diff <(echo "$before") <(state))" '0 '

    PLATFORM=linux_$(uname -m) small_wheel index onnxruntime-gpu 1.20.0 onnxruntime 'gpu = 1'
    small_wheel index onnxruntime 1.22.0 onnxruntime ''
    pip install onnxruntime-gpu && pip install onnxruntime
    doctor
    expect 'a lost GPU build is a blocker' "$(jq -r '.environments[0].findings[0] | .id, .level, .fix.label' <<<"$out" | xargs)" \
        'package-clash blocker Replace ONNX Runtime'
}

case_a_moved_index_is_renamed() {
    mkdir -p .config/pip
    printf '[global]\r\n# https://pypi.jetson-ai-lab.dev\r\nextra-index-url = http://me:secret@example.org http://jetson.webredirect.org/jp6/cu126\r\n' >.config/pip/pip.conf
    echo '# export PIP_INDEX_URL=https://pypi.jetson-ai-lab.dev/jp6/cu126' >.profile
    cp .config/pip/pip.conf original
    doctor
    expect 'it is found once, and no secret shows' "$status $(problems) $(grep -c secret <<<"$out")" '0 package-index 0'
    doctor --fix package-index
    expect 'it is renamed' "$(problems)$("$python" -m pip config get global.extra-index-url)" '* https://pypi.jetson-ai-lab.io/jp6/cu126'
    undo_last
    expect 'it is restored' "$status $(cmp original .config/pip/pip.conf; ls .config/pip)" '0 pip.conf'
}

case_the_system_is_looked_at() {
    local system
    system=$HOME/root/usr/lib/$(basename "${site%/*}")/dist-packages
    mkdir -p "$system/tensorrt" root/etc/apt/sources.list.d
    echo '__version__ = "10.3"; float32 = nptype = id' >"$system/tensorrt/__init__.py"
    echo 'TNSPEC 3767-300-0005-K.2-1-0-recomputer-orin-j40mini-' >root/etc/nv_boot_control.conf
    echo 'deb https://repo.download.nvidia.com/jetson/t234 r36.4 main' >root/etc/apt/sources.list.d/nvidia.list
    printf '#!/bin/sh\nprintf "%%s\\n" "ii  nvidia-l4t-bootloader" "hi  nvidia-l4t-kernel" "ii  nvidia-l4t-core"\n' >tools/dpkg-query
    chmod +x tools/dpkg-query
    small_wheel index ultralytics 8 ultralytics ''
    pip install ultralytics
    before=$(state)
    # The probe looks for a named Python below the root too.
    mkdir -p "root$HOME" && ln -s "$venv" "root$venv"
    export JW_SYSROOT=$HOME/root
    doctor
    expect 'a carrier and a hidden TensorRT' "$status $(problems)" '0 carrier-upgrade tensorrt-hidden'
    expect 'only what is not held yet' "$(jq -r '.findings[0].fix.commands' <<<"$out")" "*PACKAGES=?(')nvidia-l4t-bootloader?(')"$'\n*'
    sed -i 's/recomputer-orin-j40mini/jetson-orin-nano-devkit/' root/etc/nv_boot_control.conf
    doctor --fix tensorrt-hidden
    expect "NVIDIA's kit, and a linked TensorRT" "$(problems)$out" '{*TensorRT 10.3 loads*'
    undo_last
    expect 'the link goes again' "$status $(diff <(echo "$before") <(state))" '0 '
}

case_the_guard_refuses() {
    small_wheel made torch 2.5.0a0+nv24.8 torch "$(small_torch None)"
    small_wheel made numpy 1.26.4 numpy ''
    small_wheel made onnxruntime-gpu 1.20.0 onnxruntime 'gpu = 1'
    for version in 2.5.0a0 2.9.0; do small_wheel index torch "$version" torch ''; done
    small_wheel index numpy 2.2.0 numpy ''
    small_wheel index onnxruntime 1.22.0 onnxruntime ''
    small_wheel index greedy 1 greedy '' 'torch>=2.5.0'
    small_wheel index modest 1 modest '' torch onnxruntime
    pip install made/*.whl
    doctor --guard
    expect 'it says how to lift it' "$out" '*-m pip uninstall jetwright-guard*'
    for wish in greedy '--upgrade numpy>=2' '--force-reinstall torch'; do
        read -r -a words <<<"$wish"
        capture pip install "${words[@]}"
        expect "pip install $wish" "$status $err" '1 *To lift it*'
    done
    pip install --upgrade modest torch
    expect 'all else installs' "$("$python" -c 'import modest, onnxruntime, torch; print(onnxruntime.gpu, torch.__version__)')" '1 2.5.0a0+nv24.8'
    /usr/bin/python3 -m venv other
    "$python" -c 'import subprocess; subprocess.check_call(["other/bin/pip", "install", "--quiet", "greedy"])'
    expect 'another Python is not guarded' "$(other/bin/show-torch-2.9.0)" 2.9.0
    pip uninstall --yes jetwright-guard
    pip install greedy
    expect 'it is lifted' "$("$venv/bin/show-torch-2.9.0"; find "$site" -name 'jetwright_guard*')" 2.9.0
}

names=("${@:2}")
((${#names[@]})) || mapfile -t names < <(compgen -A function case_ | cut -c 6-)
shopt -s extglob
for name in "${names[@]}"; do
    (
        start_case "$name"
        "case_$name"
    )
done
