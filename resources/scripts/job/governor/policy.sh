# shellcheck shell=bash disable=SC2034,SC2154 # The parts of the governor share their variables.
# Decides which compilers to hold. A held compiler keeps its memory, so waiting until memory is gone would be
# too late. Instead the largest, the leader, always runs, and the others run on what is left once the leader has
# been promised enough to finish. When it has, the next takes over its memory.

# Sets `promise`, the size to which any compiler is expected to grow at most. Takes the leader's pid.
estimate_peak() {
    local pid budget=$((ram_room + swap_room)) seen=$((recent_peak > earlier_peak ? recent_peak : earlier_peak))
    for pid in "${!size[@]}"; do
        budget=$((budget + resident[pid]))
    done
    ((promise = reserve < budget * 3 / 4 ? reserve : budget * 3 / 4,
        seen = (lesson > seen ? lesson : seen) * 9 / 8,
        seen > promise && (promise = seen),
        size[$1] > promise && (promise = size[$1] * 3 / 2)))
}

# Holding one end of a pipe would stop the other.
share_a_pipe() {
    [[ -p /proc/$1/fd/0 && /proc/$1/fd/0 -ef /proc/$2/fd/1 || -p /proc/$1/fd/1 && /proc/$1/fd/1 -ef /proc/$2/fd/0 ]]
}

# Fills `to_hold`, by pid, and sets `slack` to the memory that is neither used nor promised.
choose_held() {
    local pid rank leader=0 promise step queue=() working_room=$ram_room lighter_need=0
    to_hold=()
    for pid in "${!size[@]}"; do
        working_room=$((working_room + resident[pid]))
        # One that waits cannot lead, or all might wait for ever. The index sorts the rest, largest first.
        ((idle[pid] >= 2)) && continue
        rank=$((((1 << 36) - size[pid] - size[owner[pid]]) << 22 | pid))
        queue[rank]=$pid
        ((size[pid] > tiny && size[pid] < typical && (lighter_need += typical - size[pid])))
    done
    for leader in "${queue[@]}"; do break; done
    estimate_peak "$leader"
    slack=$((ram_room + swap_room - promise + resident[leader]))

    for pid in "${queue[@]}"; do
        step=$((growth[pid] / 4))
        # Swap is for those that are held: those that run must fit in RAM together. And a heavy file must not
        # take the room in which light ones come and go.
        if ((pid != leader && size[pid] > tiny &&
            (size[pid] + step > working_room || step + (size[pid] > typical ? lighter_need : 0) > slack))) &&
            ! share_a_pipe "$pid" "$leader"; then
            to_hold[pid]=1
        else
            ((working_room -= size[pid] + step, pid == leader || (slack -= step)))
        fi
    done
    slack=$((working_room < slack ? working_room : slack))
}
