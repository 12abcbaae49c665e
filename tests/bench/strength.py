"""Plays the search level against the other two, at 10 ms a move, and prints a table."""

import json
import shlex
import subprocess
import sys

GAMES = ["singhasan", "teen-goti", "chowka-bara", "talluka"]


def measure(kavade, game, first, second, games):
    engines = [word for level in (first, second)
               for word in ("--engine", shlex.join([kavade, "engine", "--level", level]))]
    # Two engines that choose alike need openings, or their games repeat.
    openings = ["--random-plies", "2"] if (game, second) == ("talluka", "greedy") else []
    report = json.loads(subprocess.run(
        [kavade, "match", "--game", game, *engines, "--games", str(games), "--movetime", "10",
         "--time-margin", "1000", "--seed", "1", "--jobs", "2", *openings, "--json",
         "-o", "/dev/null"], check=True, stdout=subprocess.PIPE).stdout)
    row = report["engines"][0]
    print(f"{game:12} {first:7}v {second:7}{row['score']:7.1%} ± {row['score_margin'] or 0:.1%}  "
          f"+{row['won']} ={row['drawn']} -{row['lost']}, {report['distinct']} distinct",
          flush=True)


def main(kavade, games="400"):
    for game in GAMES:
        for first, second in [("search", "random"), ("search", "greedy"), ("greedy", "random")]:
            measure(kavade, game, first, second, int(games))


if __name__ == "__main__":
    main(*sys.argv[1:])
