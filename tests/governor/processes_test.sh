#!/bin/bash
# The governor on real processes: whom it stops, and that each of them runs again whatever happens.
# shellcheck disable=SC1091,SC2154
source "$(dirname "$0")/rig.sh"
make_stand_ins cc1plus cicc ptxas as ld.gold lto1 rustc clang-14 aarch64-linux-gnu-ld distcc

hold_the_smaller_of_two() {
    start_job 4 <<'END'
"$RIG/cc1plus" "$RIG/work" "large$JW_ATTEMPT" 30 &
"$RIG/cc1plus" "$RIG/work" "small$JW_ATTEMPT" 10 || exit 2
wait
END
    await have_started large1 small1
    set_room 1
    await stopped_are small1
}

governor_pid() { cut -d ' ' -f 2 "$job/governor" | head -n 1; }

test_only_the_compilers_of_the_job_are_held() {
    "$top/cc1plus" "$top/work" foreign 6 &
    start_job 30 <<'END'
for name in cicc ptxas ld.gold lto1 clang-14 aarch64-linux-gnu-ld distcc; do
    "$RIG/$name" "$RIG/work" $name 6 &
done
# Like Bazel: a server that has left the stage, and a compiler with an empty environment.
(setsid bash -c 'setsid env -i "$RIG/cc1plus" "$RIG/work" sandboxed 6; true' &)
(sleep 3 && exec "$RIG/cc1plus" "$RIG/work" late 6) &
"$RIG/rustc" "$RIG/work" leader 20
wait
END
    await have_started foreign distcc leader late sandboxed cicc ptxas ld.gold lto1 clang-14 aarch64-linux-gnu-ld
    await last_sample_has 'compilers=9 held=0'
    set_room 1
    await stopped_are 'aarch64-linux-gnu-ld cicc clang-14 late ld.gold lto1 ptxas sandboxed'
    await last_sample_has 'compilers=1 held=8'
    touch "$top/go"
    expect_end succeeded
}

test_they_run_again_when_memory_returns() {
    hold_the_smaller_of_two
    set_room 2000
    await stopped_are ''
}

test_they_run_again_when_the_governor_is_killed() {
    hold_the_smaller_of_two
    kill -KILL "$(governor_pid)"
    await stopped_are ''
    touch "$top/go"
    await has_ended
    expect "$(events end)" 'end succeeded'
}

test_they_run_again_when_the_sampler_is_killed() {
    hold_the_smaller_of_two
    kill -KILL "$(grep -lsF "$job/sampler.sh" /proc/[0-9]*/cmdline | cut -d / -f 3 | head -n 1)"
    await stopped_are ''
}

test_none_stays_stopped_when_the_runner_is_killed_with_the_governor() {
    hold_the_smaller_of_two
    kill -KILL "$(governor_pid)" "$(cut -d ' ' -f 2 "$job/alive")"
    await stopped_are ''
}

test_cancel_ends_the_held() {
    hold_the_smaller_of_two
    cancel_job
    expect_end cancelled
    ! grep -qs '^State:.[RST]' "/proc/$(<"$top/small1.pid")/status" || fail 'it lives'
}

test_a_leader_that_waits_for_a_held_one_gives_way() {
    mkfifo "$top/fifo"
    start_job 2 <<'END'
# Neither is the child of the other, and no pipe joins them.
("$RIG/as" "$RIG/work" small 10 && echo done >"$RIG/fifo") &
"$RIG/rustc" -c 'source "$0" large 30; read -r <"$RIG/fifo"' "$RIG/work"
END
    await have_started large small
    set_room 1
    await stopped_are small
    touch "$top/go"
    expect_end succeeded
}

test_the_other_end_of_a_pipe_runs() {
    start_job 2 <<'END'
"$RIG/cc1plus" "$RIG/work" other 15 &
"$RIG/cc1plus" "$RIG/work" writer 30 | "$RIG/as" "$RIG/work" reader 10
END
    await have_started writer reader other
    await last_sample_has 'compilers=3 held=0'
    set_room 1
    await last_sample_has 'compilers=2 held=1'
    await stopped_are other
}

test_the_held_give_up_their_memory_last_and_jobs_are_halved_after_that() {
    start_job 4 <<'END'
((JW_ATTEMPT < 4)) || exit 0
"$RIG/cc1plus" "$RIG/work" "large$JW_ATTEMPT" 30 &
"$RIG/cc1plus" "$RIG/work" "small$JW_ATTEMPT" 15
END
    local attempt
    for attempt in 1 2 3; do
        await have_started "large$attempt" "small$attempt"
        put proc/meminfo 'MemTotal: 245760 kB' 'MemAvailable: 11000 kB'
        await stopped_are "small$attempt"
        put proc/meminfo 'MemTotal: 245760 kB' 'MemAvailable: 0 kB'
        await test ! -e "/proc/$(<"$top/small$attempt.pid")"
        set_room 2000
    done
    expect_end succeeded
    [[ $(events notice) == 'notice evicted one 3'?' notice evicted one 3'?' notice fewer-jobs one 4 2' ]] ||
        fail "$(events notice)"
}

# page_until USER_TICKS COMMAND...: faults and system time grow, as on a board that reads its programs back.
page_until() {
    local ticks=0
    until "${@:2}"; do
        ticks=$((ticks + 1))
        put proc/vmstat "pgmajfault $((ticks * 1000))"
        put proc/stat "cpu  $((ticks * $1)) 0 $((ticks * 10)) 0 $((ticks * 10)) 0 0 0"
        ((ticks < 1500)) || fail "never: ${*:2}"
        sleep 0.2
    done
}

has_samples() { (($(wc -l <"$job/record/run-0001.samples") >= $1)); }

test_a_stalled_board_loses_the_largest_program_and_a_working_one_does_not() {
    start_job 2 <<'END'
((JOBS == 1)) || "$RIG/distcc" "$RIG/work" hog 20 || exit 1
END
    await have_started hog
    put proc/meminfo 'MemTotal: 245760 kB' 'MemAvailable: 0 kB'
    page_until 30 has_samples 9
    expect "$(events 'notice|result')" ''
    page_until 1 has_ended
    expect "$(events 'notice|end')" 'notice stalled one notice fewer-jobs one 2 1 end succeeded'
}

test_it_can_be_switched_off() {
    set_room 1
    start_job 2 MEMORY_GOVERNOR=0 <<'END'
"$RIG/cc1plus" "$RIG/work" large 30 &
"$RIG/cc1plus" "$RIG/work" small 10
END
    await have_started large small
    await has_samples $(($(wc -l <"$job/record/run-0001.samples") + 2))
    stopped_are '' || fail 'one is held'
    ! grep -q held= "$job/record/run-0001.samples" || fail 'the samples tell of a governor'
}

run_tests "$@"
