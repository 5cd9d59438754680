# shellcheck shell=bash
# On the board: tells compile-elsewhere what help there is, for as long as the host repeats it on stdin.
# A line is "PLACES BOARD_TOO": how many files may be away at once, and whether the board should compile too.
#
# FOLDER         the job's
# PORT           where the helpers are reached
# GCC, GXX       the board's compilers, which the helpers match
# DISTCC, CORES  the client, and how many preprocessors it may run
help=$FOLDER/help
[[ -d $FOLDER ]] && mkdir -p "$help" && cd "$help" || exit 1
ln -sfn "$GXX" g++ && ln -sfn "${GCC:-missing}" gcc && ln -sfn "$DISTCC" distcc || exit 1
# Only a live process holds a file open, so neither a crash nor a power cut leaves a false promise.
exec 3>>presence
rm -f declined
echo ready

told=''
while read -r -t 12 news; status=$?; ((status == 0)); do
    [[ $news != "$told" ]] || continue
    told=$news
    echo "$$/fd/3 $PORT $CORES $news" >offer.$$ && mv -f offer.$$ offer
    [[ $news == '0 '* ]] || echo "${news%% *}" >usual-places
done
exec 3>&-
# The link has stalled. Ending its sshd frees the port and wakes every compile that waits for an answer.
if ((status > 128)) && [[ $(<"/proc/$PPID/comm") == sshd* ]]; then
    kill "$PPID"
fi
