# Completion of pzc for bash 4 and later. Commands, options and values are read from its --help.
# shellcheck shell=bash

_pzc_commands() {
	"$1" --help 2>/dev/null | sed -nE 's/^ {7}pzc ([a-z][a-z-]*).*/\1/p'
}

# A line for each option, with the name of its value if it takes one: "--out DIR".
_pzc_options() {
	"$@" --help 2>/dev/null | sed -nE 's/^  (-., )?(-[a-z-]+)([ =]([^ ]+))?.*/\2 \4/p'
}

_pzc_offer() {
	mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

# _pzc_value NAME WORD, where NAME is such as FILE, N or houses|map.
_pzc_value() {
	case $1 in
	*DIR*) compopt -o dirnames ;;
	*FILE* | *PATH* | *.[a-z]*) compopt -o default ;;
	*) _pzc_offer -W "${1//|/ }" -X '[[:upper:]]*' -- "$2" ;;
	esac
}

_pzc() {
	local program=("${1/#\~\//$HOME/}") word=$2 previous=$3 commands options value
	commands=$(_pzc_commands "${program[0]}")
	if ((COMP_CWORD > 1)) && grep -qxFe "${COMP_WORDS[1]}" <<<"$commands"; then
		program+=("${COMP_WORDS[1]}")
	fi
	# Bash takes "--out=a" for three words.
	[[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
	options=$(_pzc_options "${program[@]}")
	value=$(awk -v option="$previous" '$1 == option { print $2 }' <<<"$options")

	COMPREPLY=()
	if [[ $value ]]; then
		_pzc_value "$value" "$word"
	elif [[ $word == -* ]]; then
		_pzc_offer -W "$(cut -d ' ' -f 1 <<<"$options")" -- "$word"
	elif ((COMP_CWORD == 1)); then
		compopt -o filenames -o plusdirs
		_pzc_offer -W "$commands" -- "$word"
		_pzc_offer -f -X '!*.lua' -- "$word"
	else
		compopt -o default
	fi
}

complete -F _pzc pzc
