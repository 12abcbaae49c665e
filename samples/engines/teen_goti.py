#!/usr/bin/env python3
"""A Teen Goti engine with its own rules: it wins if it can, and otherwise plays its first move.

It lists the option Perft and answers "go perft 1", so that kavade check-engine tests its moves.
"""

import sys

LINES = [line.split() for line in ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3",
                                   "c1 c2 c3", "a1 b2 c3", "a3 b2 c1"]]
POINTS = [file + rank for rank in "321" for file in "abc"]
STEPS = [(start, end) for a, b, c in LINES for start, end in [(a, b), (b, a), (b, c), (c, b)]]

# The mover's points, and then the opponent's.
Position = tuple[set[str], set[str]]


def legal_moves(position: Position, centre_is_barred: bool) -> list[str]:
    own, other = position
    empty = [point for point in POINTS if point not in own | other]
    if len(own) == 3:
        return [f"{start}-{end}" for start, end in STEPS if start in own and end in empty]
    return [point for point in empty if point != "b2" or other or not centre_is_barred]


def after(position: Position, move: str) -> Position:
    own, other = position
    return other, own ^ set(move.split("-"))


def read_position(words: list[str]) -> Position:
    position: Position = set(), set()
    if words[0] == "fen":
        letters = words[1].replace("/", "")
        green, red = ({point for point, letter in zip(POINTS, letters) if letter == side}
                      for side in "gr")
        position = (green, red) if words[2] == "1" else (red, green)
    for move in words[words.index("moves") + 1:] if "moves" in words else []:
        position = after(position, move)
    return position


def wins(position: Position, move: str) -> bool:
    return any(after(position, move)[1] == set(line) for line in LINES)


def main() -> None:
    position = read_position(["startpos"])
    centre_is_barred = False
    for line in sys.stdin:
        match line.split():
            case ["ugi", *_]:
                print("id name Teen Goti sample")
                print("option name Perft type check default true")
                print("ugiok")
            case ["setoption", "name", "Rules", "value", *rules]:
                centre_is_barred = "centre=barred" in rules
            case ["isready", *_]:
                print("readyok")
            case ["position", *words]:
                position = read_position(words)
            case ["go", "perft", "1", *_]:
                moves = legal_moves(position, centre_is_barred)
                for move in moves:
                    print(f"{move}: 1")
                print("Nodes searched:", len(moves))
            case ["go", *_]:
                moves = legal_moves(position, centre_is_barred)
                print("bestmove", max(moves, key=lambda move: wins(position, move)))
            case ["quit", *_]:
                return
        sys.stdout.flush()


if __name__ == "__main__":
    main()
