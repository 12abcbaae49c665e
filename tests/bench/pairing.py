"""How fast large fields are paired, how even the seats are, and how often meetings repeat."""

import collections
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "support"))
from event import Event  # noqa: E402


def simulate(entrants, rounds, seats, seed=0):
    event = Event(entrants, seed, comings_and_goings=True)
    slowest = 0
    for _ in range(rounds):
        start = time.perf_counter()
        games = event.pair("--game", "chowka-bara", "--rules", f"players={seats}")
        slowest = max(slowest, time.perf_counter() - start)
        event.play(games)
    return event, slowest


for entrants in (1000, 2000):
    for seats in (2, 4):
        print(f"{entrants} entrants, {seats} seats: the slowest of 9 rounds takes "
              f"{simulate(entrants, 9, seats)[1]:.2f} s", flush=True)

for entrants, rounds, seats in [(12, 5, 2), (23, 6, 2), (200, 8, 2), (12, 4, 4), (16, 4, 4),
                                (23, 5, 4), (40, 5, 4), (200, 6, 4)]:
    events = [simulate(entrants, rounds, seats, seed)[0] for seed in range(10)]
    spreads = collections.Counter(
        max(map(taken.count, range(seats))) - min(map(taken.count, range(seats)))
        for event in events for taken in event.seats.values())
    meetings = [count for event in events for count in event.meetings.values()]
    print(f"{entrants} entrants, {rounds} rounds, {seats} seats: most less least in a seat",
          ", ".join(f"{spread}: {count / spreads.total():.1%}"
                    for spread, count in sorted(spreads.items())),
          f"; {1 - len(meetings) / sum(meetings):.1%} of meetings are repeats", flush=True)
