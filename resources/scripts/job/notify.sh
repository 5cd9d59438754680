# shellcheck shell=bash disable=SC2154 # The runner sets `folder` and `proxy_port`.
# Tells a web address how a run has ended. FOLDER/notify has the address and the content type, a line each, and
# FOLDER/notify-OUTCOME the message. The address is a secret, so it reaches no command line and no log.

# ADDRESS TYPE FILE
post() {
    if command -v curl >/dev/null; then
        printf 'url = "%s"\n' "$1" | curl --config - --fail --silent --globoff --connect-timeout 5 --max-time 10 \
            --header "Content-Type: $2" --data-binary "@$3"
    else
        printf '%s\n' "$1" | timeout 10 wget --input-file=- --quiet --tries=1 --output-document=- \
            --header "Content-Type: $2" --post-file "$3"
    fi
} &>/dev/null

# OUTCOME
notify() {
    local address='' type='' message=$folder/notify-$1 proxy=http://127.0.0.1:$proxy_port
    { IFS= read -r address && IFS= read -r type; } 2>/dev/null <"$folder/notify"
    [[ -n $address && -s $message ]] || return 0
    post "$address" "$type" "$message" && return
    ((proxy_port)) && http_proxy=$proxy https_proxy=$proxy post "$address" "$type" "$message" && return
    event notice not-notified -
}
