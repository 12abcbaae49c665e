"""The cost of a playout, a learner's step and a solved value from Python, and of two threads."""

import os
import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import kavade
from measuring import GAMES, KAVADE


def nothing():
    pass


def seconds_for_a_call(count=200_000):
    began = time.thread_time()
    for _ in range(count // 10):
        nothing(), nothing(), nothing(), nothing(), nothing()
        nothing(), nothing(), nothing(), nothing(), nothing()
    return (time.thread_time() - began) / count


def seconds_for_an_action(start, by_id=False, wanted=50_000):
    actions = 0
    began = time.thread_time()
    while actions < wanted:
        state = start
        # A state knows nothing of repetition, so Talluka may never end.
        for _ in range(1000):
            if state.is_over:
                break
            if by_id:
                state = state.after(random.choice(state.action_ids()))
                state.observation()
            else:
                state = state.after(random.choice(state.actions()))
            actions += 1
    return (time.thread_time() - began) / actions


def random_positions(start, count):
    states = [start]
    while len(states) < count:
        state = states[-1].after(random.choice(states[-1].actions()))
        states.append(start if state.is_over else state)
    return states


def seconds_for_a_value(start):
    # Each round has new positions, so that the processor's caches do not hold their values.
    states = random_positions(start, 20_000)
    began = time.thread_time()
    for state in states:
        kavade.evaluate(state)
    return (time.thread_time() - began) / len(states)


def seconds_on_threads(states, threads):
    with ThreadPoolExecutor(threads) as pool:
        began = time.perf_counter()
        list(pool.map(lambda state: kavade.evaluate(state, nodes=2000), states))
        return time.perf_counter() - began


def best_of(rounds, measure):
    return map(min, zip(*(measure() for _ in range(rounds))))


for game, rules in [*((game, "") for game in GAMES),
                    ("chowka-bara", "players=4 board=7 tokens=6 pairs=block")]:
    start = kavade.State(game, rules)
    action, step, call = best_of(15, lambda: (
        seconds_for_an_action(start), seconds_for_an_action(start, True), seconds_for_a_call()))
    print(f"Python {game:12}{1e9 * action:5.0f} ns an action, {action / call:4.1f} empty calls "
          f"(target 40); by id with its observation, {step / call:4.1f} (target 60) {rules}")

start = kavade.State("talluka")
states = random_positions(start, 60)
one, two = best_of(15, lambda: (seconds_on_threads(states, 1), seconds_on_threads(states, 2)))
print(f"Python evaluate in two threads, {one / two:.2f} times as fast as in one (target 1.6)")

os.environ.setdefault("KAVADE_TABLES", "tables")
subprocess.run([KAVADE, "solve", "--game", "singhasan"], check=True, capture_output=True)
start = kavade.State("singhasan")
assert kavade.evaluate(start).exact
value, action = best_of(15, lambda: (seconds_for_a_value(start), seconds_for_an_action(start)))
print(f"Python evaluate from the table, {1e9 * value:.0f} ns, {value / action:.1f} playout actions "
      "(target 10)")
