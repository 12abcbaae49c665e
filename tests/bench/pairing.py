"""How fast large fields are paired, how even the seats are, and how often meetings repeat."""

import collections
import itertools
import sys
import time
from pathlib import Path

import networkx

sys.path.append(str(Path(__file__).parents[1] / "support"))
from event import Event, players_of  # noqa: E402


def pair(event, seats):
    return event.pair("--game", "chowka-bara", "--rules", f"players={seats}")


def measure_speed(entrants, seats):
    event = Event(entrants, comings_and_goings=True, mishaps=True)
    slowest = 0
    for _ in range(9):
        start = time.perf_counter()
        games = pair(event, seats)
        slowest = max(slowest, time.perf_counter() - start)
        event.play(games)
    print(f"{entrants} entrants, {seats} seats: the slowest of 9 rounds takes {slowest:.2f} s",
          flush=True)


def fewest_third_seats(event, number, players):
    """Among the pairings with no rematch, by another library's matching."""
    def is_forced(first, second):
        had = event.seat_had_twice(first, number)
        return had is not None and had == event.seat_had_twice(second, number)

    graph = networkx.Graph()
    for first, second in itertools.combinations(players, 2):
        if not event.meetings[frozenset((first, second))]:
            graph.add_edge(first, second, weight=2 - is_forced(first, second))
    return sum(itertools.starmap(is_forced, networkx.max_weight_matching(graph, True)))


def measure_fairness(entrants, rounds, seats):
    counts = collections.Counter()
    for seed in range(10):
        # Round 2 at tables of four is measured with the sizes that this many entrants give.
        event = Event(entrants, seed, comings_and_goings=seats == 2, mishaps=True)
        for number in range(1, rounds + 1):
            games = pair(event, seats)
            tables = [table for table in map(players_of, games) if len(table) > 1]
            thirds = sum(event.seat_had_twice(name, number) == seat
                         for table in tables for seat, name in enumerate(table))
            if thirds and seats == 2:
                counts["thirds"] += thirds
                counts["avoidable"] += thirds - fewest_third_seats(event, number, sum(tables, []))
            met = [event.meetings[frozenset(two)] > 0
                   for table in tables for two in itertools.combinations(table, 2)]
            counts.update(meetings=len(met), repeats=sum(met), second=sum(met) * (number == 2))
            event.play(games)
        for taken in event.seats.values():
            times = list(map(taken.count, range(seats)))
            counts.update(players=1, even=max(times) - min(times) <= 1, seats=len(taken))
    print(f"{entrants} entrants, {rounds} rounds, {seats} seats: "
          f"{counts['even'] / counts['players']:.0%} have even seats; "
          f"{counts['repeats'] / counts['meetings']:.1%} of meetings are repeats, "
          f"{counts['second']} in round 2" + (seats == 2) *
          f"; {counts['thirds']} of {counts['seats']} seats are a third running, "
          f"{counts['avoidable']} avoidably", flush=True)


for entrants, seats in itertools.product((1000, 2000), (2, 4)):
    measure_speed(entrants, seats)
for entrants, rounds, seats in [(10, 5, 2), (23, 6, 2), (60, 7, 2), (200, 8, 2), (9, 4, 4),
                                (13, 4, 4), (14, 4, 4), (23, 5, 4), (200, 6, 4)]:
    measure_fairness(entrants, rounds, seats)
