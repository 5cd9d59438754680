# shellcheck shell=bash disable=SC2034,SC2154 # The parts of the governor share their variables.
# When memory runs out with no swap left, Linux drops the code of running programs and reads it back without
# end. It can go on so for many minutes, answering nothing, before it kills anything. This kills sooner.

# Whether, for five seconds, RAM has been gone, pages have been read back all the time, and programs have had
# under a quarter of the CPU time that was not idle.
board_is_stalled() {
    if ((ram_room > 0 || disk_swap_room > margin)); then
        stall_began=0
        return 1
    fi
    local text='' user nice system wait irq soft
    ((stall_began == 0 || moment - stall_began >= 500)) || return 1
    read -r _ user nice system _ wait irq soft _ <"$sysroot/proc/stat"
    read -r -N 16384 text <"$sysroot/proc/vmstat"
    [[ $text =~ pgmajfault\ ([0-9]+) ]] || return 1
    local began=$stall_began faults=$((BASH_REMATCH[1] - stall_faults))
    local work=$((user + nice - stall_work)) waste=$((system + wait + irq + soft - stall_waste))
    stall_began=$moment stall_faults=${BASH_REMATCH[1]}
    stall_work=$((user + nice)) stall_waste=$((system + wait + irq + soft))
    ((began && faults * 10 >= moment - began && work * 3 < waste))
}

# Kills the job's largest process, compiler or not, unless that would free next to nothing.
kill_largest() {
    local path pid pages shared queue=() nearest_compiler
    for path in /proc/[0-9]*; do
        [[ -O $path ]] || continue
        read -r _ pages shared _ <"$path/statm" || continue
        pid=${path#/proc/}
        (((pages - shared) * page_kb > margin)) && queue[((1 << 36) - pages + shared) << 22 | pid]=$pid
    done
    for pid in "${queue[@]}"; do
        belongs_to_job "$pid" || continue
        intervention=stalled
        publish
        kill -KILL "$pid"
        return
    done
}
