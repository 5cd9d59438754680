# shellcheck shell=bash
# Installs those of $PACKAGES that are missing, and with them those of $OPTIONAL_PACKAGES that can be had.
# Never removes a package.
export DEBIAN_FRONTEND=noninteractive LC_ALL=C
read -r -a wanted <<<"$PACKAGES"
present=$(dpkg-query -W -f '${db:Status-Abbrev} ${Package} ${Provides}\n' |
    awk '$1 ~ /^.i/ { gsub(/\([^)]*\)|,/, ""); for (i = 2; i <= NF; i++) print $i }')
missing=()
for package in "${wanted[@]}"; do
    grep -qxF -- "${package%%:*}" <<<"$present" || missing+=("$package")
done
if [ ${#missing[@]} -eq 0 ]; then
    echo "All packages are installed already."
    exit 0
fi

# One dead source fails the update, though the others may well have what is needed.
apt-get update || echo "Some package lists could not be updated. Carrying on with those at hand."
options=(-y --no-remove --no-install-recommends -o DPkg::Lock::Timeout=300 -o Dpkg::Options::=--force-confold)
add_packages() {
    local steps added
    if ! steps=$(apt-get --simulate "${options[@]}" install -- "$@"); then
        echo "$steps"
        return 1
    fi
    # An upgrade shows its old version in brackets, and is not ours to remove later.
    added=$(awk '$1 == "Inst" && $3 !~ /^\[/ { printf "%s ", $2 }' <<<"$steps")
    echo "jetwright-note: ADDED_PACKAGES+=$added"
    apt-get "${options[@]}" install -- "$@"
}
add_packages "${missing[@]}"

read -r -a wanted <<<"${OPTIONAL_PACKAGES-}"
for package in "${wanted[@]}"; do
    grep -qxF -- "${package%%:*}" <<<"$present" || add_packages "$package" ||
        echo "Carrying on without $package, which the build does not need."
done
echo "Installed: ${missing[*]}"
