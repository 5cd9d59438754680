# shellcheck shell=bash
# Stores what list-system.sh has printed. Prints "current" if the copy is, "room", or else the KB that are needed and
# those that are free. It follows copy-state.sh.
set -e
umask 077
mkdir -p "$PLACE"/{root,about,jobs,cache,twins,inbox}
cd "$PLACE/about"
had=$(cat size 2>/dev/null || du -sk ../root | cut -f 1)
IFS= read -r -d '' size
[[ $size =~ ^[0-9]{1,15}$ ]]
for name in uid path libraries cpuinfo; do
    IFS= read -r -d '' value
    printf '%s' "$value${value:+$'\n'}" >"$name.$$"
    mv "$name.$$" "$name"
done
# The mount points are ours, and on a builder of another kind so are the folders of its libraries.
ours=(/etc/{hosts,resolv.conf})
[[ $BOARD_ARCH == "$(uname -m)" ]] || ours+=(/lib64 /usr/lib/x86_64-linux-gnu)
{ printf -- '- %s\0' "${ours[@]}" && cat; } >"rules.$$"
state=$(copy_state "rules.$$")
mv "rules.$$" rules
echo "$TITLE" >title
echo "$size" >wanted-size

free=$(df -Pk . | awk 'NR == 2 { print $4 }')
needed=$((size - had + ROOM_MB * 1024))
if [[ -e size && $state == "$(cat state 2>/dev/null)" ]]; then
    echo current
elif ((size <= had || needed <= free)); then
    echo room
else
    echo "$needed $free"
fi
