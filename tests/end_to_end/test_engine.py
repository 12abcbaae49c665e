import re
import subprocess
from pathlib import Path

import pytest

from engines import CAPTURER, FIRST_MOVE, built_in, faulty
from program import GAMES, KAVADE, run


def answers(script, *flags):
    return run("engine", *flags, stdin=script.replace(";", "\n") + "\n").stdout.splitlines()


@pytest.mark.parametrize("level", ["random", "greedy", "search"])
def test_its_name_includes_its_level(level):
    lines = answers("ugi\r;nonsense;isready now", "--level", level)
    assert re.fullmatch(f"id name Kavade .* {level}", lines[0])
    assert lines[-2:] == ["ugiok", "readyok"]


def test_the_referee_may_name_the_game_and_the_rules():
    lines = answers("setoption name Game value chowka-bara;setoption name Rules value players=3;"
                    "position startpos moves 2: c1-e1 1:;go depth 2")
    assert re.fullmatch(r"info depth 2 nodes \d+ time \d+ nps \d+ score 0\.\d+ pv e3-e4", lines[-2])
    assert lines[-1] == "bestmove e3-e4"


def test_it_answers_the_queries_of_other_referees():
    ask = ";query p1turn;query gameover;query result;"
    shuffle = " a1-a2 c3-c2 a2-a1 c2-c3"
    placed = "position startpos moves a1 c3 b1 c1 b3 a3"
    lines = answers(placed + shuffle + ask + placed + shuffle * 2 + ask +
                    "position startpos moves b2 a1 b1 c3 b3" + ask, "--game", "teen-goti")
    assert lines == ["response " + word for word in
                     "true false none true true draw false true p1win".split()]


def test_it_passes_when_it_must():
    assert answers("position fen 24=LS,E=LP/LC 1 2;go depth 1")[-1] == "bestmove pass"


def test_a_bad_position_is_reported_and_not_played_from():
    lines = answers("position startpos moves b2 b2;go depth 1", "--game", "teen-goti")
    assert "already holds" in lines[0] and lines[-1] == "bestmove none"


@pytest.mark.parametrize("go", ["go infinite", "go movetime 600000", "go depth 60"])
def test_it_is_ready_and_stops_while_it_searches(go):
    with subprocess.Popen([KAVADE, "engine", "--game", "talluka"], text=True, bufsize=1,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        def reply_to(line):
            print(line, file=engine.stdin)
            return next(heard for heard in engine.stdout if not heard.startswith("info"))
        assert reply_to(go + "\nisready") == "readyok\n"
        assert re.fullmatch(r"bestmove \w\d-\w\d\n", reply_to("stop"))
        print(go + "\nquit", file=engine.stdin)
        assert engine.wait(timeout=60) == 0


@pytest.mark.parametrize("engine, game", [*[(built_in("search"), game) for game in GAMES],
                                          (FIRST_MOVE, "singhasan"), (CAPTURER, "chowka-bara")])
def test_our_engines_pass_the_check(engine, game):
    *steps, verdict = run("check-engine", engine, "--game", game).stdout.splitlines()
    assert all(step.startswith("ok ") for step in steps) and "follows the protocol" in verdict


@pytest.mark.parametrize("fault, step, words", [
    ("never-ready", "isready", "sent no readyok"),
    ("illegal", "go with clocks", "that is one of "),
    ("twice", "go with clocks", "a second bestmove"),
    ("exit", "go with clocks", "exited with status 1"),
    ("ignore-quit", "quit", "still running")])
def test_the_check_names_the_step_that_fails(fault, step, words):
    report = run("check-engine", faulty(fault), "--game", "teen-goti", code=1).stdout
    assert f"FAIL  {step}\n      expected: " in report and words in report


def test_the_check_advises_on_a_score_that_it_cannot_use():
    for fault, outcome in [("per-cent", "note"), ("centipawns", "ok  ")]:
        assert f"{outcome}  info score" in run("check-engine", faulty(fault), "--game",
                                               "teen-goti").stdout
        Path("misbehaved").unlink()


def test_a_program_that_cannot_be_run_is_not_an_engine_at_fault():
    assert "cannot run" in run("check-engine", "./absent", "--game", "talluka", code=2).stderr


@pytest.mark.parametrize("level", ["random", "greedy", "search"])
@pytest.mark.parametrize("game, opening, move", [
    ("teen-goti", "", "b1"), ("talluka", "", "c7-c6"), ("chowka-bara", " moves 4: 2:", "c1-e1"),
    ("singhasan", " moves 2:", "P2")])
def test_it_obeys_searchmoves_and_ends_with_its_figures(level, game, opening, move):
    lines = answers(f"position startpos{opening};go searchmoves z9 {move} {move} depth 2",
                    "--game", game, "--level", level)
    assert lines[-1] == f"bestmove {move}" and re.search(r"nodes \d+ time \d+ nps \d", lines[-2])
    assert ("score 0.0000" in lines[-2]) == ((game, level) == ("teen-goti", "search"))


def test_quit_ends_a_search_but_a_script_that_asks_for_a_depth_gets_it():
    script = "position startpos moves 2:;go {};quit"
    assert answers(script.format("depth 3"))[-2].startswith("info depth 3 ")
    nodes = int(re.search(r"nodes (\d+)", answers(script.format("movetime 600000"))[-2])[1])
    assert nodes <= 256


@pytest.mark.parametrize("move", ["b2", "0000", "none"])
def test_under_a_referee_with_no_rules_an_illegal_move_forfeits(move):
    assert answers(f"position startpos moves b2 {move};query gameover;query result", "--game",
                   "teen-goti")[-2:] == ["response true", "response p1win"]


def test_a_referee_that_will_never_throw_is_told_so():
    done = run("engine", stdin="position startpos\nquery gameover\ngo depth 1\n", code=2)
    assert "has throws" in done.stderr and "has throws" in done.stdout
