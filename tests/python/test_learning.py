"""Ids, observations and pieces are as the manual lays them out, and a learner can use them."""

import json
import pickle
import random
import shlex
import subprocess
import sys

import numpy
import pytest

import kavade
from engines import built_in, match
from program import SAMPLES, games_in

SETTINGS = [("teen-goti", None), ("talluka", None), ("singhasan", None),
            ("singhasan", "path=9 offset=4"), ("chowka-bara", None),
            ("chowka-bara", "players=3 gate=circle tokens=5 pairs=yes"),
            ("chowka-bara", "players=4 board=7 tokens=2"),
            ("chowka-bara", "players=3 gate=open pairs=yes shells=6 entry=high"),
            ("chowka-bara", "tokens=2 safe=inner entry=1 again=1")]


def random_game(game, rules):
    chance = random.Random(1)
    states = [kavade.State(game, rules)]
    actions = []
    while not states[-1].is_over and len(actions) < 500:
        actions.append(chance.choice(states[-1].actions()))
        states.append(states[-1].after(actions[-1]))
    kgn = kavade.Game(states[0], actions).to_kgn()
    return states, games_in("--detail", "-", stdin=kgn)[0]


def throws_of(state):
    return [int(throw[:-1]) for throw in kavade.State(state.game, state.rules).chances()]


def index_of(square, size):
    return size * (int(square[1]) - 1) + ord(square[0]) - ord("a")


def documented_id(state, action, track):
    throws = throws_of(state)
    if action == "pass":
        return state.action_count - len(throws) - 1
    if action.endswith(":"):
        return state.action_count - len(throws) + throws.index(int(action[:-1]))
    if state.game == "singhasan":
        return "PCS".index(action[0]) + 3 * ("^" in action)
    if state.game == "teen-goti":
        return index_of(action[-2:], 3) + (9 + 9 * index_of(action, 3) if "-" in action else 0)
    if state.game == "talluka":
        way = [8, 1, -8, -1].index(index_of(action[-2:], 8) - index_of(action, 8))
        return 4 * index_of(action, 8) + way
    if action.startswith("@"):
        last_move = state.action_count - len(throws) - 2
        return last_move - (action in ("@4", "@6"))
    is_pair = action.startswith("P")
    start, end = track.index(action[-5:-3]), track.index(action[-2:])
    steps = end - start if end > start else end - start + {25: 16, 49: 24}[len(track)]
    return ((len(track) - 1) * is_pair + start) * len(throws) + throws.index(steps * (1 + is_pair))


def documented_board(state, track):
    def later(piece):
        return (piece["seat"] - state.seat) % state.seats

    if state.game == "singhasan":
        rows = numpy.zeros((2, 3, len(track) + 3))
        for piece in state.pieces:
            row = rows[later(piece), "PCS".index(piece["piece"][1])]
            row[["Start", *track, "End"].index(piece["square"])] = 1
            row[-1] = piece["square"] in track and any(
                (other["square"], other["piece"][1]) == (piece["square"], piece["piece"][1])
                and other["level"] < piece["level"] for other in state.pieces)
        return rows
    if state.game == "chowka-bara":
        steps = len(track) * (1 + ("pairs" in state.rules))
        rows = numpy.zeros((state.seats, steps + 3 + ("entry" in state.rules)))
        for piece in state.pieces:
            if piece["square"] is None:
                rows[later(piece), -1] += 1
                continue
            is_paired = piece.get("paired", False)
            rows[later(piece), len(track) * is_paired + track.index(piece["square"])] += (
                0.5 if is_paired else 1)
        for column, seats in enumerate([*str(state).split()[3:], "-"][:3]):
            for seat in seats.strip("-"):
                rows[later({"seat": int(seat)}), steps + column] = 1
        return rows
    size = 8 if state.game == "talluka" else 3
    planes = numpy.zeros((3 if state.game == "talluka" else 2, size * size))
    for piece in state.pieces:
        if piece["square"]:
            planes[[later(piece), *[2] * ("fixed" in piece)], index_of(piece["square"], size)] = 1
    return planes


@pytest.mark.parametrize("game, rules", SETTINGS)
def test_ids_and_observations_are_as_documented(game, rules):
    states, detail = random_game(game, rules)
    if states[0].seats > 2:
        states.append(states[9].after("out2"))
    for state in states:
        track = detail["board"].get("tracks", [None] * 2)[state.seat - 1]
        assert state.action_ids() == [documented_id(state, each, track) for each in state.actions()]
        assert list(map(state.after, state.action_ids())) == list(map(state.after, state.actions()))
        pool = str(state).split()[2].split(",") if throws_of(state) else None
        turn = [pool.count(str(each)) for each in [*throws_of(state), "?"]] if pool else []
        seat = [each + 1 == state.seat for each in range(state.seats)]
        assert list(state.observation()) == [*documented_board(state, track).flat, *turn, *seat]


@pytest.mark.parametrize("game, rules", SETTINGS)
def test_pieces_are_those_of_the_json(game, rules):
    states, detail = random_game(game, rules)
    for state, entry in zip(states, [detail, *detail["actions"]], strict=True):
        assert "throw" in entry or json.dumps(state.pieces) == json.dumps(entry["pieces"])


def test_numpy_shares_an_observation_and_its_integers_are_ids():
    state = kavade.State("talluka")
    observation = state.observation()
    shared = numpy.asarray(observation)
    shared[0] = 5
    assert (shared.dtype, observation[0], state.observation()[0]) == (numpy.float32, 5, 0)
    assert pickle.loads(pickle.dumps(observation)) == observation
    assert state.after(numpy.array(state.action_ids())[0]) == state.after(state.actions()[0])


def test_only_a_listed_id_is_played():
    state = kavade.State("teen-goti").after(4)
    for wrong, words in [(4, r"action 4 is not legal .* Red may play 0 \(a1\)"),
                         (-1, "from 0 to 90"), (91, "from 0 to 90"), (2**80, "from 0 to 90")]:
        with pytest.raises(kavade.IllegalAction, match=words):
            state.after(wrong)
    with pytest.raises(kavade.IllegalAction, match="game-over"):
        kavade.State("teen-goti", position="ggg/rr./... 2").after(0)
    with pytest.raises(TypeError, match="not bool"):
        state.after(True)


def test_the_sample_learner_beats_random_after_a_short_training():
    learner = [sys.executable, str(SAMPLES / "engines/learner.py")]
    subprocess.run([*learner, "train", "weights", "teen-goti", "10000"], check=True)
    report = match("teen-goti", [shlex.join([*learner, "play", "weights"]), built_in("random")],
                   "--games", 200, "--depth", 1, "--seed", 1)["engines"][0]
    assert report["score"] - report["score_margin"] > 0.5 and report["forfeits"] == 0
