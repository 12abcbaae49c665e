#!/bin/sh
# This engine plays the first legal move.

while read -r line; do
  case "$line " in
    "ugi "*) printf '%s\n' "option name LegalMoves type check default true" ugiok ;;
    "isready "*) echo readyok ;;
    "go "*) moves=${line#*searchmoves } && echo "bestmove ${moves%% *}" ;;
    "quit "*) exit ;;
  esac
done
