"""Trains the sample learner in full on each game, and plays it against the random engine."""

import json
import resource
import shlex
import subprocess
import sys
from pathlib import Path

from measuring import GAMES, KAVADE

LEARNER = [sys.executable, str(Path(__file__).parents[2] / "samples/engines/learner.py")]


def processor_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


for game in GAMES:
    began = processor_seconds()
    subprocess.run([*LEARNER, "train", "weights.npz", game], check=True)
    took = processor_seconds() - began
    learner = json.loads(subprocess.run(
        [KAVADE, "match", "--game", game, "--engine", shlex.join([*LEARNER, "play", "weights.npz"]),
         "--engine", shlex.join([KAVADE, "engine", "--level", "random"]), "--games", "1000",
         "--depth", "1", "--seed", "1", "--random-plies", "0", "--json"],
        check=True, capture_output=True).stdout)["engines"][0]
    print(f"Learner {game:12} trains in {took:2.0f} s (target 60), and scores "
          f"{learner['score']:.1%} ± {learner['score_margin']:.1%} against random")
