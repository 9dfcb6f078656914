#!/bin/sh
# A mock engine that speaks PROTOCOL and runs ACTION at each go: mock_engine.sh PROTOCOL ACTION.
# Over UGI, $first is the first legal move. The position is $position.
# shellcheck disable=SC2034  # ACTION reads the variables.
set -f
while read -r command rest; do
  case "$1 $command" in
    "ugi ugi") printf 'option name %s type check default false\n' UGI_LegalMoves UGI_Seat && echo ugiok ;;
    "ugi legal") first=${rest%% *} ;;
    "uci uci") echo uciok ;;
    "hub hub") echo wait ;;
    "hub init") echo ready ;;
    "hub ping") echo pong ;;
    *" isready") echo readyok ;;
    *" position") position=$rest ;;
    *" go") eval "$2" ;;
    *" quit") exit ;;
  esac
done
