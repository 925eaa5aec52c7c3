# Completion of pzc for fish. Commands, options and values are read from its --help.

function __pzc_help
    set -l program (commandline -opc)[1]
    set program (string replace -r '^~/' $HOME/ -- $program)
    $program $argv --help 2>/dev/null
end

function __pzc_commands
    __pzc_help | string replace -rf '^ {7}pzc ([a-z][a-z-]*).*?(?:  +([^;]*).*)?$' '$1\t$2'
end

# A line for each option of the command being typed: its name, its value's name, and its meaning.
function __pzc_options
    set -l command (commandline -opc)[2]
    contains -- "$command" (__pzc_commands | string split -f 1 \t); or set command
    __pzc_help $command | string replace -rf '^  (?:-., )?(-[a-z-]+)(?:[ =](\S+))? *(.*)' '$1\t$2\t$3'
end

# The plain words among the values of the option just typed, such as houses|map.
function __pzc_choices
    set -l option (string escape --style=regex -- (commandline -opc)[-1])
    __pzc_options | string replace -rf -- "^$option\t([^\t]*).*" '$1' | string split '|' | string match -r '^[a-z].*'
end

complete -c pzc -n 'test (count (commandline -opc)) = 1' -a '(__pzc_commands)'
complete -c pzc -n 'string match -q -- "-*" (commandline -ct)' -a '(__pzc_options | cut -f 1,3)'
complete -c pzc -n '__pzc_choices >/dev/null' -f -a '(__pzc_choices)'
