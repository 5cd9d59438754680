# shellcheck shell=bash disable=SC2034,SC2154 # The parts of the governor share their variables.
# Finds the job's compilers and follows their memory. Arrays are by pid, and sizes in KB:
#   size      the most that it has held, which still counts when part of it is in swap
#   resident  what it holds now, without mapped files
#   growth    how fast it last grew, per second
#   owner     the compiler that started it, such as rustc for its linker
#   idle      for how many rounds it has only waited

is_compiler_name() {
    case $1 in
    cc1 | cc1plus | cc1obj* | f951 | lto1* | as | *-as | ld | ld.* | *-ld | *-ld.* | lld | mold) ;;
    cicc | ptxas | cudafe++ | nvlink | clang | clang++ | clang-[0-9]* | clang++-[0-9]* | flang*) ;;
    rustc | rust-lld | ghc | ghc-[0-9]* | llc | opt) ;;
    *) return 1 ;;
    esac
}

# A process is the job's if it descends from the stage, or from a daemon, such as Bazel's server,
# that has the job's folder in its environment. A sandbox clears that of the process itself.
# Sets `nearest_compiler` to the closest of its ancestors that is one.
belongs_to_job() {
    local pid=$1 fields ancestors=() starts=() marked
    nearest_compiler=0
    while ((pid > 1)) && read_fields "$pid"; do
        [[ $pid != "$stage" && ${daemons[pid]:-} != "${fields[19]}" ]] || return 0
        ancestors+=("/proc/$pid/environ") starts[pid]=${fields[19]} pid=${fields[1]}
        ((nearest_compiler)) || [[ -z ${size[pid]:-} ]] || nearest_compiler=$pid
    done
    ((${#ancestors[@]})) || return 1
    marked=$(exec grep -lzxF -- "JW_JOB=$folder" "${ancestors[@]}")
    [[ -n $marked ]] || return 1
    marked=${marked##*/proc/} pid=${marked%/*}
    daemons[pid]=${starts[pid]}
}

# Fails if the process needs no further look. One that is no compiler may yet become one by exec.
look_at() {
    local name='' fields nearest_compiler
    read -r name <"/proc/$1/comm" || return 1
    if ((${#name} == 15)); then
        # The kernel has cut it short.
        read -r -d '' name <"/proc/$1/cmdline"
        name=${name##*/}
    fi
    if is_compiler_name "$name"; then
        # Threads have no exit signal.
        read_fields "$1" && ((fields[35] >= 0)) && belongs_to_job "$1" || return 1
        size[$1]=0 owner[$1]=$nearest_compiler
        return 1
    fi
    ((round - unsure[$1] != 8)) || { read_fields "$1" && ((fields[35] >= 0 && fields[1] != 2)); }
}

# Reading all of /proc each round would cost too much, so this looks only at the pids given out since the last.
find_compilers() {
    local newest pid age
    read -r _ _ _ _ newest </proc/loadavg
    if ((newest >= last_pid && newest - last_pid < 100)); then
        for ((pid = last_pid + 1; pid <= newest; pid++)); do
            [[ -O /proc/$pid ]] && unsure[pid]=$round
        done
    else
        for pid in /proc/[0-9]*; do
            pid=${pid#/proc/}
            # Past the highest pid, the kernel starts again from the lowest.
            ((newest < last_pid ? pid > last_pid || pid <= newest : pid > last_pid && pid <= newest)) &&
                [[ -O /proc/$pid && -z ${size[pid]:-} ]] && unsure[pid]=$round
        done
    fi
    last_pid=$newest
    for pid in "${!unsure[@]}"; do
        age=$((round - unsure[pid]))
        ((age > 2 && age % 8)) || look_at "$pid" || unset "unsure[pid]"
    done
}

# A rare giant is forgotten after one to two hundred smaller files, or it would slow all the rest of the stage.
learn_from() {
    (($1 > tiny)) || return
    typical=$((typical ? typical + ($1 - typical) / 8 : $1))
    recent_peak=$(($1 > recent_peak ? $1 : recent_peak))
    ((++finished % 100)) || earlier_peak=$recent_peak recent_peak=0
}

# Takes the hundredths of a second since the last round.
measure_compilers() {
    local pid pages shared now
    for pid in "${!size[@]}"; do
        if ! read -r now pages shared _ <"/proc/$pid/statm" || ((now == 0)); then
            learn_from "${size[pid]}"
            unset "size[pid]" "resident[pid]" "growth[pid]" "owner[pid]" "idle[pid]" "cpu[pid]" "held[pid]"
            continue
        fi
        ((now = (pages - shared) * page_kb,
            held[pid] || (growth[pid] = now > size[pid] ? (now - size[pid]) * 100 / $1 : 0),
            resident[pid] = now,
            now > size[pid] && (size[pid] = now),
            now > largest && (largest = now),
            growth[pid] > fastest && (fastest = growth[pid])))
    done
}

# A compiler that sleeps and uses no CPU waits for something, perhaps for one that is held.
measure_idleness() {
    local pid fields
    for pid in "${!size[@]}"; do
        if ((!held[pid])) && read_fields "$pid" && [[ ${fields[0]} != [RD] ]] &&
            ((fields[11] + fields[12] == cpu[pid])); then
            idle[pid]=$((idle[pid] + 1))
        else
            unset "idle[pid]"
            ((held[pid])) || cpu[pid]=$((fields[11] + fields[12]))
        fi
    done
}
