# shellcheck shell=bash
# What the cases share. Sourcing it makes a scratch folder, which goes when the case ends.
set -euo pipefail
export LC_ALL=C PATH=$PATH:/usr/sbin:/sbin
bench=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "${1:?Give the build folder.}")
program=$build/bin/jetwright
# /tmp is often held in RAM, where nothing costs what it does on a disk.
scratch=$(mktemp -d "${TMPDIR:-/var/tmp}/jetwright-bench.XXXXXX")
users_cache=${XDG_CACHE_HOME:-$HOME/.cache}
export bench program users_cache TMPDIR=$scratch XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data \
    XDG_CACHE_HOME=$scratch/cache
cd "$scratch"

# A case with more to undo defines this again.
clean_up() { :; }
trap 'clean_up; rm -rf "$scratch"' EXIT

say() { printf '%s\n' "$*" >&2; }

skip() {
    say "$@"
    exit 77
}

# row WHAT FIGURE PEER RATIO TARGET
row() { printf '%s\t%s\t%s\t%s\t%s\n' "$@"; }

ratio() { awk -v own="$1" -v peer="$2" 'BEGIN { printf "%.2fx", own / peer }'; }

median() { sort -g | awk '{ value[NR] = $1 } END { print (value[int((NR + 1) / 2)] + value[int(NR / 2) + 1]) / 2 }'; }

# Prints the seconds that a command takes. What it says goes to the file "said", and is shown if it fails.
seconds_of() {
    local start=$EPOCHREALTIME
    "$@" >said 2>&1 || { say "Failed: $*" && cat said >&2 && return 1; }
    awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { print end - start }'
}

# compare WHAT TARGET ROUNDS OWN PEER_NAME PEER
# OWN and PEER are commands that print seconds. They take turns at going first, and the row holds their medians.
compare() {
    local what=$1 target=$2 rounds=${JETWRIGHT_BENCH_ROUNDS:-$3} own=$4 peer_name=$5 peer=$6 round
    : >own.times
    : >peer.times
    for ((round = 0; round < rounds; round++)); do
        ((round % 2 == 1)) || $peer >>peer.times
        $own >>own.times
        ((round % 2 == 0)) || $peer >>peer.times
    done
    say "$what: $(xargs <own.times) s; $peer_name: $(xargs <peer.times) s"
    own=$(median <own.times)
    peer=$(median <peer.times)
    row "$what" "$(printf '%.2f s' "$own")" "$(printf '%s, %.2f s' "$peer_name" "$peer")" "$(ratio "$own" "$peer")" "$target"
}
