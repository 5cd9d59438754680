# shellcheck shell=bash
# copy_state RULES_FILE prints what stays the same for as long as rsync would find nothing to do. The rules hold a
# digest of the board's files, and this adds one of the copy's.
copy_state() {
    { cat -- "$1" && find "$PLACE/root" -printf '%i %C@\n'; } 2>&1 | sha256sum
}
