"""Uses an installed module once for each of its jobs. The argument is the folder of inputs."""

import sys
from pathlib import Path

import kavade

inputs = Path(sys.argv[1])
assert Path(kavade.__file__).is_relative_to(sys.prefix), kavade.__file__

for name in ["round1.kgn.zst", "results.xlsx"]:
    games = list(kavade.read(inputs / name))
    assert games and all(game.is_valid for game in games), name
assert next(kavade.read(inputs / "cp1251.kgn", encoding="CP1251")).tags["Event"] == "Зима"

state = kavade.State("teen-goti")
assert kavade.evaluate(state).moves["b2"] == 1.0
try:
    state.after("b2").after("b2")
except kavade.IllegalAction as refusal:
    assert refusal.code == "occupied-point"
else:
    sys.exit("An illegal move was accepted.")
