# Completion of cldeck-cli for fish. The program itself lists what may follow.
function __cldeck_cli_complete
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l lines ($words[1] --complete $words[2..] "$typed" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$typed"
    else
        string join \n -- $lines
    end
end
complete -c cldeck-cli -f -a '(__cldeck_cli_complete)'
