"""How many of analyse's marks have a reason, what the reasons cost, and how many puzzles there are.

Each kind has 20 games for the puzzles, and 100 for the rest. In all, 3 moves in 10 are random.
"""

import json
import os
import resource
from collections import Counter
from pathlib import Path

from measuring import GAMES, KAVADE, release, seconds
from notes import NO_TABLES, careless_games, output


def processor_seconds(program):
    """The difference sought is small, and the clock's time also counts a shared machine's waits."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds([program, "analyse", "timed.kgn"])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


os.environ.update(NO_TABLES)
for game in GAMES:
    games = careless_games(game, 100, 3)
    Path("many.kgn").write_text("".join(games))
    Path("twenty.kgn").write_text("".join(games[:20]))
    marks = [mistake for line in output("analyse", "many.kgn", "--json", "-o", "a.kgn").splitlines()
             for mistake in json.loads(line)["mistakes"]]
    explained = sum(bool(mark["reasons"]) for mark in marks)
    print(f"{game}: {explained} of {len(marks)} marks have a reason, "
          f"{explained / len(marks):.0%} (target 80%)")
    for code, count in Counter(code for mark in marks for code in mark["reasons"]).most_common():
        print(f"  {code} {count / len(marks):.0%}")
    puzzles = output("puzzles", "twenty.kgn").count('[Event "Puzzle"]')
    print(f"  {puzzles} puzzles from 20 games (target 10)")

    # Release 1.2.0 makes the same searches, and gives no reasons. Twenty games of Teen Goti take
    # less time than solving it does, so they would hide what the reasons cost.
    is_quick = game == "teen-goti"
    Path("timed.kgn").write_text("".join(games * 20 if is_quick else games[:20]))
    times = [[processor_seconds(program) for program in (KAVADE, release("1.2.0"))]
             for _ in range(15 if is_quick else 3)]
    ours, released = map(min, zip(*times))
    print(f"  analyse takes {ours / released:.2f} times as long as in release 1.2.0 "
          "(target 1.25 or less)", flush=True)
