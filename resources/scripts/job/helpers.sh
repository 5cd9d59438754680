# shellcheck shell=bash
# What the runner does for a job that other machines help to compile. It is put in front of the runner.
# FOLDER/helped-stages lists the stages that can use more jobs; it is empty if the job has no helpers.

may_add_jobs=1

help_has_answered() {
    local holder=''
    { read -r holder _ <"$1/help/offer"; } 2>/dev/null
    [[ /proc/$holder -ef $1/help/presence || -e $1/help/declined ]]
}

# prepare_help FOLDER STAGE JOBS sets `extra_jobs`. They stay while the helpers are away, because a build tool
# cannot be given more later; compile-elsewhere keeps them waiting.
prepare_help() {
    extra_jobs=0
    if [[ ! -s $1/helped-stages ]]; then
        [[ ! -e $1/help/board-places ]] || rm -f "$1/help/board-places"
        return
    fi
    mkdir -p "$1/help"
    chmod u+x "$1/compile-elsewhere"
    if (($3 > 0)); then echo "$3"; else nproc; fi >"$1/help/board-places"
    export CMAKE_CUDA_COMPILER_LAUNCHER=$1/compile-elsewhere
    grep -qxF -- "$2" "$1/helped-stages" || return
    # The host brings the helpers just after starting the job.
    while ((SECONDS < 20)) && ! help_has_answered "$1" && ! must_stop; do pause 0.2; done
    if (($3 > 0 && may_add_jobs)); then
        { read -r extra_jobs <"$1/help/usual-places"; } 2>/dev/null
        [[ $extra_jobs =~ ^[1-9][0-9]*$ ]] || extra_jobs=0
    fi
}

# After memory ran out. Fails if there were no extra jobs to blame.
give_up_extra_jobs() {
    ((extra_jobs > 0)) && may_add_jobs=0
}
