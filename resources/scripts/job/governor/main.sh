# shellcheck shell=bash disable=SC2034,SC2154 # The parts of the governor share their variables.
# The memory governor: a subshell of the runner that pauses compilers while memory is short, for one attempt at a
# stage. It starts almost no process, as that is slow when memory is short.
#
# The first line of FOLDER/governor is: 1 PID INTERVENTION LARGEST_MB RUNNING HELD_PID...
# A pid is there before it is stopped, so that the runner or the sampler can let it go if the governor dies.

# Writes over the old line, which needs neither room on the disk nor a wait for it.
publish() {
    local line="1 $BASHPID $intervention $((largest / 1024)) $running ${!held[*]}"
    [[ $line == "$published" ]] || { echo "$line" 1<>"$folder/governor" && published=$line; }
}

release_all() {
    ((${#held[@]} == 0)) || kill -CONT "${!held[@]}"
    held=()
    publish
}

apply_holds() {
    local pid
    for pid in "${!held[@]}"; do
        ((to_hold[pid])) || kill -CONT "$pid"
    done
    held=() running=0
    for pid in "${!size[@]}"; do
        ((to_hold[pid] ? (held[pid] = 1) : (running += size[pid] > tiny)))
    done
    publish || release_all
    ((${#held[@]} == 0)) || kill -STOP "${!held[@]}"
}

# The leader has outgrown its promise, and only what the held compilers have can save it. The kernel would kill
# the leader, whose work is worth the most.
evict_if_cornered() {
    local pid freed=0
    ((ram_room < 0 && ram_room + swap_room < 0)) || return
    for pid in "${!held[@]}"; do
        freed=$((freed + resident[pid]))
    done
    ((freed > margin)) || return
    intervention=evicted
    publish
    kill -KILL "${!held[@]}"
}

# Sleeps for half the time in which the slack could be used up, but from a quarter to two seconds.
rest() {
    local hundredths
    ((fastest -= fastest > 32768 ? fastest / 32 : 0,
        hundredths = ${#held[@]} ? 0 : slack * 50 / (fastest * (running > 2 ? running : 2)),
        hundredths = hundredths < 25 ? 25 : hundredths > 200 ? 200 : hundredths))
    printf -v hundredths '%d.%02d' $((hundredths / 100)) $((hundredths % 100))
    read -r -t "$hundredths" -u "$silent_fd" _
    (($? > 128)) || sleep "$hundredths"
}

all_are_alive() {
    local pid state
    for pid; do
        # A zombie takes signals, but has no memory.
        read -r state _ <"/proc/$pid/statm" && ((state)) || return 1
    done
}

reset_governor() {
    size=() resident=() growth=() owner=() idle=() cpu=() held=() to_hold=() unsure=() daemons=()
    sysroot=${JW_SYSROOT:-} tiny=4096 fastest=262144 typical=0 finished=0 recent_peak=0 earlier_peak=0 largest=0
    running=0 intervention=none published='' moment=0 stall_began=0 stall_faults=0 stall_work=0 stall_waste=0
}

# govern STAGE_PID RESERVE_MB LESSON_MB GUARD_PID...
# RESERVE_MB is promised to the leader until a larger compiler is seen, but at most three quarters of the memory.
# LESSON_MB, a size seen in an earlier attempt, is promised in full. It ends when a guard does.
govern() {
    stage=$1 last_pid=$(($1 - 1)) reserve=$(($2 * 1024)) lesson=$(($3 * 1024))
    shift 3
    local before LC_ALL=C
    reset_governor
    # Processes end between any two reads.
    exec 2>/dev/null
    trap release_all EXIT
    trap 'exit 0' TERM HUP INT
    page_kb=$(($(getconf PAGESIZE || echo 4096) / 1024))
    # Waiting on a pipe that nobody writes to is a sleep without a process.
    exec {silent_fd}<> <(:)
    for ((round = 0; ; round++)); do
        ((round % 256)) || find_limited_groups
        before=$moment
        read -r moment _ </proc/uptime
        moment=$((10#${moment/./}))
        find_compilers
        measure_compilers $((moment > before ? moment - before : 1))
        ((${#held[@]} + ${#idle[@]} == 0)) || measure_idleness
        measure_room
        choose_held
        ((round % 4 && ${#to_hold[@]} == 0)) || all_are_alive "$@" || exit 0
        apply_holds
        evict_if_cornered
        board_is_stalled && kill_largest
        rest
    done
}

# The rest is the runner's side.
no_governor='1 0 none 0 0'

# Sets `governor_reserve_mb` from the job's variables, or to -1 if they switch the governor off.
prepare_governor() {
    governor_reserve_mb=$(
        unset MEMORY_GOVERNOR GOVERNOR_RESERVE_MB
        # shellcheck disable=SC1091 # Written by the host for each job.
        source "$part/variables.sh"
        if [[ ${MEMORY_GOVERNOR,,} =~ ^(0|off|no|false)$ ]]; then echo -1; else echo "${GOVERNOR_RESERVE_MB-}"; fi
    )
    [[ $governor_reserve_mb =~ ^(-1|0|[1-9][0-9]{0,8})$ ]] || governor_reserve_mb=4096
}

# start_governor STAGE_PID LESSON_MB
start_governor() {
    governor=''
    ((governor_reserve_mb >= 0)) || return 0
    govern "$1" "$governor_reserve_mb" "$2" $$ "$sampler" 6>&- 7>&- 8>&- 9>&- &
    governor=$!
}

# Sets `intervention` to none, evicted or stalled, and `largest_mb` to the size of the largest compiler.
stop_governor() {
    local stopped=''
    intervention=none largest_mb=0
    [[ -n $governor ]] || return 0
    {
        # TERM would wait for the end of its sleep in some versions of bash.
        kill -KILL "$governor"
        wait "$governor"
        read -r _ _ intervention largest_mb _ stopped <"$folder/governor"
        # shellcheck disable=SC2086 # A list of pids.
        [[ -z $stopped ]] || kill -CONT $stopped
        echo "$no_governor" 1<>"$folder/governor"
    } 2>/dev/null
    governor=''
}
