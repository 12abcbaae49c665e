#!/usr/bin/env python3
"""An engine with no rules of its own: it captures when it can, and otherwise moves at random."""

import random
import sys


def choose(moves: list[str], chance: random.Random) -> str:
    captures = [move for move in moves if "x" in move]
    return chance.choice(captures or moves)


def main() -> None:
    chance = random.Random(0)
    for line in sys.stdin:
        match line.split():
            case ["ugi", *_]:
                print("id name Capturer")
                print("option name LegalMoves type check default true")
                print("option name Shuffle type spin default 0 min 0 max 2147483647")
                print("ugiok")
            case ["setoption", "name", "Shuffle", "value", number, *_]:
                # Games then differ from each other, yet a match can be played again exactly.
                chance.seed(number)
            case ["isready", *_]:
                print("readyok")
            case ["go", *words] if "searchmoves" in words:
                print("bestmove", choose(words[words.index("searchmoves") + 1:], chance))
            case ["quit", *_]:
                return
        sys.stdout.flush()


if __name__ == "__main__":
    main()
