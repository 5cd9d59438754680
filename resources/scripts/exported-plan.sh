# shellcheck shell=bash
# A plan exported by Jetwright. Run it on the board that it was planned for; add --install to install and
# check the result. It builds in $JW_JOB (default: a folder here), and is safe to run again.
set -e -o pipefail
case ${1-} in
'' | --install) ;;
*) echo "Usage: $0 [--install]" >&2 && exit 2 ;;
esac
JW_JOB=$(realpath -m -- "${JW_JOB:-${recipe:?}-build}")
JW_USER=$(id -un)
export JW_JOB JW_USER JW_BUILD=$JW_JOB/build JW_UPLOADS=$JW_JOB/uploads JW_ATTEMPT=1 JW_DEBUG=${JW_DEBUG:-0}
export JW_CACHE=${JW_CACHE:-$JW_JOB/cache} TMPDIR=$JW_JOB/tmp
export XDG_CACHE_HOME=$JW_CACHE
mkdir -p "$JW_BUILD" "$JW_UPLOADS" "$JW_CACHE" "$TMPDIR"

need_upload() {
    [ -e "$JW_UPLOADS/$1" ] || cp -a -- "$2" "$JW_UPLOADS/$1" || {
        echo "Copy $2 from the computer that made this script to $JW_UPLOADS/$1, then run it again." >&2
        exit 1
    }
}

run_stage() {
    local shell=(bash)
    [ "$1" = user ] || [ "$EUID" = 0 ] || shell=(sudo -E bash)
    cat >"$JW_JOB/stage.sh"
    echo "==> $2" >&2
    (cd "$JW_BUILD" && { [ "$1" = root ] || wrap_compilers; } &&
        "${shell[@]}" -e -o pipefail "$JW_JOB/stage.sh" </dev/null) || {
        echo "The stage $2 failed with status $?." >&2
        exit 1
    }
}

list_artifacts() {
    local glob file found=
    for glob; do
        while IFS= read -r file; do
            found=1
            echo "$JW_BUILD/$file"
        done < <(cd "$JW_BUILD" && compgen -G "$glob")
    done
    if [ $# -gt 0 ] && [ -z "$found" ]; then
        echo "The build made no file that matches $*." >&2
        exit 1
    fi
}
