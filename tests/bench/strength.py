"""The built-in engine's levels against each other: 200 games each."""

import json
import subprocess

from measuring import GAMES, match_command


def measure(game, first, second, rules="", limit=("--movetime", 10)):
    # Two engines that choose alike need openings, or their games repeat.
    plies = 2 if (game, second) == ("talluka", "greedy") else 0
    command = match_command(game, first, second, "--games", 200, *limit, "--jobs", 2,
                            "--time-margin", 1000, "--random-plies", plies, "--json",
                            "--rules", rules, "-o", "/dev/null")
    report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    row = report["engines"][0]
    print(f"{game:12} {first:7}v {second:7}{row['score']:7.1%} ± {row['score_margin'] or 0:.1%}  "
          f"+{row['won']} ={row['drawn']} -{row['lost']}, {report['distinct']} distinct, "
          f"{report['terminations']} {rules}", flush=True)


for game in GAMES:
    for first, second in [("search", "random"), ("search", "greedy"), ("greedy", "random")]:
        measure(game, first, second)
for rules in ("board=7 tokens=6", "pairs=yes", "gate=open", "shells=6", "board=7 shells=4",
              "board=7 safe=homes", "safe=corners", "safe=inner", "entry=1", "entry=high",
              "again=1"):
    measure("chowka-bara", "search", "greedy", rules, ("--depth", 2))
