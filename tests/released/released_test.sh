#!/usr/bin/env bash
# Usage: released_test.sh BUILD_DIR
# Uses today's program on what each release stored, and checks that it still offers all that they did.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/packaging/expect.sh
source "$here/../packaging/expect.sh"
# shellcheck source=tests/released/common.sh
source "$here/common.sh"
PATH=$(realpath "$1")/bin:$PATH
lab=$(mktemp -d)
trap 'rm -rf "$lab"' EXIT
look_like_a_board "$lab/root"

for release in "$here"/*/; do
    home=$lab/$(basename "$release")
    cp -r "$release/home" "$home"
    use_home "$home"
    grep -rlF /home/me . | xargs sed -i "s|/home/me|$home|g"
    read -r finished failed <"$release/jobs.txt"

    expect "the language is kept" "$(jetwright --help)" '*Fenster*'
    echo '// a remark' >>.config/jetwright/settings.json
    capture jetwright library
    expect "settings that cannot be read are named, and stop nothing" "$status $err" '0 *settings.json*'
    rm .config/jetwright/settings.json
    expect "the builds are listed" "$(jetwright jobs --offline --json | jq -r '.[].state' | sort | xargs)" 'failed succeeded'
    expect "a log is whole" "$(jetwright logs "$finished")" $'first plain\nsecond'
    expect "a preset is kept" "$(jetwright plan sample --facts facts.json --preset kept --json | jq -r .variables.WORD)" \
        'from a preset'
    expect "a change can be undone" "$(jetwright changes --json | jq -c 'map(.can_undo)')" '\[true]'
    expect "the library's file is whole" "$(jetwright library show sample --json | jq -r .state)" checked
    expect "no command, flag or JSON key is gone" "$(offers "$finished" "$failed" | comm -13 - "$release/offers.txt")" ''

    touch mended
    capture jetwright resume "$failed" --out resumed --yes
    expect "a job on a board resumes, and keeps its finished stage" "$status $(cat resumed/note.txt)" \
        $'0 first from a preset\nsecond'
    capture jetwright library install "$failed" --on Desk
    expect "a saved board takes the result" "$status $out" '0 *first from a preset*'
done
