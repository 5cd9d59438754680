# shellcheck shell=bash disable=SC2034,SC2154 # The parts of the governor share their variables.
# How much memory the job may still take, in KB. JW_SYSROOT names a folder that stands for /.

# Reads the file's number of bytes into `kilobytes`. Fails for "max", and for what stands for it in cgroup v1.
read_kilobytes() {
    read -r kilobytes <"$1" && [[ $kilobytes =~ ^[0-9]{1,18}$ ]] && kilobytes=$((kilobytes / 1024))
}

# Fills `limited_groups` with this process's cgroup and those above it, as far as they have a limit. In a
# container the lower folders may be missing, and the top one is the container's own.
find_limited_groups() {
    local controllers path top kilobytes file
    limited_groups=()
    while IFS=: read -r _ controllers path; do
        case ,$controllers, in
        *,memory,*) top=$sysroot/sys/fs/cgroup/memory ;;
        ,,) top=$sysroot/sys/fs/cgroup ;;
        *) continue ;;
        esac
        path=${path%/}
        while true; do
            for file in "$top$path"/memory.{limit_in_bytes,max,high}; do
                read_kilobytes "$file" && limited_groups+=("$file")
            done
            [[ $path == */* ]] || break
            path=${path%/*}
        done
    done <"$sysroot/proc/self/cgroup"
}

# zram lives in RAM, so what goes there frees only about half its size.
measure_swap() {
    local name size used
    while read -r name _ size used _; do
        case $name in
        Filename) ;;
        /dev/zram*) swap_room=$((swap_room + (size - used) / 2)) ;;
        *) disk_swap_room=$((disk_swap_room + size - used)) ;;
        esac
    done <"$sysroot/proc/swaps"
    swap_room=$((swap_room + disk_swap_room))
}

# Lowers the figures to what the cgroup with this limit file leaves.
apply_limit() {
    local group=${1%/*} kilobytes limit used cache=0 swap=$swap_room stat='' prefix='' usage=current kind
    read_kilobytes "$1" && limit=$kilobytes || return
    [[ $1 != *_in_bytes ]] || prefix=total_ usage=usage_in_bytes
    read_kilobytes "$group/memory.$usage" && used=$kilobytes || return
    read -r -N 16384 stat <"$group/memory.stat"
    for kind in active inactive; do
        [[ $'\n'$stat =~ $'\n'$prefix${kind}_file\ ([0-9]+) ]] && cache=$((cache + BASH_REMATCH[1] / 1024))
    done
    ram_total=$((limit < ram_total ? limit : ram_total))
    ram_room=$((limit - used + cache < ram_room ? limit - used + cache : ram_room))
    ((swap_room > 0)) || return

    if [[ -z $prefix ]]; then
        read_kilobytes "$group/memory.swap.max" && swap=$kilobytes &&
            read_kilobytes "$group/memory.swap.current" && swap=$((swap - kilobytes))
    elif read -r kind <"$group/memory.swappiness" && [[ $kind == 0 ]]; then
        swap=0
    elif read_kilobytes "$group/memory.memsw.limit_in_bytes"; then
        # This limit and its count are of RAM and swap together.
        swap=$((kilobytes - limit))
        read_kilobytes "$group/memory.memsw.usage_in_bytes" && swap=$((swap - kilobytes + used))
    fi
    swap_room=$((swap < swap_room ? swap : swap_room))
    disk_swap_room=$((swap < disk_swap_room ? swap : disk_swap_room))
}

# Sets ram_total, ram_room, swap_room and disk_swap_room. `ram_room` leaves out `margin`, which the code of
# running programs needs, so it can be below zero.
measure_room() {
    local key value file
    ram_total=0 ram_room=0 swap_room=0 disk_swap_room=0
    while read -r key value _; do
        case $key in
        MemTotal:) ram_total=$value ;;
        MemAvailable:) ram_room=$value && break ;;
        # Kernel 3.10 has no MemAvailable.
        MemFree: | Active\(file\):) ram_room=$((ram_room + value)) ;;
        Inactive\(file\):) ram_room=$((ram_room + value)) && break ;;
        esac
    done <"$sysroot/proc/meminfo"
    measure_swap
    for file in "${limited_groups[@]}"; do
        apply_limit "$file"
    done
    margin=$((ram_total / 24 < 196608 ? ram_total / 24 : 196608))
    ram_room=$((ram_room - margin))
}
