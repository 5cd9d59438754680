# shellcheck shell=bash
# How a stage is started, by the runner and the root helper alike.

# become_stage FOLDER VARIABLES_FILE SCRIPT ATTEMPT JOBS
# Replaces the calling subshell, whose output is the stage's log.
become_stage() {
    # When memory runs out, the kernel then picks a compiler before sshd or the runner.
    { echo 800 >/proc/self/oom_score_adj; } 2>/dev/null
    export JW_JOB=$1 JW_BUILD=$1/build JW_UPLOADS=$1/uploads JW_CACHE=${1%/*/*}/cache JW_ATTEMPT=$4
    export PYTHONUNBUFFERED=1
    cd "$JW_BUILD" || exit 1
    # Only positional parameters are safe from being overwritten by the job's variables.
    set -- "$@" "$BASH"
    # shellcheck disable=SC1090 # Written by the host for each job.
    source "$2"
    [[ $5 == 0 ]] || export JOBS=$5
    # The root helper lacks it, since root would leave files in the cache that the user cannot replace.
    ! declare -F wrap_compilers >/dev/null || wrap_compilers
    exec "$6" -e -o pipefail "$3" </dev/null 3>&- 4>&- 7>&- 8>&- 9>&-
}
