"""Whether a competition's intervals are honest, what a crashing engine does to the others' scores,
and what fresh processes and isolation cost."""

import json
import shlex
import subprocess
from pathlib import Path

from measuring import KAVADE, best_times

MATCHES = 100


def engine(level):
    return shlex.join([KAVADE, "engine", "--level", level])


def match_command(engines, seats, *words):
    return [KAVADE, "match", "--game", "chowka-bara", "--rules", f"players={seats}", "--depth", "1",
            *(word for command in engines for word in ("--engine", command)), "--json",
            *map(str, words)]


def engines_of(command):
    done = subprocess.run(command, check=True, capture_output=True)
    return json.loads(done.stdout)["engines"]


def measure_coverage(seats, games):
    rows = [row for seed in range(MATCHES) for row in
            engines_of(match_command([engine("random")] * 8, seats, "--games", games,
                                     "--seed", seed))]
    given = [row for row in rows if row["score_margin"] is not None]
    covered = sum(abs(row["score"] - 0.5) <= row["score_margin"] for row in given)
    print(f"8 equal engines, {seats} seats, {games} games: {covered / len(given):.1%} of "
          f"{len(given)} intervals cover the truth (target 90%); {len(rows) - len(given)} are n/a",
          flush=True)


def measure_crash(others):
    engines = [engine("search"), engine("random"), engine("greedy"), *others]
    search, random, *_ = engines_of(match_command(engines, len(engines), "--games", 1200,
                                                  "--seed", 1, "--jobs", 2))
    rivals = len(engines) - 1
    lead = rivals * (search["score"] - random["score"])
    margin = rivals * (search["score_margin"] + random["score_margin"])
    print(f"{len(engines)} seats: search leads random by {lead:.2f} ± {margin:.2f} points a game",
          flush=True)


def measure_restarts():
    games = 200
    Path("roster.csv").write_text(f"Name,Command\nA,{engine('random')}\nB,{engine('random')}\n")
    words = ["--games", games, "--seed", 1]
    roster = match_command([], 2, *words, "--roster", "roster.csv")
    kept, fresh, isolated = best_times(match_command([engine("random")] * 2, 2, *words),
                                       [*roster, "--no-isolate", "--no-memory"], roster,
                                       one_core=False, rounds=3)
    for name, took in (("Fresh processes add", fresh), ("In a sandbox, they add", isolated)):
        print(f"{name} {1000 * (took - kept) / (2 * games):.1f} ms an engine to a game (target 25)")


for seats, games in [(2, 56), (2, 560), (4, 56), (4, 280)]:
    measure_coverage(seats, games)
measure_crash([])
measure_crash(["sh -c 'echo ugiok; read a; read b; read c; read d; echo readyok; read e'"])
measure_restarts()
