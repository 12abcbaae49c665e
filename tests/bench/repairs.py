"""How often --suggest finds a move that was swapped for another legal one."""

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


for game, rules in [("singhasan", ""), ("chowka-bara", ""), ("chowka-bara", "players=4")]:
    measure_suggestions(game, rules)
