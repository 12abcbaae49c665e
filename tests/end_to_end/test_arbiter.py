"""Absences, appeals, rounds under way, teams, and what a published page shows."""

import csv
import io
import re

import pytest

from event import sheet
from program import ROOT, json_lines, run, write

LIST = """Name,School,Age,Phone
A,North,U12,555-0101
B,South,U12,555-0102
C,north,U14,555-0103
D,South,U14,555-0104
E,North,U14,555-0105
F,,U14,555-0106
"""


def tables(text, *words, code=0):
    return json_lines(run("standings", "-", "--json", *words, stdin=text, code=code).stdout)


def by_name(text, *words):
    return {row["name"]: row for row in tables(text, *words)[0]["players"]}


def test_absences_in_a_swiss_agree_with_the_vectors():
    for vector in json_lines((ROOT / "tests/data/vectors/swiss-absences.jsonl").read_text()):
        rows = by_name(vector["kgn"], "--tie-breaks", "buchholz,buchholz-cut1,sb")
        for name, figures in vector["tie_breaks"].items():
            assert rows[name].items() >= figures.items(), name


@pytest.mark.parametrize("absent, result, termination, moves, shares", [
    ("2", "3-0-2-1", "unrecorded", "", [1, 0, 2 / 3, 1 / 3]),
    ("rao, b", "3-0-2-1", "no show", "", [1, 0, 2 / 3, 1 / 3]),
    ("Seat 2", "3-0-2-1", "normal", "out2 out4 out3", [1, 0, 2 / 3, 1 / 3]),
    ("2", "2-0-1-0", "unrecorded", "", [1, 0, 2 / 3, 1 / 3]),
    ("2 4", "1-0-0-0", "unrecorded", "", [1, 0, 2 / 3, 0]),
    ("Rao, B and 4", "3-0-2-1", "normal", "out2 out4 out3", [1, 0, 2 / 3, 0])])
def test_an_absent_seat_scores_nothing_and_meets_nobody(absent, result, termination, moves, shares):
    names = ["A", "Rao, B", "C", "D"]
    rows = by_name(sheet(names, result, termination, moves, "Chowka Bara", Absent=absent),
                   "--points", "share", "--strict")
    assert [rows[name]["points"] for name in names] == pytest.approx(shares, abs=1e-4)
    assert (rows["Rao, B"]["opponents"], rows["Rao, B"]["rating"]) == ([], None)
    assert "Rao, B" not in [rival["name"] for rival in rows["A"]["opponents"]]
    assert rows["A"]["rating"] > rows["C"]["rating"] and rows["A"]["won"] == 1


@pytest.mark.parametrize("form", [
    "Game: Chowka Bara\nPlayer 1: A\nPlayer 2: B\nPlayer 3: C\n1. 2: c1-e1\nResult: 1-2-0\n"
    "Termination: resignation\nabsent: C\nAppeal: 2-1-0 bus\n",
    "Game,Player 1,Player 2,Player 3,Result,Absent,Appeal\nChowka Bara,A,B,C,1-2-0,3,2-1-0 bus\n"])
def test_a_sheet_or_a_table_can_have_an_absence_and_an_appeal(form):
    rows = by_name(form, "--strict")
    assert (rows["A"]["points"], rows["C"]["opponents"]) == (2, [])


@pytest.mark.parametrize("tags, counts", [
    ({"Ruling": "0-1-2 late", "Appeal": "1-2-0 bus"}, "1-2-0"),
    ({"Ruling": "*", "Appeal": "1-2-0"}, "1-2-0"),
    ({"Ruling": "what?", "Appeal": "1-2-0"}, "1-2-0"),
    ({"Ruling": "0-1-2", "Appeal": "* void"}, "*"), ({"Ruling": "0-1-2", "Appeal": "pending"}, "*"),
    ({"Appeal": "0-1-2", "appeal": "1-0-2"}, "*"), ({"Ruling": "1-0"}, "*"),
    ({"Absent": "1"}, "*"), ({"Absent": "Z"}, "*"), ({"Absent": "2 3"}, "2-0-0")])
def test_adjudicate_and_standings_agree_on_what_counts(tags, counts):
    text = sheet("ABC", "2-1-0", game="Chowka Bara", **tags)
    assert json_lines(run("adjudicate", "-", "--json", stdin=text).stdout)[0]["counts"] == counts
    said = run("adjudicate", "-", stdin=text).stdout
    assert ("standings leave it out" in said) == ("standings count" not in said) == (counts == "*")
    (table,) = tables(text, code=None)
    rows = sorted(table["players"], key=lambda row: row["name"])
    assert ("-".join(str(row["points"]) for row in rows) or "*") == counts


def test_a_ruling_and_its_appeal_are_both_shown():
    text = sheet("AB", "1-0", Ruling="0-1 late", Appeal="1-0 bus")
    for words in (["adjudicate"], ["adjudicate", "--json"], ["standings"], ["standings", "--json"],
                  ["standings", "--html", "--show", "Reasons"]):
        shown = run(*words, "-", stdin=text).stdout
        assert "0-1 late" in shown and "1-0 bus" in shown


def test_a_round_counts_once_a_game_of_it_is_decided():
    def of_round(number, *game):
        return sheet(*game, Round=number, System="swiss")

    first = (of_round(1, "AB", "1-0") + of_round(1, "CD", "0-1", "no show") +
             of_round(1, "E", "1-0", "bye"))
    second = (of_round(2, "C", "1-0", "bye") + of_round(2, "AD", "*", "") +
              of_round(2, "EB", "*", ""))
    assert by_name(first + second) == by_name(first)
    assert "Round 2 is not counted yet" in run("standings", "-", stdin=first + second).stdout
    text = first + second + of_round(2, "AD", "1-0")
    assert (tables(text)[0]["partly_played"], by_name(text)["C"]["points"]) == (2, 1)
    assert "during round 2" in run("standings", "-", "--html", stdin=text).stdout
    assert "partly" not in run("standings", "-", stdin=text + of_round(2, "EB", "1-0")).stdout


def test_a_round_that_has_not_begun_is_one_line_among_the_games_left_out():
    text = sheet("AB", "1-0", Round=1) + "".join(
        sheet(players, "*", "", Round=number) for number, players in
        [(1, "CD"), (2, "AC"), (2, "BD"), (2, "EF")])
    assert run("standings", "-", stdin=text).stdout.split("Left out:\n")[1] == (
        "  -, game 2 (round 1): it has no result yet\n"
        "  -: round 2 of Teen Goti is paired, with no result yet at its 3 tables\n")
    assert len(tables(text)[0]["left_out"]) == 4


def test_a_page_speaks_of_rounds_tables_and_players_and_not_of_files():
    def at(table, *game, **tags):
        return sheet(*game, Round=1, Table=table, **tags)

    write("private.kgn", at(1, "AB", "1-0", Ruling="0-1 cheated") +
          at(2, "CD", "1-0", Ruling="0-1 late", Appeal="1-0 bus") +
          at(3, "EF", "1-0", Ruling="0-1 late", Appeal="0-1 appeal rejected") +
          at(4, "GH", "1-0", "", "b2 b2") + at(5, "IJ", "*", "") +
          at(6, "KL", "1-0", Ruling="* cheated") + at(1, "AB", "1-0", Ruling="* typed twice") +
          sheet("AC", "*", "", Round=2) + sheet("BD", "*", "", Round=2))
    entries = write("list.csv", "\n".join("ABCDEFGHIJKL"))
    done = run("standings", "private.kgn", "--entries", entries, "--html", code=1)
    assert re.findall('class="note">(.*)</p>', done.stdout.replace("&#39;", "'")) == [
        "Round 1, table 1: A (0) v B (1), by the director's ruling.",
        "Round 1, table 2: C (1) v D (0), as decided on appeal. "
        "The director had ruled C (0) v D (1).",
        "Round 1, table 3: E (0) v F (1), by the director's ruling, which stood on appeal.",
        "Round 1, table 4, G v H: the score sheet is being checked.",
        "Round 1, table 5, I v J: the result is still to come.",
        "Round 1, table 6, K v L: the director has set this game aside.",
        "Round 2 is paired, and its results are still to come."]
    assert not re.search("private|cheated|illegal", done.stdout)
    assert "private.kgn, game 4" in done.stderr


def teams_of(table):
    return [(team["rank"], team["name"], team["points"], team["members"])
            for team in table["teams"]]


def test_teams_are_ranked_by_their_members_points_and_then_by_their_best():
    text = sheet("BA", "1-0") + sheet("BF", "1-0") + sheet("CD", "1-0") + sheet("EF", "1-0")
    words = ["--entries", write("list.csv", LIST), "--teams", "school"]
    assert teams_of(tables(text, *words)[0]) == [(1, "South", 2, ["B", "D"]),
                                                 (2, "North", 2, ["C", "E", "A"])]
    assert teams_of(tables(text, *words, "--best", 1)[0])[1] == (2, "North", 1, ["C"])
    done = run("standings", "-", *words, "--csv", stdin=text)
    assert 'no School is given for "F"' in done.stderr
    assert {row["name"]: row["team_rank"] for row in csv.DictReader(io.StringIO(done.stdout))} == {
        **dict.fromkeys("BD", "1"), **dict.fromkeys("ACE", "2"), "F": ""}


@pytest.mark.parametrize("form", [[], ["--html"]])
def test_the_teams_come_before_the_players(form):
    shown = run("standings", "-", "--entries", write("list.csv", LIST), "--teams", "School", *form,
                stdin=sheet("AB", "1-0")).stdout
    assert shown.index("Members who count") < shown.index("Buchholz")


def test_over_several_games_a_win_is_worth_one():
    text = sheet("BA", "1-0") + sheet("DC", "1-0") + sheet("AFBD", "3-2-1-0", game="Chowka Bara")
    *_, overall = tables(text, "--entries", write("list.csv", LIST), "--teams", "School")
    assert teams_of(overall) == [(1, "South", 2.33333, ["B", "D"]), (2, "North", 1, ["A", "C"])]


def test_a_page_shows_only_what_is_meant_to_be_published():
    def shown(*words, code=0):
        return run("standings", "-", "--entries", write("list.csv", LIST), *words,
                   stdin=sheet("AB", "1-0"), code=code)

    page = shown("--html").stdout
    assert "U12" not in page and "South" in page and "555-01" not in page and "Rating" not in page
    page = shown("--html", "--show", "phone").stdout
    assert "555-0101" in page
    assert "555-0101" in shown("--json").stdout and "555-0101" not in shown("--csv").stdout
    assert "School, Age and Phone" in shown("--html", "--show", "Fone", code=2).stderr


@pytest.mark.parametrize("contact", ["98450 12345", "Mother: +91-9845012345", "asha@example.org"])
def test_the_text_has_contact_details_only_when_asked(contact):
    def text(*words):
        entries = write("list.csv", f"Name,Age,Notes\nA,12,\nB,13,{contact}\n")
        return run("standings", "-", "--entries", entries, *words, stdin=sheet("AB", "1-0")).stdout

    assert "Age" in text() and "Notes" not in text() and contact not in text()
    assert contact in text("--show", "Notes")
