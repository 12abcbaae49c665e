"""Plays the first legal move after the `info` lines that are its arguments."""

import sys

for line in sys.stdin:
    words = line.split()
    if words[0] == "ugi":
        print("option name LegalMoves type check default true\n"
              "option name Hash Size type spin default 8 min 1 max 64\n"
              "option name Style type combo default calm var calm var very wild\nugiok")
    elif words[0] == "isready":
        print("readyok")
    elif words[0] == "quit":
        break
    elif words[0] == "go":
        print(*("info " + text for text in sys.argv[1:]), sep="\n")
        print("bestmove", words[words.index("searchmoves") + 1])
    sys.stdout.flush()
