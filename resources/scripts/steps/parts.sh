# shellcheck shell=bash
# What joins the parts of a job.

# PART...: the stage runs again whenever one of these has been built again.
jw_builds_on() {
    local part
    for part; do jw_reads "$JW_JOB/parts/$part/built"; done
}

# FILE: unpacks it in place if the runner packed it from a folder, which its first member tells.
jw_unpack_artifact() {
    [[ $(tar --list --file "$1" 2>/dev/null | sed -n 1p) != ./*/./ ]] || tar --extract --file "$1" --directory "${1%/*}"
}

# FOLDER PART...: makes a venv that sees what those parts offer, and behind that the chosen Python's packages.
jw_layer_venv() {
    local part site
    jw_need "${PYTHON:-python3}"
    jw_python -m venv --clear --without-pip "$1"
    # Python reads these files in the order of their names.
    for site in "$1"/lib/*/site-packages; do
        for part in "${@:2}"; do
            printf '%s\n' "$JW_JOB/parts/$part"/build/.offered/lib/*/site-packages
        done >"$site/0-earlier-parts.pth"
    done
    jw_show_packages_to_venv "$1"
}

# FOLDER: a venv that sees JetPack's own packages, such as TensorRT. One that works stays as it is.
jw_make_environment() {
    if ! "$1/bin/python" -c '' 2>/dev/null; then
        jw_need "${PYTHON:-python3}"
        jw_python -m venv --clear --system-site-packages "$1" ||
            jw_python -m venv --clear --system-site-packages --without-pip "$1"
    fi
    echo "The Python environment is $1"
}
