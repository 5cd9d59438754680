#!/usr/bin/env bash
# Usage: install_test.sh BUILD_DIR
# Installs to a prefix, moves that, validates its files and uses the program from there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/packaging/expect.sh
source "$here/expect.sh"
build=$(cd "$1" && pwd)
lab=$(mktemp -d)
trap 'rm -rf "$lab"' EXIT
use_home "$lab/home"

# Naming the component spares the manifest of a real install from this build folder.
LANGUAGE=de cmake --install "$build" --prefix "$lab/first" --component Unspecified >/dev/null
expect "the manifest lists every file" "$(sort "$build/install_manifest_Unspecified.txt")" \
    "$(find "$lab/first" -type f | sort)"
expect "installing leaves the home folder alone" "$(ls -A)" ''
prefix="$lab/moved prefix"
mv "$lab/first" "$prefix"
PATH=$prefix/bin:$PATH
expect "there is one command" "$(ls "$prefix/bin")" jetwright

capture desktop-file-validate "$prefix/share/applications/jetwright.desktop"
expect "the desktop file is valid" "$status $out" '0 '
expect "its icon is there" "$(<"$prefix/share/icons/hicolor/scalable/apps/jetwright.svg")" '<svg*'
capture appstreamcli validate-tree --no-net "$prefix"
expect "the AppStream data is valid" "$status $out" '0 *'
# Older udev has no way to check a rule.
if udevadm verify --help &>/dev/null; then
    capture udevadm verify "$prefix/lib/udev/rules.d/70-jetwright.rules"
    expect "the udev rule is valid" "$status $out" '0 *'
fi

capture env MANWIDTH=400 man --warnings=w --encoding=ascii --manpath="$prefix/share/man" jetwright
expect "the man page has no warning" "$status $err" '0 '
page=$out
commands=$(jetwright --help | sed -En 's/^  jetwright ([a-z]+( [a-z]+)*).*/\1/p')
expect "the help lists the commands" "$commands" '*build*flash*'
missing=
while read -r -a command; do
    section=$(awk -v heading="^   jetwright ${command[*]}( [A-Z_.]+)*\$" '/^ ? ? ?[^ ]/ { inside = $0 ~ heading } inside' <<<"$page")
    # The third line of a command's help is its summary, and its options follow.
    while read -r text; do
        [[ $section == *"$text"* ]] || missing+="${command[*]}: $text; "
    done < <(jetwright "${command[@]}" --help | sed -En '3p; / --(json|help) /d; s/^  (--[a-z-]+).*/\1/p')
done <<<"$commands"
expect "the man page has each command and option of the help" "$missing" ''

bash "$here/first_run.sh" "$HOME"
bash "$here/completion.sh" "$HOME" "$prefix"

# A build is the practice board's whether a server came or went since it started.
if [[ ! -x /usr/sbin/sshd ]]; then
    direct=$(ls .local/share/jetwright/jobs)
    mkdir -p .cache/jetwright
    ln -s "$build/sshd" .cache/jetwright/sshd
    capture jetwright build hello-wheel --on practice --set WORK_SECONDS=0 --set USE_CUDA=0 --detach
    expect "an unpacked server is used" "$status $err" '0 !(*no SSH server*)'
    over_ssh=$out
    capture jetwright pull "$direct" --out again
    expect "a build from before the server is reached" "$status $out" '0 */again/*.whl'
    rm .cache/jetwright/sshd
    capture jetwright attach "$over_ssh" --out later
    expect "a build is reached after its server has gone" "$status $out" '0 */later/*.whl'
fi

rm "$prefix/libexec/jetwright/jetwright-archive"
jobs=(.local/share/jetwright/jobs/*)
capture jetwright bundle "${jobs[0]##*/}" --out other.zip
expect "a missing part is named" "$status $err" "1 *jetwright-archive is missing from $prefix/libexec/jetwright*"
