import os
import resource
import signal
import statistics
from pathlib import Path

import pytest

from engines import built_in, match
from program import ROOT, games_in, json_lines, limited, run, start

VECTORS = json_lines((ROOT / "tests/data/vectors/singhasan-values.jsonl").read_text())
SMALL = ["--game", "singhasan", "--rules", "path=8"]


def vectors_for(path):
    return [vector for vector in VECTORS if vector["rules"].startswith(f"path={path} ")]


def views_of(vectors, *words):
    records = "".join('[Game "singhasan"] [Rules "{rules}"] [Setup "{position}"] *\n'.format(
        **vector) for vector in vectors)
    done = run("adjudicate", "--evaluate", "--json", *words, "-", stdin=records)
    return [ruling["evaluation"] for ruling in json_lines(done.stdout)]


def values(*words):
    return [line.split() for line in run("moves", "--evaluate", *words).stdout.splitlines()]


def solved():
    run("solve", *SMALL)
    table, = Path("tables").iterdir()
    return table


@pytest.mark.parametrize("path", [8, pytest.param(12, marks=pytest.mark.optimised_only)])
def test_the_table_agrees_with_the_vectors(path):
    run("solve", "--game", "singhasan", "--rules", f"path={path}")
    for view, vector in zip(views_of(vectors_for(path)), vectors_for(path), strict=True):
        assert view["certainty"] == "proven"
        assert view["scores"][0] == pytest.approx(vector["light"], abs=1e-4)
    for vector in [vector for vector in vectors_for(path) if "moves" in vector][:12]:
        lines = values("--game", "singhasan", "--rules", vector["rules"], "--position",
                       vector["position"])
        scores = {move: float(score) for move, score, _ in lines}
        assert list(scores.values()) == sorted(scores.values(), reverse=True)
        assert {word for _, _, word in lines} == {"exact"}
        assert scores == pytest.approx(vector["moves"], abs=1e-4)


def test_with_no_table_the_default_board_is_estimated_closely():
    vectors = vectors_for(24)
    errors = [abs(view["scores"][0] - vector["light"])
              for view, vector in zip(views_of(vectors, "--depth", 1), vectors, strict=True)]
    assert statistics.mean(errors) < 0.008
    assert run("moves", "--evaluate", "--depth", 1, "--game", "singhasan").stderr == ""


@pytest.mark.optimised_only
def test_other_boards_say_that_they_are_rough_until_they_are_solved():
    record = '[Game "singhasan"] [Rules "path=8"] 2: P2 *\n' * 2
    done = run("analyse", "-", "--depth", 1, stdin=record)
    assert done.stderr.count("rough") == 1 and "(estimates)" in done.stderr
    assert 'kavade solve --game singhasan --rules "path=8 offset=0 entry=any"' in done.stderr
    solved()
    done = run("analyse", "-", stdin=record)
    assert "rough" not in done.stderr and "(exact)" in done.stderr
    assert "[%eval 0.487]" in done.stdout
    assert "(exact)." in run("play", *SMALL, "-o", "g.kgn", stdin="hint\n").stdout


@pytest.mark.parametrize("damage", [
    lambda old: old[:-1], lambda old: old + b"\0", lambda old: b"",
    lambda old: old.replace(b"table 1", b"table 2"),
    lambda old: old[:999_999] + bytes([old[999_999] ^ 1]) + old[1_000_000:]])
@pytest.mark.optimised_only
def test_a_damaged_table_is_never_used_and_is_made_again(damage):
    table = solved()
    sound = table.read_bytes()
    table.write_bytes(damage(sound))
    done = run("moves", "--evaluate", "--depth", 1, *SMALL)
    assert "exact" not in done.stdout and f"{table} is damaged" in done.stderr
    run("solve", *SMALL, "--jobs", 1)
    assert table.read_bytes() == sound
    assert "already" in run("solve", *SMALL).stdout


@pytest.mark.optimised_only
def test_only_the_exact_level_plays_from_the_table():
    def games(level, name):
        match("singhasan", [built_in(level)] * 2, "--rules", "path=8", "--games", 2, "--depth", 1,
              "--seed", 1, "-o", name)
        return [[action.get("move") for action in game["actions"]] for game in games_in(name)]

    done = run("engine", "--level", "exact", *SMALL, stdin="isready\n", code=2)
    assert "kavade solve" in done.stderr
    before = games("search", "before.kgn")
    solved()
    assert games("search", "after.kgn") == before != games("exact", "exact.kgn")
    for report in json_lines(run("analyse", "exact.kgn", "--json", "-o", "a.kgn").stdout):
        assert report["exact"] and [player["lost"] for player in report["players"]] == [0, 0]


@pytest.mark.optimised_only
def test_a_solve_that_cannot_finish_leaves_nothing():
    done = run("solve", "--game", "singhasan", "--rules", "path=60 offset=1", code=2)
    assert "GB of memory" in done.stderr and "on disk" in done.stderr
    run("solve", *SMALL, preexec_fn=limited(resource.RLIMIT_FSIZE, 99_999), code=2)
    with start("solve", "--game", "singhasan", "--rules", "path=16") as solver:
        assert "needs" in solver.stderr.readline() and "sweep 1" in solver.stderr.readline()
        solver.send_signal(signal.SIGINT)
        assert solver.wait() == 2
    assert os.listdir("tables") == []


def test_the_other_games_have_no_table():
    assert "always exact" in run("solve", "--game", "teen-goti").stdout
    assert "too large" in run("solve", "--game", "talluka", code=2).stderr
    assert values("--game", "teen-goti")[0] == ["b2", "1.00000", "exact"]


@pytest.mark.optimised_only
def test_tables_go_in_the_cache_folder(monkeypatch):
    monkeypatch.delenv("KAVADE_TABLES")
    monkeypatch.setenv("XDG_CACHE_HOME", os.path.abspath("cache"))
    run("solve", *SMALL)
    assert len(os.listdir("cache/kavade")) == 1


@pytest.mark.optimised_only
def test_two_solves_at_once_both_succeed_and_leave_one_table():
    solvers = [start("solve", *SMALL) for _ in range(2)]
    assert [solver.wait() for solver in solvers] == [0, 0]
    assert len([path for path in Path.cwd().rglob("*") if path.is_file()]) == 1
