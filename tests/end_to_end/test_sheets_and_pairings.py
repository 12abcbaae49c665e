"""Score sheets that disagree with their pairings, or with the rounds before them."""

import pytest

from event import sheet, tags_of
from program import json_lines, run, write


def game(players, result="1-0", number=1, system="swiss", moves="", **tags):
    termination = "" if result == "*" or moves else "unrecorded"
    return sheet(players, result, termination, moves, Round=number, System=system, **tags)


def tie(number, players, result="1-0", **tags):
    return game(players, result, number, "knockout", **tags)


def standings(text):
    (table,) = json_lines(run("standings", "-", "--json", stdin=text, code=None).stdout)
    return table


def doubts(text):
    return [doubt["code"] for doubt in standings(text)["doubts"]]


def pair(text, entrants="ABCD", code=0):
    return run("pair", "-", "--entries", write("list.csv", "\n".join(entrants)), stdin=text,
               code=code)


BLANKS = game("AB", "*") + game("CD", "*")


def test_a_sheet_with_other_seats_than_its_pairing_is_a_doubt():
    assert doubts(BLANKS + game("AB") + game("CD")) == []
    assert doubts(BLANKS + game("BA") + game("CD")) == ["other-seats"]
    assert "1-0 for B v A" in pair(BLANKS + game("BA") + game("CD"), code=1).stderr
    assert doubts(game("ABC", "*", game="Chowka Bara") +
                  game("ACB", "2-1-0", game="Chowka Bara")) == ["other-seats"]


def test_a_knockouts_replay_is_meant_to_have_other_seats():
    drawn = tie(1, "AB", "*") + tie(1, "AB", "1/2-1/2")
    assert doubts(drawn + tie(1, "BA", "*")) == doubts(drawn + tie(1, "BA")) == []
    assert doubts(drawn + tie(1, "BA", "*", Ruling="1-0 late")) == []
    assert doubts(drawn + tie(1, "BA", "*") + tie(1, "AB")) == ["other-seats"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("typed", [game("AB", "1-0"), game("BA", "0-1")], ids=["same", "swapped"])
def test_a_ruling_on_a_pairing_takes_the_place_of_its_sheet(order, typed):
    text = "".join([game("AB", "*", Ruling="0-1 late"), typed][::order]) + game("CD")
    assert {row["name"]: row["points"] for row in standings(text)["players"]} == {
        "A": 0, "B": 1, "C": 1, "D": 0}
    assert doubts(text) == [] and tags_of(pair(text).stdout)


def test_any_table_with_two_results_stops_the_next_round():
    played = game("AB") + game("CD")
    assert "the table has no result" in pair(played + game("AB", "0-1"), code=1).stderr
    assert "the table has no result" in pair(played + game("BA"), code=1).stderr
    assert '"0-1 Red wins"' in pair(played + game("AB", "*", Ruling="Red wins"), code=1).stderr
    assert tags_of(pair(played + game("AB") + game("BA", "0-1")).stdout)


def test_a_faulty_sheet_speaks_for_its_blank_pairing():
    text = BLANKS + game("ba", moves="b2 b2")
    assert [note["number"] for note in standings(text)["left_out"]] == [2, 3]
    assert pair(text, code=1).stderr.count("no result yet") == 1


def test_a_final_does_not_stand_on_a_semi_final_that_is_struck_out():
    earlier = (tie(1, "AH", Ruling="0-1") + tie(1, "DE") + tie(1, "BG") + tie(1, "CF") +
               tie(2, "DA", Ruling="*") + tie(2, "BC"))
    text = earlier + tie(3, "DB")
    assert doubts(text) == ["knocked-out"]
    assert {row["name"]: row["rounds_won"] for row in standings(text)["players"]}["D"] == 1
    assert '"D" is in round 3 of the knockout, but has no win in round 2' in pair(
        text, "ABCDEFGH", code=1).stderr
    (again,) = tags_of(pair(earlier + tie(3, "DB", Ruling="*"), "ABCDEFGH").stdout)
    assert (again["Round"], {again["Player1"], again["Player2"]}) == ("2", {"D", "H"})


def test_a_knockout_may_leave_out_its_first_byes_or_its_first_rounds():
    assert doubts(tie(1, "BC") + tie(2, "AB")) == []
    assert doubts(tie(3, "AB") + tie(3, "CD") + tie(4, "AC")) == []
    assert doubts(tie(1, "BC") + tie(1, "AD", "*") + tie(2, "AB")) == ["knocked-out"]
