import csv
import io
import re

from engines import built_in, match
from event import sheet
from program import ROOT, json_lines, run, write


def points(*words, **options):
    tables = json_lines(run("standings", "--json", *words, **options).stdout)
    return {table["game"]: [(player["name"], player["points"]) for player in table["players"]]
            for table in tables}


def test_the_whole_text_with_an_indian_script():
    sheets = (sheet(["ಕಾವೇರಿ", "North"], "1-0", Date="2026-12-24") +
              sheet(["North", "ಕಾವೇರಿ"], "1/2-1/2", Date="2026-12-25") +
              sheet(["North", "South"], "*", "", "b2"))
    assert run("standings", "-", stdin=sheets).stdout == """\
Teen Goti: 2 games

#  Player  Points  Games  Won  Drawn  Lost  DE  Buchholz    SB
1  ಕಾವೇರಿ      1.5      2    1      1     0             1  0.75
2  North      0.5      2    0      1     1             3  0.75

   Crosstable         1         2
1  ಕಾವೇರಿ              x  1.5 of 2
2  North       0.5 of 2         x

DE is direct encounter: the points from games between those who are level.
Buchholz adds up the opponents' points.
SB is Sonneborn-Berger: the opponents' points, weighted by the score against each.
In the crosstable, 1 of 2 is one point from two games.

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
    sheets = (sheet("AB", "1-0", "", won, Ruling="0-1 - 2nd phone call", Round=1) +
              sheet("AB", "1-0", "", "b2 b2", Ruling="½–½, sheet lost", Round=2) +
              sheet("AB", "1-0", "", won, Ruling="* to be replayed", Round=3))
    assert points("-", stdin=sheets) == {"teen-goti": [("B", 1.5), ("A", 0.5)]}


def test_a_ruling_typed_under_its_game_gets_a_warning():
    sheets = sheet("AB", "1-0").strip() + '\n[Ruling "0-1"]\n\n' + sheet("CD", "1-0")
    assert "this Ruling tag counts for" in run("standings", "-", stdin=sheets, code=1).stderr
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
    lines = [line for line in lines if "left out" in line]
    assert len(lines) == len(reasons) and all(map(str.__contains__, lines, reasons))
    assert points("--illegal", "forfeit", "--no-strict", "-", stdin=sheets,
                  code=1)["teen-goti"][0] == ("A", 1)


def test_names_that_are_the_same_join_and_close_ones_are_asked_about():
    names = ["Café club", "CAFE\u0301\u00a0 CLUB", "caféclub", "Cafe club", "Team 1", "Team 2"]
    sheets = "".join(sheet([name, "Rest"], "1-0", Round=n) for n, name in enumerate(names, 1))
    assert points("-", stdin=sheets)["teen-goti"][0] == ("Café club", 3)
    assert run("standings", "-", stdin=sheets).stderr == (
        'kavade: warning: "Café club" and "Cafe club" count as two players; are they one?\n')


def test_names_stay_text():
    sheets = sheet(["=1+1", '<b>, \\"x\\"'], "1-0") + sheet(["<i>", "<i>"], "1-0")
    text = run("standings", "--csv", "-", stdin=sheets, code=1).stdout
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["name"], row["points"]) for row in rows] == [("'=1+1", "1"), ('<b>, "x"', "0")]
    page = run("standings", "--html", "-", stdin=sheets, code=1).stdout
    assert "<b>" not in page and "<i>" not in page and "&#60;b&#62;" in page


def test_a_matchs_shards_add_up():
    engines = [built_in("greedy"), built_in("random")]
    words = ["--games", 20, "--seed", 1, "--depth", 1, "--name", "G", "--name", "R"]
    whole = match("talluka", engines, *words)["engines"][0]
    write("shards/notes.txt", "")
    for shard in (1, 2):
        match("talluka", engines, *words, "--shard", f"{shard}/2", "-o", f"shards/{shard}.kgn")
    assert points("shards")["talluka"][0] == ("G", whole["won"] + whole["drawn"] / 2)


def players(*words, **options):
    return json_lines(run("standings", "--json", *words, **options).stdout)[0]["players"]


def test_a_swiss_agrees_with_the_vectors():
    for vector in json_lines((ROOT / "tests/data/vectors/swiss.jsonl").read_text()):
        assert vector["standings"] == {
            row["name"]: [row[key] for key in ("rank", "points", "buchholz", "sonneborn_berger")]
            for row in players("--system", "swiss", "-", stdin=vector["kgn"])}


def test_direct_encounter_is_applied_again_to_those_that_it_leaves_level():
    # All four have 2 points. Among themselves A and B have 2, and C and D have 1.
    wins = ["BA", "AC", "AD", "BC", "DB", "CD", "CX", "DY"]
    rows = players("--tie-breaks", "de", "-", stdin="".join(sheet(pair, "1-0") for pair in wins))
    assert [(row["name"], row["rank"]) for row in rows[:4]] == list(zip("BACD", range(1, 5)))


def test_other_tie_breaks():
    sheets = (sheet("AX", "1/2-1/2") + sheet("AY", "1/2-1/2") + sheet("BX", "1-0") +
              sheet("BZ", "0-1") + sheet("ZY", "1-0"))
    rows = players("--tie-breaks", "wins,buchholz-cut1", "-", stdin=sheets)
    assert [(row["name"], row["buchholz_cut1"]) for row in rows[1:3]] == [("B", 2), ("A", 0.5)]
    assert "unknown tie-break" in run("standings", "--tie-breaks", "de,x", "-", code=2).stderr


def test_a_win_can_be_worth_the_same_at_a_table_of_any_size():
    def sheets(**tags):
        return (sheet("ABCD", "3-2-1-0", game="Chowka Bara", **tags) +
                sheet("EFG", "2-1-0", game="Chowka Bara", **tags))

    assert "--points share" in run("standings", "-", stdin=sheets()).stderr
    shared = points("--points", "share", "-", stdin=sheets())["chowka-bara"]
    assert dict(shared) == {"A": 1, "E": 1, "B": 0.666667, "F": 0.5, "C": 0.333333, "D": 0, "G": 0}
    assert points("-", stdin=sheets(System="swiss"))["chowka-bara"] == shared
    assert points("--points", "table", "-", stdin=sheets(System="swiss"))["chowka-bara"][0][1] == 3


def test_an_unknown_system_gets_a_warning():
    assert '"ladder"' in run("standings", "-", stdin=sheet("AB", "1-0", System="ladder")).stderr


def test_a_rating_is_shown_only_when_it_says_something():
    def games(count):
        return "".join(sheet("AB", "1-0" if number % 3 else "0-1", Round=number)
                       for number in range(1, count + 1))

    for words in ([], ["--html", "--show", "Rating"]):
        assert "±" not in run("standings", *words, "-", stdin=games(2)).stdout
        assert "±" in run("standings", *words, "-", stdin=games(12)).stdout
    assert players("-", stdin=games(2))[0]["rating_margin"] > 300


def test_a_ruling_shows_wherever_a_result_does():
    write("g.kgn", sheet("AB", "1-0", "", "b2 a1 b1 c3 b3", Ruling="0-1 outside help") +
          sheet("CD", "1-0", "", "b2 b2", Ruling="1-0 sheet lost"))
    for words in [["standings"], ["standings", "--html", "--show", "Reasons"],
                  ["standings", "--json"], ["standings", "--csv"], ["adjudicate"],
                  ["adjudicate", "--json"], ["replay"],
                  ["convert", "--to", "html", "--show", "Reasons"]]:
        done = run(*words, "g.kgn", code=None)
        assert all(text in done.stdout + done.stderr
                   for text in ("0-1 outside help", "1-0 sheet lost")), words
    assert "outside help" in run("replay", "--svg", "g.kgn").stdout


def test_an_entry_list_joins_aliases_and_parts_the_table():
    write("list.csv", "Name,Aliases,Age\nKaveri,ಕಾವೇರಿ/Cauvery,U10\nKaveru,,U8\nHill,,=U10\n")
    sheets = (sheet(["ಕಾವೇರಿ", "Hill"], "1-0") + sheet(["Kaveru", "cauvery"], "1/2-1/2") +
              sheet(["Hil", "Hill"], "0-1"))
    words = ["standings", "--no-strict", "--entries", "list.csv", "-"]
    done = run(*words, "--json", "--by", "age", stdin=sheets)
    assert done.stderr == ('kavade: -:13:1: warning: Hil v Hill: "Hil" is not on the entry list; '
                           "did you mean Hill? mend the name, or add it to the list "
                           "[unlisted-player]\n")
    assert [(table["group"],
             [(row["name"], row["rank"], row["points"]) for row in table["players"]])
            for table in json_lines(done.stdout)] == [
        ("U8", [("Kaveru", 1, 0.5)]), ("=U10", [("Hill", 1, 1)]), ("U10", [("Kaveri", 1, 1.5)]),
        ("", [("Hil", 1, 0)])]
    words += ["--show", "Age"]
    plain = run(*words, "--csv", stdin=sheets).stdout
    assert ",'=U10\n" in plain
    with open("excel.csv", "w") as out:
        run(*words, "--excel", stdin=sheets, stdout=out)
    with open("excel.csv", "rb") as saved:
        assert saved.read() == plain.replace("\n", "\r\n").encode("utf-8-sig")
    assert "are Age" in run(*words, "--by", "Club", code=2).stderr


def test_the_page_names_the_occasion_and_has_every_round_of_a_large_field():
    sheets = "".join(sheet([f"T{n}", f"T{(n + turn) % 40 + 40}"], "1-0", Round=turn + 1,
                           Event="Winter meet", Date="2026-12-25")
                     for turn in range(9) for n in range(40))
    page = run("standings", "--html", "-", stdin=sheets).stdout
    assert "<h1>Winter meet</h1>" in page and "after round 9, 2026-12-25" in page
    assert len(re.findall(r"<td>[01] v \d+</td>", page)) == 720
