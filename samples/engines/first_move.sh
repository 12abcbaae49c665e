#!/bin/sh
# The smallest useful engine: it plays the first legal move, in any game.
# Listing LegalMoves makes the referee end each "go" with "searchmoves" and the legal moves.

return_key=$(printf '\r')
while read -r line; do
  line=${line%"$return_key"}
  case "$line " in
    "ugi "*)
      echo "id name First move"
      echo "option name LegalMoves type check default true"
      echo "ugiok"
      ;;
    "isready "*) echo "readyok" ;;
    "go "*)
      moves=${line#*searchmoves }
      echo "bestmove ${moves%% *}"
      ;;
    "quit "*) exit ;;
  esac
done
