#!/usr/bin/env bash
# Builds: lab_server monitor_bench
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/bench/lab.sh
source "$bench/lab.sh"

start_board
make_log
job=$(start_job "$near_port" "cat $scratch/build.log")
await_job "$job"
log=$(echo board/jobs/"$job"/record/*-build.log)
mirror=$XDG_DATA_HOME/jetwright/jobs/$job/mirror
rm tenth.log build.log

afresh() {
    rm -f copy.log "$mirror"/*
    sync
}

own() {
    afresh
    record "$build/test-bin/monitor_bench" follow "$job" "$(stat -c %s "$log")"
    cmp "$log" "$mirror/${log##*/}"
    latest seconds
}

# shellcheck disable=SC2029 # the path is meant to be filled in here
copy() { ssh "${ssh_options[@]}" -p "$near_port" 127.0.0.1 "cat $scratch/$log" >copy.log; }

peer() {
    afresh
    seconds_of copy
}

compare "Mirror, index and show a 1 GB log" "at most 1.5x" 5 own "ssh cat" peer
row "Peak memory meanwhile" "$(largest peak_mb) MB" "" "" "under 200 MB"
row "Longest stall of the window meanwhile" "$(printf '%.0f ms' "$(largest stall_ms)")" "" "" "at most 50 ms"

# The pause is no multiple of any timer, so lines fall at every moment of a poll.
job=$(start_job "$near_port" 'for _ in {1..200}; do date +%s.%N; sleep 0.073; done')
record "$build/test-bin/monitor_bench" delay "$job"
row "A printed line is in the view, slowest of $(printf '%.0f' "$(latest lines)")" \
    "$(printf '%.0f ms (median %.0f ms)' "$(latest longest_ms)" "$(latest median_ms)")" "" "" "within 200 ms"
