#compdef pzc
# Completion of pzc for zsh. Commands, options and values are read from its --help.

local -a program=(${~words[1]}) commands choices specs match mbegin mend
local line action

commands=(${(f)"$($program --help 2>/dev/null | sed -nE 's/^ {7}pzc ([a-z][a-z-]*).*/\1/p')"})
if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
	_alternative 'commands:command:compadd -a commands' 'files:rule file:_files -g "*.lua"'
	return
elif ((${commands[(Ie)$words[2]]})); then
	program+=($words[2])
fi

for line in ${(f)"$($program --help 2>/dev/null)"}; do
	[[ $line =~ '^  (-., )?(-[a-z-]+)([ =]([^ ]+))? *(.*)' ]] || continue
	local option=$match[2] value=$match[4] meaning=${match[5]//]/\\]}
	case $value in
	*DIR*) action='_files -/' ;;
	*FILE* | *PATH* | *.[a-z]*) action=_files ;;
	*) choices=(${(s:|:)value}) action="(${(@)choices:#[A-Z]*})" ;;
	esac
	specs+=("*$option${value:+=}[$meaning]${value:+:$value:$action}")
done
_arguments $specs '*:file:_files'
