#compdef tablier
# The program knows its commands, flags, games and agents. Where it offers none, files are offered.

local -a offers
offers=(${(f)"$(print -rl -- "${(@)words[2,CURRENT]}" | TABLIER_MPI=off ${(Q)~words[1]} complete 2>/dev/null)"})
if (($#offers)); then
  offers=("${(@)offers/$'\t'/:}")
  _describe tablier offers
else
  compset -P '*='
  _files
fi
