# shellcheck shell=bash
# Usage: runner.sh FOLDER RUN PLANNED_JOBS PROXY_PORT
# Runs the lines of FOLDER/todo, detached, and tells the host through FOLDER/record alone.
# From launch.sh it inherits the job's lock (9), and the root helper's requests (7) and replies (8).

folder=$1 run=$2 planned_jobs=$3 proxy_port=$4
printf -v events '%s/record/run-%04d.events' "$folder" "$run"
retry_pauses=(2 8 30)
attempts=0 signalled=0 sampler='' extra_jobs=0 largest_mb=0

# Each line ends in a dot, by which the host tells a whole one from one that a full disk cut short.
event() {
    local uptime line IFS=$'\t'
    IFS=' ' read -r uptime _ </proc/uptime
    printf -v line '%s\t%(%s)T\t%s\t.' "$uptime" -1 "$*"
    echo "$line" >>"$events" && return
    rm -f "$folder/reserve"
    printf '\n%s\n' "$line" >>"$events"
}

must_stop() {
    ((signalled)) || [[ -e $folder/cancel ]]
}

# A signal with no request to cancel is a shutdown or a logout.
stop_reason() {
    if [[ -e $folder/cancel ]]; then echo cancelled; else echo interrupted; fi
}

end_stage_processes() {
    end_job_processes "$folder" $$ "$sampler"
}

# Nothing may write to the record after the end event, which tells the host that its copy is whole.
finish() {
    trap '' TERM HUP INT
    end_stage_processes
    kill -TERM "$sampler" 2>/dev/null
    wait "$sampler"
    end_job_processes "$folder" $$
    rm -f "$folder/reserve"
    event end "$@"
    sync "$events" 2>/dev/null
    exit 0
}

# Both of these take ID LOG_NAME ATTEMPT and set `status`.
run_as_user() {
    local stage
    # The sampler reads the log's size off this descriptor.
    exec 6>>"$folder/record/$2"
    # Job control gives the stage a process group, so that its `kill 0` misses the runner.
    set -m
    (
        export TMPDIR=$folder/tmp XDG_CACHE_HOME=${folder%/*/*}/cache
        become_stage "$folder" "$folder/variables.sh" "$folder/stages/$1.sh" "$3" $((jobs + extra_jobs))
    ) >&6 2>&1 6>&- &
    stage=$!
    set +m
    start_governor "$stage" "$lesson_mb"
    status=143
    must_stop || { wait "$stage"; status=$?; }
    stop_governor
    exec 6>&-
}

run_as_root() {
    status=no-helper
    (echo "run $1 $2 $3 $jobs" >&7) 2>/dev/null || return
    # In the background, because a signal interrupts `wait` in every bash, but not `read`.
    (read -r -u 8 reply && exit $((reply < 255 ? reply : 254)) || exit 255) &
    wait $!
    status=$?
    if must_stop; then
        trap '' TERM HUP INT
        (echo cancel >&7) 2>/dev/null
        wait $!
    elif ((status == 255)); then
        status=no-helper
    fi
}

pause() {
    sleep "$1" 7>&- 8>&- 9>&- &
    wait $!
}

host_proxy_is_down() {
    ((proxy_port)) && ! (exec 3<>"/dev/tcp/127.0.0.1/$proxy_port") 2>/dev/null
}

# try_stage KIND ID ATTEMPT sets `verdict` to ok, memory, offline, passing or failed.
try_stage() {
    local name kills_before
    printf -v name '%04d-%04d-%s.log' "$run" $((++attempts)) "$2"
    local log=$folder/record/$name
    true >>"$log"
    echo "$name" >"$folder/current"
    kills_before=$(count_memory_kills)
    intervention=none
    prepare_help "$folder" "$2" "$jobs"
    event attempt "$2" "$name" "$jobs"
    if [[ $1 == root ]]; then
        run_as_root "$2" "$name" "$3"
    else
        run_as_user "$2" "$name" "$3"
    fi
    [[ $intervention != stalled ]] || event notice stalled "$2"

    if [[ $status == 0 ]]; then
        verdict=ok
    elif must_stop; then
        finish "$(stop_reason)"
    elif [[ $status == no-helper ]]; then
        finish needs-password
    elif disk_is_full "$folder"; then
        verdict=failed
        event notice disk-full "$2"
    elif [[ $intervention != none ]] || ran_out_of_memory "$log" "$status" "$kills_before"; then
        verdict=memory
    elif host_proxy_is_down && missed_the_proxy "$log" "$status"; then
        verdict=offline
    elif may_pass_by_itself "$log" "$status"; then
        verdict=passing
    else
        verdict=failed
    fi
}

# The stage's output must be on the disk before the note that says it is done.
keep_result() {
    sync -f "$folder/build" 2>/dev/null || sync
    echo "$2" >"$folder/results/$1.new" && mv -f "$folder/results/$1.new" "$folder/results/$1"
    sync "$folder/results/$1" "$folder/results" "$events" 2>/dev/null
}

# run_stage KIND ID FINGERPRINT
run_stage() {
    local attempt=0 retries=0 evictions=0 lesson_mb=0
    while ! must_stop; do
        try_stage "$1" "$2" $((++attempt))
        [[ $verdict != ok ]] || keep_result "$2" "$3"
        event result "$2" "$status" "$verdict"
        if [[ $verdict == ok ]]; then
            return
        elif [[ $verdict == memory && $intervention == evicted ]] && ((evictions++ < 2)); then
            end_stage_processes
            lesson_mb=$((largest_mb > lesson_mb ? largest_mb : lesson_mb))
            event notice evicted "$2" "$lesson_mb"
        elif [[ $verdict == memory ]] && give_up_extra_jobs; then
            end_stage_processes
            event notice fewer-jobs "$2" $((jobs + extra_jobs)) "$jobs"
        elif [[ $verdict == memory ]] && ((jobs > 1)); then
            end_stage_processes
            lesson_mb=$((largest_mb > lesson_mb ? largest_mb : lesson_mb))
            event notice fewer-jobs "$2" "$jobs" $((jobs / 2))
            jobs=$((jobs / 2))
            echo "$planned_jobs $jobs" >"$folder/fewer-jobs"
        elif [[ $verdict == passing ]] && ((retries < ${#retry_pauses[@]})); then
            event notice retry "$2" $((retries + 1)) ${#retry_pauses[@]} "${retry_pauses[retries]}"
            pause "${retry_pauses[retries++]}"
        elif [[ $verdict == offline ]]; then
            event notice waiting-for-host "$2"
            while host_proxy_is_down && ! must_stop; do pause 2; done
        else
            finish failed
        fi
    done
    finish "$(stop_reason)"
}

# Links each artifact into FOLDER/artifacts, where a later clean-up stage cannot take it away.
collect_artifacts() {
    local pattern path kept sum found=0 IFS=''
    event artifacts
    rm -rf "$folder/artifacts"
    cd "$folder/build" || finish failed no-artifact
    shopt -s nullglob globstar
    while read -r pattern; do
        for path in ./$pattern; do
            kept=$folder/artifacts/${path#./}
            [[ -f $path && ! -e $kept ]] || continue
            mkdir -p "${kept%/*}"
            ln -L "$path" "$kept" 2>/dev/null || cp -L "$path" "$kept" || finish failed cannot-keep
            sum=$(sha256sum <"$kept") || finish failed cannot-keep
            path=${path//'%'/%25} path=${path//$'\t'/%09} path=${path//$'\n'/%0A}
            event artifact "$(stat -c %s "$kept")" "${sum%% *}" "${path#./}"
            found=1
        done
    done <"$folder/artifact-patterns"
    shopt -u nullglob globstar
    IFS=$' \t\n'
    ((found)) || finish failed no-artifact
    note_sources
    sync -f "$folder" 2>/dev/null
}

# Tells the commit of each checkout near the top of the build folder, however it was made.
note_sources() {
    local repository commit
    while IFS= read -r -d '' repository; do
        commit=$(git --git-dir="$repository" rev-parse --verify --quiet HEAD) || continue
        repository=${repository%/.git} repository=${repository#./}
        event source "$commit" "${repository//[$'\t\n']/ }"
    done < <(find . -maxdepth 4 -name .git -prune -type d -print0) 2>/dev/null
}

announce_run() {
    local kind id other
    event start 1 "$(</proc/sys/kernel/random/boot_id)"
    while read -r kind id _; do
        [[ $kind == collect ]] || event pending "$id"
    done <"$folder/todo"
    for other in "${folder%/*}"/*; do
        if [[ $other != "$folder" && -e $other/reserve ]] && runner_of "$other" >/dev/null; then
            event notice shared-folder - "${other##*/}"
        fi
    done
}

main() {
    trap 'signalled=1' TERM HUP INT
    local line kind id fingerprint lowered_from='' lowered_to='' todo
    jobs=$planned_jobs
    { read -r lowered_from lowered_to <"$folder/fewer-jobs"; } 2>/dev/null
    [[ $lowered_from != "$planned_jobs" || ! $lowered_to =~ ^[1-9][0-9]*$ ]] || jobs=$lowered_to

    identity_of $$ >"$folder/alive.new" && mv -f "$folder/alive.new" "$folder/alive"
    announce_run
    true >"$folder/current"
    prepare_governor
    set -m
    "$BASH" "$folder/sampler.sh" "${events%.events}.samples" "$folder/current" "$folder/record" \
        "$folder/build" $$ "$folder/governor" 7>&- 8>&- 9>&- &
    sampler=$!
    set +m
    # The host opens its proxy just after starting the job.
    while ((SECONDS < 20)) && host_proxy_is_down && ! must_stop; do pause 0.5; done

    mapfile -t todo <"$folder/todo"
    for line in "${todo[@]}"; do
        # A here-string would need a temporary file, and the disk may be full.
        kind=${line%% *} fingerprint=${line##* } id=${line#* } id=${id%% *}
        if [[ $kind == collect ]]; then
            collect_artifacts
        else
            run_stage "$kind" "$id" "$fingerprint"
        fi
    done
    finish succeeded
}

main
