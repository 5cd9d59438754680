# shellcheck shell=bash
# On a helper: lets distccd answer the one request on stdin. It listens on no port.
#
# DISTCCD    the program
# COMPILER   the only one that it may run
# MEMORY_KB  the most that the compiler may take
# SCRATCH    a folder to work in, or empty for a new one
work=${SCRATCH:-$(mktemp -d)} && cd "$work" || exit 1
[[ -n $SCRATCH ]] || trap 'rm -rf "$work"' EXIT
echo "$COMPILER" >listed && mkfifo request || exit 1
# Started by root, distccd becomes another user.
((EUID != 0)) || chown nobody . listed
ulimit -c 0 -v "$MEMORY_KB" -f 2097152 2>/dev/null

# distccd ends the compiler when its input ends. So the input stays open for as long as this script lives,
# and distccd gets a session of its own, in which it outlives a signal to this script.
setsid env -i PATH=/usr/bin:/bin LC_ALL=C.UTF-8 TMPDIR="$work" DISTCC_CMDLIST="$work/listed" \
    "$DISTCCD" --inetd --user nobody --nice 10 --log-stderr --log-level error <request &
exec 3>request
cat >&3
wait $!
