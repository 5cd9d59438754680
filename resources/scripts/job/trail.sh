# shellcheck shell=bash disable=SC2154 # The runner sets `folder`, `part`, `trail` and `stage_list`.
# Takes back what a changed or killed stage has left in the build folder, so that a result is what a fresh build
# would give. Build stages are counted from 0, and PART/build-list has a line for each: ID FINGERPRINT UPLOAD...
#
# PART/built changes with each attempt, for the parts that build on this one. PART/trail holds:
#   begun       "ID FINGERPRINT" of each stage that has had a hand in the build folder
#   N           the listing of the build folder before stage N
#   N.reads     what stage N read from elsewhere: see jw_reads
#   cuda        the versions that the last attempt had: see cuda_in_use
#   unsound     the boot id, from the start of an attempt until it has ended by itself
#   checkpoint  the files that were open for writing at its date. All others from before were whole, and on the disk.

checkpointer=''

# list_build [FIND_TEST...] prints each path after its state and a byte 1. The state of a folder, and of the notes that
# build tools check for themselves, is "-". Bazel checks its output by content, but not the sources that it fetched.
list_build() {
    local notes='.*/\(\.ninja_[a-z]*\|\.git/\(.*/\)?index\|CMakeFiles/.*/\(compiler_\)?depend\.[a-z]*\)'
    (
        cd "$part/build" || exit
        find . -xdev -mindepth 1 -path './bazel-root/*/*' ! -path '*/external' ! -path '*/external/*' -prune -o "$@" \
            \( \( -type d -o -regex "$notes" \) -printf '-\001%p\0' -o -type l -printf 'link %l\001%p\0' -o \
            -printf '%y%m %s %T@\001%p\0' \) 2>/dev/null
        # 1 is a folder that a root stage has closed to us.
        (($? <= 1))
    ) | sorted
}

sorted() { LC_ALL=C sort -z -T "$folder/tmp" "$@"; }
paths_of() { LC_ALL=C sed -z $'s/^[^\001]*\001//' "$@"; }
# Both take two lists, of which the first may be "-".
lacking_in() { sorted "$1" "$2" "$2" | LC_ALL=C uniq -zu; }
common_to() { sorted "$1" "$2" | LC_ALL=C uniq -zd; }

# into FILE COMMAND... A list that is cut short must never pass for a whole one.
into() {
    local file=$1
    shift
    { (set -o pipefail && "$@") >"$file.new" && mv -f "$file.new" "$file"; } || finish failed cannot-tidy
}

save_begun() {
    into "$trail/begun" printf "${begun[0]+%s\\n}" "${begun[@]}"
    sync -f "$trail" 2>/dev/null || sync
}

# INDEX: sets `identity` and `uploads`.
read_build_line() {
    local -a words
    # shellcheck disable=SC2206 # Ids, hashes and names of variables.
    words=(${build_list[$1]-})
    identity=${words[*]:0:2} uploads=("${words[@]:2}")
}

has_result() {
    local result=''
    { read -r result <"$folder/results/$1"; } 2>/dev/null
    [[ $result == "$2" ]]
}

is_intact() {
    [[ -f $trail/$1 ]] || return
    into "$trail/changed" lacking_in "$trail/$1" "$trail/now"
    [[ ! -s $trail/changed ]]
}

remove_listed() {
    cd "$part/build" || return
    xargs -0 -r rm -rf --one-file-system -- <"$1" 2>/dev/null && return
    # Bazel and Go leave read-only folders.
    xargs -0 -r chmod -R u+rwX -- <"$1" 2>/dev/null
    xargs -0 -r rm -rf --one-file-system -- <"$1"
}

added_since() { lacking_in "$trail/now" "$1" | paths_of; }

# INDEX: makes the build folder what it was before that stage. If files from before it have been changed since, it
# takes the latest stage whose start can be had again.
go_back() {
    local index=$1 before=/dev/null line changed=''
    into "$trail/now" list_build
    while ((index > 0)) && ! is_intact "$index"; do
        [[ ! -f $trail/$index ]] || read -r -d '' changed < <(paths_of "$trail/changed")
        index=$((index - 1))
    done
    ((index == 0)) || before=$trail/$index
    # Until the files are gone, this differs from any plan.
    begun=("${begun[@]:0:index}" '- -')
    for line in "${stage_list[@]:index}"; do
        line=${line#* }
        rm -f "$folder/results/${line%% *}"
    done
    forget_install_stages
    save_begun
    into "$trail/changed" added_since "$before"
    if ! (remove_listed "$trail/changed"); then
        ((index == 0)) || { go_back 0 && return; }
        # A root stage has left files that are not ours to remove.
        { mv "$part/build" "$(mktemp -d "$part/old-build.XXXXXX")" && mkdir "$part/build"; } ||
            finish failed cannot-tidy
    fi
    unset 'begun[index]'
    rm -f "$trail"/{unsound,checkpoint,now,changed}
    save_begun
    read_build_line "$index"
    changed=${changed#./}
    [[ -z $changed ]] || event notice went-back "${identity%% *}" "${changed//[$'\t\n']/ }"
}

written_since() { lacking_in "$trail/now" "$1" | LC_ALL=C sed -z '/^-/d' | paths_of; }
since_checkpoint() { list_build -cnewer "$trail/checkpoint" | paths_of | sorted -u - "$trail/checkpoint"; }
older_among_changed() { paths_of "$1" | common_to - "$trail/changed"; }

# After a kill or a power cut, removes what the last stage may have been writing. Older work of a long stage stays.
drop_unsound_files() {
    local index=$((${#begun[@]} - 1))
    [[ -e $trail/unsound ]] || return 0
    [[ -e $trail/checkpoint ]] || { go_back "$index" && return; }
    local before=$trail/$index
    [[ -f $before ]] || before=/dev/null
    into "$trail/now" list_build
    into "$trail/written" written_since "$before"
    into "$trail/recent" since_checkpoint
    into "$trail/changed" common_to "$trail/written" "$trail/recent"
    into "$trail/older" older_among_changed "$before"
    if [[ -s $trail/older ]] || ! (remove_listed "$trail/changed"); then
        go_back "$index"
    fi
    sync -f "$trail" 2>/dev/null || sync
    rm -f "$trail"/{unsound,now,written,recent,changed,older}
}

# ccache 3 does not notice an entry that a power cut has torn.
drop_torn_cache_entries() {
    local since=$trail/checkpoint
    [[ -s $trail/unsound && $(<"$trail/unsound") != "$(</proc/sys/kernel/random/boot_id)" ]] || return 0
    [[ -e $since ]] || since=$trail/begun
    find "${folder%/*/*}/cache/ccache" -xdev -type f -cnewer "$since" -delete 2>/dev/null
}

undo_changed_stages() {
    local index identity uploads
    for index in "${!begun[@]}"; do
        read_build_line "$index"
        [[ ${begun[index]} == "$identity" ]] || { go_back "$index" && return; }
        if [[ -e $trail/$index.reads ]]; then
            jw_reads_are_same "$trail/$index.reads"
        else
            ((${#uploads[@]} == 0))
        fi || { go_back "$index" && return; }
        # shellcheck disable=SC2086 # Two words.
        has_result $identity && continue
        if ((index + 1 < ${#begun[@]})); then go_back "$index"; else drop_unsound_files; fi
        return
    done
    # With no note of what made them, files are nobody's.
    ((${#begun[@]})) || [[ ${#build_list[@]} == 0 || -z $(ls -A "$part/build") ]] || go_back 0
    rm -f "$trail/unsound"
}

# A finished build stays, and is filed under the CUDA that it had.
undo_work_of_another_cuda() {
    local index identity uploads
    ((${#begun[@]} && ${#build_list[@]})) && cuda_has_changed || return 0
    read_build_line $((${#build_list[@]} - 1))
    # shellcheck disable=SC2086 # Two words.
    has_result $identity && return
    for index in "${!begun[@]}"; do
        [[ ${stage_list[index]} != user* ]] || { go_back "$index" && return; }
    done
}

read_trail() {
    build_list=() begun=()
    { mapfile -t build_list <"$part/build-list" && mapfile -t begun <"$trail/begun"; } 2>/dev/null
}

# Before a part's first attempt in a run.
settle_build_folder() {
    read_trail
    drop_torn_cache_entries
    undo_changed_stages
    undo_work_of_another_cuda
}

take_checkpoint() {
    local path build
    build=$(realpath "$part/build")
    # File dates are coarse.
    touch -d '-1 second' "$trail/checkpoint.date" || return
    while IFS= read -r -d '' path; do
        [[ $path != "$build"/* ]] || printf '.%s\0' "${path#"$build"}" || return
    done < <(find /proc/[0-9]*/fd -maxdepth 1 -type l -perm -u=w -lname '/*' -printf '%l\0' 2>/dev/null) \
        >"$trail/checkpoint.new" || return
    touch -r "$trail/checkpoint.date" "$trail/checkpoint.new" && { sync -f "$build" 2>/dev/null || sync; } &&
        mv -f "$trail/checkpoint.new" "$trail/checkpoint"
}

# INDEX, which may be that of an install stage. Those leave no trail.
open_attempt() {
    local identity uploads name
    checkpointer='' JW_READS=''
    (($1 < ${#build_list[@]})) || return 0
    read_build_line "$1"
    export JW_READS=$trail/$1.reads
    if [[ ${begun[$1]-} == "$identity" ]]; then
        take_checkpoint
    else
        rm -f "$trail/checkpoint"
        into "$trail/$1" list_build
        true >"$JW_READS"
        for name in "${uploads[@]}"; do jw_reads "$part/uploads/$name" || finish failed cannot-tidy; done
        begun[$1]=$identity
    fi
    into "$part/built" echo "$run $attempts"
    forget_install_stages
    into "$trail/cuda" cuda_in_use
    into "$trail/unsound" cat /proc/sys/kernel/random/boot_id
    save_begun
    # A short stage is best run again from its start: its steps may not expect some of their files to vanish.
    set -m
    (sleep 240 && while sleep 60 && kill -0 $$; do take_checkpoint; done) &>/dev/null 7>&- 8>&- 9>&- &
    checkpointer=$!
    set +m
}

stop_checkpoints() {
    [[ -z $checkpointer ]] || { kill -KILL -- "-$checkpointer" && wait "$checkpointer"; } 2>/dev/null
    checkpointer=''
}

# After an attempt that ended by itself.
trust_attempt() {
    sync -f "$part/build" 2>/dev/null || sync
    rm -f "$trail/unsound"
}
