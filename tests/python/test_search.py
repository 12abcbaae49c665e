"""evaluate() and analyse(), and what serve() tells an engine."""

import copy
import io
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import kavade
from program import FAULTY, GAMES, ROOT, SAMPLES, json_lines, run

ENDLESS = 10**15


def python(script):
    """A process keeps the tables that it has opened, so some tests need one of their own."""
    return subprocess.run([sys.executable, "-c", "import kavade\n" + script], timeout=60,
                          capture_output=True, text=True, check=True)


@pytest.mark.parametrize("game", GAMES)
def test_values_are_those_of_the_command_line(game):
    state = kavade.State(game)
    for _ in range(3):
        result = kavade.evaluate(state, nodes=200)
        listed = json.loads(run("moves", "--game", game, "--position", state, "--evaluate",
                                "--nodes", 200, "--json").stdout)["actions"]
        assert list(result.moves.items()) == [
            (each["action"], pytest.approx(each["score"], abs=1e-5)) for each in listed]
        assert result.exact == (game == "teen-goti")
        odds = state.chances() or {listed[0]["action"]: 1}
        assert result.scores[state.seat] == pytest.approx(
            sum(odds[action] * result.moves[action] for action in odds))
        assert sum(result.scores.values()) == pytest.approx(1)
        state = state.after(state.actions()[0])


def test_a_finished_game_has_its_scores_and_no_moves():
    assert kavade.evaluate(kavade.State("teen-goti", position="ggg/rr./... 2")) == (
        kavade.Evaluation({1: 1, 2: 0}, {}, True))


def test_a_table_is_used_as_soon_as_it_is_there():
    start = kavade.State("singhasan", "path=8")
    with pytest.warns(UserWarning, match="kavade solve"):
        assert not kavade.evaluate(start, nodes=1).exact
    run("solve", "--game", "singhasan", "--rules", "path=8")
    vectors = json_lines((ROOT / "tests/data/vectors/singhasan-values.jsonl").read_text())
    vectors = [vector for vector in vectors if vector["rules"] == start.rules]
    assert any("moves" in vector for vector in vectors)
    for vector in vectors:
        result = kavade.evaluate(kavade.State("singhasan", vector["rules"], vector["position"]))
        assert result.exact and result.scores[1] == pytest.approx(vector["light"], abs=1e-4)
        assert "moves" not in vector or result.moves == pytest.approx(vector["moves"], abs=1e-4)
        assert list(result.moves.values()) == sorted(result.moves.values(), reverse=True)
    assert kavade.analyse(kavade.Game(start, ["3:", "P3"])).tags["Analysis"].endswith("exact")

    table, = Path("tables").iterdir()
    table.unlink()
    table.write_text("damaged")
    done = python("print(kavade.evaluate(kavade.State('singhasan', 'path=8'), 1).exact)")
    assert done.stdout == "False\n" and "is damaged" in done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_an_analysis_is_that_of_the_command_line(game):
    path = SAMPLES / f"annotated/{game}.kgn"
    original, = kavade.read(path)
    assert kavade.analyse(original, nodes=50).to_kgn() == run("analyse", "--nodes", 50, path).stdout
    assert original.to_kgn() == run("fmt", path).stdout


def test_mistakes_and_their_summary_are_those_of_the_command_line():
    path = SAMPLES / "tournament/round1.kgn"
    words = ["analyse", path, "--nodes", 20, "--json", "-o", "a.kgn"]
    games = [kavade.analyse(game, nodes=20) for game in kavade.read(path)]
    assert [[vars(mistake) for mistake in game.mistakes] for game in games] == [
        json.loads(line)["mistakes"] for line in run(*words).stdout.splitlines()]
    assert [vars(player) for player in kavade.summarise(copy.deepcopy(games))] == json.loads(
        run(*words, "--summary").stdout)["players"]


def test_one_player_can_be_analysed():
    game = kavade.Game(kavade.State("teen-goti"), ["a1", "b2", "c1", "a3"], {"Player2": "River A"})
    assert game.mistakes is None
    assert [each.turn for each in kavade.analyse(game, player="river a").mistakes] == [4]
    for attempt, error, words in [
            (lambda: kavade.analyse(game, player="Hill"), kavade.Refusal, "Green v River A"),
            (lambda: kavade.analyse(game, player=2), TypeError, "player is a name"),
            (lambda: kavade.summarise([game]), ValueError, "game 1 did not come from")]:
        with pytest.raises(error, match=words):
            attempt()


def test_wrong_arguments_are_named():
    state = kavade.State("talluka")
    for attempt, error, words in [
            (lambda: kavade.evaluate("talluka"), TypeError, "kavade.State"),
            (lambda: kavade.evaluate(state, 0), ValueError, "nodes is from 1"),
            (lambda: kavade.evaluate(state, 1e6), TypeError, "nodes is a whole number"),
            (lambda: kavade.analyse(state), TypeError, "kavade.Game"),
            (lambda: kavade.analyse(next(kavade.parse(FAULTY))), kavade.Refusal, "occupied-point")]:
        with pytest.raises(error, match=words):
            attempt()


def test_threads_get_the_same_values():
    state, results = kavade.State("talluka"), []
    threads = [threading.Thread(target=lambda: results.append(kavade.evaluate(state, 2000)))
               for _ in range(4)]
    for step in threading.Thread.start, threading.Thread.join:
        for thread in threads:
            step(thread)
    assert results == [kavade.evaluate(state, 2000)] * 4


@pytest.mark.parametrize("search", ["evaluate(state", "analyse(kavade.Game(state)"])
def test_other_threads_run_during_a_search_and_ctrl_c_ends_it(search):
    # The timer's thread can send the signal only if the endless search has released the GIL.
    assert python(f"""import os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
state = kavade.State("talluka")
try:
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    kavade.{search}, {ENDLESS})
except KeyboardInterrupt:
    print(len(kavade.evaluate(state, 1).moves) == len(state.actions()))""").stdout == "True\n"


def requests_in(monkeypatch, lines, **settings):
    requests = []

    def choose(state, request):
        requests.append(request)
        return state.action_ids()[0], 0.5

    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    kavade.serve(choose, game="teen-goti", **settings)
    return requests


def test_a_request_has_the_movers_time(monkeypatch):
    requests = requests_in(monkeypatch, ["position startpos moves b2", "go movetime 1000",
                                         "go p1time 1 p2time 30000 p2inc 1000", "go depth 3"])
    assert [request.seconds for request in requests] == [0.98, 1.7, None]


def test_a_request_has_the_options_and_the_history(monkeypatch, capsys):
    first, second = requests_in(
        monkeypatch, ["ugi", "go", "setoption name skill level value very high",
                      "setoption name Other value 1", "position startpos moves b2 a1", "go"],
        options={"Skill Level": 3})
    assert (first.options, first.history) == ({"Skill Level": "3"}, [])
    assert second.options == {"Skill Level": "very high", "Other": "1"}
    assert list(map(str, second.history)) == [".../.../... 1", ".../.g./... 2"]
    assert capsys.readouterr().out.endswith(
        "option name Skill Level type string default 3\nugiok\n"
        "info score 0.5000\nbestmove a1\ninfo score 0.5000\nbestmove b1\n")


def test_a_second_parameter_with_a_default_is_left_alone(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("go"))
    kavade.serve(lambda state, which=-1: state.actions()[which], game="teen-goti")
    assert capsys.readouterr().out == "bestmove c3\n"


@pytest.mark.parametrize("score", [-0.7, 35, float("nan"), None, "0.5"])
def test_a_score_that_cannot_be_used_is_warned_of(monkeypatch, capsys, score):
    def choose(state, *, request):
        assert request.options == {"Book": "false"}
        return "b2", score

    monkeypatch.setattr(sys, "stdin", io.StringIO("go"))
    with pytest.warns(UserWarning, match="from 0 to 1"):
        kavade.serve(choose, game="teen-goti", options={"Book": False})
    assert capsys.readouterr().out == "bestmove b2\n"
