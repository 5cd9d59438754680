# shellcheck shell=bash disable=SC2154 # The runner sets `folder` and `job_list`.
# With the file FOLDER/after-others not empty, the job waits for the user's runners that started before its own, in any
# work folder. Each waits only for earlier ones, so they take turns in order, and no state can go stale.

# Prints "PID START JOB_ID" for each.
earlier_runners() {
    local path pid own words
    read_process $$
    own=$process_start
    while IFS= read -r path; do
        pid=${path#/proc/} pid=${pid%/*} words=()
        # A runner leads its session, unlike its subshells.
        read_process "$pid" || continue
        [[ $process_session == "$pid" ]] || continue
        ((process_start < own || (process_start == own && pid < $$))) || continue
        { IFS= read -r -d '' _ && IFS= read -r -d '' 'words[0]' && IFS= read -r -d '' 'words[1]'; } <"/proc/$pid/cmdline"
        [[ ${words[0]} != "${words[1]}/runner.sh" ]] || echo "$pid $process_start ${words[1]##*/}"
    done < <(grep -lzxF -- "HOME=$HOME" /proc/[0-9]*/environ)
} 2>/dev/null

wait_for_turn() {
    local earlier=() line start
    [[ -s $folder/after-others ]] || return 0
    mapfile -t earlier < <(earlier_runners)
    ((${#earlier[@]})) || return 0
    event notice queued - "${earlier[*]##* }"
    for line in "${earlier[@]}"; do
        start=${line#* } start=${start%% *}
        while read_process "${line%% *}" && [[ $process_start == "$start" ]]; do
            ! must_stop || finish "$(stop_reason)"
            pause 2
        done
    done
    line=${job_list[1]#* }
    event notice turn "${line%% *}"
}
