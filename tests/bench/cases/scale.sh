#!/usr/bin/env bash
# Builds: lab_server monitor_bench
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/bench/lab.sh
source "$bench/lab.sh"

# Sets seconds and memory to the medians of three runs, and stall to the longest.
measure() {
    rm -f ./*.figures
    for _ in 1 2 3; do
        record "$@"
    done
    seconds=$(median <seconds.figures)
    memory=$(median <peak_mb.figures)
    stall=$([[ ! -e stall_ms.figures ]] || largest stall_ms)
}

# grows WHAT COMMAND: the command is given 1, then 10.
grows() {
    $2 1
    local usual_seconds=$seconds usual_memory=$memory
    $2 10
    row "$1" "$(printf '%.2f s' "$seconds")" "$(printf 'a tenth, %.2f s' "$usual_seconds")" \
        "$(ratio "$seconds" "$usual_seconds")" "at most 10x"
    row "Peak memory meanwhile" "$memory MB" "a tenth, $usual_memory MB" "$(ratio "$memory" "$usual_memory")" "at most 10x"
    [[ -z $stall ]] || row "Longest stall of the window meanwhile" "$(printf '%.0f ms' "$stall")" "" "" "at most 50 ms"
}

open_log() { measure "$build/test-bin/monitor_bench" open 3600 $((278 * $1)); }

open_samples() { measure "$build/test-bin/monitor_bench" open $((12 * 3600 * $1)) 1; }

# Copies of a real job, under other ids.
show_builds() {
    local copy
    for (( ; builds < 30 * $1; builds++)); do
        copy=${job%????}$(printf %04x $(((16#${job: -4} + builds) % 65536)))
        cp -r "$jobs/$job" "$jobs/$copy"
        sed -i "s/$job/$copy/g" "$jobs/$copy"/*.json
    done
    measure "$build/test-bin/monitor_bench" builds
    [[ $(latest builds) == "$builds".* ]]
}

grows "Open a log of 10 million lines" open_log
grows "Open 120 hours of samples" open_samples

start_board
job=$(start_job "$near_port" 'echo done')
seconds_of "$program" attach "$job" --out out >/dev/null
jobs=$XDG_DATA_HOME/jetwright/jobs builds=1
grows "Show a list of 300 builds" show_builds
