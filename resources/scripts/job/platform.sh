# shellcheck shell=bash disable=SC2154 # The runner sets `part` and `trail`.
# What a build is really made with. The host's facts may be old, or be of another CUDA or Python than the form names.
# PART/tools has two lines: the CUDA folder, empty if the build uses none, and the Python.

# Prints the version of CUDA and the major version of cuDNN, each "-" if unknown.
cuda_in_use() {
    local home='' cuda cudnn root=${JW_SYSROOT:-}
    { read -r home <"$part/tools"; } 2>/dev/null
    [[ -n $home ]] || { echo '- -' && return; }
    cuda=$("$root$home/bin/nvcc" --version 2>/dev/null | sed -nE 's/.*, V([0-9.]+).*/\1/p')
    cudnn=$(cat "$root"/usr/include/cudnn{_version,}.h 2>/dev/null | awk '$2 == "CUDNN_MAJOR" { print $3 + 0; exit }')
    echo "${cuda:--} ${cudnn:--}"
}

torch_in_use() {
    local python file
    python=$(sed -n 2p "$part/tools")
    [[ ! -x $part/build/.needed/bin/python ]] || python=$part/build/.needed/bin/python
    file=$(cd / && timeout 60 "$python" -c 'import importlib.util as u; print(u.find_spec("torch").origin)') &&
        sed -nE "s/^__version__ = ['\"]([0-9]+\.[0-9]+).*/\1/p" "${file%/*}/version.py"
} 2>/dev/null

# Whether one of them has been replaced since the last attempt. One that was missing has built nothing.
cuda_has_changed() {
    local before=() now=() index
    { read -r -a before <"$trail/cuda"; } 2>/dev/null || return
    read -r -a now < <(cuda_in_use)
    for index in 0 1; do
        [[ ${before[index]} == - || ${now[index]} == @(-|"${before[index]}") ]] || return 0
    done
    return 1
}
