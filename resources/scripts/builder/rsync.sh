# shellcheck shell=bash
# rsync between the builder and the board, whose scripts Jetwright joins by their stdin and stdout. Each ends its
# stderr with a line "status N". On the builder it follows sandbox.sh and copy-state.sh.

tell_status() {
    printf '\nstatus %s\n' "$1" >&2
    exit "$1"
}

# On the board. FOLDER is what the builder calls "board:.".
serve_rsync() {
    local word words=()
    while IFS= read -r -d '' word && [[ -n $word ]]; do words+=("$word"); done
    [[ ${words[1]-} == --server ]] && cd -- "$1" && rsync "${words[@]:1}"
    tell_status $?
}

# call_rsync FOLDER RULES_FILE RSYNC_ARGUMENT...: FOLDER is "/here".
call_rsync() {
    # rsync takes this for ssh. It passes the other side's command on, and then all that follows.
    # shellcheck disable=SC2016
    local shell='printf "%s\0" "$@" "" >&4; cat <&0 >&4 3<&- & exec cat <&3 4>&-'
    with_own_programs --bind "$1" /here --ro-bind "$2" /rules -- \
        rsync --rsh="bash -c '$shell'" --blocking-io --recursive --links --perms --times --hard-links --delete \
        --chmod=u+rwX,ug-s --partial-dir=.jetwright-partial --from0 --filter='merge /rules' --info=progress2 \
        --no-inc-recursive "${@:3}" 3<&0 4>&1 </dev/null >&2
    # 24 is for files that have vanished in the meantime.
    local status=$?
    return $((status == 24 ? 0 : status))
}

# It runs in the sandbox, where a link from the board leads nowhere.
make_mount_points() {
    cd /here || return
    mkdir -p proc dev tmp run sys var/tmp etc .jetwright ".$1/jobs" ".$1/cache" || return
    echo 'nameserver 10.0.2.3' >etc/resolv.conf
    echo '127.0.0.1 localhost builder' >etc/hosts
    [[ -n $2 ]] || return 0
    ln -sfnT /.jetwright/twins/lib lib64 && ln -sfnT /.jetwright/twins/lib usr/lib/x86_64-linux-gnu
}

copy_system() {
    { exec 9>>"$PLACE/lock" && flock 9; } || tell_status 1
    rm -f "$PLACE/about/size"
    # Another job may bring new rules meanwhile.
    cp "$PLACE/about/rules" "$PLACE/about/used-rules" &&
        call_rsync "$PLACE/root" "$PLACE/about/used-rules" board:./ /here/ 9>&- &&
        with_own_programs --bind "$PLACE/root" /here -- \
            bash -c "$(declare -f make_mount_points)"'; make_mount_points "$@"' \
            - "$WORK_FOLDER" "$(is_foreign && echo foreign)" >&2 9>&- &&
        copy_state "$PLACE/about/used-rules" >"$PLACE/about/state" &&
        cp "$PLACE/about/wanted-size" "$PLACE/about/size"
    tell_status $?
}

# RULE...: sends that much of the job's folder.
send_job() {
    local rules status
    { rules=$(mktemp) && printf '%s\0' "$@" >"$rules"; } || tell_status 1
    call_rsync "$PLACE/jobs" "$rules" "/here/${JOB##*/}/" board:./
    status=$?
    rm "$rules"
    tell_status $status
}
