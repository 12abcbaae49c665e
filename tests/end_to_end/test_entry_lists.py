"""Entry lists as forms, spreadsheets and chats give them."""

import re

import openpyxl
import pytest

from event import players_of, tags_of
from program import run, write


def pair(text, code=0):
    return run("pair", "--game", "teen-goti", "--entries", write("list", text), code=code)


def entrants_in(done):
    return sorted(name for tags in tags_of(done.stdout) for name in players_of(tags))


@pytest.mark.parametrize("text", [
    "Sl No;Name of the student;Class\n1;Hill A;7\n2;North A;8\n",
    "Names for the cup\nTeam name,Coach\nHill A,x\nNorth A,y\n",
    "Surname,First name,School name\nA,Hill,Town\nA,North,Fort\n",
    "Name,School name\nHill A,Town\nNorth A,Fort\n",
    "Winter meet\nStudent's name\nHill A\nNorth A\n",
    "Name,Club\nHill A,Hill\n\nClub,Player name\nNorth,North A\n",
    "1) Hill A\n2) North A\n", "(1) Hill A\n(2) North A\n", "1 Hill A\n2 North A\n",
    "1.\tHill A\n2.\tNorth A\n", "• Hill A\n• North A\n", "Our teams:\n1.Hill A\n2.North A\n",
])
def test_the_names_are_found(text):
    assert entrants_in(pair(text)) == ["Hill A", "North A"]


@pytest.mark.parametrize("names", [["Rao, A", "Rao, B"], ["10 A", "9 B"], ["Hill A", "No Name XI"]])
def test_a_plain_list_keeps_its_lines(names):
    assert entrants_in(pair("\n".join(names))) == names


@pytest.mark.parametrize("text, message", [
    ("Hill A,Town school\nNorth A,Fort school\n", "no column is headed Name"),
    ("Asha,KV\nBala,DPS\n", "no column is headed Name"),
    ("Team name, School name\nA, X\nB, Y\n", 'under "Team name" or "School name"'),
    ("1,Hill A\n2,North A\n", "no column is headed Name"),
    ("Player,School name\nHill A,Town\nNorth A,Fort\n", "no column is headed Name"),
    ("Full name,School name\nHill A,Town\nNorth A,Fort\n", "no column is headed Name"),
    ("Name,Joins\nHill A,1\nNorth A,46025\n", "row 3: Joins"),
    ("Name,Leaves\nHill A,1001\n", "row 2: Leaves takes a round's number, up to 1000"),
    ("Name,Absent\nHill A,2/4/26\n", "looks like a date"),
    ("Name,Rating\nHill A,980\nNorth A,1.620\n", 'row 3: the Rating "1.620"'),
    ("Name,Club\nHill A,Hill\nHill B,-do-\n", "row 3: a ditto mark"),
    ("Name," + ",".join(f"c{n}" for n in range(16_000)) + "\nHill A\n", "at most 200 columns"),
], ids=lambda value: value[:30])
def test_what_is_unclear_is_refused(text, message):
    assert message in pair(text, code=2).stderr


def test_a_row_that_looks_like_a_section_gets_a_remark():
    assert 'row 3: "Withdrawn" is taken as an entrant' in pair("Name\nA\nWithdrawn\nB\n").stderr


def test_rounds_may_be_parted_by_slashes():
    assert entrants_in(pair("Name,Absent\nA,1/3/5\nB,2/4\nC,\n")) == ["B", "C"]


def test_every_tab_with_names_is_read():
    book = openpyxl.Workbook()
    book.active.append(["School name", "Phone"])
    book.active.append(["Town school", 1])
    for title, name in (("U12", "Hill A"), ("U14", "North A")):
        tab = book.create_sheet(title)
        tab.append(["Name", "Rating"])
        tab.append([name, 1500])
    book.save("list.xlsx")
    words = ["pair", "--game", "teen-goti", "--entries", "list.xlsx"]
    done = run(*words)
    assert entrants_in(done) == ["Hill A", "North A"] and "Sheet has no column" in done.stderr
    book["U14"]["B2"] = "high"
    book.save("list.xlsx")
    assert "list.xlsx:U14!B2" in run(*words, code=2).stderr


def test_a_phone_number_after_a_name_is_left_out():
    typed = ("1. Mango club 9000000001\n2. Class 7 - 9000000002\n3. Palm A., +91 90000 00003\n"
             "4. Lake 7 (080) 2000 0004\n5. Class of 2026\n6. Teak 12 90000 00006\n"
             "7. Under 12 years\n8. Year ೭\n")
    done = run("pair", "--game", "teen-goti", "--entries", write("list.txt", typed))
    assert sorted(re.findall(r'Player. "(.*)"', done.stdout)) == [
        "Class 7", "Class of 2026", "Lake 7", "Mango club", "Palm A.", "Teak 12",
        "Under 12 years", "Year ೭"]
    assert done.stderr.count("the phone number beside") == 5


@pytest.mark.parametrize("rest", [
    "9000000001 (father)", "- 9000000001 - 7B", "9000000001/9000000002", "9000000001 9000000002",
    "(90000 00001) class 7", "೯೦೦೦೦೦೦೦೦೧", "ph. 9000000001", "- mother: 9000000001", "- 12 yrs",
    "age 12", "(age 12) 9000000001", "(7B, 12yrs)", "उम्र १२"])
def test_a_phone_number_or_an_age_is_found_anywhere_in_a_line(rest):
    typed = write("list.txt", f"1. Mango club {rest}\n2. +91 90000 00003 Neem club\n")
    done = run("pair", "--game", "teen-goti", "--entries", typed)
    assert entrants_in(done) == ["Mango club", "Neem club"]


def test_a_column_of_names_loses_phone_numbers_and_ages_too():
    done = pair("Name,School\nMango club 9000000001,Town\nNeem club (12 yrs),Fort\n")
    assert entrants_in(done) == ["Mango club", "Neem club"]
    assert "the phone number beside" in done.stderr and "the age beside" in done.stderr


def test_a_round_that_was_saved_with_a_phone_number_still_counts():
    entries = write("list.csv", "Name,School\nMango club 9000000001,Town\nNeem club,Fort\n")
    saved = write("round.kgn", '[Game "Teen Goti"]\n[Round "1"]\n[Player2 "Neem club"]\n'
                  '[Player1 "Mango club 9000000001"]\n[Termination "unrecorded"]\n\n1-0\n')
    for form in [], ["--html"], ["--csv"]:
        shown = run("standings", "--entries", entries, saved, *form).stdout
        assert "Mango club" in shown and "9000000001" not in shown


def test_two_entrants_who_differ_only_by_a_phone_number_are_refused():
    done = pair("Name,School\nMango club 9000000001,Town\nMango club,Fort\n", code=2)
    assert "tell them apart in another way" in done.stderr


@pytest.mark.parametrize("heading", ["", "Name\n", "Singhasan names\n"])
@pytest.mark.parametrize("rest", [
    "", " mango.club@example.org", " (e-mail: m@example.org)", " <m@example.org>", " DOB 12/3/2014",
    " - 12.03.14", " 9000000001"])
def test_a_numbered_list_gives_only_its_names(heading, rest):
    done = pair(f"{heading}1. Mango club{rest}\n2. Neem club\n")
    assert entrants_in(done) == ["Mango club", "Neem club"]


def test_a_name_that_was_copied_from_a_chat_loses_its_stamp():
    done = pair("Mango club\n[02/01/27, 8:10:11 AM] Desk: Neem club\nPalm club\nTeak club\n")
    assert sorted(entrants_in(done)) == ["Mango club", "Neem club", "Palm club", "Teak club"]


def test_several_names_on_a_line_are_refused_in_plain_words():
    assert "put one on each line" in pair("Mango club, Neem club, Palm club\n", code=2).stderr
