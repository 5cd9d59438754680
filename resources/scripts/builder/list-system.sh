# shellcheck shell=bash
# Runs on the board, and says what its copy is made of. It prints fields that end in NUL: the size in KB, the user's
# id, PATH, LD_LIBRARY_PATH, /proc/cpuinfo, and then rsync's rules. It takes PYTHON, CUDA_HOME and WORK_FOLDER.
export LC_ALL=C
shopt -s nullglob
type -P rsync >/dev/null || { echo "The board lacks the package rsync." >&2 && exit 1; }

wanted=(/bin /sbin /lib /lib64 /usr /opt /var/lib/dpkg/{status,info,arch})
# /etc is where a system keeps its secrets, so only what builds are known to read is taken.
wanted+=(/etc/{alternatives,ld.so.*,passwd,group,nsswitch.conf,services,protocols,localtime,mime.types,*-release}
    /etc/{debian_version,nv_tegra_release,nvcc.profile,ssl/certs,ssl/openssl.cnf,python*,java*,bazel*,fonts,perl}
    /etc/apt/{trusted.gpg,trusted.gpg.d,keyrings})
for file in /etc/apt/sources.list /etc/apt/sources.list.d/* /etc/pip.conf; do
    grep -qsE '://[^/]*@' "$file" || wanted+=("$file")
done
unneeded=(/usr/share/{doc,man,info,help,locale,icons,backgrounds,sounds} {,/usr}/lib/{firmware,modules}
    /usr/src/linux-* /usr/lib/{libreoffice,thunderbird,firefox*,chromium*} /usr/local/cuda*/{doc,samples}
    /opt/{ota_package,nvidia/nsight*} /usr/bin/tegrastats "$WORK_FOLDER"/{jobs,cache})

# Of a home folder, only this Python goes.
python_folders=()
while IFS= read -r -d '' path; do
    [[ $path == /?* && $HOME/ != "$path"/* ]] || continue
    python_folders+=("$path")
    [[ ! -d $path/conda-meta ]] || unneeded+=("$path"/{pkgs,envs,.condarc})
    unneeded+=("$path"/{pip.conf,.env})
done < <(cd / && "${PYTHON:-python3}" -c '
import os, site, sys
scripts = os.path.join(getattr(site, "USER_BASE", None) or "/", "bin")
scripts = [scripts] if scripts in os.environ["PATH"].split(":") else []
for path in [sys.prefix, getattr(sys, "base_prefix", ""), sys.executable] + scripts + sys.path:
    sys.stdout.write(path + "\0")' 2>/dev/null)
# Small boards often have these on another disk, behind a link.
for path in "${python_folders[@]}" /usr/local /opt "${CUDA_HOME:-/usr/local/cuda}"; do
    real=$(realpath -e -- "$path" 2>/dev/null) && [[ $HOME/ != "$real"/* ]] && wanted+=("$path" "$real")
done

# SIGN PATH [SUFFIX]
rule() {
    local path=$2
    [[ $2 != *[[*?\\]* ]] || path=$(sed 's/[[*?]/[&]/g; s/\\/[\\\\]/g' <<<"$2")
    printf '%s %s\0' "$1" "$path${3-}"
}

tops=() prune=() private=$(mktemp) || exit
trap 'rm -f "$private"' EXIT
while IFS= read -r -d '' path; do
    [[ ! -e $path || (${#tops[@]} -gt 0 && $path/ == "${tops[-1]}"/*) ]] || tops+=("$path")
done < <(printf '%s/\0' "${wanted[@]}" | sort -zu | sed -z 's|/$||')
for path in "${unneeded[@]}"; do
    [[ ! -d $path ]] || prune+=(-o -path "$path")
done
# What others may not read is private, except in a Python of the user's own.
{ read -r digest _ && read -r size; } < <(find "${tops[@]}" -type l -printf '0 %l\n' \
    -o -type d \( -false "${prune[@]}" \) -prune \
    -o \( ! -readable -o ! -perm -o=r \( -path '/usr/*' -o -path '/opt/*' -o -path '/etc/*' \) \) \
    -prune -fprint0 "$private" -o -printf '%k %i %s %T@ %C@\n' 2>/dev/null |
    awk '{ sum += $1; print | "sha256sum" } END { close("sha256sum"); printf "%d\n", sum }') || exit

printf '%s\0' "$size" "$EUID" "$PATH" "${LD_LIBRARY_PATH-}" "$(</proc/cpuinfo)"
# To rsync this is a comment. Every time goes into it, and not the newest alone, since a board's clock can go back.
printf '# %s\0' "$digest"
for path in "${unneeded[@]}"; do rule - "$path"; done
while IFS= read -r -d '' path; do rule - "$path"; done <"$private"
for path in "${tops[@]}"; do
    rule + "$path" '/***'
    while [[ -n $path ]]; do
        rule + "$path"
        path=${path%/*}
    done
done
printf '%s\0' '- *'
