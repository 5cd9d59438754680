#!/usr/bin/env bash
# Builds: lab_server
# Packages: board
# A whole job for arm64 on this PC, beside the same job for x86-64 and beside one with every tool emulated. The boards
# are Debian roots with CUDA 11.8. It also holds the objects against the emulated ones.
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/bench/lab.sh
source "$bench/lab.sh"

[[ $(uname -m) == x86_64 ]] || skip "This needs an x86-64 PC."
shopt -s inherit_errexit
export HOME=$scratch
arm64=$(XDG_CACHE_HOME=$users_cache "$bench/../lab/board/make-cuda-root" arm64)
amd64=$(XDG_CACHE_HOME=$users_cache "$bench/../lab/board/make-cuda-root" amd64)
# shellcheck disable=SC2016 # The inner shell expands this.
darknet=$(XDG_CACHE_HOME=$users_cache bash -c 'source "$0/../real/lab.sh" && debian_source bookworm darknet' "$bench")

here() {
    "$program" build "$1" --on "127.0.0.1:$near_port" --identity "$key" --known-hosts "$scratch/known_hosts" \
        --accept-new-host-key --yes --build-on local --set BUILD_CACHE_GB=0 "${@:2}"
}

# NAME: prints the seconds of the whole job, and unpacks its objects into that folder.
job() {
    seconds_of here "$bench/recipes/cpp-and-cuda.toml" --set "DARKNET=$darknet" --out "$1"
    grep -E ' after |are emulated' said >&2
    tar -xf "$1/objects.tar" -C "$1"
}

# Prints the seconds that the newest job has run on the builder.
seconds_on_builder() {
    # shellcheck disable=SC2012 # Jetwright's ids are plain.
    awk 'NR == 1 { start = $1 } END { print $1 - start }' "$(ls -t data/jetwright/jobs/*/mirror/run-0002.events | head -n 1)"
}

printf '%s\n' 'format = 1' 'id = "nothing"' 'title = "Nothing"' '[[stage]]' 'id = "nothing"' 'run = "true"' >nothing.toml

start_board "$amd64"
here nothing.toml 2>said
native=$(job native)
native_stages=$(seconds_on_builder)
clean_up
rm -rf .jetwright known_hosts

start_board "$arm64"
first=$(seconds_of here nothing.toml)
second=$(seconds_of here nothing.toml)
mapfile -t copies < <(sed -n 's/.*Brought the copy up to date in \([0-9]*\) ms/\1/p' data/jetwright/jetwright.log | tail -n 2)
covered=$(job covered)
covered_stages=$(seconds_on_builder)
true >"$(echo .jetwright/builder/*/twins/covers)"
emulated=$(job emulated)

# The compiler's own name, and nvcc's symbols for its temporary files, may differ.
for object in covered/objects/*.o; do
    for build in covered emulated; do
        aarch64-linux-gnu-objdump --full-contents "$build/${object#*/}" |
            awk '/^Contents of section/ { skip = $4 == ".comment:" } NR > 3 && !skip' >"$build.sections"
    done
    if [[ ! -s covered.sections ]] || ! cmp -s {covered,emulated}.sections; then
        say "${object##*/} differs." && exit 1
    fi
done

row "C++ and CUDA for arm64 on the PC, against x86-64" "$(printf '%.0f s' "$covered")" \
    "$(printf 'for x86-64, %.0f s' "$native")" "$(ratio "$covered" "$native")" "at most 1.3x"
row "The same, its stages alone" "$(printf '%.0f s' "$covered_stages")" \
    "$(printf 'for x86-64, %.0f s' "$native_stages")" "$(ratio "$covered_stages" "$native_stages")" "at most 1.3x"
row "The whole job, as a speed-up" "$(printf '%.0f s' "$covered")" "$(printf 'all emulated, %.0f s' "$emulated")" \
    "$(ratio "$emulated" "$covered")" "at least 5x"
row "Bring the copy of the board's system up to date" "${copies[1]} ms" "the first time, ${copies[0]} ms" \
    "$(ratio "${copies[1]}" "${copies[0]}")" "at most 0.05x"
row "An empty job on the PC, once the copy is made" "$(printf '%.1f s' "$second")" \
    "$(printf 'the first, %.0f s' "$first")" "$(ratio "$second" "$first")" ""
