# shellcheck shell=bash
# Starts a run of the job in FOLDER. Stdin holds the sudo password and then each file's name and content,
# all ended by NUL, then an empty name.
# Prints "started RUN", "running", "password-needed", "password-wrong" or "no-root".
#
# FIRST_RUN     the lowest run number that the host has not seen
# PROXY_PORT    where the host offers its internet, or 0
# FORGET        stages to run again although they have finished
# ROOT_BY       "sudo", "password", "pkexec", or "nothing" to go on without root
# HELPER_HASH   the SHA-256 of root-helper.sh

# The stages inherit this environment.
export -n FOLDER FIRST_RUN PROXY_PORT FORGET ROOT_BY HELPER_HASH

answer() {
    echo "$*"
    exit 0
}

# Before the lock is taken, which a link that goes silent here would otherwise hold for ever.
receive_files() {
    local LC_ALL=C name content
    IFS= read -r -d '' -t 900 password
    while IFS= read -r -d '' -t 900 name; do
        [[ -n $name ]] || return 0
        IFS= read -r -d '' -t 900 content || exit 1
        names+=("$name") contents+=("$content")
    done
    exit 1
}

store_files() {
    local index
    for index in "${!names[@]}"; do
        [[ ${names[index]} != parts/* ]] || mkdir -p "$FOLDER/${names[index]%/*}" || exit 1
        (umask 077 && printf '%s' "${contents[index]}" >"$FOLDER/${names[index]}") || exit 1
    done
}

# A job from 0.1.0 has no trail. Its stage list tells which stages it began, and its events how the last one ended.
start_trail() {
    local kind id fingerprint events=("$FOLDER"/record/*.events)
    [[ ! -d $FOLDER/trail ]] || return 0
    mkdir -p "$FOLDER/trail.new" || exit 1
    if [[ -e $FOLDER/stage-list ]]; then
        while read -r kind id fingerprint && [[ $kind != collect ]]; do
            echo "$id $fingerprint"
            [[ -e $FOLDER/results/$id ]] || break
        done <"$FOLDER/stage-list" >"$FOLDER/trail.new/begun" || exit 1
        grep -qsE $'\tend\t(succeeded|failed|needs-password)' "${events[-1]}" || true >"$FOLDER/trail.new/unsound"
    fi
    mv "$FOLDER/trail.new" "$FOLDER/trail" || exit 1
}

# A part's stages are kept up to the first that has not finished with the same script and values. Install stages are
# kept only if all before them are.
choose_stages() {
    local kind id fingerprint stale=0 any_stale=0 result
    local -A kept=()
    while read -r kind id fingerprint; do
        case $kind in
        build) stale=0 && continue ;;
        install) stale=$any_stale && continue ;;
        collect) continue ;;
        esac
        result=''
        { read -r result <"$FOLDER/results/$id"; } 2>/dev/null
        [[ $result == "$fingerprint" && " $FORGET " != *" $id "* ]] || stale=1 any_stale=1
        ((stale)) || kept[$id]=1
        [[ $stale$kind != 1root ]] || needs_root=1
    done <"$FOLDER/stage-list" || exit 1
    for result in "$FOLDER"/results/*; do
        [[ -n ${kept[${result##*/}]:-} ]] || outdated+=("$result")
    done
}

start_root_helper() {
    # shellcheck disable=SC2016 # It runs as root, with these arguments.
    local bootstrap='home=$(mktemp -d "${TMPDIR:-/tmp}/jetwright-root.XXXXXX") || exit
        cp "$1/root-helper.sh" "$home/helper.sh"
        [[ $(sha256sum <"$home/helper.sh") == "$3  -" ]] && exec bash "$home/helper.sh" start "$1" "$2"
        rm -r "$home"; echo "The root steps on the board are not the approved ones." >&2; exit 1'
    local command=(bash -c "$bootstrap" jetwright-root "$FOLDER" "$EUID" "$HELPER_HASH") helper problem
    local complaints=$FOLDER/tmp/sudo.log
    if ((EUID == 0)); then
        helper=$("${command[@]}" 9>&-) || exit 1
    elif [[ $ROOT_BY == password ]]; then
        helper=$(printf '%s\n' "$password" | LC_ALL=C sudo -k -S -H -p '' "${command[@]}" 2>"$complaints" 9>&-)
    else
        helper=$(LC_ALL=C sudo -n -H "${command[@]}" 2>"$complaints" 9>&-)
        if [[ -z $helper && $ROOT_BY == pkexec ]]; then
            helper=$(pkexec --disable-internal-agent "${command[@]}" 2>/dev/null 9>&-)
        fi
    fi
    helper=${helper##*$'\n'}
    if [[ ! -p $helper/requests ]]; then
        problem=$(<"$complaints")
        [[ $ROOT_BY != nothing ]] || return 0
        [[ $ROOT_BY == password || $problem != *' is required'* ]] || answer password-needed
        [[ $problem != *'try again'* && $problem != *'incorrect password'* ]] || answer password-wrong
        echo "$problem" >&2
        answer no-root
    fi
    exec 7>"$helper/requests" 8<"$helper/replies"
    echo hello >&7
}

start_runner() {
    local run=$FIRST_RUN events scope=() began=$SECONDS
    while printf -v events '%s/record/run-%04d.events' "$FOLDER" "$run" && [[ -e $events ]]; do
        run=$((run + 1))
    done
    # With KillUserProcesses=yes, only what has left the login session outlives it.
    if [[ -e /var/lib/systemd/linger/${USER:-} ]] && systemd-run --user --quiet --scope true 2>/dev/null; then
        scope=(systemd-run --user --quiet --scope)
    fi
    cd "$FOLDER" || exit 1
    # With job control on, the runner does not start with SIGINT ignored, which its stages would inherit.
    set -m
    setsid "${scope[@]}" "$BASH" "$FOLDER/runner.sh" "$FOLDER" "$run" "$PROXY_PORT" \
        </dev/null >>"$FOLDER/runner.log" 2>&1 &
    set +m
    until [[ -s $events ]]; do
        if ((SECONDS - began > 90)); then
            tail -n 5 "$FOLDER/runner.log" >&2
            exit 1
        fi
        sleep 0.02
    done
    sync "$FOLDER/record" "$events" 2>/dev/null
    answer started "$run"
}

names=() contents=() outdated=() needs_root=0
receive_files
mkdir -p "$FOLDER"/{record,results,stages,build,tmp,uploads} "${FOLDER%/*/*}/cache" || exit 1
exec 9>>"$FOLDER/lock" || exit 1
# A runner that has just written its last event needs a moment to exit.
flock --wait 10 --conflict-exit-code 99 9
if (($? == 99)) || runner_of "$FOLDER" >/dev/null; then
    answer running
fi
start_trail
store_files
# Room that the runner gives back when the disk is full, so that it can still say so.
head -c 262144 /dev/urandom >"$FOLDER/reserve" || exit 1
[[ ! -e $FOLDER/alive ]] || end_job_processes "$FOLDER"
choose_stages
((needs_root == 0)) || start_root_helper
rm -f "$FOLDER/cancel" "${outdated[@]}"
start_runner
