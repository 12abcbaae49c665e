"""How an event's printed and published pages are laid out, as Chromium measures them."""

import pytest

from event import Event
from layout import PHONE, boxes_on_a_phone, printed_sides
from program import run, write

pytestmark = pytest.mark.optimised_only

SCHOOLS = ["Government Higher Primary School of the North",
           "ಸರ್ಕಾರಿ ಹಿರಿಯ ಪ್ರಾಥಮಿಕ ಶಾಲೆ ದೊಡ್ಡಬಳ್ಳಾಪುರ",
           "Residential High School of the River District", "Hill School"]


def five_rounds(seats):
    event = Event(41)
    write("entries.csv", "Name,School\n" + "".join(
        f"Northern Challenger {number},{SCHOOLS[number % 4]}\n" for number in range(41)))
    for _ in range(5):
        event.play(event.pair("--game", "chowka-bara", "--rules", f"players={seats}"))
    return [write("rounds.kgn", event.text), "--entries", "entries.csv", "--html"]


def test_forty_players_and_their_teams_print_on_two_sides():
    page = run("standings", *five_rounds(2), "--teams", "School", "--best", 3).stdout
    assert printed_sides(page) == 2


def test_a_phone_shows_every_opponent_and_team_member_without_scrolling():
    words = five_rounds(4)
    for page, cells in [(run("pair", *words).stdout, ".list td"),
                        (run("standings", *words, "--teams", "School").stdout, ".teams td")]:
        assert 0 < max(box["right"] for box in boxes_on_a_phone(page, cells)) <= PHONE


def test_a_school_that_is_out_of_sight_on_a_phone_makes_no_row_taller():
    rows = boxes_on_a_phone(run("standings", *five_rounds(2)).stdout, ".players tbody tr")
    assert len(rows) == 41 and max(row["height"] for row in rows) < 60
