# shellcheck shell=bash
# For the cases that run install and check stages on one JetPack's Python, pip, setuptools and NumPy. The wheels are
# conda-forge's builds for the CPU, so these cases say nothing of the GPU.
# shellcheck disable=SC2154 # lab.sh sets the folders

# NAME SPEC...: wheels for pip to choose from.
need_index() {
    conda_env "$@" >/dev/null
    conda_wheels "$1" >/dev/null
}

# ENVIRONMENT: makes it pass for the system's Python, to which a user adds packages in their home folder.
use_stock_python() {
    local folder
    folder=$(conda_env "$1")
    mkdir -p stock/{changes,overlay}
    mount -t overlay overlay -o "lowerdir=$folder,upperdir=$work/stock/changes,workdir=$work/stock/overlay" "$folder"
    rm -rf "$folder/conda-meta"
    python=$folder/bin/python
    jetwright probe local --json | jq --arg path "$python" --arg version "$("$python" -V 2>&1 | cut -d ' ' -f 2)" \
        '.python = $version | .python_path = $path | .torch = "" | .tensorflow = ""' >facts.json
}

# INDEX...: starts again from the stock packages, with just these on offer.
start_afresh() {
    rm -rf "$HOME/.local" "$work"/wheels/*
    offer_wheels "$@"
}

# DISTRIBUTION RECIPE [OPTION...]: installs that wheel as if the recipe had built it, and runs the recipe's check.
install_and_check() {
    local dist stages
    dist=$(stage_folder "$2")/dist
    rm -rf "$dist"
    mkdir -p "$dist"
    cp "$work/wheels/$1"-*.whl "$dist"
    stages=$(jetwright plan "$(recipe_file "$2")" --facts facts.json "${@:3}" --json | jq -r '.install_stages[].id' |
        grep -E '^(h5py|rivals|install|verify)' | xargs)
    run_stages "$stages" "$2" --facts facts.json "${@:3}"
}

# SERIES
expect_numpy() { expect "$python" -c "import numpy; assert numpy.__version__.startswith('$1.'), numpy.__version__"; }
