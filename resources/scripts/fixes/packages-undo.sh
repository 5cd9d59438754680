# shellcheck shell=bash
# Removes $ADDED_PACKAGES, unless something that was installed since needs them.
export DEBIAN_FRONTEND=noninteractive LC_ALL=C
remove=()
for package in ${ADDED_PACKAGES:-}; do
    case $(dpkg-query -W -f '${db:Status-Abbrev}' -- "$package" 2>/dev/null || true) in
    '' | ?[nc]*) ;;
    *) remove+=("$package") ;;
    esac
done
if [ ${#remove[@]} -eq 0 ]; then
    echo "None of the added packages is installed."
    exit 0
fi

options=(-y -o DPkg::Lock::Timeout=300 -o APT::Get::AutomaticRemove=false)
others=$(apt-get --simulate "${options[@]}" remove -- "${remove[@]}" | awk -v ours="${remove[*]}" '
    BEGIN { count = split(ours, names, " "); for (i = 1; i <= count; i++) added[names[i]] = 1 }
    $1 == "Remv" && !($2 in added) { printf " %s", $2 }')
if [ -n "$others" ]; then
    echo "Nothing was removed, because these packages need what was added:$others. Remove them first." >&2
    exit 1
fi
apt-get "${options[@]}" remove -- "${remove[@]}"
echo "Removed: ${remove[*]}"
