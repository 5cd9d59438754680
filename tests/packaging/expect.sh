# shellcheck shell=bash

# expect WHAT ACTUAL PATTERN. A failure also shows $err, the stderr of what was last run.
expect() {
    # shellcheck disable=SC2053 # it is a pattern
    [[ $2 == $3 ]] || { printf 'FAIL %s: got "%s", not "%s"\n%s\n' "$@" "${err-}" && exit 1; }
    echo "PASS $1"
}

# Runs a command, and leaves what it gave in $status, $out and $err.
# shellcheck disable=SC2034 # for the caller
capture() {
    local file
    file=$(mktemp)
    status=0
    out=$("$@" 2>"$file") || status=$?
    err=$(<"$file")
    rm "$file"
}

# Makes the folder $1 the home, so that nothing of the user's is read or changed.
use_home() {
    mkdir -p "$1"
    export HOME=$1 LC_ALL=C.UTF-8
    unset XDG_{CACHE,CONFIG,DATA}_HOME LANGUAGE DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM
    cd "$1" || exit
}
