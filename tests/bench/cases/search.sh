#!/usr/bin/env bash
# Builds: search_bench
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/bench/lab.sh
source "$bench/lab.sh"

make_log
text='Killed signal'

search() {
    record "$build/test-bin/search_bench" build.log "$@" "$text"
    [[ $(latest lines) == 1 ]]
    latest seconds
}

diagnose() {
    seconds_of "$program" diagnose build.log --json
    grep -q '"out-of-memory"' said
}

peer() { seconds_of grep -c -F "$text" build.log; }

compare "Search a 1 GB log, matching case" "at most 2x" 5 "search exact" "grep -F" peer
compare "Search it in either case" "at most 2x" 5 "search either-case" "grep -F" peer
compare "Find its error lines" "" 3 "search errors" "grep -F" peer
compare "Diagnose it" "at most 10x" 5 diagnose "grep -F" peer
