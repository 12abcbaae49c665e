#!/usr/bin/env python3
"""Plays each move out at random, and takes the one that scores best. It needs the kavade module."""

import random

import kavade

PLAYOUTS = 30  # For each decision, shared among its moves.
LONGEST_PLAYOUT = 400


def play_out(state: kavade.State, seat: int) -> float:
    for _ in range(LONGEST_PLAYOUT):
        if scores := state.scores:
            return scores[seat]
        if chances := state.chances():
            state = state.after(random.choices(list(chances), list(chances.values()))[0])
        else:
            state = state.after(random.choice(state.actions()))
    return 0.5


def choose(state: kavade.State) -> tuple[str, float]:
    moves = state.actions()
    tries = max(PLAYOUTS // len(moves), 4)
    means = {move: sum(play_out(state.after(move), state.seat) for _ in range(tries)) / tries
             for move in moves}
    return max(means.items(), key=lambda item: item[1])


kavade.serve(choose, name="Monte Carlo")
