# shellcheck shell=bash
# Runs a job's root stages, and nothing else, until the runner is gone.
# The host puts the approved scripts in front of this file, as STAGE_IDS, STAGE_SCRIPTS, STAGE_VARIABLES and
# STAGE_PARTS, which are paths below FOLDER.
# launch.sh checks the whole against the host's hash and runs it from a folder that only root can change.
#
# Usage: helper.sh start|serve FOLDER USER_ID

home=${0%/*} folder=$2 user_id=$3

start() {
    local index scope=()
    umask 077
    for index in "${!STAGE_IDS[@]}"; do
        printf '%s' "${STAGE_SCRIPTS[index]}" >"$home/stage-${STAGE_IDS[index]}.sh"
        printf '%s' "${STAGE_VARIABLES[index]}" >"$home/variables-${STAGE_IDS[index]}.sh"
    done
    mkfifo "$home/requests" "$home/replies" && chown "$user_id" "$home/requests" "$home/replies" || exit 1
    chmod 711 "$home"
    umask 022
    # A scope of its own keeps the helper out of the login session, which systemd may end at logout.
    if [[ -d /run/systemd/system ]] && systemd-run --quiet --scope true 2>/dev/null; then
        scope=(systemd-run --quiet --scope)
    fi
    cd / || exit 1
    setsid "${scope[@]}" "$BASH" "$0" serve "$folder" "$user_id" </dev/null >/dev/null 2>&1 9>&- &
    echo "$home"
}

# The user names the log, so root writes only to a plain file that the user owns.
open_log() {
    exec 4<"$folder/record/$1" || return
    [[ -f /proc/self/fd/4 && $(stat -L -c %u /proc/self/fd/4) == "$user_id" ]] && exec 3>>/proc/self/fd/4
}

# run ID LOG_NAME ATTEMPT JOBS
run() {
    if [[ " ${STAGE_IDS[*]} " != *" $1 "* || ! "$3 $4" =~ ^[0-9]+\ [0-9]+$ ]] || ! open_log "$2"; then
        echo 126 >&8
        return
    fi
    local index=0
    until [[ ${STAGE_IDS[index]} == "$1" ]]; do index=$((index + 1)); done
    export DEBIAN_FRONTEND=noninteractive
    open_log_pipe "$home/${folder##*/}/output/$1" 3
    set -m
    (become_stage "$folder" "$home/variables-$1.sh" "$home/stage-$1.sh" "$3" "$4" "$folder${STAGE_PARTS[index]}") \
        >&5 2>&1 5>&- &
    set +m
    exec 5>&-
    wait $!
    local status=$?
    await_log_copiers
    # After a cancel, the helper answers once everything has ended.
    [[ -e $home/cancelled ]] || echo "$status" >&8
}

serve() {
    local request id log attempt jobs stage=''
    trap 'rm -rf "$home"' EXIT
    exec 8<>"$home/replies" 3<>"$home/requests"
    read -r -t 120 -u 3 _ || exit
    # From here on only the runner holds the writing end, so end of file means that it is gone.
    exec 7<"$home/requests" 3>&-
    while read -r -u 7 request id log attempt jobs && [[ $request == run ]]; do
        run "$id" "$log" "$attempt" "$jobs" 7<&- &
        stage=$!
    done
    if [[ -n $stage ]] && kill -0 "$stage"; then
        true >"$home/cancelled"
        end_job_processes "$folder" $$
    fi
    echo 143 >&8
}

case $1 in
start) start ;;
serve) serve ;;
esac
