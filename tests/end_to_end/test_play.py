import os
from pathlib import Path

import pytest

from engines import FIRST_MOVE, faulty
from program import FAULTY, WON_CANONICAL, games_in, run, write
from terminal import Terminal


def play(game, typed, *words, **options):
    game_flags = ["--game", game] if game else []
    return run("play", *game_flags, "-o", "g.kgn", *words, stdin=typed.replace(";", "\n"),
               **options).stdout


def saved_actions(index=-1):
    run("validate", "--strict", "g.kgn")
    actions = games_in("g.kgn")[index]["actions"]
    return [action.get("move", action.get("throw")) for action in actions]


@pytest.mark.parametrize("leave", ["quit\n", "\x04", "\x03"])
def test_on_a_terminal_every_way_of_leaving_saves_the_game(leave):
    with Terminal("play", "--game", "teen-goti", "--engine", FIRST_MOVE, "-o", "g.kgn") as terminal:
        for typed, shown in [("", "1. Green>"), ("hint\n", "Try b2: with best play it scores 100%"),
                             ("b2\n", "First move plays a1."), ("a1\n", "[occupied-point]"),
                             ("moves\n", "Legal here: b1, c1"), ("undo\n", "Taken back."),
                             ("c3\n", "Green plays c3.")]:
            terminal.type(typed)
            terminal.wait_for(shown)
        terminal.wait_until(lambda: terminal.text().rstrip().endswith("3. Green>"))
        terminal.type(leave)
        assert terminal.finish() == 0 and "Saved in g.kgn" in terminal.text()
    assert saved_actions() == ["c3", "a1"]


def test_typed_marks_and_comments_are_kept():
    play("teen-goti", "{At the club};b2! {the {only} win};a1{why not};quit")
    assert "{At the club}\n1. b2! {the {only} win} 2. a1 {why not}" in Path("g.kgn").read_text()


def test_two_people_play_to_the_end():
    assert "Green has won" in play("teen-goti", "b2;a1;3. b1 4. c3;b3", "--name", "North")
    game, = games_in("g.kgn")
    assert (game["result"], game["termination"]) == ("1-0", "normal")
    assert game["tags"]["Player1"] == "North"


def test_throws_can_be_typed_from_real_shells():
    text = play("chowka-bara", "c1-e1;5;4;2;undo;3:;c1-e3 c1-e2", "--throws", "typed")
    assert "[throw-owed]" in text and "[bad-throw]" in text
    assert saved_actions() == [4, 3, "c1-e3", "c1-e2"] and "Seed" not in Path("g.kgn").read_text()


def test_taking_back_and_going_on_keep_to_the_seed():
    play("singhasan", "P2;undo;S2", "--seed", 1234567, "--level", "greedy")
    before = saved_actions()
    assert before[:2] == [2, "S2"]
    play("", "P3", "--from", "g.kgn", "--level", "greedy")
    assert len(games_in("g.kgn")) == 1 and saved_actions()[:len(before) + 1] == before + ["P3"]


def test_the_other_games_of_a_file_stay_as_typed():
    write("g.kgn", FAULTY + 'Round 2\n[Game "Teen Goti"] b2 a1 b1 c3 *\n' + FAULTY)
    play("", "b3", "--from", "g.kgn", "--number", 2)
    finished = WON_CANONICAL.replace(']\n\n', ']\n[Termination "normal"]\n\n')
    assert Path("g.kgn").read_text() == FAULTY + "Round 2\n\n" + finished + FAULTY
    play("talluka", "resign")
    saved = Path("g.kgn").read_text()
    assert saved.startswith(FAULTY + "Round 2\n\n" + finished + FAULTY + "[Game")


def test_a_faulty_game_is_not_played_on():
    write("g.kgn", FAULTY)
    play("", "a1", "--from", "g.kgn", code=1)
    assert Path("g.kgn").read_text() == FAULTY


def test_an_engine_that_fails_costs_no_move():
    play("teen-goti", "b2;c3", "--engine", faulty("exit"), code=2)
    assert saved_actions() == ["b2", "a1", "c3"]


def test_with_no_name_given_no_earlier_game_is_replaced():
    for _ in range(2):
        run("play", "--game", "teen-goti", stdin="b2\ndraw\n")
    assert [game["termination"] for game in games_in(*os.listdir())] == ["agreement"] * 2


ANNOTATED = """[Game "Teen Goti"] [Player1 "North club"] [Player2 "Hill club"] [Ruling "0-1 late"]
1. b2 {centre} 2. a1?! {corner} (2. a2 {side}) * {adjourned}
"""


@pytest.mark.parametrize("typed, movetext", [
    ("undo c3", "1. b2 {centre} 2. c3 (2. a1?! {corner} {adjourned} {RULED} (2. a2 {side}))"),
    ("undo", "1. b2 {centre} (1. b2 2. a1?! {corner} {adjourned} {RULED} (2. a2 {side}))"),
    ("undo a1", "1. b2 {centre} 2. a1?! {corner} {adjourned} {RULED} (2. a2 {side})"),
    ("undo undo",
     "{Taken back: 1. b2 {centre} 2. a1?! {corner} {adjourned} {RULED} (2. a2 {side})}"),
    ("c3 undo", "1. b2 {centre} 2. a1?! {corner} {adjourned} {RULED} (2. a2 {side})")])
def test_taking_back_keeps_the_old_line_and_retires_its_ruling(typed, movetext):
    run("play", "--from", write("f", ANNOTATED), "-o", "f", stdin=typed.replace(" ", "\n"))
    tags, moves = Path("f").read_text().split("\n\n", 1)
    assert " ".join(moves.split()) == movetext.replace(
        "RULED", "The game was ruled on here: 0-1 late [%private Reasons]") + " *"
    assert "Ruling" not in tags
    run("validate", "--strict", "f")


def test_an_engine_that_takes_over_a_seat_is_named():
    words = ["play", "--from", write("f", ANNOTATED), "--level", "random", "-o", "f"]
    run(*words)
    assert games_in("f")[0]["tags"]["Player2"] == "Hill club"
    assert "Ruling" in games_in("f")[0]["tags"]
    run(*words, stdin="c3\n")
    assert games_in("f")[0]["tags"]["Player2"].endswith("random")
    assert "random takes over from Hill club" in Path("f").read_text()


def test_a_seat_leaves_and_the_others_play_on():
    run("play", "--game", "chowka-bara", "--rules", "players=4", "--throws", "typed", "-o", "g.kgn",
        stdin="out3\nundo\n2\nout\nout4\nout2\n")
    assert Path("g.kgn").read_text().endswith("1. 2: out1\nout4\nout2\n0-2-3-1\n\n")
    run("analyse", "g.kgn", "-o", "notes.kgn")
    assert "out4 {[%eval" in Path("notes.kgn").read_text()
