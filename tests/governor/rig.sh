# shellcheck shell=bash
# Runs the real runner, sampler and governor on one stage. Processes are real. The memory that the governor sees
# is what a test says, unless it sets `sysroot` to nothing. Waits are for states; their limit only ends a hang.

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scripts=$tests/../../resources/scripts
top=$(mktemp -d)
sysroot=$top/root job='' launcher=()
export RIG=$top

fail() {
    echo "FAIL in $current_test: $*"
    [[ -z $job ]] || tail -n 20 "$job"/record/*.{events,log} "$job"/{governor,runner.log}
    exit 1
}

expect() {
    [[ $1 == "$2" ]] || fail "got '$1' for '$2'"
}

await() {
    local limit=$((SECONDS + ${JETWRIGHT_PATIENCE:-300}))
    until "$@"; do
        ((SECONDS < limit)) || fail "never: $*"
        sleep 0.1
    done
}

# put PATH LINE... replaces a file below the stand-in root at one stroke.
put() {
    mkdir -p "$sysroot/${1%/*}"
    printf '%s\n' "${@:2}" >"$sysroot/$1.new"
    mv "$sysroot/$1.new" "$sysroot/$1"
}

# set_room MEGABYTES, beyond the governor's margin of 100.
set_room() {
    put proc/meminfo 'MemTotal: 2457600 kB' 'MemFree: 1 kB' "MemAvailable: $((($1 + 100) * 1024)) kB"
}

# Copies of bash under the given names stand in for compilers. `NAME $RIG/work TAG MEGABYTES [MEGABYTES]` takes
# that much memory, spins until the file "go" is there, grows to the second size, and ends.
make_stand_ins() {
    local name
    for name; do
        [[ -e $top/$name ]] || cp "$BASH" "$top/$name"
    done
    cat >"$top/work" <<'END'
printf -v megabyte '%1048576s' ''
for ((i = 0; i < $2; i++)); do taken[i]=$megabyte; done
echo $$ >"${0%/*}/$1.pid"
until [[ -e ${0%/*}/go ]]; do :; done
for (( ; i < ${3:-0}; i++)); do taken[i]=$megabyte; done
END
}

# start_job JOBS [NAME=VALUE...] takes the stage's script on stdin.
start_job() {
    job=$(mkdir -p "$top/jobs" && mktemp -d "$top/jobs/XXXXXX")
    mkdir "$job"/{record,results,stages,build,tmp}
    cat "$scripts"/job/{processes,compilers,helpers,stage,verdict,trail,platform,environment,install-guard,queue,notify}.sh \
        "$scripts"/job/{governor/{room,watch,policy,stall,main},runner}.sh >"$job/runner.sh"
    cp "$scripts/sampler.sh" "$job"
    printf 'export %s\n' BUILD_CACHE_GB=0 "${@:2}" >"$job/variables.sh"
    printf '%s\n' "build - $1" 'user one -' >"$job/stage-list"
    cat >"$job/stages/one.sh"
    JW_SYSROOT=$sysroot "${launcher[@]}" setsid "$BASH" "$job/runner.sh" "$job" 1 0 \
        </dev/null >"$job/runner.log" 2>&1 &
    await test -s "$job/record/run-0001.events"
}

# The kinds and arguments of the events that match, on one line.
events() {
    cut -f 3- "$job/record/run-0001.events" | grep -E "^($1)" | tr -d . | xargs
}

has_ended() { [[ -n $(events end) ]]; }

expect_end() {
    await has_ended
    expect "$(events end)" "end $1"
    expect "$(<"$job/runner.log")" ''
}

cancel_job() {
    FOLDER=$job ACTION=cancel bash <(cat "$scripts"/job/{processes,control}.sh)
}

last_sample_has() {
    [[ $(tail -n 1 "$job/record/run-0001.samples" 2>/dev/null) == *" $1 "* ]]
}

# The tags of the stand-ins that the kernel shows as stopped.
stopped_are() {
    local file found=()
    for file in "$top"/*.pid; do
        [[ -s $file ]] && grep -qs '^State:.T' "/proc/$(<"$file")/status" && found+=("$(basename "$file" .pid)")
    done
    [[ ${found[*]} == "$1" ]]
}

have_started() {
    local tag
    for tag; do [[ -s $top/$tag.pid ]] || return 1; done
}

end_test() {
    touch "$top/go"
    [[ -z $job ]] || cancel_job
    job=''
    wait
    rm -rf "$top"/{go,*.pid,root}
}

# Runs the functions named on the command line, or all whose names start with test_.
run_tests() {
    trap 'end_test; chmod -R u+w "$top"; rm -rf "$top"; ! declare -F remove_cap >/dev/null || remove_cap' EXIT
    local names=("$@")
    (($#)) || mapfile -t names < <(compgen -A function test_)
    for current_test in "${names[@]}"; do
        if [[ -n $sysroot ]]; then
            set_room 2000
            ln -s /proc/uptime "$sysroot/proc/uptime"
        fi
        "$current_test"
        end_test
        echo "PASS $current_test"
    done
}
