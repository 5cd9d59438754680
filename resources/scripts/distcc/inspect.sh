# shellcheck shell=bash
# Prints "name value" lines about this machine and its compiler, and changes nothing.
#
# WANTED_ARCH, WANTED_SERIES  on a helper, the board's compiler: "aarch64" and "11". Empty on the board.
# TOOLCHAIN                   on a helper, a folder to look in instead of the system's.
export LC_ALL=C
shopt -s nullglob

version_of() { "$1" -dumpfullversion -dumpversion 2>/dev/null </dev/null; }
target_of() { "$1" -dumpmachine 2>/dev/null </dev/null; }

# Before gcc 5, the second number was part of the series.
series_of() {
    if [[ $1 == [1-4].*.* ]]; then echo "${1%.*}"; else echo "${1%%.*}"; fi
}

# describe GXX GCC
describe() {
    local macros version
    macros=$("$1" -dM -E -x c++ /dev/null 2>/dev/null) || return
    [[ $macros == *__GNUC__* && $macros != *__clang__* ]] || return
    version=$(version_of "$1")
    printf '%s\n' "g++ $1" "version $version" "series $(series_of "$version")" "target $(target_of "$1")" \
        "real $(readlink -f "$1")"
    [[ $(version_of "$2") != "$version" ]] || echo "gcc $2"
    [[ $macros != *__PIE__* ]] || echo "pie yes"
    [[ $macros != *__SSP_STRONG__* ]] || echo "stack-protector yes"
}

# The first on the PATH that is no cache or distcc in disguise.
default_compiler() {
    local path
    while read -r path; do
        path=$(readlink -f "$path")
        [[ $path == */ccache || $path == */distcc ]] || { echo "$path" && return; }
    done < <(type -aP "$1")
}

find_matching_compiler() {
    local path version target candidates=() package=g++-$WANTED_SERIES
    if [[ -n $TOOLCHAIN ]]; then
        [[ -d $TOOLCHAIN ]] || echo "no-folder yes"
        candidates=("$TOOLCHAIN"/{bin/,}*g++{,-[0-9]*})
    else
        candidates=(/usr/{local/,}bin/{"$WANTED_ARCH-linux-gnu-",}g++{"-$WANTED_SERIES",})
    fi
    for path in "${candidates[@]}"; do
        [[ -f $path && -x $path && $path != *clang++* ]] || continue
        version=$(version_of "$path") target=$(target_of "$path")
        if [[ $target == "$WANTED_ARCH"-*linux-gnu && $(series_of "$version") == "$WANTED_SERIES" ]]; then
            describe "$path" "${path%g++*}gcc${path##*g++}" && return
        fi
        echo "other-compiler $path"
        echo "other-version $version"
        echo "other-target $target"
    done
    [[ -z $TOOLCHAIN ]] || return
    [[ $(uname -m) == "$WANTED_ARCH" ]] || package+=-${WANTED_ARCH//_/-}-linux-gnu
    echo "package $package"
    # Without the pattern, apt would read the pluses in an unknown name as a regular expression.
    if apt-cache policy "^${package//+/[+]}\$" 2>/dev/null | grep -q 'Candidate: [0-9]'; then
        echo "package-known yes"
    fi
}

if [[ -z $WANTED_ARCH ]]; then
    describe "$(default_compiler g++)" "$(default_compiler gcc)"
    echo "distcc $(type -P distcc)"
else
    find_matching_compiler
    echo "distcc $(type -P distccd)"
fi
echo "cores $(nproc)"
awk '$1 == "MemAvailable:" { print "memory", int($2 / 1024) }' /proc/meminfo
# CPU time, unlike time on the clock, compares two machines even while they are busy.
TIMEFORMAT='pace %3U'
{ time for ((step = 0; step < 20000; step++)); do :; done; } 2>&1
