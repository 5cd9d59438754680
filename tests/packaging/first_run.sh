#!/usr/bin/env bash
# Usage: first_run.sh HOME
# Uses the jetwright on the PATH as a newcomer would. It needs nothing but what the .deb depends on.
set -euo pipefail
# shellcheck source=tests/packaging/expect.sh
source "$(dirname "$0")/expect.sh"
use_home "$1"
echo "Running $(command -v jetwright) as $(id -un)"

capture jetwright
expect "with no display, the command line is offered" "$status $err" '2 *jetwright build hello-wheel*'
expect "and no checkout is spoken of" "$err" '!(*packaging/*)'

capture jetwright build hello-wheel --on practice --out wheels --install --set WORK_SECONDS=0 --set USE_CUDA=0 \
    --set 'GREETING=From a package'
expect "the practice build gives a wheel" "$status $out" "0 $HOME/wheels/hello_wheel-1.0-*.whl"
[[ -x /usr/sbin/sshd ]] || expect "it says that it ran without SSH" "$err" '*no SSH server*'
python3 -m zipfile --extract "$out" site
expect "the wheel imports" "$(cd site && python3 -c 'import hello_wheel; print(hello_wheel.GREETING)')" 'From a package'

# A bundle takes jetwright-archive, and for its graphs Qt's offscreen plugin and a font.
capture jetwright bundle "$(ls .local/share/jetwright/jobs)" --out bundle.zip
expect "a debug bundle is saved" "$status $(python3 -m zipfile --list bundle.zip)" '0 *.png*'
