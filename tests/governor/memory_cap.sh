# shellcheck shell=bash
# A memory cgroup below this process's own, for tests and benchmarks.

# make_cap MEGABYTES sets `cap` to the new cgroup, which may not swap. Fails where none can be made.
make_cap() {
    local own
    own=$(sed -n 's/^[0-9]*:memory://p' /proc/self/cgroup)
    if [[ -n $own ]]; then
        cap=/sys/fs/cgroup/memory$own/jetwright-$$
        mkdir "$cap" && echo "$1M" >"$cap/memory.limit_in_bytes" && echo 0 >"$cap/memory.swappiness" && return
    else
        cap=/sys/fs/cgroup$(sed -n 's/^0:://p' /proc/self/cgroup)/jetwright-$$
        [[ -e ${cap%/*}/cgroup.procs ]] && mkdir "$cap" && echo "$1M" >"$cap/memory.max" &&
            echo 0 >"$cap/memory.swap.max" && return
    fi
    remove_cap
    return 1
} 2>/dev/null

# in_cap COMMAND...
in_cap() (
    echo "$BASHPID" >"$cap/cgroup.procs" && exec "$@"
)

kills_in_cap() {
    { cat "$cap/memory.oom_control" "$cap/memory.events" 2>/dev/null || true; } | sed -n 's/^oom_kill //p'
}

remove_cap() {
    local tries
    for ((tries = 0; tries < 100; tries++)); do
        if [[ ! -d ${cap:-} ]] || rmdir "$cap" 2>/dev/null; then break; fi
        # shellcheck disable=SC2046 # A list of pids, all of which in_cap put there.
        kill -KILL $(<"$cap/cgroup.procs") 2>/dev/null || true
        sleep 0.1
    done
    cap=''
}
