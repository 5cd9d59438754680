#!/bin/bash
# Real compilers below make, Ninja and Bazel are held and let go. A tool that is missing is left out.
# shellcheck disable=SC1091,SC2154
source "$(dirname "$0")/rig.sh"

# A file that includes itself twice at each of 60 levels keeps a compiler busy until it is ended.
mkdir "$top/project"
for name in a b; do
    printf '%s\n' '#if __INCLUDE_LEVEL__ < 60' "#include \"$name.cc\"" "#include \"$name.cc\"" '#endif' \
        >"$top/project/$name.cc"
done

held_pid() { head -n 1 "$job/governor" | cut -d ' ' -f 6; }
state_is() { grep -qs "^State:.$2" "/proc/$1/status"; }

# governs TOOL takes the stage's script on stdin.
governs() {
    local pid
    type -P "$1" >/dev/null || { echo "SKIP: $1 is not installed" && return; }
    # shellcheck disable=SC2016 # The stage expands it.
    start_job 2 < <(echo 'cp "$RIG"/project/* .' && cat)
    await last_sample_has 'compilers=2 held=0'
    set_room 0
    await last_sample_has 'compilers=1 held=1'
    pid=$(held_pid)
    expect "$(<"/proc/$pid/comm")" cc1plus
    await state_is "$pid" T
    set_room 2000
    await state_is "$pid" R
    cancel_job
    expect_end cancelled
}

test_make() {
    governs make <<'END'
make -j "$JOBS" CXX=g++ CXXFLAGS=-pipe a.o b.o
END
}

test_ninja() {
    governs ninja <<'END'
printf '%s\n' 'rule cxx' ' command = g++ -c $in' 'build a.o: cxx a.cc' 'build b.o: cxx b.cc' >build.ninja
ninja -j "$JOBS"
END
}

# With its server, and in the strictest sandbox that this computer allows. A genrule needs no download.
test_bazel() {
    governs bazel <<'END'
touch WORKSPACE
echo '[genrule(name = n, srcs = [n + ".cc"], outs = [n + ".o"], cmd = "g++ -c $< -o $@") for n in ["a", "b"]]' >BUILD
bazel --output_user_root="$PWD/root" build --jobs="$JOBS" --local_cpu_resources=2 --curses=no //:a //:b
END
}

run_tests "$@"
