"""How many of analyse's marks stand at ten times the nodes."""

import time
from concurrent.futures import ThreadPoolExecutor

from notes import careless_games, games_of, output

# As kavade(1) gives them: the nodes that a game shares, and the most for one question.
LIMITS = {"talluka": (1_000_000, 300_000), "chowka-bara": (400_000, 10_000)}


def compare(game, text):
    start = time.perf_counter()
    usual, = games_of(output("analyse", "-", stdin=text))
    took = time.perf_counter() - start
    shared, most = LIMITS[game]
    nodes = min(most, shared // (len(usual["actions"]) + 1) + 1)
    harder, = games_of(output("analyse", "-", "--nodes", 10 * nodes, stdin=text))
    return took, [(first.get("marks"), second.get("marks"))
                  for first, second in zip(usual["actions"], harder["actions"], strict=True)]


for name, count, tenths in [("talluka", 30, 1), ("chowka-bara", 12, 3)]:
    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(compare, [name] * count, careless_games(name, count, tenths)))
    times = [took for took, _ in runs]
    pairs = [pair for _, game in runs for pair in game]
    marks = [(first, second) for first, second in pairs if first]
    print(f"{name}, {count} games at {sum(times) / count:.1f} s (longest {max(times):.1f}): of "
          f"{len(marks)} marks, {sum(bool(second) for _, second in marks)} stand, "
          f"{sum(first == second for first, second in marks)} with the same sign; "
          f"{sum(bool(second) and not first for first, second in pairs)} are new", flush=True)
