"""Chowka Bara's scores, by tenths, against how the games of the search with itself then ended."""

import collections
import statistics
import subprocess
from pathlib import Path

from measuring import match_command
from notes import games_of, note


def measure(rules, count):
    name = rules.replace(" ", "-") + ".kgn"
    subprocess.run(match_command("chowka-bara", "search", "search", "--rules", rules, "--games",
                                 count, "--depth", 1, "--jobs", 2, "-o", name),
                   check=True, capture_output=True)
    tenths = collections.defaultdict(list)
    for game in games_of(Path(name).read_text()):
        points = [0.5 if part == "1/2" else float(part) for part in game["result"].split("-")]
        for action in game["actions"]:
            if (score := note(action, "eval")) is not None:
                seat = 0 if len(points) == 2 else action["seat"] - 1
                tenths[min(int(10 * score), 9)].append(points[seat] / (len(points) - 1) - score)
    gaps = [statistics.mean(tenths[tenth]) for tenth in sorted(tenths)]
    print(f"{rules}, {count} games: outcome less score", *(f"{gap:+.3f}" for gap in gaps),
          flush=True)


for seats in (2, 3, 4):
    for gate in ("wait", "circle"):
        measure(f"players={seats} gate={gate}", 14400 // seats)
