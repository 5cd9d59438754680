# shellcheck shell=bash
# What `record` and the test share.

# Makes "local" a board profile in this folder, so that nothing of this computer gets into the files.
look_like_a_board() {
    "$(dirname "${BASH_SOURCE[0]}")/../lab/profiles/make-root" orin-nano-jp62 "$1"
    export JW_SYSROOT=$1 PATH=$1/usr/local/bin:$1/usr/bin:$1/host-tools:$PATH
}

# keys NAME ARGUMENT... prints the path of each key in a command's JSON, apart from those that users name.
keys() {
    { jetwright "${@:2}" --json 2>/dev/null || true; } | jq -r --arg name "$1" '
        paths | map(strings) | select(.[:-1] | index("variables") or index("downloads") | not) |
        "\($name) --json .\(join("."))"'
}

# offers FINISHED_JOB FAILED_JOB prints what the program offers to others, as sorted lines.
offers() {
    {
        jetwright --help --json | jq -r '.[] | .name, "\(.name) --\(.options[].name)"'
        keys recipes recipes
        keys plan plan sample --facts facts.json
        keys jobs jobs --offline
        keys logs logs "$1"
        keys pull pull "$1" --out out
        keys library library
        keys changes changes
        keys diagnose diagnose .local/share/jetwright/jobs/"$2"/mirror/*-second.log
        keys error logs no-such-job
    } | sort -u
}
