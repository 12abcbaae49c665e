"""An engine with move generators of its own, written from kavade-rules(7).

Its argument names one mistake to make, in a rule or in the answer to "go perft 1".
"""

import sys
import time

MISTAKE = sys.argv[1]


def errs(name):
    return MISTAKE == name


def teen_goti(fields, rules):
    board = {(x, 2 - y): letter for y, row in enumerate(fields[0].split("/"))
             for x, letter in enumerate(row)}
    own = [point for point in board if board[point] == "gr"[int(fields[1]) - 1]]
    empty = [point for point in board if board[point] == "."]
    if len(own) < 3 or errs("fourth-token"):
        barred = rules["centre"] == "barred" and not errs("open-centre") and \
            len(empty) >= (8 if errs("centre-barred-twice") else 9)
        yield from (name(point) for point in empty if not (barred and point == (1, 1)))
    if len(own) < (2 if errs("slides-early") else 3):
        return
    for start in own:
        for end in empty:
            across, up = abs(start[0] - end[0]), abs(start[1] - end[1])
            on_diagonal = (1, 1) in (start, end) and not errs("no-diagonals")
            if errs("one-step-missing") and (start, end) == ((2, 0), (1, 1)):
                continue
            if across + up == 1 or (across == up == 1 and (on_diagonal or errs("all-diagonals"))):
                yield f"{name(start)}-{name(end)}"


def name(point):
    return f"{'abcdefgh'[point[0]]}{point[1] + 1}"


def talluka(fields, rules):
    board = {(x, 7 - y): letter for y, row in enumerate(fields[0].split("/"))
             for x, letter in enumerate(row)}
    own, rival = ("g", "b") if fields[1] == "1" else ("b", "g")
    lines = [[(x, y) for x in range(8)] for y in range(8)]
    lines += [[(y, x) for x, y in line] for line in lines]
    for line in lines + [line[::-1] for line in lines]:
        text = "".join(board[point] for point in line)
        behind, far = len(text) - len(text.lstrip(".")), len(text) - len(text.rstrip("."))
        chain = text[behind:].split(".")[0]
        if len(chain) < (1 if errs("lone-push") else 2) or chain[0].lower() != own:
            continue
        beyond = behind + len(chain)
        if (behind > far and not errs("either-end")) or (behind == far and errs("no-tie")):
            continue
        if rival.upper() in (chain[:2] if errs("sees-only-next-fixed") else chain) \
                and not errs("pushes-fixed"):
            continue
        if (errs("own-fixed-blocks") and own.upper() in chain[1:]) or \
                (errs("short-chains") and len(chain) > 5):
            continue
        if beyond == 8 and not errs("off-the-board"):
            continue
        if rules["rim"] == "closed" and not errs("open-rim") and {0, 7} & set(line[beyond % 8]):
            continue
        yield f"{name(line[behind])}-{name(line[behind + 1])}"


def singhasan(fields, rules):
    path, side, thrown = int(rules["path"]), "LD"[int(fields[1]) - 1], int(fields[2])
    offset = int(rules["offset"]) if side == "D" and not errs("no-offset") else 0
    stacks, ended = {}, []
    for square, _, pieces in (item.partition("=") for item in fields[0].split(",") if item != "-"):
        if square == "E":
            ended += pieces.split("/")
        else:
            stacks[int(square)] = pieces.split("/")
    steps = {piece: (square - 1 - offset) % path + 1
             for square, stack in stacks.items() for piece in stack}
    waiting = [side + size for size in "PCS" if side + size not in [*steps, *ended]]
    for rank, size in enumerate("PCS"):
        piece = side + size
        if piece in ended:
            continue
        stack = next((stack for stack in stacks.values() if piece in stack),
                     waiting if rules["entry"] == "top" and not errs("any-entry") else [piece])
        over, step, sign = stack[stack.index(piece) + 1:], steps.get(piece, 0), ""
        to = step + thrown
        if over and not errs("moves-when-covered"):
            is_lowest = piece == next(each for each in stack if each[0] == side)
            if thrown != 8 or errs("no-eight") or not (is_lowest or errs("eight-for-middle")):
                continue
            if any(each[0] != side for each in over) and not errs("eight-under-rival"):
                continue
            if (errs("no-eight-of-three") and len(over) == 2) or \
                    (errs("no-eight-on-rival") and stack[0][0] != side) or \
                    (errs("no-eight-to-end") and step == path) or \
                    (errs("no-eight-on-start") and step == 0):
                continue
            to, sign = step + 1, "^"
        if to > path:
            in_order = rank == 0 or side + "PCS"[rank - 1] in ended or errs("any-order") or \
                (errs("soldier-after-prince") and side + "P" in ended)
            if in_order and (to == path + 1 or errs("overshoots")):
                yield f"{size}{sign}E"
            continue
        square = (to - 1 + offset) % path + 1
        met = stacks.get(square, [])
        if (errs("spares-own") and any(each[0] == side and "PCS".index(each[1]) > rank
                                       for each in met)) or \
                (errs("no-sandwich") and met and met[0][0] == side and met[-1][0] != side) or \
                (errs("low-stacks") and len(met) > 2) or (errs("no-eight-onto") and sign and met):
            continue
        yield f"{size}{sign}{square}"


def spiral(size, quarter_turns):
    """The outer ring runs anticlockwise from the home, and each inner ring clockwise."""
    last, middle = size - 1, size // 2
    track = [(x, 0) for x in range(middle, last)] + [(last, y) for y in range(last)] + \
        [(x, last) for x in range(last, 0, -1)] + [(0, y) for y in range(last, 0, -1)] + \
        [(x, 0) for x in range(middle)]
    for low in range(1, middle):
        high = last - low
        track += [(low, y) for y in range(low, high)] + [(x, high) for x in range(low, high)] + \
            [(high, y) for y in range(high, low, -1)] + [(x, low) for x in range(high, low, -1)]
    track.append((middle, middle))
    for _ in range(quarter_turns):
        track = [(last - y, x) for x, y in track]
    return [name(point) for point in track]


def chowka_bara(fields, rules):
    size, seat = int(rules.get("board", 5)), int(fields[1]) - 1
    pairs, share = rules.get("pairs", "no"), rules.get("share", "any")
    sides = [side.split(",") for side in fields[0].split("/")]
    own = sides.pop(seat)
    rivals = sum(sides, [])
    track = spiral(size, seat * (2 if len(sides) == 1 else 1))
    outer, centre = 4 * (size - 1), len(track) - 1
    safe = {*track[:outer:size - 1], track[centre]}
    crossed = "usual" if errs("usual-safe") else rules.get("safe", "usual")
    for name, low, high in [("corners", 0, size - 1), ("inner", 1, size - 2)]:
        if crossed == name or (crossed, size) == ("usual", 7):
            safe |= {f"{'abcdefg'[file]}{rank + 1}" for file in (low, high) for rank in (low, high)}
    safe -= {"f6" if errs("f6-unsafe") else ""}
    has_captured = fields[1] in fields[3] or errs("no-gate") or \
        (rules["gate"] == "open" and not errs("keeps-gate")) or \
        (errs("anyones-capture") and fields[3] != "-")
    if errs("sixth-field") and len(fields) > 5:
        return
    pool = list(map(int, fields[2].split(",")))
    high = [6, 12] if rules.get("shells", {5: "4", 7: "6"}[size]) == "6" else [4, 8]
    entering = {"any": [], "1": [1], "high": high[:2 - errs("one-high")]}[rules.get("entry", "any")]
    if "@" in own or errs("endless-hand"):
        yield from (f"@{each}" for each in set(pool) if each in entering or errs("any-enters"))
    for square in sorted({token[-2:] for token in own} - {"@"}):
        step = track.index(square)
        can_pair = pairs != "no" and (step >= outer or errs("pairs-outside")) and \
            ("P" + square in own or own.count(square) > 1)
        for thrown in pool if errs("each-throw") else sorted(set(pool)):
            ways = [("", thrown)] if square in own or errs("splits-pairs") else []
            if can_pair and (thrown % 2 == 0 or (errs("odd-pairs") and thrown > 1)):
                ways.append(("P", thrown // 2))
            for sign, distance in ways:
                to = step + distance
                if to >= outer and rules["gate"] == "circle" and \
                        (not has_captured or (errs("always-circles") and step < outer)):
                    if errs("never-circles"):
                        continue
                    to %= outer
                if errs("overshoots") and step < centre:
                    to = min(to, centre)
                if to > centre or (to >= outer and not has_captured):
                    continue
                target = track[to]
                may_share = share == "any" or target in safe or (share == "inner" and to >= outer)
                if target in [token[-2:] for token in own] and not may_share and not errs("shares"):
                    continue
                walls = [each for each in track[step + 1:to + errs("stops-before-pair")]
                         if "P" + each in rivals and (each not in safe or errs("safe-pair-blocks"))]
                if walls and pairs == "block" and (not sign or errs("pair-blocks-pair")) \
                        and not errs("jumps-pairs"):
                    continue
                captures = target not in safe and \
                    (target in rivals or ("P" + target in rivals and (sign or errs("takes-pair"))))
                if (errs("no-pairs") and sign) or (errs("no-pair-home") and sign and to == centre) \
                        or (errs("pair-spares-pair") and sign and "P" + target in rivals) \
                        or (errs("no-safe-sharing") and target in safe and target in rivals) \
                        or (errs("no-double-capture") and captures and rivals.count(target) > 1) \
                        or (errs("no-twelve") and thrown == 12):
                    continue
                yield f"{sign}{square}{'x' if captures and not errs('dash') else '-'}{target}"


GENERATORS = {"teen-goti": teen_goti, "talluka": talluka, "singhasan": singhasan,
              "chowka-bara": chowka_bara}
STARTS = {"teen-goti": ".../.../... 1",
          "talluka": "......../.Gg..gB./.bg..bb./...gb.../...bg.../.bb..gb./.Bg..gG./........ 1"}


def answer_perft(moves):
    if errs("hangs"):
        time.sleep(60)
    if errs("searches"):
        return print("bestmove", moves[0])
    if errs("chatters"):
        print("info string counting: 1\nDepth: 1\nTime: 12")
    for move in moves + ["\x1b[2J"] * errs("escapes"):
        print(move, "1") if errs("no-colon") else print(f"{move}: {2 if errs('counts-two') else 1}")
    print("\nNodes searched:", len(moves) + (errs("wrong-total") or errs("escapes")))


def main():
    options, fields = {}, []
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print("id name Mutant\noption name Perft type check default true\n"
                      "option name LegalMoves type check default true\nugiok")
            case ["setoption", "name", option, "value", *words]:
                options[option] = words
            case ["isready"]:
                print("readyok")
            case ["position", kind, *words]:
                fields = words if kind == "fen" else STARTS[options["Game"][0]].split()
            case ["go", "perft", "1"]:
                rules = dict(word.split("=") for word in options["Rules"])
                moves = list(GENERATORS[options["Game"][0]](fields, rules))
                passes = errs("passes-freely") or not (moves or errs("no-pass"))
                answer_perft(moves + ["pass"] * passes)
            case ["go", *words]:
                print("bestmove", words[words.index("searchmoves") + 1])
            case ["quit"]:
                return
        sys.stdout.flush()


main()
