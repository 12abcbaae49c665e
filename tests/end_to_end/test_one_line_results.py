"""Results as people send them: in one line, and corrected in any words."""

import html
import re

import pytest

from event import sheet
from program import json_lines, run, write
from school_chat import SchoolDay


def blank(players, table, number=1, game="Teen Goti"):
    return sheet(players, "*", "", game=game, Round=number, Table=table, System="swiss")


PAIRINGS = blank(["North A", "Lake 7"], 1) + blank(["Rao, A", "ಕಾವೇರಿ"], 2)


def outcome(text, pairings=PAIRINGS, name="lines.txt"):
    """Returns those who scored, and the lines of the doubts."""
    done = run("standings", "--json", write("round.kgn", pairings), write(name, text), code=None)
    (table,) = json_lines(done.stdout)
    assert done.returncode == bool(table["doubts"]), done.stderr
    return ({row["name"]: row["points"] for row in table["players"] if row["points"]},
            [doubt["line"] for doubt in table["doubts"]])


def chat(*messages):
    """A message is its minute, its sender and its text."""
    return "".join(f"14/11/2026, 10:{minute:02} - {sender}: {text}\n"
                   for minute, sender, text in messages)


@pytest.mark.parametrize("line", [
    "Lake 7 beat North A", "lake 7 def. north a.", "Lake 7 bt North A 🎉", "North A lost to Lake 7",
    "Lake 7 won against North A", "Lake 7 1-0 North A", "North A 0 - 1 Lake 7", "Table 1 0-1",
    "Lake 7 vs North A 1-0", "Table 1: Lake 7 won", "Round 1 Table 1: Lake 7 won", "Board ೧: ೦-೧",
    "Round: 1, Table: 1, Result: 0-1", "Round 1\n- Table 1: Lake 7 wins",
    "Final: Lake 7 beat North A", "Teen Goti semi-final: Lake 7 beat North A",
    "*Table 1:* *Lake 7* won"])
def test_each_form_is_read_in_a_file_and_in_a_chat(line):
    assert outcome(line) == outcome(chat((1, "Desk", line))) == ({"Lake 7": 1}, [])


@pytest.mark.parametrize("line", [
    "Lake 7 ने North A को हराया।", "North A को Lake 7 ने हरा दिया", "Lake 7, North A से जीती",
    "North A के ख़िलाफ़ Lake 7 जीत गया", "North A Lake 7 से हारा", "Lake 7 से North A हार गई",
    "टेबल 1 विजेता Lake 7", "दौर १ मेज़ १: Lake 7 जीता", "राउंड 1 मे\u095b नं. 1: ०-१",
    "राउंड 1 के नतीजे\nमेज 1: Lake 7 की जीत", "North A बनाम Lake 7 0-1",
    "Lake 7 ಅವರು North A ಅವರನ್ನು ಸೋಲಿಸಿದರು", "North A ಅವರನ್ನು Lake 7 ಸೋಲಿಸಿದಳು.",
    "Lake 7 North A ವಿರುದ್ಧ ಗೆದ್ದರು", "North A ವಿರುದ್ಧ Lake 7 ಗೆದ್ದರು",
    "North A ಅವರು Lake 7 ಎದುರು ಸೋತರು", "Lake 7 ವಿರುದ್ಧ North A ಸೋತನು",
    "ಸುತ್ತು ೧ ಮೇಜು ೧: Lake 7 ಗೆದ್ದರು", "ಟ\u0cc6\u0cd5ಬಲ್\u200c 1: ವಿಜೇತರು Lake 7"])
def test_hindi_and_kannada_forms_are_read_in_any_word_order(line):
    assert outcome(line) == outcome(chat((1, "Desk", line))) == ({"Lake 7": 1}, [])


@pytest.mark.parametrize("line", [
    "Lake 7 और North A बराबर", "Lake 7 और North A का मैच ड्रॉ रहा।", "टेबल 1: ड्रॉ",
    "Lake 7 ಮತ್ತು North A ಸಮ", "Lake 7 ಮತ್ತು North A ಡ್ರಾ", "ಟೇಬಲ್ 1: ಡ್ರಾ"])
def test_hindi_and_kannada_draws(line):
    assert outcome(line) == ({"Lake 7": 0.5, "North A": 0.5}, [])


@pytest.mark.parametrize("line", [
    "Lake 7 ने North A को नहीं हराया", "Lake 7 ने North A को हराया?", "टेबल 1: Lake 7 नहीं जीता",
    "क्या Lake 7 ने North A को हराया", "Lake 8 ने North A को हराया", "टेबल १: Lake 7 हारा",
    "टेबल 1 बराबर", "Lake 7 जीता", "Lake 7 North A हराया", "ಟೇಬಲ್ 1: Lake 7 ಗೆದ್ದರಾ",
    "Lake 7 ಅವರು North A ಅವರನ್ನು ಸೋಲಿಸಲಿಲ್ಲ", "Lake 7 ಮತ್ತು North A ಸಮ ಅಲ್ಲ",
    "Lake 7 North Aನನ್ನು ಸೋಲಿಸಿದರು"])
def test_a_negated_or_unclear_hindi_or_kannada_line_is_a_doubt(line):
    scored, doubts = outcome("Table 2 0-1\n" + line)
    assert doubts == [2] and not {"Lake 7", "North A"} & set(scored)


@pytest.mark.parametrize("message, is_doubt", [
    ((2, "Desk", "गलती हो गई"), True), ((2, "Desk", "ಸರಿ ಇಲ್ಲ"), True),
    ((50, "Coach", "मेज़ २ गलत है"), True), ((50, "Coach", "मेज़ १ गलत है"), False),
    ((50, "Coach", "ಕಾವೇರಿಯ ಫಲಿತಾಂಶ ತಪ್ಪು"), True), ((50, "Coach", "वह ಕಾವೇರಿ। उलटा लिखा"), True),
    ((2, "Desk", "बधाई हो ಕಾವೇರಿ।"), False)])
def test_corrections_in_hindi_and_kannada(message, is_doubt):
    assert outcome(chat((1, "Desk", "ಟೇಬಲ್ 2: ಕಾವೇರಿ ಗೆದ್ದರು"), message)) == (
        ({}, [2]) if is_doubt else ({"ಕಾವೇರಿ": 1}, []))


@pytest.mark.parametrize("language", ["en", "kn", "hi"])
def test_the_lines_on_a_printed_sheet_can_be_sent_back(language):
    def last_note(pairings):
        page = run("pair", "--language", language, "--round", 1, "--html",
                   write("printed.kgn", pairings)).stdout
        note = html.unescape(re.findall(r'<p class="key">\{(.*?)\}</p>', page)[-1])
        return note.split(": ", 1)[1]

    lines = last_note(blank(["North A", "Lake 7"], 1)).split(" / ")
    assert [outcome(line) for line in lines] == [
        ({"North A": 1}, []), ({"Lake 7": 1}, []), ({"North A": 0.5, "Lake 7": 0.5}, [])]
    four = blank("ABCD", 1, game="Chowka Bara")
    assert outcome(last_note(four).replace("A, B, C, D", "C, A, D, B"), four) == (
        {"C": 3, "A": 2, "D": 1}, [])


def test_a_draw_a_name_with_a_comma_and_a_cell():
    halves = ({"Rao, A": 0.5, "ಕಾವೇರಿ": 0.5}, [])
    assert outcome("ಕಾವೇರಿ drew with Rao, A") == outcome("Table 2: draw") == halves
    for text in ['Round,Result\n1,"Rao, A drew with ಕಾವೇರಿ"\n', '"Rao, A drew with ಕಾವೇರಿ"\n']:
        assert outcome(text, name="form.csv") == halves


def test_a_larger_table_is_given_in_its_order_of_finishing():
    pairings = blank("ABCD", 1, game="Chowka Bara")
    assert outcome("Table 1: C, A, D, B", pairings) == ({"C": 3, "A": 2, "D": 1}, [])
    for line in ["Table 1: C won", "Table 1: C, A, D", "C beat A"]:
        assert outcome(line, pairings) == ({}, [1])


def test_the_seats_stay_as_they_were_paired():
    entries = ["--entries", write("list.txt", "A\nB\nC\nD\n")]
    pairings = write("round.kgn", blank("AB", 1) + blank("CD", 2))
    lines, rows = "B beat A\nC beat D\n", "Table,Result\n1,0-1\n2,1-0\n"
    assert (run("pair", *entries, pairings, write("lines.txt", lines)).stdout ==
            run("pair", *entries, pairings, write("rows.csv", rows)).stdout)


@pytest.mark.parametrize("line", [
    "Lake 8 beat North A", "Table 2: Lake 7 won", "Lake 7 beat Rao, A", "~Lake 7 beat North A~",
    "Lake 7 nearly beat North A", "Table 9 1-0", "Round 2 Table 1 1-0", "Table 1: Lake jeeta",
    "Lake 7 beat North A ❌"])
def test_a_line_that_does_not_fit_is_a_doubt(line):
    assert outcome("Table 2 0-1\n" + line)[1] == [2]


def test_a_file_with_no_result_shows_an_example():
    said = run("standings", write("round.kgn", PAIRINGS), write("a.txt", "hello"), code=1).stderr
    assert "a.txt:1:1: error:" in said and "North A beat River A" in said


@pytest.mark.parametrize("message, is_doubt", [
    ((11, "Desk", "oops"), True), ((12, "Desk", "oops"), False), ((2, "Coach", "oops"), False),
    ((50, "Coach", "North A says otherwise"), True), ((50, "Coach", "see table 1"), True),
    ((50, "Coach", "see table 2"), False), ((2, "Desk", "Well done, Lake 7! 🎉"), False),
    ((2, "Desk", "<Media omitted>"), False), ((2, "Desk", "Lake 7 👍"), True),
    ((2, "Desk", "❌"), True),
    ((2, "Desk", "Thank you Desk, and well done Lake"), False),
    ((2, "Desk", "IMG-1.jpg (file attached)"), False), ((50, "Coach", "it was North"), True),
    ((50, "Coach", "ಟೇಬಲ್ 1 ತಪ್ಪು"), True), ((2, "Coach", "@Desk wrong"), True)])
def test_which_later_messages_are_doubts(message, is_doubt):
    assert outcome(chat((1, "Desk", "Lake 7 beat North A"), message)) == (
        ({}, [2]) if is_doubt else ({"Lake 7": 1}, []))


def test_a_ruling_settles_a_correction_and_a_later_round_ends_the_watch():
    talk = chat((1, "Desk", "Lake 7 beat North A"), (2, "Desk", "oops"))
    assert outcome(talk, PAIRINGS.replace("[Round", '[Ruling "1-0"]\n[Round', 1)) == (
        {"North A": 1}, [])
    other = chat((1, "Desk", "Lake 7 beat North A"), (2, "Desk", "Rao beat Kaveri"))
    assert outcome(other, PAIRINGS.replace("[Round", '[Ruling "1-0"]\n[Round', 1))[1] == [2]
    later = chat((1, "Desk", "Lake 7 beat North A"), (30, "Desk", "Rao, A beat North A"),
                 (50, "Coach", "Lake 7 has gone home"))
    assert outcome(later, PAIRINGS + blank(["Rao, A", "North A"], 1, 2))[1] == []


@pytest.mark.parametrize("joint", ["\n", "\n\n", "\n14/11/2026, 10:05 - Other desk: "])
def test_short_sheets_with_no_game_are_told_apart(joint):
    sheets = joint.join(["Round: 1\nTable: 1\nResult: 1-0", "Round: 1\nTable: 2\nResult: 0-1"])
    assert outcome(chat((1, "Desk", sheets))) == ({"North A": 1, "ಕಾವೇರಿ": 1}, [])


@pytest.mark.parametrize("later", [
    "Table: 1\nWinner: Lake 9", "Green: Lake 7\nRed: North A\nResult: 1-0"])
def test_a_second_report_is_a_doubt_even_if_it_has_a_slip(later):
    assert outcome(chat((1, "Desk", "Table 1 1-0"), (30, "Office", later))) == ({}, [2])


def test_an_example_and_a_quick_second_word_and_a_named_round_are_doubts():
    assert outcome(chat((1, "Office", "Send them like this:\nTable 1: Lake 7 won"))) == ({}, [1])
    assert outcome(chat((1, "Desk", "Here are the results\nTable 1: Lake 7 won")))[1] == []
    pairings, first = blank("AB", 1) + blank("AC", 1, 2), (1, "Desk", "A beat B")
    assert outcome(chat(first, (3, "Desk", "Table 1 0-1")), pairings) == ({"A": 1}, [2])
    assert outcome(chat(first, (30, "Desk", "Table 1 0-1")), pairings) == ({"A": 1, "C": 1}, [])
    late = chat(first, (30, "Desk", "C beat A"), (50, "Office", "round 1 table 1 was wrong"))
    assert outcome(late, pairings) == ({"C": 1}, [3])


def test_a_number_alone_does_not_guess_its_round():
    pairings = blank("AB", 1) + sheet("AB", "1-0", Round=1) + blank("AC", 1, 2)
    assert outcome("Table 1 1-0", pairings) == ({"A": 1}, [1])
    assert outcome("Table 1 0-1", pairings) == ({"A": 1, "C": 1}, [])


@pytest.mark.parametrize("seed", [0, 1] + [pytest.param(seed, marks=pytest.mark.optimised_only)
                                           for seed in range(2, 12)])
def test_a_school_day_is_read_and_its_correction_is_a_doubt(seed):
    day = SchoolDay(seed, has_correction=True)
    table = day.standings()
    assert {row["name"]: row["points"] for row in table["players"]} == day.points
    assert day.corrected_line in [doubt["line"] for doubt in table["doubts"]]


def dated(players, table, date, number=1, event="Mar"):
    return sheet(players, "*", "", Event=event, Date=date, Round=number, Table=table,
                 System="swiss")


def sent(*messages):
    """A message is its date and its text."""
    return "".join(f"{date}, 10:41 - Mom: {text}\n" for date, text in messages)


MARCH = dated("AB", 1, "2027-03-20") + dated("CD", 2, "2027-03-20")


@pytest.mark.parametrize("text", [
    "Round 1 Table 1: A won", "Table: 1\nResult: 1-0", "Table: 1\nRuling: 1-0"])
@pytest.mark.parametrize("date", ["16/01/2027", "1/16/27", "09/01/2027", "19/03/27", "16 Jan 2027"])
def test_a_result_from_before_its_round_is_a_doubt(date, text):
    scored, doubts = outcome(sent((date, text)), MARCH)
    assert not scored and len(doubts) == 1


@pytest.mark.parametrize("date", ["02/03/2027", "3/2/27", "02.03.27", "2027-03-02", "15/03/2027"])
def test_a_result_from_its_rounds_day_or_later_counts(date):
    assert outcome(sent((date, "A beat B")), dated("AB", 1, "2027-03-02")) == ({"A": 1}, [])


def test_earlier_meets_are_skipped_once_the_chat_has_reached_this_one():
    talk = sent(("09/01/2027", "Round 1 Table 1: A won"), ("09/01/2027", "Table: 2\nResult: 1-0"),
                ("09/01/2027", "E beat F, I think"), ("20/03/2027", "Table 2 0-1"))
    assert outcome(talk, MARCH) == ({"D": 1}, [])
    swapped = sent(("03/02/2027", "A beat B"), ("02/03/2027", "B beat A"))
    assert outcome(swapped, dated("AB", 1, "2027-03-02")) == ({"B": 1}, [])


def test_a_stamp_chooses_among_the_meets_of_a_season():
    pairings = write("meets.kgn", dated("AB", 1, "2027-01-16", event="Jan") + MARCH)
    talk = write("chat.txt", sent(
        ("16/01/2027", "Table 1 1-0"), ("20/03/2027", "Table 1 0-1"),
        ("20/03/2027", "Table 2 0-1"), ("20/03/2027", "oops")))
    tables = json_lines(run("standings", "--json", pairings, talk, code=1).stdout)
    assert {table["event"]: [row["name"] for row in table["players"] if row["points"]]
            for table in tables} == {"Jan": ["A"], "Mar": ["B"]}


@pytest.mark.parametrize("words", ["Example:", "ऐसे भेजें:", "Is this right?", "Practice game"])
@pytest.mark.parametrize("report", [
    "Round: 1\nTable: 1\nResult: 1-0", "Table: 1\nRuling: 1-0",
    "Round 1\nTable 1 1-0\nTable 2 1-0"])
def test_an_example_in_any_form_is_a_doubt(words, report):
    scored, doubts = outcome(chat((1, "Mom", f"{words}\n{report}")))
    assert doubts and not scored


@pytest.mark.parametrize("title", ["Good morning", "Round 1", "Mar"])
def test_a_plain_title_above_a_sheet_is_no_doubt(title):
    assert outcome(sent(("20/03/2027", f"{title}\nTable: 1\nResult: 1-0")), MARCH) == ({"A": 1}, [])


TWO_ROUNDS = (blank(["Ravi", "Amit"], 1) + blank(["Asha", "Deepa"], 2) +
              blank(["Ravi", "Asha"], 1, 2) + blank(["Amit", "Deepa"], 2, 2))
FIRST_ROUND = [(1, "Mom", "Table 1: Ravi won"), (2, "Aunt", "Table 2: Asha won"),
               (3, "Coach", "Tea?")]


@pytest.mark.parametrize("words", ["सुधार", "correction", "ek minute"])
@pytest.mark.parametrize("report", ["टेबल 1 0-1", "Table: 1\nResult: 0-1"])
def test_an_announced_correction_is_not_the_next_rounds_result(words, report):
    talk = chat(*FIRST_ROUND, (40, "Dad", words), (41, "Dad", report))
    scored, doubts = outcome(talk, TWO_ROUNDS)
    assert doubts and scored["Asha"] == 1


def test_lines_and_sheets_fill_the_rounds_in_the_order_that_they_were_sent():
    talk = chat(*FIRST_ROUND, (40, "Dad", "Table: 1\nResult: 0-1"))
    assert outcome(talk, TWO_ROUNDS) == ({"Ravi": 1, "Asha": 2}, [])


def test_only_its_reporter_may_rule_on_a_table():
    report, ruling = "Table 1: North A won", "Table: 1\nRuling: 0-1"
    assert outcome(chat((1, "Mom", report), (30, "Dad", ruling))) == ({}, [3])
    assert outcome(chat((1, "Dad", ruling), (30, "Mom", report))) == ({}, [2])
    assert outcome(chat((1, "Mom", report), (30, "Mom", ruling))) == ({"Lake 7": 1}, [])


@pytest.mark.parametrize("words", [
    "Table 1 is wrong, fix before round 2", "Ravi हारा, राउंड 2 कब है?",
    "पहले राउंड की टेबल 1 गलत है",
    "check the 1st table", "see the first table", "पहली टेबल देखो", "1 नंबर टेबल देखो",
    "टेबल एक देखो",
    "टेबिल 1 देखो", "1ನೇ ಟೇಬಲ್ ನೋಡಿ", "ಮೊದಲ ಟೇಬಲ್ ನೋಡಿ", "check tables 3 and 1"])
def test_a_table_may_be_named_in_many_ways(words):
    assert outcome(chat(*FIRST_ROUND, (40, "Dad", words)), TWO_ROUNDS) == ({"Asha": 1}, [4])


@pytest.mark.parametrize("words", [
    "We need 2 boards", "Round 2 table 1 is by the window", "Round 2: Ravi is late", "No parking",
    "Lunch is 1-2 pm"])
def test_talk_of_other_things_is_no_doubt(words):
    assert outcome(chat(*FIRST_ROUND[:2], (4, "Dad", words)), TWO_ROUNDS)[1] == []


@pytest.mark.parametrize("words", ["Ravi vs Amit entry is wrong", "पहले राउंड की टेबल 1 गलत है"])
def test_a_correction_finds_its_game_in_an_earlier_round(words):
    talk = chat(*FIRST_ROUND, (30, "Mom", "Asha beat Ravi"), (50, "Dad", words))
    assert outcome(talk, TWO_ROUNDS) == ({"Asha": 2}, [5])


@pytest.mark.parametrize("sender, words", [
    *(("Mom", sign) for sign in ["🙅", "🙅‍♀️", "🤦", "🛑", "↔️", "😬"]),
    ("Dad", "नहीं, उल्टा"), ("Dad", "no, the other way"), ("Dad", "ಇಲ್ಲ"), ("Dad", "❌")])
def test_the_next_message_may_object(sender, words):
    assert outcome(chat((1, "Mom", "Table 1 1-0"), (2, sender, words))) == ({}, [2])


@pytest.mark.parametrize("name, text", [
    ("chat.txt", chat((1, "Mom", "Table: 1\nWinner: अमित"))),
    ("sheet.txt", "Teen Goti\nGreen: Ravi Kumar\nRed: Amit Shah\nWinner: अमित\n"),
    ("sheet.txt", "Teen Goti\nGreen: रवि\nRed: अमित\nWinner: Amit Shah\n"),
    ("form.csv", "Round,Table,Winner\n1,1,अमित\n"),
    ("form.csv", "Player 1,Player 2,Winner\nरवि,अमित,अमित\n")])
def test_a_winner_may_be_given_by_an_alias(name, text):
    entries = write("list.csv", "Name,Aliases\nRavi Kumar,रवि\nAmit Shah,अमित\n")
    pairings = write("round.kgn", blank(["Ravi Kumar", "Amit Shah"], 1))
    (table,) = json_lines(
        run("standings", "--json", "--entries", entries, pairings, write(name, text)).stdout)
    assert [row["name"] for row in table["players"] if row["points"]] == ["Amit Shah"]


@pytest.mark.parametrize("sender, words", [
    *((sender, words) for sender in ["Mom", "Dad"] for words in ["@4", "4", "B2 हॉल में आओ"]),
    ("Dad", "B2"), ("Dad", "2,3")])
@pytest.mark.parametrize("more", [[], [(55, "Aunt", "Table: 2\nResult: *")]])
def test_talk_after_a_short_sheet_is_no_move(sender, words, more):
    talk = chat((1, "Mom", "Table: 1\nResult: 1-0"), (50, sender, words), *more)
    assert outcome(talk) == ({"North A": 1}, [])


def test_a_result_sent_weeks_after_its_round_is_a_doubt():
    dated = PAIRINGS.replace("[Round ", '[Date "2026-11-14"]\n[Round ')
    sent = "{}/2026, 10:30 - Desk: Table 1: Lake 7 won\n".format
    assert outcome(sent("12/12"), dated) == ({}, [1])
    assert outcome(sent("21/11"), dated) == ({"Lake 7": 1}, [])


@pytest.mark.parametrize("minute, sender, words", [
    (45, "Desk", "Sorry, I typed the wrong name"), (45, "Desk", "सॉरी, उल्टा लिख दिया"),
    (45, "Desk", "Please ignore my last message"), (3, "Parent", "Sir that result is wrong")])
def test_an_objection_reaches_its_report_past_other_talk(minute, sender, words):
    talk = [(1, "Desk", "Table 1: Lake 7 won"), (2, "Office", "Snacks are in the hall")]
    assert outcome(chat(*talk)) == ({"Lake 7": 1}, [])
    assert outcome(chat(*talk, (minute, sender, words))) == ({}, [3])


def test_a_result_sent_a_week_after_its_rounds_first_is_a_doubt():
    first = ("20/03/2027", "Table 1 1-0")
    assert outcome(sent(first, ("27/03/2027", "Table 2 0-1")), MARCH) == ({"A": 1}, [2])
    assert outcome(sent(first, ("22/03/2027", "Table 2 0-1")), MARCH) == ({"A": 1, "D": 1}, [])
    assert outcome(sent(first, ("27/03/2027", "Table 1 1-0")), MARCH) == ({"A": 1}, [])


def form(*rows, heading="Timestamp"):
    return f"{heading},Table,Result\n" + "".join(",".join(row) + "\n" for row in rows)


@pytest.mark.parametrize("heading", ["Timestamp", "Completion time"])
@pytest.mark.parametrize("time", [
    "16/01/2027 09:10:02", "1/16/27 9:10", "2027/01/16 9:10:02 AM GMT+5:30", "2027-01-16T09:10:02",
    "17/04/2027 09:10:02"])
def test_a_forms_row_from_another_day_is_a_doubt(time, heading):
    assert outcome(form((time, "1", "1-0"), heading=heading), MARCH, "form.csv") == ({}, [2])


def doubted_tables_after_a_row(sender, words, time="14/11/2026 10:00"):
    rows = write("form.csv", form((time, "1", "1-0")))
    talk = chat((1, "Desk", "Table 2 1-0"), (2, "Hall", "Tea is ready"), (5, sender, words))
    done = run("standings", write("round.kgn", PAIRINGS), rows, write("chat.txt", talk), code=None)
    return re.findall(r"round 1, table (\d)", done.stderr), done.returncode


@pytest.mark.parametrize("words, is_doubt", [
    ("Hey that was my game!", True), ("Why do I have 0?", True), ("can I edit my response?", True),
    ("I am the champion", True), ("The final went to me", True),
    ("When is my game?", False), ("I am going home", False)])
def test_a_player_who_speaks_of_their_own_game_doubts_its_row(words, is_doubt):
    assert doubted_tables_after_a_row("Lake 7", words) == ((["1"], 1) if is_doubt else ([], 0))


@pytest.mark.parametrize("words, is_doubt", [
    ("North was first and Lake second", True), ("Lake came first", True),
    ("Lake 1st North 2nd", True), ("Madam it was Lake, not North", True),
    ("Lake is on the first floor", False), ("North and Lake are in the hall", False)])
def test_places_with_first_names_doubt_a_result_that_is_not_in_the_chat(words, is_doubt):
    assert doubted_tables_after_a_row("Aunt", words, "") == ((["1"], 1) if is_doubt else ([], 0))


@pytest.mark.parametrize("sender, words", [
    ("Anita Rao", "I got home before Ravi btw"), ("Anita Rao", "I was not last"),
    ("Anita Rao", "she got home before me"), ("Anita Rao", "Ravi and I should be the same"),
    ("+91 00000 00000", "I was second btw")])
def test_a_player_who_speaks_of_the_order_of_finishing_raises_a_doubt(sender, words):
    players = ["Farah Begum", "Ravi Kumar", "Anita Rao"]
    pairings = blank(players, 1, game="Chowka Bara").replace("[Round", '[Rules "players=3"] [Round')
    entries = write("list.csv", "\n".join(["Name", *players, "Ravi Shankar"]))
    talk = chat((1, "Desk", "Round 1 Table 1: " + ", ".join(players)), (20, "Hall", "Tea is ready"))
    words_of_run = ["standings", write("round.kgn", pairings), "chat.txt", "--entries", entries]
    write("chat.txt", talk)
    run(*words_of_run)
    write("chat.txt", talk + chat((45, sender, words)))
    assert words in run(*words_of_run, code=1).stderr


@pytest.mark.parametrize("head, is_read", [
    ("Chowka round 1 table 1", True), ("Mam table 1", False)])
def test_a_list_of_places_under_any_words_for_its_table_is_seen(head, is_read):
    pairings = blank(["Lata", "Nisha", "Jaya"], 1, game="Chowka Bara")
    rounds = write("round.kgn", pairings.replace("[Round", '[Rules "players=3"] [Round'))
    paper = write("paper.txt", "Table 1: Lata, Nisha, Jaya\n")
    talk = write("chat.txt", chat((1, "Desk", f"{head}\n1. Nisha\n2. Lata\n3. Jaya")))
    said = run("standings", rounds, paper, talk, code=1).stderr
    assert "round 1, table 1" in said and ("1st Nisha 2nd Lata" in said) != is_read


def test_an_objection_to_a_form_is_not_pinned_on_a_result_in_the_chat():
    assert doubted_tables_after_a_row("+91 00000 00000", "Please ignore my form entry") == ([], 1)


@pytest.mark.parametrize("last_hour", range(11, 23))
def test_a_correction_finds_its_row_however_long_the_day_is(last_hour):
    rows = ("Timestamp,Round,Table,Result\n14/11/2026 09:44:00,1,1,1-0\n"
            f"14/11/2026 {last_hour}:20:00,2,1,1-0\n")
    talk = ("14/11/26, 8:30 am - Desk: Hall is open\n"
            "14/11/26, 9:46 am - Ravi: oops, clicked my own name\n")
    files = write("round.kgn", TWO_ROUNDS), write("form.csv", rows), write("chat.txt", talk)
    said = run("standings", *files, code=1).stderr
    assert re.findall(r"round (\d), table 1, Ravi", said) == ["1"]


def test_anyone_may_take_back_the_row_that_has_just_come():
    rows = write("form.csv", form(("14/11/2026 10:52", "1", "1-0")))
    talk = write("chat.txt", chat((53, "Desk", "Sorry, other way round")))
    said = run("standings", write("round.kgn", PAIRINGS), rows, talk, code=1).stderr
    assert re.findall(r"round 1, table (\d)", said) == ["1"]


@pytest.mark.parametrize("game, other, rounds", [
    ("", "Deepa", ["1", "2"]), ("Teen Goti ", "Deepa", ["1"]), ("", "Ravi Hegde", ["1"])])
def test_a_players_dispute_finds_their_game_with_the_one_whom_they_name(game, other, rounds):
    talk = chat((1, "Mom", "Round 1\nTable 1 1-0\nTable 2 1-0"),
                (20, "Mom", "Round 2\nTable 1 1-0\nTable 2 1-0"), (22, "Coach", "Tea?"),
                (50, "Amit", f"My {game}result against Ravi is wrong"))
    pairings = TWO_ROUNDS.replace("Ravi", "Ravi Kumar").replace("Deepa", other)
    said = run("standings", write("round.kgn", pairings), write("chat.txt", talk), code=1).stderr
    assert re.findall(r"round (\d), table 1", said) == rounds


@pytest.mark.parametrize("day, words", [
    (14, "Why does the sheet show Ravi? I got three in a row"),
    (22, "Please give my point to Ravi")])
def test_a_players_question_or_concession_finds_their_earlier_game(day, words):
    talk = chat((1, "Mom", "Round 1\nTable 1 1-0\nTable 2 1-0"),
                (20, "Mom", "Round 2\nTable 1 1-0\nTable 2 1-0"), (22, "Coach", "Tea?"))
    talk += f"{day}/11/2026, 11:00 - Amit: {words}\n"
    said = run("standings", write("round.kgn", TWO_ROUNDS), write("chat.txt", talk), code=1).stderr
    assert "round 1, table 1, Ravi v Amit" in said


@pytest.mark.parametrize("words, is_doubt", [
    ("Please recheck table 1", True), ("I came second, please update", True),
    ("My game with North A was a tie", True),
    ("Lake was first and North second", True), ("North A has my umbrella", False),
    ("Round 1 table 1 goes to Lake", True), ("North is disqualified from Teen Goti", True),
    ("Why is my game shown as a loss with North?", True),
    ("North please fill the Teen Goti form", False)])
def test_a_week_later_a_place_or_a_players_own_result_is_still_a_doubt(words, is_doubt):
    talk = chat((1, "Desk", "Table 1 1-0")) + f"22/11/2026, 11:00 - Lake 7: {words}\n"
    assert bool(outcome(talk)[1]) == is_doubt


def test_a_report_that_a_ruling_reverses_does_not_move_on_to_another_game():
    ruled = blank(["Ravi", "Amit"], 1).replace('[Table "1"]', '[Table "1"] [Ruling "0-1"]')
    rounds = write("round.kgn", ruled + blank(["Ravi", "Amit"], 1, game="Talluka"))
    talk = chat((1, "Desk", "Round 1 Ravi beat Amit"))
    assert "[no-table]" in run("standings", rounds, write("chat.txt", talk), code=1).stderr
    talk += chat((40, "Desk", "Talluka Round 1 Amit beat Ravi"))
    tables = json_lines(run("standings", "--json", rounds, write("chat.txt", talk)).stdout)
    assert [table["players"][0]["name"] for table in tables] == ["Amit", "Amit"]


def test_a_form_that_serves_a_whole_season_gives_each_meet_its_own_rows():
    rows = form(("16/01/2027 09:10", "1", "1-0"), ("16/01/2027 09:12", "2", "1-0"),
                ("20/03/2027 09:10", "1", "0-1"))
    assert outcome(rows, MARCH, "form.csv") == ({"B": 1}, [])
    assert "skipped 2 messages or rows" in run("standings", "round.kgn", "form.csv").stderr
    january = write("jan.kgn", dated("AB", 1, "2027-01-16", event="Jan") +
                    dated("CD", 2, "2027-01-16", event="Jan"))
    tables = json_lines(run("standings", "--json", january, "round.kgn", "form.csv").stdout)
    assert {table["event"]: [row["name"] for row in table["players"] if row["points"]]
            for table in tables} == {"Jan": ["A", "C"], "Mar": ["B"]}


@pytest.mark.parametrize("result", [
    "Winner: Ravi", "Result: Ravi won on time", "1. b2\nRavi resigned"])
def test_an_alias_that_is_a_word_of_the_other_players_name_is_a_doubt(result):
    entries = write("list.csv", "Name,Aliases\nRavi Kumar,\nRavindra,Ravi\n")
    typed = write("sheet.txt", f"Teen Goti\nGreen: Ravi Kumar\nRed: Ravindra\n{result}\n")
    assert '"Ravi" fits both seats' in run("standings", "--entries", entries, typed, code=1).stderr


def test_a_kannada_ending_does_not_hide_a_name():
    talk = chat((1, "Mom", "Table 2 1-0"), (40, "Dad", "ಕಾವೇರಿಗೆ ಜಯ"))
    assert outcome(talk) == ({}, [2])


@pytest.mark.parametrize("words", ["Happy birthday North A", "Better luck next time Lake 7"])
def test_good_wishes_are_no_doubt(words):
    assert outcome(chat((1, "Mom", "Table 1 1-0"), (2, "Mom", words))) == ({"North A": 1}, [])


@pytest.mark.parametrize("words", [
    "Round 1 table 1 is the wrong way round", "Table 1 is wrong", "I entered Lake 7 wrongly"])
@pytest.mark.parametrize("more", [[], [(1, "Desk", "Table 2 0-1")]])
def test_a_chat_may_object_to_a_result_that_came_by_a_form(words, more):
    files = write("round.kgn", PAIRINGS), write("form.csv", "Table,Result\n1,1-0\n")
    run("standings", *files, write("chat.txt", chat(*more, (30, "Mom", "Table 1 needs a pen"))))
    done = run("standings", *files, write("chat.txt", chat(*more, (30, "Mom", words))), code=1)
    assert "table 1" in done.stderr and "may correct it" in done.stderr


def meets(*dates, games=("Teen Goti",) * 3):
    return write("meets.kgn", "".join(
        sheet("AB", "*", "", game=game, Event=name, Date=date, Round=1, Table=1, System="swiss")
        for name, date, game in zip(["Sep A", "Sep B", "Dec"], dates, games)))


def doubted_meets(*messages):
    talk = write("chat.txt", sent(*messages))
    done = run("standings", "--json", meets("2026-09-05", "2026-09-12", "2026-12-12"), talk,
               code=None)
    tables = json_lines(done.stdout)
    assert [table["event"] for table in tables] == ["Dec", "Sep A", "Sep B"]
    return [table["event"] for table in tables if table["doubts"]]


SEP_A, SEP_B, DEC = ((day, "Table 1 1-0") for day in ["05/09/2026", "12/09/2026", "12/12/2026"])


def test_a_day_that_reads_both_ways_does_not_hide_the_order_of_the_others():
    assert doubted_meets(SEP_A, SEP_B, DEC) == []


def test_a_correction_finds_its_meet():
    assert doubted_meets(SEP_A, ("12/09/2026", "Table 1 was wrong"), SEP_B, DEC) == ["Sep A"]
    assert doubted_meets(SEP_A, SEP_B, ("13/09/2026", "Check Sep A table 1"), DEC) == ["Sep A"]
    assert doubted_meets(SEP_A, SEP_B, ("14/09/2026", "Sorry, I got it wrong"), DEC) == ["Sep B"]
    assert doubted_meets(SEP_A, SEP_B, ("25/09/2026", "B beat A"), DEC) == ["Sep B"]
    assert doubted_meets(SEP_A, SEP_B, ("25/09/2026", "A beat B"), DEC) == []


def test_talk_between_meets_is_a_doubt_only_if_it_objects():
    assert doubted_meets(SEP_A, SEP_B, ("25/09/2026", "Fees are due from A and B"), DEC) == []
    assert doubted_meets(SEP_A, SEP_B, ("25/09/2026", "Table 1 is wrong"), DEC) == ["Sep B"]


def test_choosing_one_game_of_a_season_leaves_the_others_results_alone():
    pairings = meets("2026-09-05", "2026-09-12", games=["Teen Goti", "Talluka"])
    rows = form(("05/09/2026 10:00", "1", "1-0"), ("12/09/2026 10:00", "1", "0-1"))
    talk = sent(("05/09/2026", "A beat B"), ("12/09/2026", "B beat A"))
    for results in write("form.csv", rows), write("chat.txt", talk):
        done = run("season", "--json", "--game", "talluka", pairings, results)
        (table,) = json_lines(done.stdout)
        assert [row["name"] for row in table["players"]] == ["B", "A"]


@pytest.mark.parametrize("header, row", [
    ("Table,Winner", "1,North A"), ("Player 1,Player 2,Winner", "North A,Lake 7,North A")])
def test_a_remark_that_it_was_a_draw_is_a_doubt(header, row):
    rows = f"{header},Remarks\n{row},{{}}\n".format
    assert outcome(rows("it was a draw actually"), name="form.csv") == ({}, [2])
    assert outcome(rows("refused a draw early on"), name="form.csv") == ({"North A": 1}, [])


WINNER_STAYS = PAIRINGS + blank(["ಕಾವೇರಿ", "North A"], 1, 2) + blank(["Lake 7", "Rao, A"], 2, 2)
BOTH_REPORT = (1, "Mom", "North A beat Lake 7"), (2, "Dad", "Table 1: North A won")


def test_a_second_report_that_names_only_the_winner_does_not_fill_the_next_round():
    assert outcome(chat(*BOTH_REPORT), WINNER_STAYS) == ({"North A": 1}, [2])


@pytest.mark.parametrize("line, points", [
    ("ಕಾವೇರಿ beat North A", {"North A": 1, "ಕಾವೇರಿ": 1}), ("Round 2 table 1 0-1", {"North A": 2})])
def test_it_is_known_for_a_copy_once_the_next_round_has_its_own_result(line, points):
    assert outcome(chat(*BOTH_REPORT, (40, "Mom", line)), WINNER_STAYS) == (points, [])


@pytest.mark.parametrize("words", [
    "nahi yaar main jeeti thi", "illa naanu gedde", "Didn't I win?", "Actually I lost that game",
    "I didn't lose", "we never played", "I typed the names backwards", "Why do I have 0 points?",
    "Please check my score"])
def test_a_player_who_speaks_of_a_result_raises_a_doubt(words):
    results = (1, "Mom", "Table 1 1-0"), (2, "Dad", "Table 2 1-0")
    for player in "Lake 7", "North A":
        points, doubts = outcome(chat(*results, (20, player, words)))
        assert "North A" not in points and set(doubts) == {3}


@pytest.mark.parametrize("heading, is_doubt", [
    ("", False), ("Round 2\n", False), ("Next pairings:\n", False), ("That was wrong\n", True)])
def test_the_next_pairings_may_be_posted_in_the_chat(heading, is_doubt):
    posted = heading + "Table 1: ಕಾವೇರಿ v North A\nTable 2: Lake 7 vs Rao, A"
    talk = chat((1, "Desk", "Table 1 1-0"), (2, "Desk", "Table 2 1-0"), (3, "Desk", posted))
    assert bool(outcome(talk, WINNER_STAYS)[1]) == is_doubt


@pytest.mark.parametrize("column", ["Comments", "Anything else?"])
@pytest.mark.parametrize("words, doubts", [
    ("Please ignore my earlier entry", [3]), ("it was a draw", [3]), ("Bring a pen", [])])
def test_a_row_with_no_result_may_take_one_back(column, words, doubts):
    form = f"Round,Table,Winner,{column}\n1,1,North A,\n1,1,,{words}\n"
    assert outcome(form, name="form.csv")[1] == doubts


@pytest.mark.parametrize("sender, words, is_doubt", [
    ("Desk", "Appeal upheld: round 1 table 1 goes to Lake 7", True),
    ("Desk", "Please change table 1 to Lake 7", True), ("Lake 7", "I want to appeal", True),
    ("North A", "Sorry, I swapped the names in the form", True), ("Lake 7", "I won that", True),
    ("North A", "should be Lake 7", True), ("North A", "Please delete my form entry", True),
    ("Lake 7", "That game was mine actually", True), ("Lake 7", "Well played North A", False),
    ("Desk", "I filled the form wrong", True), ("Desk", "Sorry, wrong group", False),
    ("North A", "Is Swapna here", False), ("North A", "See you all", False),
    ("Lake 7", "My first time here", False)])
def test_a_result_that_came_by_a_form_may_be_disputed_in_other_words(sender, words, is_doubt):
    files = write("round.kgn", PAIRINGS), write("form.csv", "Table,Result\n1,1-0\n")
    done = run("standings", *files, write("chat.txt", chat((30, sender, words))), code=is_doubt)
    assert ("may correct" in done.stderr) == is_doubt


@pytest.mark.parametrize("column", ["Comment", "Anything else?"])
@pytest.mark.parametrize("words, ending, is_doubt", [
    ("Sorry wrong winner selected", "", True), ("Lake 7 did not turn up", "", True),
    ("Lake 7 did not turn up", "no show", False), ("No", "", False), ("No disputes", "", False),
    ("A close game", "", False)])
def test_a_remark_may_dispute_the_result_in_its_row(column, words, ending, is_doubt):
    form = f"Table,Result,Termination,{column}\n1,1-0,{ending},{words}\n"
    assert outcome(form, name="form.csv") == (({}, [2]) if is_doubt else ({"North A": 1}, []))


@pytest.mark.parametrize("question, answer, is_doubt", [
    ("Was it a draw?", "Yes", True), ("Was it a draw?", "No", False),
    ("Opponent absent?", "yes", True), ("Opponent absent?", "No", False),
    ("Do both agree?", "No", True), ("Do both agree?", "Yes", False),
    ("Any disputes?", "Yes", True), ("Did you enjoy it?", "Yes", False), ("Notes", "Testing", True),
    ("Your name", "Lake 7", True), ("Your name", "North A", False), ("Opponent", "North A", True),
    ("Opponent", "Lake 7", False), ("Sent by", "Lake 7", False), ("Name", "Lake 7", True),
    ("Name", "A parent", False)])
def test_an_answer_in_a_form_may_dispute_the_result(question, answer, is_doubt):
    form = f"Table,Result,{question}\n1,1-0,{answer}\n"
    assert outcome(form, name="form.csv") == (({}, [2]) if is_doubt else ({"North A": 1}, []))


def test_a_yes_that_agrees_with_a_draw_is_no_doubt():
    assert outcome("Table,Result,Draw?\n1,1/2-1/2,Yes\n", name="form.csv")[1] == []


def test_an_objection_may_open_a_later_part_of_a_chat():
    files = write("round.kgn", PAIRINGS), write("first.txt", chat((1, "Desk", "Table 1 1-0")))
    later = write("second.txt", chat((2, "Desk", "sorry ulta")))
    assert "may correct a result" in run("standings", *files, later, code=1).stderr


def test_a_season_counts_a_stray_doubt_once():
    rounds = meets("2026-09-05", "2026-09-12", "2026-12-12")
    files = write("chat.txt", sent(SEP_A, SEP_B, DEC)), write("notes.txt", "Nobody beat Anybody\n")
    done = run("season", rounds, *files, code=1)
    assert "1 doubt about the records was open" in done.stdout


FOURS = [["Asha", "Bala", "Chitra", "Dev"], ["Esha", "Farid", "Gita", "Hari"]]
TABLES_OF_FOUR = "".join(
    '[Game "Chowka Bara"] [Rules "players=4"] [Round "1"] [System "swiss"] '
    + "".join(f'[Player{seat} "{name}"] ' for seat, name in enumerate(names, 1))
    + f'[Table "{table}"] *\n' for table, names in enumerate(FOURS, 1))


@pytest.mark.parametrize("places, expected", [
    ("1st Dev, 2nd Asha, 3rd Bala, 4th Chitra", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("Dev 1st, Asha 2nd, Bala 3rd, Chitra 4th", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("1. Dev 2. Asha 3. Bala 4. Chitra", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("🥇Dev, 🥈Asha, 🥉Bala, Chitra", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("Dev 🥇, Asha 🥈, Bala 🥉, Chitra 🎉", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("Asha 🥉, Bala 🥈, Chitra 🥇, Dev", ({}, [1])), ("Asha, Bala 🏆, Chitra, Dev", ({}, [1])),
    ("Asha, *Bala*, Chitra, Dev", ({}, [1])),
    ("2nd Dev, 1st Asha, 3rd Bala, 4th Chitra", ({}, [1]))])
def test_places_may_be_numbered_in_their_order(places, expected):
    assert outcome(chat((1, "Desk", f"Table 1: {places}")), TABLES_OF_FOUR) == expected


def test_a_form_may_give_the_order_of_finishing_in_its_result():
    form = 'Table,Result\n1,"Dev, Asha, Bala, Chitra"\n'
    assert outcome(form, TABLES_OF_FOUR, "form.csv") == ({"Dev": 3, "Asha": 2, "Bala": 1}, [])


def test_a_player_may_dispute_a_place():
    talk = chat((1, "Desk", "Table 1: Dev, Asha, Bala, Chitra"), (20, "Asha", "I came first"))
    assert outcome(talk, TABLES_OF_FOUR) == ({}, [2])


@pytest.mark.parametrize("second, doubts", [(FOURS[1], [1, 2]), (FOURS[1][::-1], [])])
def test_a_seating_plan_does_not_pass_for_results(second, doubts):
    lines = f"Table 1: {', '.join(FOURS[0])}\nTable 2: {', '.join(second)}"
    assert outcome(chat((1, "Desk", lines)), TABLES_OF_FOUR)[1] == doubts


@pytest.mark.parametrize("words, doubts", [("Where do I sit", [2]), ("Good morning", [])])
def test_one_table_in_seat_order_may_answer_a_question(words, doubts):
    talk = chat((1, "Mom", words), (3, "Desk", f"Table 1: {', '.join(FOURS[0])}"))
    assert outcome(talk, TABLES_OF_FOUR)[1] == doubts


@pytest.mark.parametrize("head", ["Table 1", "Chowka Bara round 1 table 1:"])
@pytest.mark.parametrize("places, expected", [
    ("1. Dev\n2. Asha\n3. Bala\n4. Chitra", ({"Dev": 3, "Asha": 2, "Bala": 1}, [])),
    ("Dev\nAsha\nBala\nChitra", ({}, [1])), ("1. Dev\n3. Asha\n2. Bala\n4. Chitra", ({}, [1]))])
def test_places_may_have_lines_of_their_own(head, places, expected):
    assert outcome(chat((1, "Desk", f"{head}\n{places}")), TABLES_OF_FOUR) == expected


@pytest.mark.parametrize("form", [
    "*{} Round 1*\nNorth A beat Lake 7", "*{}* Table 1: North A won",
    "{}\nTable 1 1-0", "{} round 1\nTable 1 1-0", "{}: North A beat Lake 7",
    "{}\nRound 1\nTable 1: North A won", "{} Round 1 Table 1: North A won"])
def test_a_message_may_name_its_game(form):
    assert outcome(chat((1, "Desk", form.format("Teen Goti")))) == ({"North A": 1}, [])
    both = write("round.kgn", PAIRINGS + blank(["North A", "Lake 7"], 1, game="Talluka"))
    talk = write("chat.txt", chat((1, "Desk", form.format("Talluka"))))
    done = run("standings", "--json", both, talk)
    assert [table["game"] for table in json_lines(done.stdout)
            if any(row["points"] for row in table["players"])] == ["talluka"]


@pytest.mark.parametrize("headings", ["Your name,Opponent", "Player A,Player B"])
@pytest.mark.parametrize("cells, expected", [
    ("North A,Lake 7,1-0", ({"North A": 1}, [])), ("Lake 7,North A,1-0", ({}, [2])),
    ("Lake 7,North A,1/2-1/2", ({"North A": 0.5, "Lake 7": 0.5}, [])),
    ('"Rao, A",ಕಾವೇರಿ,1-0', ({}, [2]))])
def test_names_under_unknown_headings_must_agree_with_the_table(headings, cells, expected):
    assert outcome(f"Table,{headings},Result\n1,{cells}\n", name="form.csv") == expected


def test_an_announced_example_is_no_result():
    talk = chat((1, "Desk", "Please post like this"), (1, "Desk", "North A beat Lake 7"))
    assert outcome(talk) == ({}, [2])


@pytest.mark.parametrize("words", ["*Hill", "Lake 7 v North A"])
def test_names_that_are_no_pairing_may_be_a_correction(words):
    bye = sheet(["Hill"], "1-0", "bye", Round=1, Table=3, System="swiss")
    talk = chat((1, "Desk", "Table 1 1-0"), (2, "Desk", words))
    assert outcome(talk, PAIRINGS + bye) == ({}, [2])


@pytest.mark.parametrize("words, doubts", [
    ("I typed it wrong, Lake 7 won", []), ("sorry, I won", []), ("sorry 0-1, he won", []),
    ("Table 1 Lake won", []),
    ("ಕಾವೇರಿ won as well", [2])])
def test_a_ruling_settles_a_correction_unless_it_may_be_of_another_table(words, doubts):
    ruled = PAIRINGS.replace('[Table "1"]', '[Table "1"] [Ruling "0-1"]')
    talk = chat((1, "Desk", "Table 1 1-0"), (2, "Desk", words))
    assert outcome(talk, ruled) == ({"Lake 7": 1}, doubts)


@pytest.mark.parametrize("words", [
    "Sep A\nTable 1 0-1", "In the Talluka meet table 1 is wrong", "मेरा तल्लुका टेबल 1 गलत है",
    "ಸರ್ ತಲ್ಲುಕಾದಲ್ಲಿ ಟೇಬಲ್ 1 ತಪ್ಪು"])
def test_a_correction_on_a_later_meets_day_may_name_its_own_meet(words):
    rounds = meets("2026-09-05", "2026-09-12", "2026-12-12", games=("Talluka", *["Teen Goti"] * 2))
    talk = write("chat.txt", sent(SEP_A, SEP_B, DEC, ("14/12/2026", words)))
    tables = json_lines(run("standings", "--json", rounds, talk, code=1).stdout)
    assert [table["event"] for table in tables if table["doubts"]] == ["Sep A"]


RULED_AND_NEXT = (PAIRINGS.replace('[Table "1"]', '[Table "1"] [Ruling "0-1"]')
                  + blank(["North A", "Rao, A"], 1, 2) + blank(["Lake 7", "ಕಾವೇರಿ"], 2, 2))


@pytest.mark.parametrize("wrong", ["Table 1 1-0", "Table 1: North A won"])
@pytest.mark.parametrize("later, expected", [
    ([], ({"Lake 7": 1}, [1])), (["Table 1: Rao, A won"], None), (["Rao, A beat North A"], None),
    (["Round 2 Table 1 0-1"], None)])
def test_an_overruled_message_does_not_move_on_to_the_next_round(wrong, later, expected):
    talk = chat((1, "Desk", wrong), *[(50, "Desk", words) for words in later])
    assert outcome(talk, RULED_AND_NEXT) == (expected or ({"Lake 7": 1, "Rao, A": 1}, []))


def test_nor_does_a_second_copy_of_it():
    talk = chat((1, "Mom", "Table 1 1-0"), (2, "Dad", "Table 1 1-0"))
    assert outcome(talk, RULED_AND_NEXT) == ({"Lake 7": 1}, [1, 2])


@pytest.mark.parametrize("command", ["season", "standings", "pair"])
@pytest.mark.parametrize("name, text", [
    ("chat.txt", chat((1, "Desk", "North A beat Lake 7"))),
    ("form.csv", "Player 1,Player 2,Result\nNorth A,Lake 7,1-0\n")])
def test_the_game_flag_does_not_choose_between_paired_games(command, name, text):
    both = write("round.kgn", PAIRINGS + blank(["North A", "Lake 7"], 1, game="Talluka"))
    entries = write("list.txt", "North A\nLake 7\nRao, A\nಕಾವೇರಿ\n")
    done = run(command, both, write(name, text), "--game", "talluka", "--entries", entries, code=1)
    assert "needs its game's name" in done.stderr


def test_an_old_row_is_skipped_if_any_file_has_new_results():
    rounds = write("round.kgn", PAIRINGS.replace("[Round", '[Date "2026-11-14"] [Round'))
    form = write("form.csv", "Timestamp,Game,Player 1,Player 2,Result\n"
                 "2026/10/04 11:36:00,Talluka,North A,Lake 7,0-1\n")
    done = run("standings", rounds, form, write("chat.txt", chat((1, "Desk", "Table 1 1-0"))))
    assert "Talluka" not in done.stdout and "six days or more before" in done.stderr


def test_a_result_under_its_games_name_begins_no_sheet():
    talk = chat((1, "Desk", "Teen Goti\nNorth A beat Lake 7"),
                (30, "Desk", "Teen Goti Table 2: Rao, A won"))
    assert outcome(talk) == ({"North A": 1, "Rao, A": 1}, [])


@pytest.mark.parametrize("sender, words", [
    ("Chitra", "I came third actually"), ("Mom", "Chitra was third"), ("Mom", "Table 1 is wrong")])
def test_each_game_of_a_meet_has_its_own_last_round(sender, words):
    rounds = "".join(blank(["Asha", "Chitra"], 1, number, "Talluka") for number in (1, 2))
    talk = chat((1, "Desk", "Talluka Round 1 Table 1 1-0"),
                (15, "Desk", "Talluka Round 2 Table 1 1-0"),
                (30, "Desk", "Chowka Bara Table 1: Dev, Asha, Bala, Chitra"), (50, sender, words))
    done = run("standings", write("round.kgn", rounds + TABLES_OF_FOUR), write("chat.txt", talk),
               code=1)
    assert re.findall(r"warning: (.*), round 1, table 1", done.stderr) == ["Chowka Bara"]


@pytest.mark.parametrize("words", [
    "I filled the form wrong for table 1, sorry", "I filled the form wrong", "Table 1 is wrong"])
def test_an_objection_may_be_to_a_round_that_the_chat_has_not_reached(words):
    form = write("form.csv", "Round,Table,Result\n2,1,1-0\n")
    talk = chat((1, "Desk", "Round 1 Table 1 0-1"), (50, "North A", words))
    done = run("standings", write("round.kgn", RULED_AND_NEXT), form, write("chat.txt", talk),
               code=1)
    assert "round 2, table 1, North A v Rao, A: the result was" in done.stderr


@pytest.mark.parametrize("by_form", [False, True])
@pytest.mark.parametrize("sender, words", [
    ("Chitra", "I came second"), ("Chitra", "I won in Chowka Bara round 1"),
    ("Mom", "Chitra was 2nd, check the result")])
def test_a_place_or_a_name_points_to_an_earlier_game(sender, words, by_form):
    rounds = write("round.kgn", blank(["Asha", "Chitra"], 1, 1, "Talluka") + TABLES_OF_FOUR)
    order = "Dev, Asha, Bala, Chitra"
    first = (f'Game,Table,Result\nChowka Bara,1,"{order}"\n' if by_form
             else chat((1, "Desk", f"Chowka Bara Table 1: {order}")))
    later = chat((20, "Desk", "Talluka Round 1 Table 1 1-0"), (50, sender, words))
    files = ([write("form.csv", first), write("chat.txt", later)] if by_form
             else [write("chat.txt", first + later)])
    assert "Chowka Bara, round 1, table 1" in run("standings", rounds, *files, code=1).stderr


@pytest.mark.parametrize("later, code", [([], 1), ([(50, "Desk", "Talluka Table 1 0-1")], 0)])
def test_a_repeat_does_not_fill_the_same_players_table_in_another_game(later, code):
    both = write("round.kgn", PAIRINGS + blank(["North A", "Lake 7"], 1, game="Talluka"))
    talk = chat((1, "Desk", "Teen Goti Round 1 Table 1 1-0"), (2, "Mom", "North A beat Lake 7"),
                *later)
    tables = json_lines(run("standings", "--json", both, write("chat.txt", talk), code=code).stdout)
    assert [(table["game"], row["name"]) for table in tables for row in table["players"]
            if row["points"]] == [("teen-goti", "North A")] + [("talluka", "Lake 7")] * len(later)


def test_a_form_may_give_only_the_winner_as_its_result():
    assert outcome("Table,Result\n1,Lake 7\n", name="form.csv") == ({"Lake 7": 1}, [])
    assert outcome("Table,Result,Notes\n1,Lake 7,North A won\n", name="form.csv") == ({}, [2])


def test_a_correction_may_open_with_the_right_game():
    talk = chat((1, "Desk", "Teen Goti Table 1 1-0"), (2, "Desk", "Talluka, not Teen Goti. Sorry"))
    assert outcome(talk) == ({}, [2])


@pytest.mark.parametrize("time, doubted", [
    ("10:46:00", ["round 2"]), ("10:46:00 AM GMT+5:30", ["round 2"]), ("11:20:00", [])])
@pytest.mark.parametrize("words", ["Sorry, Rao won that, not me", "I lost actually"])
def test_a_forms_timestamp_says_which_round_a_message_follows(words, time, doubted):
    rounds = write("round.kgn", RULED_AND_NEXT.replace("[Round", '[Date "2026-11-14"] [Round'))
    form = write("form.csv", f"Timestamp,Round,Table,Result\n2026/11/14 {time},2,1,1-0\n")
    talk = write("chat.txt", chat((1, "Desk", "Round 1 Table 1 0-1"), (50, "North A", words)))
    done = run("standings", rounds, form, talk, code=None)
    assert re.findall(r"\d: warning: (round \d), table 1", done.stderr) == doubted


def test_a_form_with_no_answers_yet_is_no_fault():
    assert outcome("Timestamp,Round,Table,Result\n", name="form.csv") == ({}, [])


@pytest.mark.parametrize("comment, expected", [
    ("good game", ({"Lake 7": 1}, [])), ("North A won", ({}, [2])), ("wrong name", ({}, [2]))])
def test_a_winner_as_the_result_may_have_a_comment(comment, expected):
    assert outcome(f"Table,Result,Comments\n1,Lake 7,{comment}\n", name="form.csv") == expected


@pytest.mark.parametrize("first, is_warned", [("0-1", True), ("1-0", False)])
def test_a_report_against_a_confirming_ruling_gets_a_warning(first, is_warned):
    ruled = write("round.kgn", PAIRINGS.replace('[Table "1"]', '[Table "1"] [Ruling "0-1"]'))
    talk = chat((1, "Desk", f"Table 1 {first}"), (50, "Mom", "North A beat Lake 7"))
    done = run("standings", ruled, write("chat.txt", talk))
    assert ("the ruling stands against chat.txt:2" in done.stderr) == is_warned


@pytest.mark.parametrize("words", [
    "I came second, not third", "I have 2 points not 1", "I should have 2 points"])
def test_a_figure_may_be_disputed_weeks_later(words):
    rounds = TABLES_OF_FOUR.replace("[Round", '[Date "2026-11-14"] [Round')
    talk = chat((1, "Desk", "Table 1: Dev, Asha, Bala, Chitra"))
    assert outcome(f"{talk}24/11/2026, 10:00 - Bala: {words}\n", rounds)[1] == [2]


@pytest.mark.parametrize("words", ["*North A beat Lake 7", "Table 1: North A won", "Table 1 1-0"])
def test_a_correction_does_not_pass_for_a_repeat_from_an_earlier_game(words):
    both = write("round.kgn", PAIRINGS + blank(["North A", "Lake 7"], 1, game="Talluka"))
    talk = chat((1, "Desk", "Teen Goti Round 1 Table 1 1-0"),
                (50, "Mom", "Talluka Round 1 Table 1 0-1"), (51, "Mom", words))
    done = run("standings", both, write("chat.txt", talk), code=1)
    assert "warning: Talluka, round 1, table 1" in done.stderr


@pytest.mark.parametrize("language", ["en", "hi", "kn"])
@pytest.mark.parametrize("game", ["singhasan", "teen-goti", "chowka-bara", "talluka"])
def test_the_line_on_a_sheet_tells_its_game_from_another(game, language):
    def paired(which, *flags):
        entries = write("list.txt", "Asha\nBala\n")
        return run("pair", "--entries", entries, "--game", which, *flags).stdout

    page = html.unescape(paired(game, "--html", "--language", language))
    line = re.search(r"\{[^{}:]*: ([^{}/]*Asha[^{}/]*) /", page)[1]
    other = "talluka" if game != "talluka" else "singhasan"
    dated = ("--date", "2026-11-14", "--event", "Meet")
    rounds = write("round.kgn", paired(game, *dated) + "\n" + paired(other, *dated))
    done = run("standings", "--json", rounds, write("chat.txt", chat((1, "Desk", line))))
    assert [(table["game"], row["name"]) for table in json_lines(done.stdout)
            for row in table["players"] if row["points"]] == [(game, "Asha")]


def bye(player, table, number):
    return sheet([player], "1-0", "", Round=number, Table=table, System="swiss", Termination="bye")


AFTER_A_BYE = (blank(["North A", "Lake 7"], 1) + bye("Hill A", 2, 1)
               + blank(["Hill A", "North A"], 1, 2) + bye("Lake 7", 2, 2))
NORTH_WINS = (1, "North", "North A beat Lake 7")


@pytest.mark.parametrize("line", ["Table 1: Hill A won", "टेबल 1: Hill A जीता",
                                  "Table: 1\nPlayer1: Hill A\nResult: 1-0"])
def test_a_winner_is_not_taken_for_their_earlier_bye(line):
    assert outcome(chat(NORTH_WINS, (40, "Hill", line)), AFTER_A_BYE) == (
        {"Hill A": 2, "North A": 1, "Lake 7": 1}, [])
    assert outcome(chat(NORTH_WINS, (39, "North", "North A beat Hill A"), (40, "Hill", line)),
                   AFTER_A_BYE)[1]


def test_a_byes_own_number_is_no_doubt():
    talk = chat((1, "Desk", "Round 1\nTable 1: North A won\nTable 2: Hill A won"))
    assert outcome(talk, AFTER_A_BYE) == ({"Hill A": 1, "North A": 1}, [])


@pytest.mark.parametrize("first, again, is_doubt", [
    ("Hill A beat North A", "Table 1: North A won", True),
    ("Round 2 Table 1 0-1", "Table 1 1-0", True),
    ("North A beat Hill A", "Table 1: North A won", False),
    ("Hill A beat North A", "Round 1 Table 1: North A won", False)])
def test_a_repeat_of_an_earlier_round_may_correct_the_round_in_hand(first, again, is_doubt):
    talk = chat(NORTH_WINS, (39, "Hill", first), (55, "North", again))
    assert outcome(talk, AFTER_A_BYE)[1] == [3] * is_doubt


@pytest.mark.parametrize("line, is_doubt", [
    ("Lake 7 has the bye", False), ("Bye: Lake 7", False), ("Table 2: Lake 7 - bye", False),
    ("Lake 7 should have had the bye", True)])
def test_posted_pairings_may_name_the_bye(line, is_doubt):
    talk = chat(NORTH_WINS, (30, "Desk", f"Round 2\nTable 1: Hill A v North A\n{line}"))
    assert bool(outcome(talk, AFTER_A_BYE)[1]) == is_doubt


def test_a_ruling_settles_an_unread_result_that_names_its_players():
    talk = chat((1, "Desk", "At last: Lake 7 beat North A"))
    assert outcome(talk) == ({}, [1])
    ruled = PAIRINGS.replace('[Table "1"]', '[Table "1"] [Ruling "0-1"]')
    assert outcome(talk, ruled) == ({"Lake 7": 1}, [])


def test_an_unclear_claim_is_a_doubt_of_the_meet_of_its_date():
    form = write("form.csv", "Timestamp,Round,Table,Result\n2026-09-12 11:00:00,1,1,1-0\n")
    talk = write("chat.txt", sent(SEP_A, ("25/09/2026", "I won my last game"), DEC))
    rounds = meets("2026-09-05", "2026-09-12", "2026-12-12")
    tables = json_lines(run("standings", "--json", rounds, form, talk, code=1).stdout)
    assert [table["event"] for table in tables if table["doubts"]] == ["Sep B"]


@pytest.mark.parametrize("message", ["Desk: At Onam table 1 was a draw",
                                     "A: My Onam result is wrong"])
def test_one_word_of_a_meets_name_points_to_it(message):
    rounds = meets("2026-09-05", "2026-09-12", "2026-12-12")
    rounds.write_text(rounds.read_text().replace("Sep A", "Onam meet"))
    talk = write("chat.txt", sent(SEP_A, SEP_B, DEC) + f"13/12/2026, 10:00 - {message}\n")
    assert "warning: Onam meet: round 1, table 1" in run("standings", rounds, talk, code=1).stderr


@pytest.mark.parametrize("minute, words, is_doubt", [
    (2, "Sorry, clicked my own name", True), (2, "galti se apna naam daal diya", True),
    (40, "Sorry, I must leave", False), (2, "going for tea", False)])
def test_a_player_may_take_back_a_forms_row(minute, words, is_doubt):
    form = write("form.csv", "Timestamp,Round,Table,Winner\n2026-11-14 10:00:05,1,1,North A\n")
    run("standings", write("round.kgn", PAIRINGS), form,
        write("chat.txt", chat((minute, "North A", words))), code=int(is_doubt))


@pytest.mark.parametrize("old", ["a.txt", "z.txt"])
def test_an_older_export_beside_the_newer_changes_nothing(old):
    messages = [(1, "Desk", "Table 1 1-0"), (20, "Desk", "Round 2"),
                (21, "Hall", "Table 2 is by the door"), (40, "Desk", "Round 2 Table 1 0-1"),
                (41, "Hall", "North A is a star")]
    rounds, new = write("rounds.kgn", AFTER_A_BYE), write("new.txt", chat(*messages))
    alone = run("standings", "--json", rounds, new, code=None).stdout
    both = sorted([write(old, chat(*messages[:3])), new])
    assert run("standings", "--json", rounds, *both, code=None).stdout == alone


def test_a_doubt_gives_the_scores_in_the_order_of_the_seats():
    rounds = write("rounds.kgn", AFTER_A_BYE)
    talk = write("chat.txt", chat((1, "Desk", "North A beat Hill A"), (2, "Desk", "oops no")))
    assert "Hill A (0) v North A (1)" in run("standings", rounds, talk, code=1).stderr


def test_the_next_message_after_a_result_with_no_table_is_a_doubt_of_its_own():
    talk = chat((1, "Desk", "Table 9 1-0"), (2, "Desk", "it was the boy"))
    assert outcome(talk)[1] == [1, 2]


@pytest.mark.parametrize("ruling, words, warns", [
    ("1-0", "Round 1 table 1 is wrong, I won", True), ("1-0", "North A is a star", False),
    ("1-0", "Lake 7 came first", True), ("0-1", "Round 1 table 1 is wrong, I won", False)])
def test_an_objection_to_a_result_that_a_ruling_confirms_gets_a_warning(ruling, words, warns):
    ruled = PAIRINGS.replace('[Table "1"]', f'[Table "1"] [Ruling "{ruling}"]')
    talk = chat((1, "Desk", "Round 1 Table 1 1-0"), (30, "Lake 7", words))
    said = run("standings", write("round.kgn", ruled), write("chat.txt", talk)).stderr
    assert ("stands against the objection at chat.txt:2" in said) == warns


@pytest.mark.parametrize("row", ["10:50:05", "10:50:05 AM GMT+5:30"])
@pytest.mark.parametrize("time, is_doubt", [
    ("08:31", False), ("8:31\u202fam", False), ("20:31", True), ("8:31 pm", True),
    ("8:31 ಅಪರಾಹ್ನ", True), ("10:50", True)])
def test_a_message_from_before_a_forms_row_does_not_correct_it(row, time, is_doubt):
    form = write("form.csv", f"Timestamp,Round,Table,Winner\n2026-11-14 {row},1,1,North A\n")
    talk = write("chat.txt", f"14/11/2026, {time} - North A: no, sorry, that is wrong\n")
    run("standings", write("round.kgn", PAIRINGS), form, talk, code=int(is_doubt))


@pytest.mark.parametrize("line", ["Hill beat North", "Table 1 Hill won"])
def test_a_result_with_short_names_leaves_the_last_round_alone(line):
    assert outcome(chat(NORTH_WINS, (5, "North", line)), AFTER_A_BYE) == (
        {"Hill A": 1, "North A": 1}, [2])
