# Completion of vitral, vitral-gui and vitral-mpi. The build appends two functions, made from the
# option table: _vitral_commands prints the commands, and `_vitral_options COMMAND` a line for each
# option: its letter or -, its name, the kind of its value, and its choices.
# shellcheck shell=bash

# Adds those of the words $1 that start with $2, each behind the prefix $3.
_vitral_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -P "${3:-}" -W "$1" -- "$2")
}

# Fails unless the previous word is an option of the command $1 that takes a value.
_vitral_value() {
  local letter name kind choices
  while read -r letter name kind choices; do
    [[ $prev == "$name" || ($letter != - && $prev == "-$letter") ]] || continue
    case $kind in
    none) return 1 ;;
    path) _filedir ;;
    choice) _vitral_offer "$choices" "$cur" ;;
    list) _vitral_offer "$choices" "${cur##*,}" "${cur%"${cur##*,}"}" ;;
    esac
    return 0
  done < <(_vitral_options "$1")
  return 1
}

# The options of the command $1 that the program takes, which are those that its help lists.
_vitral_names() {
  _vitral_options "$1" | cut -d ' ' -f 2 | grep -Fx -f <(_parse_help "${words[0]}")
}

_vitral() {
  local cur prev words cword commands='' command=''
  _init_completion -n = || return
  _split_longopt
  [[ $1 == *vitral-gui ]] || commands=$(_vitral_commands)
  [[ cword -gt 1 && " $commands " == *" ${words[1]} "* ]] && command=${words[1]}
  _vitral_value "$command" && return
  if [[ $cur == -* ]]; then
    _vitral_offer "$(_vitral_names "$command")" "$cur"
  else
    _filedir
    ((cword > 1)) || _vitral_offer "$commands" "$cur"
  fi
}

complete -F _vitral vitral vitral-gui vitral-mpi
