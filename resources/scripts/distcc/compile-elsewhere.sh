#!/bin/bash
# Usage: compile-elsewhere COMPILER ARGUMENT...
# On the board: has a helper compile the file, or else compiles it here. The build runs more jobs than the
# board could bear, so each first waits for a place, away or here.
#
# A place is a file that names a descriptor in /proc. It is taken while that descriptor is open on it, so
# trying one starts no process, and it is free again however its holder ends.
help=${0%/*}/help

# is_held FILE [DESCRIPTOR]
is_held() {
    local holder=${2-}
    [[ -n $holder ]] || { read -r holder <"$1"; } 2>/dev/null
    [[ /proc/$holder -ef $1 ]]
}

# find_place KIND COUNT sets `place`.
find_place() {
    local number
    for ((number = 0; number < $2; number++)); do
        place=$help/$1-$number
        is_held "$place" || return 0
    done
    return 1
}

take_place() {
    exec {held}>"$place" && echo "$$/fd/$held" >&"$held"
}

read_offer() {
    local holder=''
    { read -r holder port cores away_places board_too <"$help/offer"; } 2>/dev/null
    is_held "$help/presence" "${holder:-none}" && ((away_places > 0))
}

# Only the first of each queue looks for a place; the others sleep on its lock.
join_queue() {
    exec {queue}>>"$help/queue-$1" && flock "$queue"
    queues+=("$queue")
}

leave_queues() {
    for queue in "${queues[@]}" ${silence:+"$silence"}; do exec {queue}>&-; done
    queues=() silence=''
}

# Unlike sleep, this starts no process each time.
doze() {
    [[ -n $silence ]] || exec {silence}<> <(:)
    read -r -t 0.05 -u "$silence"
}

compile_here() {
    join_queue here
    until find_place here "$board_places"; do doze; done
    take_place
    leave_queues
    # A link or nvcc may call the compiler in turn, and would wait for ever for its own place.
    JW_HAS_PLACE=1 exec "$@"
}

# Fails, still first in the queue, if a place here is the better one.
wait_for_place_away() {
    join_queue away
    while true; do
        if ! read_offer; then
            board_too=1
        elif find_place away "$away_places"; then
            take_place
            leave_queues
            return 0
        fi
        ((board_too)) && find_place here "$board_places" && return 1
        doze
    done
}

# Sets `kind`: "query" for what needs no place, "away" for one source to one object, else "here".
classify() {
    local argument previous='' sources=0 compiles=0
    kind=away
    for argument; do
        case $previous in
        -o) [[ $argument == - || $argument == /dev/* ]] && kind=here ;;
        -MF | -MT | -MQ | -include | -imacros) ;;
        *)
            case $argument in
            - | -E | -M | -MM | --version | -dumpversion | -dumpfullversion | -dumpmachine | -print-*)
                kind=query
                return
                ;;
            -c) compiles=1 ;;
            # These depend on this processor or this very compiler, or read or write other files.
            -m*=native* | -flto* | -fplugin* | -specs* | --specs* | -B* | -wrapper | @* | -x* | -S | -dr*) kind=here ;;
            -fprofile-* | -ftest-coverage | --coverage | -gsplit-dwarf | -fpch-* | -frepo | -Wa,*) kind=here ;;
            -MD | -MMD | -MP | -M[FTQ]*) ;;
            -M*) kind=here ;;
            -*) ;;
            # Tests of the compiler should test this one, and are too small to gain.
            conftest.* | */conftest.* | *.o | *.[sS] | *.i | *.ii | *.m | *.mm) kind=here ;;
            *.c | *.cc | *.cpp | *.cxx | *.c++ | *.C) sources=$((sources + 1)) ;;
            esac
            ;;
        esac
        previous=$argument
    done
    [[ $compiles$sources == 11 && $PWD != */CMakeFiles/CMake@(Tmp|Scratch)* ]] || kind=here
}

# distcc never compiles here by itself, because it would do so without a place.
compile_away() {
    messages=$(DISTCC_DIR=$help DISTCC_HOSTS="--localslots_cpp=$cores 127.0.0.1:$port/256,lzo" DISTCC_FALLBACK=0 \
        DISTCC_PAUSE_TIME_MSEC=100 DISTCC_IO_TIMEOUT=3600 DISTCC_NO_REWRITE_CROSS=1 \
        JW_HAS_PLACE=1 "$help/distcc" "$@" 2>&1)
}

[[ -z ${JW_HAS_PLACE-} ]] || exec "$@"
{ read -r board_places <"$help/board-places"; } 2>/dev/null || exec "$@"
queues=() silence='' matched=''
classify "${@:2}"
[[ $kind != query ]] || exec "$@"
for name in gcc g++; do
    [[ ! $1 -ef $help/$name ]] || matched=$help/$name
done

if [[ $kind == away && -n $matched ]]; then
    for _ in 1 2 3; do
        wait_for_place_away || break
        compile_away "$matched" "${@:2}"
        status=$?
        if ((status == 0)); then
            [[ -z $messages ]] || printf '%s\n' "$messages" >&2
            exit 0
        fi
        exec {held}>&-
        printf '%s\n' "$messages" >"$help/last-failure"
        # distcc would shun the helper for a minute. Told not to, it redials a dead one for ever.
        rm -f "$help"/lock/backoff_*
        # From 100 on, the codes are distcc's own. After any other, the board's compiler has the last word.
        ((status >= 100 && status < 128)) || break
        sleep 1
    done
fi
compile_here "$@"
