import re
import subprocess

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
    assert re.fullmatch(r"info depth 2 nodes \d+ time \d+ score 0\.\d+ pv e3-e4", lines[-2])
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
    assert "note  info score" in run("check-engine", faulty("centipawns"), "--game",
                                     "teen-goti").stdout


def test_a_program_that_cannot_be_run_is_not_an_engine_at_fault():
    assert "cannot run" in run("check-engine", "./absent", "--game", "talluka", code=2).stderr
