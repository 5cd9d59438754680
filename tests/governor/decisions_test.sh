#!/bin/bash
# How the governor reads memory and whom it holds, from made-up figures.
# shellcheck disable=SC1091,SC2034,SC2154 # It shares variables with the scripts under test.
source "$(dirname "$0")/rig.sh"
for part in room watch policy main; do
    # shellcheck disable=SC1090
    source "$scripts/job/governor/$part.sh"
done
JW_SYSROOT=$sysroot
megabyte=1048576

# RAM, swap and disk swap, in MB.
room() {
    find_limited_groups
    measure_room
    echo "$((ram_room / 1024)) $((swap_room / 1024)) $((disk_swap_room / 1024))"
} 2>/dev/null

put_swaps() {
    put proc/swaps 'Filename Type Size Used Priority' '/dev/zram0 partition 614400 204800 5' \
        '/swap\040file file 1126400 102400 -2'
}

test_zram_counts_half() {
    expect "$(room)" '2000 0 0'
    put_swaps
    expect "$(room)" '2000 1200 1000'
}

test_a_kernel_without_mem_available() {
    put proc/meminfo 'MemTotal: 2457600 kB' 'MemFree: 204800 kB' 'Cached: 999999 kB' 'Active(file): 102400 kB' \
        'Inactive(file): 51200 kB'
    expect "$(room)" '250 0 0'
}

test_cgroup_v1() {
    local group=sys/fs/cgroup/memory/a
    put proc/self/cgroup '5:cpu,cpuacct:/x' '4:memory:/a/b' '0::/'
    put $group/b/memory.limit_in_bytes 9223372036854771712
    put $group/memory.limit_in_bytes $((480 * megabyte))
    put $group/memory.usage_in_bytes $((400 * megabyte))
    put $group/memory.stat 'inactive_file 1' "total_inactive_file $((90 * megabyte))" "total_active_file $((10 * megabyte))"
    put_swaps
    expect "$(room)" '160 1200 1000'
    put $group/memory.memsw.limit_in_bytes $((780 * megabyte))
    put $group/memory.memsw.usage_in_bytes $((450 * megabyte))
    expect "$(room)" '160 250 250'
    put $group/memory.swappiness 0
    expect "$(room)" '160 0 0'
    set_room -50
    expect "$(room)" '30 0 0'
}

test_cgroup_v2() {
    local group=sys/fs/cgroup
    put proc/self/cgroup '0::/hidden/by a container'
    put $group/memory.max max
    put $group/memory.high max
    put $group/memory.current $((400 * megabyte))
    put $group/memory.stat 'anon 5' "inactive_file $((90 * megabyte))" "active_file $((10 * megabyte))"
    put_swaps
    expect "$(room)" '2000 1200 1000'
    put $group/memory.max $((960 * megabyte))
    put $group/memory.swap.max $((100 * megabyte))
    put $group/memory.swap.current $((30 * megabyte))
    expect "$(room)" '620 70 70'
    put $group/memory.high $((480 * megabyte))
    expect "$(room)" '160 70 70'
}

# held_of RAM_MB SWAP_MB SIZES_MB [ASSIGNMENTS] prints the places, from 1, of those that are held.
held_of() {
    local pid=0 megabytes
    reset_governor
    ram_room=$(($1 * 1024)) swap_room=$(($2 * 1024)) reserve=$((2000 * 1024)) lesson=0
    for megabytes in $3; do
        size[++pid]=$((megabytes * 1024)) resident[pid]=$((megabytes * 1024))
    done
    eval "${4:-}"
    choose_held
    echo "${!to_hold[*]}"
}

test_nothing_is_held_while_the_leader_has_its_promise() {
    expect "$(held_of 1600 0 '300 500 200')" ''
    expect "$(held_of 1400 0 '300 500 200' 'reserve=1024000')" ''
    expect "$(held_of 0 0 '')" ''
}

test_the_largest_always_runs() {
    expect "$(held_of 900 0 '300 500 200 2')" '1 3'
    expect "$(held_of -90 0 '300 300')" 2
    expect "$(held_of -90 0 3000)" ''
}

test_a_fast_grower_is_held_before_it_takes_the_promise() {
    expect "$(held_of 1550 0 '300 500 200' 'growth[1]=819200')" 1
}

test_swap_backs_the_promise_but_is_no_place_to_work() {
    expect "$(held_of 900 8000 '300 500 200')" ''
    expect "$(held_of -100 8000 '900 1000 200')" 3
    expect "$(held_of 50 8000 '900 1000 200' 'resident[1]=0')" 1
}

test_a_heavy_file_leaves_room_for_light_ones() {
    expect "$(held_of 1200 0 '1000 900 20 20' 'typical=204800')" 2
}

test_one_that_waits_does_not_lead() {
    expect "$(held_of 0 0 '300 500 200' 'idle[2]=2')" 3
    expect "$(held_of 0 0 '300 500 200' 'idle[2]=2 owner[3]=2')" 1
}

test_peaks_are_learned_and_forgotten() {
    local giant='learn_from 3072000' small='for i in {1..200}; do learn_from 102400; done'
    expect "$(held_of 2500 0 '300 500' "$giant")" 1
    expect "$(held_of 2500 0 '300 500' "$giant; $small")" ''
    expect "$(held_of 2500 0 '300 500' "lesson=3072000; $small")" 1
    expect "$(held_of 1000 0 '300 2400')" 1
}

run_tests "$@"
