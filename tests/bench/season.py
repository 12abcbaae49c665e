"""How well a season's ratings find known strengths, and how its time grows with its events."""

import datetime
import random
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from event import sheet  # noqa: E402
from program import json_lines, run, write  # noqa: E402

ROUNDS = 5


def simulate(events, players, seed):
    """Returns the strengths and the file. A round pairs like scores, as a Swiss does."""
    dice = random.Random(seed)
    strengths = {f"Player {number}": dice.gauss(1500, 250) for number in range(players)}
    games = []
    for event in range(events):
        date = datetime.date(2026, 1, 1) + datetime.timedelta(event)
        scores = dict.fromkeys(strengths, 0)
        for number in range(1, ROUNDS + 1):
            order = sorted(scores, key=lambda name: scores[name] + dice.random())
            for table, (first, second) in enumerate(zip(order[::2], order[1::2]), 1):
                lead = strengths[first] - strengths[second]
                wins = dice.random() < 1 / (1 + 10 ** (-lead / 400))
                scores[first if wins else second] += 1
                games.append(sheet([first, second], "1-0" if wins else "0-1", Event=f"Meet {event}",
                                   Date=date, Round=number, Table=table, System="swiss"))
    return strengths, write("season.kgn", "".join(games))


within = errors = count = 0
for seed in range(50):
    strengths, file = simulate(10, 40, seed)
    for player in json_lines(run("season", file, "--json").stdout)[0]["players"]:
        error = abs(player["rating"] - strengths[player["name"]])
        within += error <= 2 * player["deviation"]
        errors += error
        count += 1
print(f"After ten events, {within / count:.1%} of {count} true strengths are within two "
      f"deviations; the mean error is {errors / count:.0f}.")

for events in (25, 100, 400):
    file = simulate(events, 200, 0)[1]
    for form in ([], ["--html"]):
        times = []
        for _ in range(3):
            start = time.perf_counter()
            run("season", file, *form)
            times.append(time.perf_counter() - start)
        print(f"{events} events of 200 players", *form, f"take {min(times):.2f} s", flush=True)
