#!/usr/bin/env bash
# shellcheck source=tests/bench/common.sh
source "$(dirname "$0")/../common.sh"

"$program" probe local --json | python3 -c 'import json, sys
facts = json.load(sys.stdin)
facts.update(arch="aarch64", module="Orin Nano 8GB", l4t="36.4.3", cuda="12.6.68", cudnn="9.3.0", tensorrt="10.3.0",
             python="3.10.12", torch=None, tensorflow=None, opencv="4.8.0", compute_capability="8.7")
json.dump(facts, sys.stdout)' >facts.json

# The whole command: starting, reading the recipes, planning, checking and printing.
ten_parts() {
    seconds_of "$program" plan yolo whisper llm opencv-cuda torchaudio --facts facts.json --json
    [[ $(grep -c '"from":' said) == 10 ]]
}

one_part() { seconds_of "$program" plan pytorch --facts facts.json --json; }

compare "Plan a job of ten parts" "under 0.2 s" 11 ten_parts "one part" one_part
