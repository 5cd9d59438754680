#!/usr/bin/env bash
# The same build as a second job, against the first, with ccache and with Bazel's caches.
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"

# Prints the seconds of a whole job, from the probe to the pulled file.
job() { seconds_of "$program" build "$bench/recipes/$1.toml" --on practice --work-dir "$scratch/$1" --out "$2" --yes; }

twice() {
    local first second
    first=$(job "$1" first)
    second=$(job "$1" second)
    cmp first/* second/* >&2
    rm -r first second
    row "The same $2 build again" "$(printf '%.1f s' "$second")" "$(printf 'its first time, %.1f s' "$first")" \
        "$(ratio "$second" "$first")" "at most 0.2x"
}

twice googletest-cmake CMake
if command -v bazel >/dev/null; then
    twice googletest-bazel Bazel
else
    say "Bazel is not installed, so its caches are not measured."
fi
