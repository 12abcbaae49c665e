"""Whatever the number of threads, a command prints the same, in the same order."""

from pathlib import Path

import pytest

from engines import FIRST_MOVE, built_in
from program import FAULTY, RECORDS, SAMPLES, WON, run, write


def outcome(*words):
    done = run(*words, code=None)
    return done.returncode, done.stdout, done.stderr


def mixed_games():
    """All four games, with a faulty one, an unusual board and a Teen Goti position set up."""
    samples = [path.read_text() for path in sorted((SAMPLES / "annotated").iterdir())]
    rough = '[Game "Singhasan Sangram"][Rules "path=10"] 1. 3: P3 2. 2: S2 *\n\n'
    set_up = '[Game "Teen Goti"][Setup "g../.r./..g 2"] a1 *\n\n'
    return write("games.kgn", "\n".join([rough, set_up, *samples, FAULTY, rough, WON]))


@pytest.mark.parametrize("command", [
    ["validate"], ["validate", "--json"], ["convert", "--to", "kgn"], ["convert", "--to", "json"],
    ["convert", "--to", "jsonl"], ["convert", "--to", "decisions"]], ids=" ".join)
def test_reading_many_games(command):
    sheets = (RECORDS / "illegal.kgn").read_text() + (RECORDS / "legal.kgn").read_text()
    files = [write("many.kgn", sheets * 8), "absent.kgn",
             write("latin.kgn", b'[Event "Caf\xe9"]' + WON.encode()),
             write("binary.kgn", bytes(99)), "many.kgn"]
    alone = outcome(*command, *files, "--jobs", 1)
    assert alone[0] == 2 and "absent.kgn" in alone[2] and len(alone[1]) > 100_000
    assert outcome(*command, *files, "--jobs", 3) == alone


@pytest.mark.parametrize("command", [
    ["analyse"], ["puzzles"], ["convert", "--to", "decisions", "--evaluate"],
    ["analyse", "--engine", built_in("greedy")]], ids=lambda words: " ".join(words[:2]))
def test_searching_many_games(command):
    words = [*command, mixed_games(), "--nodes", 50]
    alone = outcome(*words, "--jobs", 1)
    assert alone[0] == 1 and alone[1] and "occupied-point" in alone[2]
    assert outcome(*words, "--jobs", 4) == alone


@pytest.mark.parametrize("game", ["singhasan", "chowka-bara", "talluka"])
def test_threads_share_one_game(game):
    engines = [word for level in ("greedy", "random") for word in ("--engine", built_in(level))]
    run("match", "--game", game, *engines, "--games", 1, "--depth", 1, "--seed", 1, "-o", "one.kgn")
    words = ["analyse", "one.kgn", "--nodes", 100, "--json"]
    alone = outcome(*words, "--jobs", 1)
    assert alone[0] == 0 and "[%better" in alone[1]
    for jobs in (2, 3, 64):
        assert outcome(*words, "--jobs", jobs) == alone


def test_threads_share_a_game_with_variations():
    for path in sorted((SAMPLES / "annotated").iterdir()):
        words = ["analyse", path, "--nodes", 100]
        assert outcome(*words, "--jobs", 4) == outcome(*words, "--jobs", 1)


def test_an_engine_that_always_fails_is_given_up_on_alike():
    words = ["analyse", write("games.kgn", WON * 12), "--engine", FIRST_MOVE]
    alone = outcome(*words, "--jobs", 1)
    assert alone[2].count("info score") == 3 and "failed in 3 games in a row" in alone[2]
    assert outcome(*words, "--jobs", 6) == alone


def test_a_game_is_analysed_alike_whatever_came_before_it():
    games = [path.read_text() for path in sorted((SAMPLES / "annotated").iterdir())]
    each = [run("analyse", "-", "--nodes", 200, stdin=game).stdout for game in games]
    twice = "\n".join(games * 2)
    assert run("analyse", "-", "--nodes", 200, "--jobs", 1, stdin=twice).stdout == "".join(each * 2)


def test_a_file_that_is_its_own_input_is_replaced_whole():
    path = write("many.kgn", WON * 5000)
    expected = run("convert", path, "--to", "kgn", "--jobs", 1).stdout
    run("convert", path, "--to", "kgn", "--jobs", 3, "-o", path)
    assert Path(path).read_text() == expected
