#!/bin/sh
# This engine starts, and crashes when it is asked for a move.

while read -r line; do
  case "$line " in
    "ugi "*) printf '%s\n' "option name LegalMoves type check default true" ugiok ;;
    "isready "*) echo readyok ;;
    "go "*) exit 3 ;;
    "quit "*) exit ;;
  esac
done
