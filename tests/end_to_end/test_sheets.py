"""The director's commands on sheets as volunteers type them."""

import shutil

import pytest

from program import ROOT, WON, json_lines, run, write

SHEETS = ROOT / "tests/data/sheets"
CLUBS = '[Player1 "North club"]\n[Player2 "River club"]\n'
NAMED = WON.replace("\n", "\n" + CLUBS, 1)


def points(*words, **options):
    table = json_lines(run("standings", "--json", *words, **options).stdout)[0]
    return {player["name"]: player["points"] for player in table["players"]}


@pytest.mark.parametrize("sheet", sorted(SHEETS.iterdir()), ids=lambda path: path.name)
def test_each_form_gets_the_rulings_and_standings_of_the_clean_file(sheet):
    for command in ("validate", "adjudicate", "standings"):
        typed, clean = (run(command, "-", stdin=path.read_text())
                        for path in (sheet, SHEETS / "clean.kgn"))
        assert (typed.stdout, typed.stderr) == (clean.stdout, "")


@pytest.mark.parametrize("words", [["standings"], ["adjudicate"], ["audit"], ["filter"], ["replay"],
                                   ["convert", "--to", "jsonl"]], ids=lambda words: words[0])
def test_every_command_says_when_it_passes_over_play(words):
    unknown_form = "Board two, North against River: first b2 a1 b1 c3 b3\n"
    assert "looks like play" in run(*words, "-", stdin=NAMED + unknown_form + NAMED,
                                    code=int("standings" in words)).stderr
    assert "looks like play" not in run(*words, "-", stdin=NAMED + "Round 2\n" + NAMED).stderr


@pytest.mark.parametrize("name", ["turns.csv", "one-column.csv", "chat-android.txt"])
def test_fmt_leaves_an_export_alone_and_convert_makes_kgn_of_it(name):
    path = shutil.copy(SHEETS / name, name)
    assert "left as it was" in run("fmt", "--write", path).stderr
    assert open(path, "rb").read() == (SHEETS / name).read_bytes()
    assert run("convert", "--to", "kgn", path).stdout == run("fmt", SHEETS / "clean.kgn").stdout


def test_a_tables_title_rows_are_not_dropped_in_silence():
    path = shutil.copy(SHEETS / "games-with-semicolons.csv", "games.csv")
    done = run("convert", "--to", "kgn", path, "-o", path, code=1)
    assert "title rows" in done.stderr and "left as it was" in done.stderr


def test_a_folder_counts_the_sheets_that_it_passes_over():
    for name in ("a.kgn", "b.txt", "c.TXT", "d.csv", "e.png"):
        write(f"sheets/{name}", WON)
    assert "skipped 3 files in sheets (1 .csv, 2 .txt)" in run("validate", "sheets").stderr


def test_a_bye_has_no_opponent_whatever_the_seat_is_called():
    bye = '[Game "Teen Goti"][Player1 "North club"][Player2 "{}"][Termination "bye"] {}\n'
    for other in ("No opponent", "Hill club"):
        assert points("-", stdin=bye.format(other, "1-0")) == {"North club": 1}
    assert points("-", stdin=bye.format("", "1/2-0")) == {"North club": 0.5}
    assert "doubtful-bye" in run("standings", "-", stdin=bye.format("", "0-1"), code=1).stderr


def test_a_double_forfeit_is_two_losses():
    sheet = "Game,Player1,Player2,Result,Termination\nTalluka,A,B,0-0,absent\n"
    players = json_lines(run("standings", "--json", "-", stdin=sheet).stdout)[0]["players"]
    scores = [(p["points"], p["lost"], p["opponents"][0]["points"]) for p in players]
    assert scores == [(0, 1, 0)] * 2


@pytest.mark.parametrize("ending, fault", [
    ("1. b2 1-0", "needs a Termination"), ("1. b2 1-1", "no finishing order"),
    ("1. b2\nHill club won", "fits no seat"), ("1. b2; 2. a1", "starts a comment"),
    ('[Rulling "1-0"] 1. b2', "did you mean Ruling")])
def test_a_game_left_out_is_listed_with_its_real_fault(ending, fault):
    text = run("standings", "-", stdin='[Game "Teen Goti"]\n' + CLUBS + ending, code=None).stdout
    assert fault in text.split("Left out:")[1] and "unfinished" not in text


def test_suggest_points_into_a_table():
    rows = (SHEETS / "turns.csv").read_text().splitlines(keepends=True)
    for typed, gap in ((rows[:12] + rows[11:], False), (rows[:11] + rows[12:], True)):
        findings = json_lines(run("validate", "--suggest", "--json", "-", stdin="".join(typed),
                                  code=1).stdout)
        best = next(each for each in findings if "suggestions" in each)["suggestions"][0]
        assert (best["line"], best.get("gap", False)) == (12 if gap else 13, gap)
