"""How often --suggest finds a move swapped for another legal one, or a line doubled or skipped."""

import json
import random
import re
import subprocess
import time
from pathlib import Path

from measuring import KAVADE, generate

chance = random.Random(1)


def kavade(*words, stdin=""):
    return subprocess.run([KAVADE, *words], input=stdin, text=True, capture_output=True).stdout


def measure_suggestions(game, rules, wanted=100):
    generate(game, 400_000, rules)
    slips = found = slowest = 0
    for text in Path(f"{game}.kgn").read_text().split("[Game")[1:]:
        text = "[Game" + text
        start = text.index("\n\n")
        move = chance.choice(list(re.compile(r"(?<= )[a-ePCS]\S+").finditer(text, start)))
        legal = kavade("moves", "--game", game, "--rules", rules, text[start:move.start()]).split()
        others = [other for other in legal if other != move[0]]
        if not others:
            continue
        typed = text[:move.start()] + chance.choice(others) + text[move.end():]
        began = time.perf_counter()
        finding = json.loads(kavade("validate", "--suggest", "--json", "-",
                                    stdin=typed).split("\n")[0])
        slowest = max(slowest, time.perf_counter() - began)
        if finding.get("severity") != "error":
            continue
        place = (text.count("\n", 0, move.start()) + 1,
                 move.start() - text.rindex("\n", 0, move.start()), move[0])
        slips += 1
        found += place in [(s["line"], s["column"], s["new"]) for s in finding["suggestions"][:3]]
        if slips == wanted:
            break
    print(f"--suggest {game} {rules}: the true move in the first three {found} times in {slips}; "
          f"slowest {slowest:.2f} s", flush=True)


def spoil_a_line(text, times, is_numbered):
    """Types one turn so many times. Returns the lines, and the number of the line at fault."""
    lines = [line for line in text.splitlines() if not line.startswith("[Seed")]
    at = chance.choice([i for i, line in enumerate(lines) if re.match(r"\d+\. ", line)])
    lines[at:at + 1] = lines[at:at + 1] * times
    return [line if is_numbered else re.sub(r"^\d+\. ", "", line) for line in lines], at + 1


def measure_lines(game, rules, times, is_numbered, wanted=80):
    slips = found = slowest = 0
    for text in Path(f"{game}.kgn").read_text().split("[Game")[1:]:
        lines, at = spoil_a_line("[Game" + text, times, is_numbered)
        began = time.perf_counter()
        output = kavade("validate", "--suggest", "--json", "-", stdin="\n".join(lines))
        slowest = max(slowest, time.perf_counter() - began)
        errors = [each for each in map(json.loads, output.splitlines()) if "suggestions" in each]
        if not errors:
            continue
        slips += 1
        for best in errors[0]["suggestions"][:1]:
            found += (abs(best["line"] - at) <= 1 if times == 0 else
                      (best["old"], best["new"]) == (lines[at], ""))
        if slips == wanted:
            break
    print(f"--suggest {game} {rules}: a line {'doubled' if times else 'skipped'}, with"
          f"{'' if is_numbered else 'out'} numbers, is first {found} times in {slips}; "
          f"slowest {slowest:.2f} s", flush=True)


for game, rules in [("singhasan", ""), ("chowka-bara", ""), ("chowka-bara", "players=4")]:
    measure_suggestions(game, rules)
    for times in (2, 0):
        for is_numbered in (True, False):
            measure_lines(game, rules, times, is_numbered)
