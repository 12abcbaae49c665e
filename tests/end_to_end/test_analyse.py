import functools
from pathlib import Path

import pytest

from engines import FIRST_MOVE, built_in, faulty, match
from program import FAULTY, GAMES, ROOT, SAMPLES, WON, games_in, json_lines, run, write
from terminal import Terminal

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@functools.cache
def teen_goti_value(board, mover, plies=12):
    """For the mover, by a model that shares nothing with the program."""
    rival = "r" if mover == "g" else "g"
    if any(all(board[point] == rival for point in line) for line in LINES):
        return -1
    steps = [(None, to) for to in range(9)] if board.count(mover) < 3 else [
        pair for a, b, c in LINES for pair in [(a, b), (b, a), (b, c), (c, b)]
        if board[pair[0]] == mover]
    boards = ["".join(mover if point == to else "." if point == start else board[point]
                      for point in range(9)) for start, to in steps if board[to] == "."]
    return max(-teen_goti_value(after, rival, plies - 1) for after in boards) if plies else 0


def value_of(position):
    return teen_goti_value(position[:-2].replace("/", ""), "gr"[int(position[-1]) - 1], 20)


@pytest.mark.parametrize("engine", [[], ["--engine", built_in("search")]], ids=len)
def test_in_teen_goti_exactly_the_moves_that_lower_the_value_are_marked(engine):
    match("teen-goti", [built_in("random")] * 2, "--games", 40, "--depth", 1, "-o", "m.kgn")
    run("analyse", "m.kgn", *engine, "-o", "a.kgn")
    run("validate", "--strict", "a.kgn")
    verdicts = set()
    for game in games_in("a.kgn"):
        before = game["start"]
        for action in game["actions"]:
            lowers = -value_of(action["position"]) < value_of(before)
            assert ("marks" in action) == ("variations" in action) == lowers
            if lowers:
                assert -value_of(action["variations"][0][0]["position"]) == value_of(before)
            verdicts.add(lowers)
            before = action["position"]
    assert verdicts == {True, False}


def notes_in(line):
    for action in line:
        yield from action.get("comments", []) + action.get("marks", [])
        for variation in action.get("variations", []):
            yield from notes_in(variation)


@pytest.mark.parametrize("game", GAMES)
def test_the_authors_notes_stay_and_ours_do_not_double(game):
    path = SAMPLES / f"annotated/{game}.kgn"
    once = run("analyse", path, "--nodes", 300).stdout
    run("validate", "--strict", "-", stdin=once)
    ours = list(notes_in(games_in("-", stdin=once)[0]["actions"]))
    assert all(note in ours for note in notes_in(games_in(path)[0]["actions"]))
    shallow = run("analyse", path, "--depth", 1).stdout
    for earlier in (once, shallow):
        assert run("analyse", "-", "--nodes", 300, stdin=earlier).stdout == once


def test_what_the_author_adds_to_our_notes_survives():
    once = run("analyse", "-", stdin='[Game "Teen Goti"] b1 {[%eval 0.7] mine}').stdout
    edited = once.replace("[%mark 4]}", "[%mark 4] so it is}").replace(")", " {I see})")
    again = run("analyse", "-", stdin=edited).stdout
    for text in ["{[%eval 0.7] mine}", "{so it is}", "{I see}", "[%loss 1.00]", "(1. b2"]:
        assert again.count(text) == 1


def test_luck_is_told_from_play():
    # Light needs a 1 to win and gets it, with no choice to make.
    record = ('[Game "singhasan"][Rules "offset=5"][Setup "5=DS,24=LS,E=LP/LC,E=DP/DC 1 ?"]'
              " 1: SE 1-0")
    report, = json_lines(run("analyse", "-", "--json", "-o", "a.kgn", stdin=record).stdout)
    light, dark = report["players"]
    # Each side makes its 1 in 2 turns of 7, so the first to try wins 7 times in 12.
    assert light["luck"] == pytest.approx(5 / 12, abs=0.04)
    assert (light["lost"], dark["lost"], dark["luck"]) == (0, 0, 0)


def test_a_game_for_four_is_analysed():
    match("chowka-bara", [built_in("random")] * 2, "--rules", "players=4", "--games", 1,
          "--max-moves", 40, "-o", "m.kgn")
    report, = json_lines(run("analyse", "m.kgn", "--depth", 1, "--json", "-o", "m.kgn").stdout)
    assert len(report["players"]) == 4 and all(player["luck"] for player in report["players"])
    run("validate", "--strict", "m.kgn")


@pytest.mark.parametrize("output", ["games.kgn", "notes.kgn", "new.kgn", "new.json", "-"])
@pytest.mark.parametrize("engine", ["./absent", FIRST_MOVE, faulty("once")])
def test_an_engine_that_analyses_no_game_writes_nothing(engine, output):
    files = {"games.kgn": FAULTY + WON + WON, "notes.kgn": "earlier work"}
    for name, text in files.items():
        write(name, text)
    done = run("analyse", "games.kgn", "--engine", engine, "-o", output, code=2)
    assert done.stderr.endswith("so nothing is written\n") and done.stdout == ""
    assert {path.name: path.read_text() for path in Path().glob("*.*")} == files


def test_an_engine_that_fails_later_costs_no_record():
    path = write("games.kgn", WON + '[Game "Talluka"] *\n')
    done = run("analyse", path, "--engine", built_in("exact"), "-o", path, code=2)
    assert "1 game not analysed" in done.stderr
    assert [len(game["actions"]) for game in games_in(path)] == [5, 0]
    assert path.read_text().count("[Analysis ") == 1


def test_an_interrupted_analysis_is_kept_beside_earlier_work():
    write("notes.kgn", "earlier work")
    games = write("games.kgn", WON + '[Game "Talluka"] *\n')
    with Terminal("analyse", games, "--movetime", 60_000, "-o", "notes.kgn") as terminal:
        terminal.wait_for("Lost by choices")
        terminal.type("\x03")
        assert terminal.finish() == 2
        assert "the unfinished work is in" in terminal.text()
    assert Path("notes.kgn").read_text() == "earlier work"
    kept = Path("notes.kgn.unsaved-1").read_text()
    assert (kept.count("[Game "), kept.count("[Analysis ")) == (2, 1)


def test_ctrl_c_ends_the_wait_for_typed_games():
    with Terminal("analyse", "-") as terminal:
        wait = Path(f"/proc/{terminal.process.pid}/stat")
        terminal.wait_until(lambda: "(kavade) S" in wait.read_text())
        terminal.type("\x03")
        assert terminal.finish() != 0


def test_a_terminal_shows_progress_and_then_the_accounts():
    with Terminal("analyse", write("won.kgn", WON), "-o", "a.kgn") as terminal:
        assert terminal.finish() == 0
        assert b"game 1 of 1, action 1 of 5, in won.kgn" in terminal.raw
        assert "Lost by choices" in terminal.text() and "action" not in terminal.text()


def test_an_evaluation_stands_apart_and_is_proven_only_where_it_is():
    records = WON + '[Game "Teen Goti"] b2 *\n[Game "Talluka"] *\n[Game "Chowka Bara"] *\n'
    plain = json_lines(run("adjudicate", "--json", "-", stdin=records).stdout)
    rulings = json_lines(run("adjudicate", "--json", "--evaluate", "--nodes", 999, "-",
                             stdin=records).stdout)
    views = [ruling.pop("evaluation", None) for ruling in rulings]
    assert rulings == plain and views[0] is None and views[1]["scores"] == [1, 0]
    assert [view["certainty"] for view in views[1:]] == ["proven", "estimate", "estimate"]
    text = run("adjudicate", "--evaluate", "--nodes", 999, "-", stdin=records).stdout
    assert text.count("proven") == 1


@pytest.mark.parametrize("note", ["{I think [%eval 0.3]}", "{[%eval 0.3]}"])
def test_an_authors_score_and_analysis_tag_outlive_a_second_run(note):
    text = '[Game "Teen Goti"] [Analysis "by the coach"] b2 {[%eval 0.7]} a1 *'
    once = run("analyse", "-", stdin=text).stdout
    edited = run("fmt", "-", stdin=once.replace("2. a1", note + " 2. a1")).stdout
    twice = run("analyse", "-", stdin=edited).stdout
    assert all(kept in twice for kept in (note, "{[%eval 0.7]}", '[Analysis "by the coach"]'))
    assert twice.count("[%eval") == edited.count("[%eval")


def test_the_first_releases_unsigned_scores_count_as_the_authors():
    old = ROOT / "tests/data/released/1.0.0/analysed.kgn"
    again = run("analyse", old, "--nodes", 100).stdout
    comments = games_in("-", stdin=again)[0]["actions"][1]["comments"]
    assert comments == ["[%eval 0.5]", "[%eval 0.5] [%by kavade]"]
