#!/bin/bash
# Under a real memory limit, with the kernel's own figures and its own kills.
# shellcheck disable=SC1091,SC2034,SC2154
source "$(dirname "$0")/memory_cap.sh"
make_cap 200 || { echo 'SKIP: no memory cgroup can be made here' && exit 77; }
source "$(dirname "$0")/rig.sh"
sysroot='' launcher=(in_cap)
make_stand_ins cc1plus

# Each takes 58 MB, and 115 MB once told to.
start_two() {
    cat >"$top/Makefile" <<'END'
all: a b
a b: ; $(RIG)/cc1plus -c 'source "$$0" $@ 58 115; touch $@; $(AFTER)' $(RIG)/work
END
    start_job 2 "$@" <<'END'
make -f "$RIG/Makefile" -j "$JOBS"
END
}

test_1_two_that_do_not_fit_take_turns() {
    start_two
    await last_sample_has 'compilers=1 held=1'
    touch "$top/go"
    expect_end succeeded
    expect "$(events notice)" ''
    expect "$(kills_in_cap)" 0
}

test_2_without_the_governor_one_is_killed() {
    # So that the two are sure to meet, each stays until the other is full grown or dead.
    start_two MEMORY_GOVERNOR=0 "AFTER='until [[ -e a && -e b || \$\$JOBS == 1 ]] || grep -qs Killed ../record/*.log; do sleep 0.1; done'"
    await have_started a b
    touch "$top/go"
    expect_end succeeded
    expect "$(events notice)" 'notice fewer-jobs one 2 1'
    (($(kills_in_cap) > 0)) || fail 'the kernel killed nothing'
}

run_tests "$@"
