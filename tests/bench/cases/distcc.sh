#!/usr/bin/env bash
# Builds: emulated_server
# Packages: board
# A C++ build on the emulated board with this PC's help, beside the same build alone.
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"

command -v aarch64-linux-gnu-g++-12 >/dev/null || skip "This needs g++-12-aarch64-linux-gnu, as the board has gcc 12."
JETWRIGHT_BOARD_IMAGE=$(XDG_CACHE_HOME=$users_cache "$bench/../lab/board/make-image")
export JETWRIGHT_BOARD_IMAGE
coproc board { "$build/test-bin/emulated_server"; }
board_pid=$!
clean_up() { eval "exec ${board[1]}>&-" && wait "$board_pid"; }
{ read -r target && read -r password; } <&"${board[0]}"
tar -cf source.tar -C /usr/src/googletest/googletest include src samples

# Prints the seconds of a whole job, whose tests must pass.
job() {
    rm -rf out
    seconds_of "$program" build "$bench/recipes/googletest-make.toml" --on "$target" --known-hosts known_hosts \
        --accept-new-host-key --password-stdin --yes --out out --set SOURCE=source.tar --set BUILD_CACHE_GB=0 \
        "$@" <<<"$password"
    grep -F '[  PASSED  ]' out/test.log >&2
}

helped=$(job --pc-helps)
say "With help: $helped s; files compiled by this PC: $(jq '.helpers[0].files' data/jetwright/jobs/*/helpers.json)"
alone=$(job)
row "A C++ build on the emulated board with this PC's help, as a speed-up" "$(printf '%.0f s' "$helped")" \
    "$(printf 'alone, %.0f s' "$alone")" "$(ratio "$alone" "$helped")" "at least 3x"
