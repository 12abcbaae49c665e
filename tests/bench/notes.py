"""Games to analyse, and the notes that come back."""

import json
import os
import random
import re
import subprocess

import kavade
from measuring import KAVADE

WITH_TABLES = {**os.environ, "KAVADE_TABLES": os.environ.get("KAVADE_TABLES", "tables")}
NO_TABLES = {**os.environ, "KAVADE_TABLES": "none"}


def output(*words, env=NO_TABLES, stdin=None):
    return subprocess.run([KAVADE, *map(str, words)], env=env, input=stdin, text=True, check=True,
                          capture_output=True).stdout


def games_of(text):
    lines = output("convert", "-", "--to", "jsonl", stdin=text).splitlines()
    return [json.loads(line) for line in lines]


def note(action, name):
    found = re.findall(rf"\[%{name} ([\d.]+)\]", " ".join(action.get("comments", [])))
    return float(found[-1]) if found else None


def careless_games(game, count, tenths_at_random, nodes=300):
    """The search's games against itself, with some moves at random, each as KGN."""
    dice = random.Random(1)
    with subprocess.Popen([KAVADE, "engine", "--game", game], text=True, stdin=subprocess.PIPE,
                          stdout=subprocess.PIPE) as engine:
        def choose(state):
            if state.chances():
                return dice.choices(*zip(*dict(state.chances()).items()))[0]
            if dice.randrange(10) < tenths_at_random:
                return dice.choice(state.actions())
            print(f"position fen {state}\ngo nodes {nodes}", file=engine.stdin, flush=True)
            return next(line for line in engine.stdout if line.startswith("bestmove")).split()[1]

        games = []
        for _ in range(count):
            state, actions = kavade.State(game), []
            while not state.is_over and len(actions) < 2000:
                actions.append(choose(state))
                state = state.after(actions[-1])
            games.append(f'[Game "{game}"] {" ".join(actions)} {state.result or "*"}\n')
    return games
