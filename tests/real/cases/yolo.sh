# shellcheck shell=bash
# The goal yolo in one job: Debian's PyTorch is installed already, torchvision is built from its source, and Ultralytics
# comes from pip. Debian's cv2 stands where JetPack's would. The job is killed once, and a second board compiles nothing.
# shellcheck disable=SC2154 # lab.sh sets the folders

prepare() {
    need_packages build-essential python3-{dev,pip,venv,torch,pil,requests,numpy,matplotlib,scipy,psutil,yaml,onnx,opencv} \
        lib{torch,jpeg,png}-dev zlib1g-dev pybind11-dev ninja-build ccache zip
    debian_source bookworm pytorch-vision >/dev/null
    conda_env ultralytics --no-deps python=3.11 ultralytics=8.4.25 polars polars-runtime-32 >/dev/null
    conda_wheels ultralytics >/dev/null
}

# conda-forge lacks this one, which only counts a model's operations.
offer_empty_thop() {
    local info=ultralytics_thop-2.0.18.dist-info
    mkdir -p "$info"
    printf '%s\n' 'Metadata-Version: 2.1' 'Name: ultralytics-thop' 'Version: 2.0.18' >"$info/METADATA"
    printf '%s\n' 'Wheel-Version: 1.0' 'Root-Is-Purelib: true' 'Tag: py3-none-any' >"$info/WHEEL"
    touch "$info/RECORD"
    zip -qr "wheels/${info%.*}-py3-none-any.whl" "$info"
}

origins() { jq -r '[.parts[].from] | join(" ")' "$work/job.json"; }

run() {
    local runner
    offer_wheels debian ultralytics
    offer_empty_thop
    publish https://github.com/pytorch/vision.git v0.14.1 "$(debian_source bookworm pytorch-vision)"

    build yolo --detach
    expect [ "$(origins)" = 'installed source source' ]
    until grep -qs '^\[2/' "${built%/*}"/record/*compile.log; do
        ! grep -qs $'\tend\t' "${built%/*}"/record/*.events || fail "$(jetwright logs "$job" | tail -n 30)"
        sleep 1
    done
    read -r _ runner _ <"${built%/*}/alive"
    pkill -STOP --session "$runner" && pkill -KILL --session "$runner"
    jetwright resume "$job" --json >job.json 2>progress.log || show_failure resume
    jetwright logs "$job" >"$log"
    expect [ "$(jq -r '[.stages[] | select(.attempts > 1).id] | join(" ")' job.json)" = torchvision.compile ]
    expect_log 'Successfully installed .*torchvision-0\.14\.1 ultralytics-8\.4\.25'
    expect_log 'YOLO \(Ultralytics 8\.4\.25\) searched a photo on the CPU'
    expect_failure python3 -c 'import torchvision' 2>/dev/null
    expect bash -c "$(jq -r '.usage[0]' job.json); yolo version"

    local started=$SECONDS
    build yolo --work-dir "$work/second-board"
    say "The second board took $((SECONDS - started)) s."
    expect [ "$(origins)" = 'installed library source' ]
    expect_no_log 'g\+\+|ninja'
    expect_log 'searched a photo on the CPU'
}
