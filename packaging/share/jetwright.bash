# shellcheck shell=bash
# Bash completion for Jetwright. The program works out the words from its own table of commands.

_jetwright() {
    local lines
    mapfile -t lines < <("${1/#\~\//$HOME/}" --bash-complete "${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
    COMPREPLY=("${lines[@]:1}")
    case ${lines[0]-} in
    files) compopt -o default ;;
    folders) compopt -o dirnames ;;
    esac
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}

complete -F _jetwright jetwright
