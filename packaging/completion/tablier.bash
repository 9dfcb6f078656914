# shellcheck shell=bash
# The program knows its commands, flags, games and agents. Where it offers none, files are offered.

_tablier() {
  local line=${COMP_LINE:0:COMP_POINT} words
  # COMP_WORDS would split a spec at its colon.
  read -ra words <<<"$line"
  [[ $line != *[[:space:]] ]] || words+=("")
  mapfile -t COMPREPLY < <(printf '%s\n' "${words[@]:1}" |
    TABLIER_MPI=off "${words[0]/#\~/$HOME}" complete 2>/dev/null | cut -f1)
}

complete -o default -F _tablier tablier
