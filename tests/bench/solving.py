"""Solves Singhasan Sangram, and holds the advice that is given with no table against it."""

import json
import statistics
import subprocess
import time
from pathlib import Path

from measuring import KAVADE, match_command
from notes import NO_TABLES, WITH_TABLES, careless_games, games_of, note, output

VECTORS = Path(__file__).parents[1] / "data/vectors/singhasan-values.jsonl"


def solve():
    subprocess.run(["/usr/bin/time", "-f", "solve: %e s, %U s of processor, %M kB", KAVADE,
                    "solve", "--game", "singhasan"], env=WITH_TABLES, check=True)
    vectors = [json.loads(line) for line in VECTORS.read_text().splitlines()]
    vectors = [vector for vector in vectors if "path=24" in vector["rules"]]
    records = "".join('[Game "singhasan"] [Setup "{position}"] *\n'.format(**vector)
                      for vector in vectors)
    views = output("adjudicate", "--evaluate", "--json", "-", env=WITH_TABLES, stdin=records)
    error = max(abs(json.loads(view)["evaluation"]["scores"][0] - vector["light"])
                for view, vector in zip(views.splitlines(), vectors, strict=True))
    print(f"{len(vectors)} vectors: off by at most {error:.6f}")


def hold_analysis_against_the_table(count=60):
    start = time.perf_counter()
    guessed = output("analyse", "-", stdin="".join(careless_games("singhasan", count, 3)))
    took = (time.perf_counter() - start) / count
    # Without their label, the better lines are kept and judged as an author's.
    exact = output("analyse", "-", env=WITH_TABLES, stdin=guessed.replace("[%better", "[%was"))
    errors, marked_losses, large_losses, gains = [], [], [], []
    for ours, truth in zip(games_of(guessed), games_of(exact), strict=True):
        before = None
        for guess, true in zip(ours["actions"], truth["actions"], strict=True):
            value = note(true, "eval")
            errors.append(abs(note(guess, "eval") - value))
            if "move" in true:
                sign = 1 if true["seat"] == 1 else -1
                loss = sign * (before - value)
                if loss >= 0.06:
                    large_losses.append("marks" in guess)
                if "marks" in guess:
                    marked_losses.append(loss >= 0.04)
                    gains.append(sign * (note(true["variations"][0][0], "eval") - value))
            before = value
    print(f"analyse, {count} games at {took:.1f} s: mean error {statistics.mean(errors):.4f}, "
          f"largest {max(errors):.3f}; {sum(marked_losses)} of {len(marked_losses)} marks lose "
          f"0.04; {sum(large_losses)} of {len(large_losses)} losses of 0.06 are marked; "
          f"{sum(gain < 0 for gain in gains)} better moves are worse")


def hold_search_against_the_table(count=60):
    subprocess.run(match_command("singhasan", "search", "search", "--games", count, "--movetime",
                                 10, "--time-margin", 1000, "--jobs", 2, "-o", "search.kgn"),
                   env=NO_TABLES, check=True, capture_output=True)
    reports = output("analyse", "search.kgn", "--json", "-o", "/dev/null", env=WITH_TABLES)
    lost = [player["lost"] for line in reports.splitlines()
            for player in json.loads(line)["players"]]
    print(f"search at 10 ms: a side gives away {statistics.mean(lost):.4f} a game")


solve()
hold_analysis_against_the_table()
hold_search_against_the_table()
