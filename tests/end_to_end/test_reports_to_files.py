"""-o on the commands whose output is a report, and the size of what a long game makes."""

import shutil
from pathlib import Path

import pytest

from engines import built_in
from program import SAMPLES, json_lines, peak_memory, run, write

REPORTS = [*[[command, *form.split()] for command in ("standings", "season")
             for form in ("", "--html", "--json")], ["standings", "--csv"],
           ["score"], ["score", "--json"], ["replay", "--svg"], ["replay"]]


@pytest.fixture
def games():
    shutil.copy(SAMPLES / "tournament/round1.kgn", "meet.kgn")
    run("match", "--game", "teen-goti", "--engine", built_in("random"), "--engine",
        built_in("greedy"), "--games", 2, "--depth", 1, "-o", "match.kgn")
    return lambda words: "match.kgn" if words[0] == "score" else "meet.kgn"


@pytest.mark.parametrize("words", REPORTS, ids=" ".join)
def test_a_report_replaces_an_older_one_but_never_games(words, games):
    printed = run(*words, games(words)).stdout
    for _ in range(2):
        assert run(*words, games(words), "-o", "report").stdout == ""
        assert Path("report").read_text() == printed
    run(*words, "missing.kgn", "-o", "report", code=2)
    assert Path("report").read_text() == printed
    for name in ("meet.kgn", "match.kgn"):
        before = Path(name).read_bytes()
        assert "holds games" in run(*words, games(words), "-o", name, code=2).stderr
        assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", ["list.csv", "sent/chat.txt"])
def test_a_report_replaces_no_input(name):
    write("list.csv", "Name,Age\nNorth A,9\nRiver A,10\n")
    write("sent/chat.txt", "North A beat River A\n")
    before = Path(name).read_bytes()
    done = run("season", "-r", "sent", "--game", "talluka", "--entries", "list.csv",
               "-o", f"./{name}", code=2)
    assert "is an input" in done.stderr and Path(name).read_bytes() == before


@pytest.mark.parametrize("text", ["09/01/2027, 10:41 - Parent: North A beat River A\n",
                                  "Name,Age\nNorth A,9\n", "\nनाम,विजेता\n"])
@pytest.mark.parametrize("words", [["standings"], ["season", "--csv"]])
def test_a_report_replaces_nothing_that_somebody_wrote(words, text):
    write("mine.txt", text)
    done = run(*words, SAMPLES / "tournament/round1.kgn", "-o", "mine.txt", code=2)
    assert "already exists" in done.stderr and Path("mine.txt").read_text() == text


def test_an_output_replaces_only_its_own_kind():
    meet = SAMPLES / "annotated/talluka.kgn"
    kinds = [*[["convert", meet, "--to", form] for form in ("html", "booklet", "decisions")],
             ["replay", meet, "--svg"], ["replay", meet],
             *[["standings", SAMPLES / "tournament/round1.kgn", form]
               for form in ("--html", "--json")]]
    for old in kinds:
        before = write("out", run(*old).stdout).read_bytes()
        for new in kinds:
            run(*new, "-o", "out", code=0 if new == old else 2)
            assert Path("out").read_bytes() == before
        run("page", "-o", "out", code=0 if old == kinds[0] else 2)
    run(*kinds[2], "-o", "rows")
    run("convert", SAMPLES / "annotated/chowka-bara.kgn", "--to", "decisions", "-o", "rows")


def test_the_next_entry_list_is_never_replaced():
    words = ["season", SAMPLES / "tournament", "--game", "teen-goti", "--csv", "-o", "next.csv"]
    run(*words)
    edited = Path("next.csv").read_text() + "Lake club\n"
    write("next.csv", edited)
    assert "already exists" in run(*words, code=2).stderr
    assert Path("next.csv").read_text() == edited


def long_game(cycles, note=""):
    moves = " ".join(f"{move} {note}" for move in "a1-a2 c3-c2 a2-a1 c2-c3".split())
    return write("long.kgn", f'[Game "Teen Goti"]\n[Setup ".gr/.r./grg 1"]\n{moves * cycles} *\n')


def test_a_booklet_draws_its_board_once():
    booklet = run("convert", "--to", "booklet", long_game(25, "{[#]}")).stdout
    assert booklet.count("<figure>") > 100 and len(booklet.encode()) / 100 < 1400
    used = {part[:part.index("'")] for part in booklet.split("<use href='#")[1:]}
    assert used and all(booklet.count(f" id='{each}'") == 1 for each in used)


def test_a_pages_preview_of_a_long_game_is_cut_short():
    game = long_game(1000, "{[#]}")
    page = run("convert", "--to", "html", game).stdout
    assert len(page) < len(run("page").stdout) + 2 * game.stat().st_size + 220_000
    assert "Open this file in a browser to see 1 game more." in page


def test_a_long_games_json_is_whole():
    text = long_game(1000).read_text()
    games = json_lines(run("convert", "--to", "jsonl", "--detail", "-", stdin=text * 2).stdout)
    assert [len(game["actions"]) for game in games] == [4000, 4000]


@pytest.mark.optimised_only
def test_memory_does_not_grow_with_the_output():
    assert peak_memory("convert", "--to", "json", "--detail", long_game(40_000)) < 60
    assert peak_memory("convert", "--to", "booklet", long_game(8_000, "{[#]}")) < 60
