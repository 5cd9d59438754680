#!/usr/bin/env bash
# A compile under a memory cap: all cores with the governor, beside the most jobs that survive without it.
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"
# shellcheck source=tests/governor/memory_cap.sh
source "$bench/../governor/memory_cap.sh"

cap_mb=1500
makefile=$bench/recipes/light-and-heavy.mk
make_cap "$cap_mb" || skip "No memory cgroup can be made here."
clean_up() { remove_cap; }

# If the compiler's own code counted against the cap, the kernel would page it in and out for many minutes
# before it killed anything.
cache_compiler_outside() {
    local compiler
    compiler=$(g++ -print-prog-name=cc1plus)
    ldd "$compiler" | grep -o '/[^ ]*' | xargs cat "$compiler" "$(command -v as)" >/dev/null
}

# Prints the seconds that make takes with these arguments. Fails, at the first kill, if it does not survive.
by_hand() {
    local before
    before=$(kills_in_cap)
    rm -rf objects && mkdir objects
    cache_compiler_outside
    seconds_of in_cap make -C objects -f "$makefile" "$@" 2>/dev/null && return
    (($(kills_in_cap) > before)) || { cat said >&2 && exit 1; }
    return 1
}

jobs=$(nproc)
until by_hand -j "$jobs" >fixed.time; do
    say "make -j $jobs was killed."
    ((--jobs > 0)) || skip "Not even one job fits in $cap_mb MB with this compiler."
done
((jobs < $(nproc))) || skip "All cores fit in $cap_mb MB here, which leaves the governor nothing to do."

kills=$(kills_in_cap)
cache_compiler_outside
governed=$(seconds_of in_cap "$program" build "$bench/recipes/light-and-heavy.toml" --on local --yes \
    --work-dir "$scratch/board" --out out --set MAKEFILE="$makefile" --set BUILD_CACHE_GB=0)
row "Compile under a memory cap that kills make -j$(nproc)" "$(printf '%.0f s' "$governed")" \
    "$(printf 'make -j%s, %.0f s' "$jobs" "$(<fixed.time)")" "$(ratio "$governed" "$(<fixed.time)")" "at most 0.75x"
row "Compilers killed in that build" "$(($(kills_in_cap) - kills))" "" "" "at most 0"

# The other way to govern: a launcher that starts a compiler only while half of the cap is free.
cat >admit <<END
#!/bin/sh
until awk '\$1 == "rss" || \$1 == "anon" { exit \$2 > $((cap_mb << 19)) }' "$cap/memory.stat"; do sleep 0.2; done
exec "\$@"
END
chmod +x admit
admitted=killed
! by_hand -j "$(nproc)" LAUNCHER="$scratch/admit" >admitted.time || admitted=$(printf '%.0f s' "$(<admitted.time)")
row "The same, with admission by a launcher in place of the governor" "$admitted" "" "" ""
