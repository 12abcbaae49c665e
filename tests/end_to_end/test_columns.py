"""What the columns of a table, an entry list or a roster mean."""

import re

import pytest

from program import KAVADE, ROOT, games_in, json_lines, run, write

DATA = ROOT / "tests/data/columns"
EVENT = [DATA / "round1.kgn", "--entries", DATA / "entries.csv"]
HEADER = "Game,Player 1,Player 2,Result"
ROW = "Teen Goti,Mango club,Neem club,1-0"


def columns(*meanings):
    return [word for meaning in meanings for word in ("--column", meaning)]


def paired(entries, *words, code=0):
    done = run("pair", "--game", "teen-goti", "--entries", entries, *words, code=code)
    return sorted(re.findall(r'\[Player\d "(.*)"', done.stdout)), done.stderr


def standings(*words, code=0, **options):
    (table,) = json_lines(run("standings", "--json", *words, code=code, **options).stdout)
    return ({row["name"]: row["points"] for row in table["players"]},
            [doubt["code"] for doubt in table["doubts"]])


def codes(text):
    return [each["code"] for each in
            json_lines(run("validate", "--json", write("t.csv", text), code=None).stdout)[:-1]]


@pytest.mark.parametrize("answer", json_lines((DATA / "answers.jsonl").read_text()),
                         ids=lambda answer: answer["file"])
def test_each_input_gets_its_answer(answer):
    """`with` are more arguments, `points` the right table and `entrants` those of a list. `stop`
    asks for a doubt, and `refuse` is in the message that refuses a list."""
    if "entrants" in answer or "refuse" in answer:
        names, said = paired(DATA / answer["file"], code=2 * ("refuse" in answer))
        assert names == answer.get("entrants", []) and answer.get("refuse", "") in said
        return
    points, doubts = standings(answer["file"], *answer.get("with", []), cwd=DATA,
                               code=int("stop" in answer))
    assert doubts if "stop" in answer else points == answer["points"]


@pytest.mark.parametrize("text, meanings", [
    ("Zeit;Ihr Name;Gegner;Wer gewann?\n9:10;Mango club;Neem club;Neem club\n",
     ["ihr  name=Player 1", "Gegner=player2", "Wer gewann?=Winner"]),
    ('Answers\n\n"1. Table\nnumber",2. Who won? (a=b),3. Any remarks\n1,Neem club,fun\n',
     ["1. Table number=Table", "2. Who won? (a=b)=Winner"]),
    ("Table\tResult\tಗೆದ್ದವರು\n1\tsent\tNeem club\n", ["ಗೆದ್ದವರು=Winner", "Result=Other"]),
    ("Table,Who?,Notes\n1,Neem club,Neem club won\n", ["Who?=Winner"]),
    ("Table,Winner,Checked winner\n1,,Neem club\n", ["Checked winner=Winner"])])
def test_a_table_is_read_by_the_meanings(text, meanings):
    points, doubts = standings(write("t.csv", text), *EVENT, *columns(*meanings))
    assert (points["Neem club"], points["Mango club"], doubts) == (1, 0, [])


def test_a_row_that_has_the_words_of_a_heading_is_left_alone():
    write("t.csv", "Game,A,B,Won\nTeen Goti,A,B,B\n")
    (game,) = games_in("t.csv", *columns("A=Player1", "B=Player2", "Won=Winner"))
    assert (game["tags"]["Player1"], game["result"]) == ("A", "0-1")


@pytest.mark.parametrize("header, given, lacking", [
    ("When,Us,Them,Who won?", [], "Player1, Player2 and one of Winner, Result and Moves"),
    ("When,Us,Them,Who won?", ["Us=Player1", "Them=Player2"], "one of Winner, Result and Moves"),
    ("When,Us,Them,Winner", ["Us=Player1"], "Player2")])
def test_a_table_is_refused_with_its_headings_and_what_it_lacks(header, given, lacking):
    write("t.csv", header + "\n9:10,Mango club,Neem club,Neem club\n")
    said = run("standings", "t.csv", *EVENT, *columns(*given), code=1).stderr
    assert '"When"' in said and f"it lacks {lacking};" in said and "--column" in said


def test_a_mistyped_flag_does_not_pass_in_silence():
    write("t.csv", f"{HEADER},Rnd\n{ROW},1\n")
    assert "HEADING=MEANING" in run("validate", "t.csv", *columns("Rnd"), code=2).stderr
    assert '"Rond"' in run("validate", "t.csv", *columns("Rnd=Rond"), code=2).stderr
    assert '"Rd"' in run("validate", "t.csv", *columns("Rd=Round")).stderr
    assert not run("validate", "t.csv", *columns("Rnd=Round")).stderr
    assert '"Elo"' in paired(DATA / "entries.csv", *columns("Elo=Rating"))[1]


@pytest.mark.parametrize("heading, cell", [
    ("Notes", "0-1"), ("Notes", "draw"), ("Notes", "Red wins"), ("Comment", "Neem club won"),
    ("Notes", '"sorry, Neem actually won!"'), ("Notes", "Mango club lost"),
    ("Notes", "Neem club beat Mango club"), ("Notes", "won by Neem club"),
    ("Notes", "Winner: Neem club"), ("Notes", "should be 0-1"), ("Notes", "it was drawn"),
    ("Who won?", "Neem club"), ("ಟಿಪ್ಪಣಿ", "Mango club resigned")])
def test_a_cell_that_disagrees_is_a_doubt(heading, cell):
    assert codes(f"{HEADER},{heading}\n{ROW},{cell}\n") == ["other-result"]


@pytest.mark.parametrize("cell", [
    "1-0", "Mango club won", "Neem club lost", "Neem club won the toss", "Neem club", "7",
    "Neem club came late", "Mango club lost a token", "draw offered", "2026-11-14", "10:30"])
def test_any_other_cell_is_no_doubt(cell):
    assert codes(f"{HEADER},Notes\n{ROW},{cell}\n") == []


@pytest.mark.parametrize("headings, cells", [
    (",,,", ",Palm club,Teak club,1-0"), ("Home,Away,Score", "Palm club,Teak club,1-0"),
    ("Result 2", "1-0"), ("R2 Player 1,R2 Player 2,R2 Winner", "Palm club,Teak club,Palm club")])
def test_results_beside_the_table_are_a_doubt(headings, cells):
    assert codes(f"{HEADER},{headings}\n{ROW},{cells}\n") == ["other-result"]


@pytest.mark.parametrize("seats, result, expected", [
    ("Player 2,Player 1", "0-1", ["seat-order"]), ("Red,Green", "1-0", ["seat-order"]),
    ("Red,Green", "1/2-1/2", []), ("Red,Green", "Red wins", []), ("Green,Red", "1-0", [])])
def test_digits_under_seats_out_of_order_are_a_doubt(seats, result, expected):
    assert codes(f"Game,{seats},Result\nTeen Goti,Mango club,Neem club,{result}\n") == expected


@pytest.mark.parametrize("text, code", [
    ("Table,Red,Green,Result\n1,Neem club,Mango club,1-0\n", "seat-order"),
    ("Table,Winner,Notes\n1,Neem club,Mango club won\n", "other-result"),
    ("Player 1,Player 2,Winner,Notes\nMango club,Neem club,Mango club,Neem club won\n",
     "other-result")])
def test_a_row_that_leaves_its_game_to_the_pairings_has_its_doubts(text, code):
    assert code in standings(write("t.csv", text), *EVENT, code=1)[1]


@pytest.mark.parametrize("row, is_doubt", [
    ("Teen Goti,Mango club,Neem club,98450 12345", True), ("Teen Goti,Mango club,1-0", True),
    ("Teen Goti,Mango club,a@b.example,1-0", True), (ROW, False)])
def test_a_short_row_is_a_doubt_if_its_cells_have_slid(row, is_doubt):
    assert ("short-row" in codes(f"{HEADER},Phone\n{row}\n")) == is_doubt


@pytest.mark.parametrize("text", ["Name,School,Phone\nAsha,River,1\nBina,+91 98450 12345\n",
                                  "Name,Schule,Alter\nAsha,River,11\nBina,12\n"])
def test_a_short_row_of_a_list_is_refused_if_its_cells_have_slid(text):
    said = paired(write("l.csv", text), code=2)[1]
    assert "row 3" in said and '"Sch' in said and "12345" not in said
    assert paired(write("l.csv", text.rsplit(",", 1)[0] + ",Hill\n"))[0] == ["Asha", "Bina"]


@pytest.mark.parametrize("rival", ["Player's name", "Participant", "Team name", "Who is playing?",
                                   "Full name of the pupil (in capitals)"])
def test_two_columns_that_could_hold_the_entrants_are_refused(rival):
    write("l.csv", f"Entries\nEmail,Name,{rival}\nw@x.example,Teacher W,Asha\n,Teacher X,Bina\n")
    assert f'"Name" or "{rival}"' in paired("l.csv", code=2)[1]
    assert paired("l.csv", *columns(f"{rival}=Name"))[0] == ["Asha", "Bina"]
    assert paired("l.csv", *columns("Name=Name"))[0] == ["Teacher W", "Teacher X"]


@pytest.mark.parametrize("account", ["Teacher W", ""])
def test_in_a_forms_export_any_question_could_hold_the_entrants(account):
    write("l.csv", "Completion time,Name,ಹೆಸರು,Lunch\n"
                   f"9:01,{account},Asha,yes\n9:02,{account.replace('W', 'X')},Bina,yes\n")
    said = paired("l.csv", code=2)[1]
    assert '--column "ಹೆಸರು=Name"' in said and "Lunch" not in said
    assert paired("l.csv", *columns("ಹೆಸರು=Name"))[0] == ["Asha", "Bina"]


def test_a_first_and_a_last_name_are_a_rival_too():
    write("l.csv", "Name,First name,Surname\nTeacher W,Asha,Rao\nTeacher X,Bina,Das\n")
    assert '--column "Name=Other"' in paired("l.csv", code=2)[1]
    assert paired("l.csv", *columns("Name=Other"))[0] == ["Asha Rao", "Bina Das"]


@pytest.mark.parametrize("text", [
    "Name,Player's name\nAsha,\nBina,\n", "Name,Player's name\nAsha,Asha\nBina,bina\n",
    "Your name,Name of student\n,Asha\n,Bina\n", "Name,Team name\nAsha,Owls\nBina,Owls\n",
    "Name,School name,Parent's name\nAsha,Hill,Uma\nBina,Fort,Ravi\n"])
def test_one_column_that_could_hold_the_entrants_is_taken(text):
    assert paired(write("l.csv", text))[0] == ["Asha", "Bina"]


def test_a_list_with_no_name_is_refused_with_its_headings():
    write("l.csv", "ಹೆಸರು,Elo\nAsha,1500\nBina,1600\n")
    said = paired("l.csv", code=2)[1]
    assert '"ಹೆಸರು" and "Elo"' in said and "--column" in said
    assert paired("l.csv", *columns("ಹೆಸರು=Name", "Elo=Rating"))[0] == ["Asha", "Bina"]


def test_a_roster_is_read_by_the_meanings():
    write("r.csv", f"Bot,Run\nAsha,{KAVADE} engine\nBina,{KAVADE} engine\n")
    words = ["match", "--game", "teen-goti", "--roster", "r.csv", "--no-isolate", "--no-memory",
             "--depth", 1, "-o", "m.kgn", *columns("Bot=Name")]
    assert '--column "HEADING=Command"' in run(*words, code=2).stderr
    assert "Bina" in run(*words, *columns("Run=Command")).stdout
