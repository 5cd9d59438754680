# shellcheck shell=bash
# Sends a stage's C and C++ compiles through ccache and to helpers, whatever its build tool is.

# compiler_wrapper COMPILER prints a script that names nothing of the job. A build tool that puts its own ccache
# in front then sees the same compiler in every job. With an emptied environment, as in Bazel's sandbox, it only
# runs the compiler.
compiler_wrapper() {
    printf '#!/bin/sh\ncompiler=%s\n' "'${1//\'/\'\\\'\'}'"
    # shellcheck disable=SC2016 # The wrapper expands these.
    printf '%s\n' \
        'if [ -n "$JW_CCACHE" ] && [ -z "$CCACHE_DISABLE" ]; then' \
        '    [ -z "$JW_ELSEWHERE" ] || export CCACHE_PREFIX=compile-elsewhere PATH="$PATH:$JW_JOB"' \
        '    exec "$JW_CCACHE" "$compiler" "$@"' \
        'fi' \
        'exec ${JW_ELSEWHERE:+"$JW_ELSEWHERE"} "$compiler" "$@"'
}

# Folders such as /usr/lib/ccache hold links to ccache, which would find the wrapper again and never end.
write_compiler_wrappers() {
    local wrappers=$1 ccache folders folder path wrapper
    local -A seen=()
    mkdir -p "$wrappers" || return
    ccache=$(type -P ccache) || true
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}"; do
        [[ $folder == /* && $folder != "$wrappers" && $folder != */@(ccache|distcc)?(/bin)?(/) ]] || continue
        for path in "$folder"/{cc,c++,gcc,g++,clang,clang++} "$folder"/{,*-linux-gnu-}{gcc,g++}-[0-9]* \
            "$folder"/*-linux-gnu-{gcc,g++}; do
            wrapper=$wrappers/${path##*/}
            [[ -x $path && -z ${seen[$wrapper]:-} && ! $path -ef $ccache ]] || continue
            seen[$wrapper]=1
            # With the compiler's own date, neither make nor ccache takes the wrapper for a new compiler.
            [[ ! -x $wrapper || $wrapper -nt $path || $wrapper -ot $path ]] || continue
            compiler_wrapper "$path" >"$wrapper" && chmod +x "$wrapper" && touch -r "$path" "$wrapper" || return
        done
    done
}

use_ccache() {
    export CCACHE_DIR=${CCACHE_DIR:-$JW_CACHE/ccache} CCACHE_MAXSIZE=${CCACHE_MAXSIZE:-$1G}
    # Each job has a folder of its own, which must stay out of what results are filed under.
    export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$JW_JOB} CCACHE_NOHASHDIR=1
    # Its default, below /run/user, goes away at logout.
    export CCACHE_TEMPDIR=$TMPDIR
    # Older releases stumble over nvcc's options.
    if [[ $("$JW_CCACHE" --version) != 'ccache version 3.'[0-6][!0-9]* ]]; then
        export CMAKE_CUDA_COMPILER_LAUNCHER=${CMAKE_CUDA_COMPILER_LAUNCHER-$JW_CCACHE}
    fi
}

wrap_compilers() {
    local limit_gb=${BUILD_CACHE_GB:-5}
    export JW_CCACHE='' JW_ELSEWHERE=''
    # ccache would take a dollar sign in its folder's name for a variable, and fail.
    [[ ! $limit_gb =~ ^[1-9][0-9]*$ || $JW_CACHE$JW_JOB == *'$'* ]] || JW_CCACHE=$(type -P ccache) || true
    [[ ! -x $JW_JOB/compile-elsewhere ]] || JW_ELSEWHERE=$JW_JOB/compile-elsewhere
    # Some build tools find ccache by themselves.
    [[ $limit_gb != 0 ]] || export CCACHE_DISABLE=1
    [[ -n $JW_CCACHE$JW_ELSEWHERE && $JW_JOB != *:* ]] || return 0
    [[ -z $JW_CCACHE ]] || use_ccache "$limit_gb"
    if write_compiler_wrappers "$JW_JOB/compilers"; then
        export PATH=$JW_JOB/compilers:$PATH
    fi
}
