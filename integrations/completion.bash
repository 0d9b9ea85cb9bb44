# Completion for bash, and for zsh after 'bashcompinit'. The program's own help supplies the words.
_ndmigrate() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices
  if ((COMP_CWORD == 1)); then
    choices="$("$program" --help | sed -n 's/^  \([a-z-]*\) .*/\1/p') --help --version"
  elif [[ $before == --format ]]; then
    choices="text json sarif github gitlab"
  elif [[ $before == --compat ]]; then
    choices="none shim"
  elif [[ $before == --checks || $before == explain ]]; then
    choices=$("$program" explain | grep '^nd4j-')
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE '^  --?[a-z-]+( \[ --[a-z-]+)?' | tr -d '[')
  fi
  # shellcheck disable=SC2207 # zsh has no mapfile, and no choice holds a space
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _ndmigrate ndmigrate
