#!/bin/sh
# This engine plays the last legal move.

while read -r line; do
  case "$line " in
    "ugi "*) printf '%s\n' "option name LegalMoves type check default true" ugiok ;;
    "isready "*) echo readyok ;;
    "go "*) echo "bestmove ${line##* }" ;;
    "quit "*) exit ;;
  esac
done
