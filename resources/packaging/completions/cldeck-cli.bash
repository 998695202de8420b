# shellcheck shell=bash
# Completion of cldeck-cli for bash. The program itself lists what may follow.
_cldeck_cli() {
    local lines
    mapfile -t lines < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=()
    if [[ ${lines[0]:-} == :files ]]; then
        compopt -o default
    else
        COMPREPLY=("${lines[@]%%$'\t'*}")
    fi
}
complete -F _cldeck_cli cldeck-cli
