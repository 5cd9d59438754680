#!/usr/bin/env bash
# Builds: lab_server
# What Jetwright adds to a build: time before and after it, and CPU and memory on the board while it runs.
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/bench/lab.sh
source "$bench/lab.sh"

start_board
# shellcheck disable=SC2016 # The board expands these.
script='
sleep 60 &
while kill -0 $! 2>/dev/null; do
    echo "Compiling part $((++part))"
    printf "#include <stdio.h>\nint main() { return puts(\"$part\"); }\n" | gcc -x c -c - -o part.o
done'

own() {
    build_one_stage "$near_port" "$script" part.o --out out >/dev/null
}

peer() { ssh "${ssh_options[@]}" -p "$near_port" 127.0.0.1 "cd $scratch && bash -s" <<<"$script"; }

# Prints the nanoseconds of CPU and the kilobytes of memory of the runner and its children, apart from the stage.
usage() {
    local runner pid
    read -r _ runner _ <"$(echo board/jobs/*/alive)"
    for pid in "$runner" $(pgrep --parent "$runner" --full '(runner|sampler)\.sh'); do
        # Fields 16 and 17 are the ticks of children that have ended.
        awk -v tick="$((10 ** 9 / $(getconf CLK_TCK)))" 'FNR == 1 && FILENAME ~ /schedstat/ { cpu += $1 }
            FILENAME ~ /\/stat$/ { cpu += ($16 + $17) * tick } $1 == "Pss:" { printf "%.0f %d\n", cpu, $2 }' \
            "/proc/$pid"/{schedstat,stat,smaps_rollup}
    done | awk '{ cpu += $1; memory += $2 } END { printf "%.0f %d\n", cpu, memory }'
}

by_hand=$(seconds_of peer)
seconds_of own >own.time &
build_pid=$!
sleep 5
read -r cpu_before _ < <(usage)
sleep 50
read -r cpu_after memory_kb < <(usage)
wait "$build_pid"

row "A 60 s build, from the login to the pulled result" "$(printf '%.2f s' "$(<own.time)")" \
    "$(printf 'ssh, %.2f s' "$by_hand")" "$(ratio "$(<own.time)" "$by_hand")" "at most 1.02x"
row "CPU of the runner, sampler and governor, of one core" \
    "$(awk -v spent=$((cpu_after - cpu_before)) 'BEGIN { printf "%.2f%%", spent / 50e7 }')" "" "" "at most 1%"
row "Their memory" "$(awk -v kb="$memory_kb" 'BEGIN { printf "%.1f MB", kb / 1024 }')" "" "" "at most 10 MB"
