# shellcheck shell=bash disable=SC2154 # The runner sets `part`, `part_key` and `trail`.
# The runner's last step of a build.

# PATH: sets `name` to it, with %XX for each byte beyond ASCII if it is not UTF-8, which the host could not ask for.
name_artifact() {
    local LC_ALL=C index byte
    name=$1
    [[ $1 == *[![:ascii:]]* ]] && ! printf %s "$1" | iconv -f UTF-8 -t UTF-8 &>/dev/null || return 0
    name=''
    for ((index = 0; index < ${#1}; index++)); do
        byte=${1:index:1}
        if [[ $byte == [![:ascii:]] ]]; then
            printf -v byte %d "'$byte"
            printf -v byte '%%%02X' $((byte & 255))
        fi
        name+=$byte
    done
}

# PATH: links it into PART/artifacts, where a later clean-up stage cannot take it away. A folder is packed.
keep_artifact() {
    local name kept sum mode=-
    name_artifact "$1"
    if [[ -d $1 ]]; then
        name+=.tar
        while [[ -e $name ]]; do name+=.tar; done
    fi
    kept=$part/artifacts/${name#./}
    [[ ! -e $kept ]] || return 0
    mkdir -p "${kept%/*}" || return
    if [[ -d $1 ]]; then
        tar --create --directory "${1%/*}" "./${1##*/}/." >"$kept" || return
    else
        ln -L "$1" "$kept" 2>/dev/null || cp -L "$1" "$kept" || return
    fi
    sum=$(sha256sum <"$kept") || return
    [[ ! -x $kept ]] || mode=x
    name=${name//'%'/%25} name=${name//$'\t'/%09} name=${name//$'\n'/%0A}
    event artifact "$(stat -c %s "$kept")" "${sum%% *}" "${name#./}" "$mode"
}

collect_artifacts() {
    local pattern path found=0 IFS=''
    event artifacts "$(<"$part/build-identity")" "$part_key"
    rm -rf "$part/artifacts"
    cd "$part/build" || finish failed no-artifact
    shopt -s nullglob globstar
    while read -r pattern; do
        for path in ./$pattern; do
            if [[ -d $path ]]; then
                # These patterns match the folder's files too.
                [[ $pattern != *'**'?(/\*) && -n $(ls -A "$path") ]] || continue
            elif [[ ! -f $path ]]; then
                continue
            fi
            keep_artifact "${path%/}" || finish failed cannot-keep
            found=1
        done
    done <"$part/artifact-patterns"
    shopt -u nullglob globstar
    IFS=$' \t\n'
    ((found)) || finish failed no-artifact
    note_sources
    # shellcheck disable=SC2046 # A field each.
    event platform $(cat "$trail/cuda" 2>/dev/null || echo '- -') "$(torch_in_use)"
    sync -f "$part" 2>/dev/null
}

# Tells the commit of each checkout near the top of the build folder, however it was made.
note_sources() {
    local repository commit
    while IFS= read -r -d '' repository; do
        commit=$(git --git-dir="$repository" rev-parse --verify --quiet HEAD) || continue
        repository=${repository%/.git} repository=${repository#./}
        event source "$commit" "${repository//[$'\t\n']/ }"
    done < <(find . -maxdepth 4 -name .git -prune -type d -print0) 2>/dev/null
}
