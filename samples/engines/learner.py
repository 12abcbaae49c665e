#!/usr/bin/env python3
"""Learns a game by playing itself, with REINFORCE and a small network. It needs kavade and numpy.

    learner.py train FILE [GAME [MOVES]]    learns from so many moves, and saves its weights
    learner.py play FILE                    is an engine for `kavade match` in that game
"""

import sys

import numpy as np
from numpy.typing import NDArray

import kavade

Array = NDArray[np.float64]
HIDDEN, RATE, LONGEST_GAME = 48, 0.05, 200


def policy(state: kavade.State, first: Array, second: Array) -> tuple[Array, Array, Array]:
    """Returns the observation, the hidden layer, and the odds of each legal action."""
    seen = np.asarray(state.observation(), dtype=np.float64)
    if len(seen) != len(first):
        sys.exit(f"these weights were not trained on {state.game} with {state.rules}")
    hidden = np.tanh(seen @ first)
    logits = second[state.action_ids()] @ hidden
    odds = np.exp(logits - logits.max())
    return seen, hidden, odds / odds.sum()


def train(file: str, game: str = "teen-goti", moves: str = "150000") -> None:
    start, moves_left, chance = kavade.State(game), int(moves), np.random.default_rng(0)
    first = chance.normal(0, 0.3, (len(start.observation()), HIDDEN))
    second = np.zeros((start.action_count, HIDDEN))
    while moves_left > 0:
        steps: list[tuple[int, list[int], Array, Array, Array]] = []
        # In two games of three, one seat moves at random, or self-play would repeat a few games.
        state, random_seat = start, chance.integers(3)
        while not state.is_over and len(steps) < LONGEST_GAME:
            ids, throw_odds = state.action_ids(), list(state.chances().values())
            if throw_odds or state.seat == random_seat:
                chosen = chance.choice(len(ids), p=throw_odds or None)
            else:
                seen, hidden, odds = policy(state, first, second)
                chosen = chance.choice(len(ids), p=odds)
                steps.append((state.seat, ids, seen, hidden, np.eye(len(ids))[chosen] - odds))
            state = state.after(ids[chosen])
        # Each of the winner's moves is made more likely, and each of the loser's less.
        for seat, ids, seen, hidden, gradient in steps:
            step = RATE * (state.scores[seat] - 0.5 if state.scores else 0) * gradient
            first += np.outer(seen, (step @ second[ids]) * (1 - hidden**2))
            second[ids] += np.outer(step, hidden)
        moves_left -= len(steps)
    with open(file, "wb") as out:
        np.savez(out, first, second)


if sys.argv[1:2] == ["train"] and 3 <= len(sys.argv) <= 5:
    train(*sys.argv[2:])
elif sys.argv[1:2] == ["play"] and len(sys.argv) == 3:
    weights = list(np.load(sys.argv[2]).values())
    kavade.serve(lambda state: state.action_ids()[policy(state, *weights)[2].argmax()], "Learner")
else:
    sys.exit(__doc__)
