# shellcheck shell=bash
# For both programs. The words come from --help, so they cannot fall behind.
_tileturn() {
  local program=$1 word=$2 before=$3 command=() words
  [[ ${program##*/} != tileturn || $COMP_CWORD -eq 1 ]] || command=("${COMP_WORDS[1]}")
  local help
  help=$("$program" "${command[@]}" --help 2>/dev/null)
  if [[ $word == -* ]]; then
    words=$(grep -oE '^ +(-[a-z], ?)?--[a-z-]+' <<<"$help" | grep -oE -e '--[a-z-]+')
  elif [[ $before == --* ]]; then
    words=$(grep -oE -e "^ +$before +([a-z]+(\|[a-z]+)+|TEXT:\{[a-z,]+)" <<<"$help" | sed -E 's/.*[ {]//; s/[|,]/ /g')
  else
    words=$(sed -nE '/^Subcommands:/I,/^$/ s/^  ([a-z]+) .*/\1/p' <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _tileturn tileturn tileturn-server
