import csv
import io

from engines import built_in, match
from program import json_lines, run, write


def sheet(players, result, termination="unrecorded", moves="", game="Teen Goti", **tags):
    tags.update({f"Player{seat}": name for seat, name in enumerate(players, 1)})
    lines = [f'[{name} "{value}"]' for name, value in
             {"Game": game, "Termination": termination, **tags}.items()]
    return "\n".join(lines) + f"\n{moves} {result}\n\n"


def points(*words, **options):
    tables = json_lines(run("standings", "--json", *words, **options).stdout)
    return {table["game"]: [(player["name"], player["points"]) for player in table["players"]]
            for table in tables}


def test_the_whole_text_with_an_indian_script():
    sheets = (sheet(["ಕಾವೇರಿ", "North"], "1-0") + sheet(["North", "ಕಾವೇರಿ"], "1/2-1/2") +
              sheet(["North", "South"], "*", "", "b2"))
    assert run("standings", "-", stdin=sheets).stdout == """\
Teen Goti: 2 games

#  Player  Points  Games  Won  Drawn  Lost  DE  Buchholz    SB  Rating (95%)
1  ಕಾವೇರಿ      1.5      2    1      1     0             1  0.75     +73 ± 419
2  North      0.5      2    0      1     1             3  0.75     -73 ± 419

   Crosstable      1      2
1  ಕಾವೇರಿ           x  1.5/2
2  North       0.5/2      x

DE is direct encounter and SB Sonneborn-Berger. Ratings are Elo from the table's mean.

Left out:
  -, game 3: the game is unfinished, with Red to play
"""


def test_byes_no_shows_and_larger_tables_count():
    sheets = (sheet(["A"], "1-0", "bye") + sheet(["B", "BYE"], "1/2-1/2", "bye") +
              sheet(["B", "C"], "0-1", "no show") + sheet("ABC", "0-2-1", game="Chowka Bara"))
    assert points("-", stdin=sheets) == {"teen-goti": [("C", 1), ("A", 1), ("B", 0.5)],
                                         "chowka-bara": [("B", 2), ("C", 1), ("A", 0)]}


def test_the_board_outranks_a_claim_and_a_ruling_outranks_both():
    won = "b2 a1 b1 c3 b3"
    done = run("standings", "-", stdin=sheet("AB", "0-1", "", won), code=1)
    assert 'counts as 1-0, not as the "0-1" that it claims' in done.stderr
    sheets = (sheet("AB", "1-0", "", won, Ruling="0-1 - 2nd phone call") +
              sheet("AB", "1-0", "", "b2 b2", Ruling="½–½, sheet lost") +
              sheet("AB", "1-0", "", won, Ruling="* to be replayed"))
    assert points("-", stdin=sheets) == {"teen-goti": [("B", 1.5), ("A", 0.5)]}


def test_a_ruling_typed_under_its_game_gets_a_warning():
    sheets = sheet("AB", "1-0").strip() + '\n[Ruling "0-1"]\n\n' + sheet("CD", "1-0")
    assert "warning: this Ruling tag counts for" in run("standings", "-", stdin=sheets).stderr
    assert run("standings", "-", stdin=sheets.replace("\n", "\n\n")).stderr == ""


def test_every_game_left_out_is_listed_with_its_reason():
    reasons = {"illegal": sheet("AB", "1-0", "", "b2 b2"), "not named": sheet("A", "1-0"),
               "Termination tag": sheet("AB", "1-0", ""), "every seat": sheet("AA", "1-0"),
               "unknown game": sheet("AB", "1-0", game="Ludo"),
               "Ruling": sheet("AB", "1-0", Ruling="A wins"),
               '"Ruling" cannot be read': "[Ruling 0-1 late]\n" + sheet("AB", "1-0"),
               '"Ruling" is given twice': '[Ruling "0-1"]\n' + sheet("AB", "1-0", Ruling="1-0"),
               '"Player2" is given twice': '[Player2 "C"]\n' + sheet("AB", "1-0")}
    sheets = "".join(reasons.values())
    lines = run("standings", "--csv", "-", stdin=sheets, code=1).stderr.splitlines()
    assert len(lines) == len(reasons) and all(map(str.__contains__, lines, reasons))
    assert points("--illegal", "forfeit", "-", stdin=sheets, code=1)["teen-goti"][0] == ("A", 1)


def test_names_that_are_the_same_join_and_close_ones_are_asked_about():
    names = ["Café club", "CAFE\u0301\u00a0 CLUB", "caféclub", "Cafe club", "Team 1", "Team 2"]
    sheets = "".join(sheet([name, "Rest"], "1-0") for name in names)
    assert points("-", stdin=sheets)["teen-goti"][0] == ("Café club", 3)
    assert run("standings", "-", stdin=sheets).stderr == (
        'kavade: warning: "Café club" and "Cafe club" count as two players; are they one?\n')


def test_names_stay_text():
    sheets = sheet(["=1+1", '<b>, \\"x\\"'], "1-0") + sheet(["<i>", "<i>"], "1-0")
    rows = list(csv.DictReader(io.StringIO(run("standings", "--csv", "-", stdin=sheets).stdout)))
    assert [(row["name"], row["points"]) for row in rows] == [("'=1+1", "1"), ('<b>, "x"', "0")]
    page = run("standings", "--html", "-", stdin=sheets).stdout
    assert "<b>" not in page and "<i>" not in page and "&#60;b&#62;" in page


def test_a_matchs_shards_add_up():
    engines = [built_in("greedy"), built_in("random")]
    words = ["--games", 20, "--seed", 1, "--depth", 1, "--name", "G", "--name", "R"]
    whole = match("talluka", engines, *words)["engines"][0]
    write("shards/notes.txt", "")
    for shard in (1, 2):
        match("talluka", engines, *words, "--shard", f"{shard}/2", "-o", f"shards/{shard}.kgn")
    assert points("shards")["talluka"][0] == ("G", whole["won"] + whole["drawn"] / 2)
