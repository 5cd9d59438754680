#!/usr/bin/env bash
# Prints what a board says about itself as "key<TAB>value" lines, and changes nothing. A key may repeat.
# workers/board/probe_report.cpp makes sense of the values.
#
# JW_WORK_FOLDER     where jobs will go; it need not exist
# JW_OTHER_PYTHON    a Python to read beside those that are found: a path, or a name on the PATH
# JW_PYTHON_READER   the text of probe_python.py
# JW_PROBE_PATIENCE  seconds of silence after which unfinished parts are given up
# JW_SYSROOT         a folder that stands for /

root=${JW_SYSROOT:-}
patience=${JW_PROBE_PATIENCE:-30}
export LC_ALL=C PYTHONDONTWRITEBYTECODE=1
export -n JW_PYTHON_READER
# nproc would report these instead of the cores.
unset OMP_NUM_THREADS OMP_THREAD_LIMIT
shopt -s extglob nullglob
exec 2>/dev/null </dev/null

# One short write a line, so that the lines of parts that run side by side never mix.
say() {
    local value=${2//$'\n'/ }
    [[ -z $root ]] || value=${value//"$root"/}
    [[ -z $value ]] || printf '%s\t%s\n' "$1" "${value:0:2000}"
}

# Says each line of its input.
say_lines() {
    local line
    while IFS= read -r line || [[ -n $line ]]; do
        say "$1" "$line"
    done
}

say_paths() {
    local key=$1 path
    shift
    for path in "$@"; do
        [[ ! -e $path ]] || say "$key" "$path"
    done
}

read_system() {
    say host_name "$(uname -n)"
    say kernel "$(uname -r)"
    say arch "$(uname -m)"
    say glibc "$(getconf GNU_LIBC_VERSION)"
    say cores "$(nproc)"
    say home "$HOME"
    say user "$(id -un)"
    say system "$(grep -m 1 '^PRETTY_NAME=' "$root/etc/os-release")"
    say ram_kb "$(grep -m 1 '^MemTotal:' "$root/proc/meminfo")"
    say_lines swaps <"$root/proc/swaps"
}

read_module() {
    local tree entry
    for tree in "$root"/{proc/device-tree,sys/firmware/devicetree/base}; do
        [[ -r $tree/compatible ]] || continue
        IFS= read -r -d '' entry <"$tree/model"
        say model "$entry"
        while IFS= read -r -d '' entry; do
            say compatible "$entry"
        done <"$tree/compatible"
        break
    done
    say_lines chip_id <"$root/sys/module/tegra_fuse/parameters/tegra_chip_id"
    say tegra_release "$(grep -m 1 . "$root/etc/nv_tegra_release")"
}

read_gpu() {
    say gpu_capability "$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader)"
}

read_packages() {
    local table
    # shellcheck disable=SC2016 # dpkg-query expands these fields
    table=$(dpkg-query --show --showformat='${db:Status-Abbrev} ${Package} ${Version} ${Provides}\n') || return
    say dpkg yes
    printf '%s\n' "$table" | grep -E '^.i.? +(nvidia-l4t-core |nvidia-jetpack |libcudnn|tensorrt |libnvinfer[0-9])' |
        say_lines package
    printf '%s\n' "$table" | sed -nE 's/ \([^)]*\)|,//g; s/^.i.? +([^ ]+) [^ ]+/\1/p' | tr '\n' ' ' |
        fold -s -w 1900 | say_lines installed
}

# Finds the toolkit that a build would use: the usual link, else that of nvcc, else the newest.
find_cuda_home() {
    local folder nvcc
    nvcc=$(readlink -f "$(type -P nvcc)")
    for folder in "$root/usr/local/cuda" "${nvcc%/bin/nvcc}" "${CUDA_HOME-}" \
        "$(printf '%s\n' "$root"/usr/local/cuda-[0-9]* | sort -V | tail -n 1)"; do
        [[ -n $folder ]] || continue
        local signs=("$folder"/version.@(txt|json) "$folder"/bin/@(nvcc) "$folder"/lib64/libcudart.so.*)
        ((${#signs[@]} == 0)) || { echo "$folder" && return; }
    done
}

say_cudnn_macros() {
    local key=$1
    shift
    grep -hE '^#define[[:space:]]+CUDNN_(MAJOR|MINOR|PATCHLEVEL)[[:space:]]' -- "$@" | say_lines "$key"
}

# A link to the system's own cuDNN is harmless, and so is a file from a package.
find_stray_cudnn() {
    local i files=("$1"/include/cudnn*.h "$1"/lib64/libcudnn*) targets packaged
    ((${#files[@]} > 0)) || return
    mapfile -t targets < <(readlink -m -- "${files[@]}")
    # `dpkg-query --search` would read the lists of all packages, which takes seconds on an SD card.
    packaged=$'\n'$(cat /dev/null "$root"/var/lib/dpkg/info/*cudnn*.list)$'\n'
    for i in "${!files[@]}"; do
        [[ ${targets[i]} == "$root"/usr/@(lib|include)/* || $packaged == *$'\n'"${targets[i]#"$root"}"$'\n'* ]] ||
            say stray_cudnn "${files[i]}"
    done
    say_cudnn_macros stray_cudnn_macro "$1"/include/cudnn{_version,}.h
}

read_cuda() {
    local home
    say nvcc_on_path "$(type -P nvcc)"
    say_cudnn_macros cudnn_macro "$root"/usr/include/cudnn{_version,}.h "$root"/usr/include/*-linux-gnu/cudnn*_v[0-9]*.h
    say_paths library "$root"/usr/lib/*-linux-gnu/lib{cudnn,nvinfer}.so.*.*.*
    home=$(find_cuda_home)
    [[ -n $home ]] || return
    say cuda_home "$home"
    say_paths nvcc "$home/bin/nvcc"
    say_lines cuda_text <"$home/version.txt"
    say_lines cuda_json <"$home/version.json"
    [[ -s $home/version.txt || -s $home/version.json ]] || "$home/bin/nvcc" --version | say_lines nvcc_version
    say_paths library "$home"/{lib64,targets/*/lib}/libcudart.so.*.*.*
    find_stray_cudnn "$home"
}

# say_python NUMBER PROGRAM [SECONDS]. The number keeps the lines of one Python together, and orders the list.
say_python() {
    local line limit=()
    [[ -z ${3-} ]] || limit=(timeout -s KILL "$3")
    say environment "$1 path $2"
    printf '%s\n' "${JW_PYTHON_READER-}" | "${limit[@]}" "$2" -B - | while IFS= read -r line; do
        [[ $line != 'jw '* ]] || say environment "$1 ${line#jw }"
    done
}

find_usual_python() {
    type -P python3 || type -P python
}

find_given_python() {
    case ${JW_OTHER_PYTHON-} in
    '') return 1 ;;
    /*) printf '%s\n' "$root$JW_OTHER_PYTHON" ;;
    */*) printf '%s\n' "$HOME/${JW_OTHER_PYTHON#\~/}" ;;
    *) type -P -- "$JW_OTHER_PYTHON" ;;
    esac
}

read_python() {
    local python
    python=$(find_usual_python) && say_python 0 "$python"
}

read_given_python() {
    local python
    python=$(find_given_python) && [[ $python != "$(find_usual_python)" ]] && say_python 1 "$python"
}

# Goes by names alone, because a stale network mount blocks whoever touches it.
is_local() {
    local path=$1 mount target links
    for ((links = 0; links < 8; links++)); do
        for mount in "${network_mounts[@]}"; do
            [[ $path/ != "$mount"/* ]] || return
        done
        [[ -L $path ]] || return 0
        target=$(readlink -- "$path")
        [[ $target == /* ]] || target=${path%/*}/$target
        path=$(realpath -ms -- "$target")
    done
    return 1
}

# Prints the Python of each folder that has one to itself.
list_prefixes() {
    local folder program
    for folder in "$@"; do
        is_local "$folder" || continue
        for program in "$folder"/bin/python{3,2,}; do
            [[ ! -x $program ]] || { printf '%s\n' "$program" && break; }
        done
    done
}

list_prefixes_in() {
    local folder
    for folder in "$@"; do
        ! is_local "$folder" || list_prefixes "$folder"/*
    done
}

# Lists the home folder and those in it, and tries only the customary names one level further down.
list_home_venvs() {
    local folders=("$HOME") entries next depth folder entry budget=1500
    is_local "$HOME" || return
    for depth in 1 2 3; do
        next=()
        for folder in "${folders[@]}"; do
            entries=("$folder"/{.venv,.env})
            if ((depth < 3)); then entries+=("$folder"/*); else entries+=("$folder"/{venv,env}); fi
            for entry in "${entries[@]:0:depth == 1 ? 300 : 60}"; do
                ((budget-- > 0)) || return
                if ! is_local "$entry" || [[ ! -d $entry ]]; then
                    continue
                elif [[ -f $entry/pyvenv.cfg ]]; then
                    list_prefixes "$entry"
                else
                    next+=("$entry")
                fi
            done
        done
        folders=("${next[@]}")
    done
}

# The likeliest to matter come first. An SSH command's PATH knows nothing of conda or pyenv.
list_pythons() {
    local network_mounts=() i mount type folder data=${XDG_DATA_HOME:-$HOME/.local/share}
    while read -r _ mount type _; do
        mount=$root${mount//\\040/ }
        # A local disk that is mounted on demand lies over an autofs entry.
        for i in "${!network_mounts[@]}"; do
            [[ ${network_mounts[i]} != "$mount" ]] || unset 'network_mounts[i]'
        done
        [[ $type != @(nfs*|cifs|smb*|fuse|fuse.*|autofs|9p|afs|ceph) ]] || network_mounts+=("$mount")
    done <"$root/proc/mounts"

    printf '%s\n' "$root"/usr/bin/python3 "$root"/usr/local/bin/python3 "$root"/usr/{local/,}bin/python[23].+([0-9])
    list_prefixes_in "$work_folder/envs" "$HOME"/{.jetwright/envs,.virtualenvs,venvs,.venvs} \
        ${WORKON_HOME:+"$WORKON_HOME"}
    for folder in {"$HOME","$root/opt"}/{{mini,ana,archi}conda{3,},miniforge{3,},mambaforge,{micro,}mamba,conda} \
        "$HOME"/.conda "$data/mamba"; do
        is_local "$folder" || continue
        list_prefixes "$folder"
        list_prefixes_in "$folder/envs"
    done
    is_local "$HOME/.conda" && while IFS= read -r folder || [[ -n $folder ]]; do
        [[ $folder != /* ]] || list_prefixes "$root$folder"
    done <"$HOME/.conda/environments.txt"
    list_prefixes_in "${UV_PYTHON_INSTALL_DIR:-$data/uv/python}" "${PYENV_ROOT:-$HOME/.pyenv}/versions"
    list_home_venvs
}

# The same for all names of one interpreter. A venv's program is a link to another, so its folder stands for it.
identify_python() {
    if [[ -f ${1%/*/*}/pyvenv.cfg ]]; then readlink -f -- "${1%/*/*}"; else readlink -f -- "$1"; fi
}

# Four at a time, each with a limit of its own, so that one that hangs neither stops nor long delays the rest.
say_pythons() {
    local usual given python identity seen number=2 running
    usual=$(find_usual_python) given=$(find_given_python)
    seen=$'\n'$(identify_python "$usual")$'\n'$(identify_python "$given")$'\n'
    while ((number < 42 && SECONDS < 2 * patience)) && IFS= read -r python; do
        [[ -x $python && $python != "$usual" && $python != "$given" ]] || continue
        identity=$(identify_python "$python")
        [[ $python == "$root/usr/bin/python3" || $seen != *$'\n'"$identity"$'\n'* ]] || continue
        seen+=$identity$'\n'
        running=$(jobs -rp)
        [[ $running != *$'\n'*$'\n'*$'\n'* ]] || wait -n
        say_python $number "$python" $(((patience + 2) / 3)) &
        ((number++))
    done
    wait
}

read_other_pythons() {
    list_pythons | say_pythons
}

# Starting Bazel unpacks it, and Bazelisk would download one. The program is a zip that holds its version.
read_bazel() {
    local bazel
    bazel=$(readlink -f "$(type -P bazel)") || return
    for bazel in "$bazel" "$bazel-real"; do
        say bazel "$(unzip -p "$bazel" build-label.txt || python3 -B -c \
            'import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read("build-label.txt").decode())' "$bazel")"
    done
}

read_compilers() {
    local IFS=: folder
    # Before version 7, gcc has only the second flag, and it prints the whole version.
    say gcc "$(gcc -dumpfullversion -dumpversion)"
    say clang "$(clang --version)"
    say cmake "$(cmake --version)"
    for folder in $PATH; do
        # pyenv keeps a shim for every version, whether or not it would run.
        [[ $folder == */shims ]] ||
            say_paths program "$folder"/python[23].+([0-9]) "$folder"/gcc-+([0-9.])
    done
}

read_power() {
    local frequency=$root/sys/devices/system/cpu/cpu0/cpufreq
    grep -E '^[[:space:]]*(<[[:space:]]*(POWER_MODEL|PM_CONFIG)|CPU_ONLINE)[[:space:]]' "$root/etc/nvpmodel.conf" |
        say_lines nvpmodel_conf
    say_lines nvpmodel_status <"$root/var/lib/nvpmodel/status"
    say_paths clocks_tool "$root"/usr/bin/jetson_clocks {"$HOME","$root"/home/{nvidia,ubuntu}}/jetson_clocks.sh
    say_lines lowest_clock <"$frequency/scaling_min_freq"
    say_lines highest_clock <"$frequency/scaling_max_freq"
    PATH=$PATH:$root/usr/sbin nvpmodel -q | say_lines nvpmodel_query
}

read_logind() {
    [[ -d $root/run/systemd/system ]] || return
    say systemd yes
    say_paths linger "$root/var/lib/systemd/linger/$(id -un)"
    grep -hE '^[[:space:]]*KillUserProcesses[[:space:]]*=' "$root"/etc/systemd/logind.conf{,.d/*.conf} |
        say_lines logind_conf
    say logind_live "$(busctl get-property org.freedesktop.login1 /org/freedesktop/login1 \
        org.freedesktop.login1.Manager KillUserProcesses)"
}

# Says "writable type total_kb free_kb mount point" for the file system that holds a folder.
say_disk() {
    local type total free mount writable=no
    df -k --output=fstype,size,avail,target -- "$2" | {
        read -r _ && read -r type total free mount || return
        [[ ! -w $root$mount ]] || writable=yes
        say "$1" "$writable $type $total $free $mount"
    }
}

# Network file systems are never touched here: a stale one blocks whoever asks.
read_disks() {
    local device mount options seen=' '
    while read -r device mount _ options _; do
        mount=${mount//\\040/ } mount=${mount//\\011/$'\t'} mount=${mount//\\134/\\}
        [[ $device == /dev/* && $options == rw* && $mount != /boot?(/*) && $seen != *" $device "* ]] || continue
        [[ -d $root$mount ]] || continue
        seen+="$device "
        say_disk disk "$root$mount"
    done <"$root/proc/mounts"
}

read_work_disk() {
    local folder=$work_folder
    while [[ -n $folder && ! -d $folder ]]; do
        folder=${folder%/*}
    done
    say_disk work_disk "${folder:-/}"
}

# The parts run side by side in a process group of their own, so that one that hangs holds up no other
# and can be ended with all that it started.
start_parts() {
    local part
    say group "$BASHPID"
    for part in system module gpu packages cuda python given_python other_pythons bazel compilers power logind disks \
        work_disk; do
        say begun $part
        { "read_$part"; say ended $part; } &
    done
    wait
    say finished yes
}

case ${JW_WORK_FOLDER-} in
/*) work_folder=$root$JW_WORK_FOLDER ;;
\~ | \~/*) work_folder=$HOME${JW_WORK_FOLDER:1} ;;
*) work_folder=$HOME/${JW_WORK_FOLDER-} ;;
esac
say work_folder "$work_folder"
# Python would import from the current folder.
cd / || exit

group=
while IFS= read -r -t "$patience" line && [[ $line != finished$'\t'* ]]; do
    [[ $line != group$'\t'* ]] || group=${line#*$'\t'}
    printf '%s\n' "$line"
done < <(
    set -m
    { set +m && start_parts; } &
)
[[ $line == finished$'\t'* || -z $group ]] || kill -KILL -- "-$group"
say time "$(date +%s)"
