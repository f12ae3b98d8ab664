# Completes fogline's commands and options, as its help lists them, and otherwise the names of files.
# In zsh, first run: autoload -U +X compinit bashcompinit && compinit && bashcompinit

_fogline() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} choices=
  if ((COMP_CWORD == 1)) && [[ $word == -* ]]; then
    choices="--help --version"
  elif ((COMP_CWORD == 1)); then
    choices=$("$program" --help 2>/dev/null | awk '/^  [a-z]/ { print $1 }')
  elif [[ $word == -* ]]; then
    choices="--help $("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | awk '/^  --/ { print $1 }')"
  fi
  # shellcheck disable=SC2207 # The choices hold no spaces.
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o default -F _fogline fogline ./fogline
