"""An action in a random playout from Python, in calls of an empty function."""

import random
import time

import kavade
from measuring import GAMES


def nothing():
    pass


def seconds_for_a_call(count=200_000):
    began = time.perf_counter()
    for _ in range(count // 10):
        nothing(), nothing(), nothing(), nothing(), nothing()
        nothing(), nothing(), nothing(), nothing(), nothing()
    return (time.perf_counter() - began) / count


def seconds_for_an_action(start, wanted=50_000):
    actions = 0
    began = time.perf_counter()
    while actions < wanted:
        state = start
        # A state knows nothing of repetition, so Talluka may never end.
        for _ in range(1000):
            if state.is_over:
                break
            state = state.after(random.choice(state.actions()))
            actions += 1
    return (time.perf_counter() - began) / actions


for game in GAMES:
    rounds = [(seconds_for_an_action(kavade.State(game)), seconds_for_a_call()) for _ in range(15)]
    action, call = map(min, zip(*rounds))
    print(f"Python {game:12}{1e9 * action:5.0f} ns an action, {action / call:4.1f} empty calls "
          "(target 40)")
