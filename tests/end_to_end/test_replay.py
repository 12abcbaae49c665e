import re
import signal
from xml.etree import ElementTree

import pytest

from program import FAULTY, GAMES, RECORDS, SAMPLES, WON, run, write
from terminal import Terminal

RIGHT, LEFT, UP, DOWN, END = "\x1b[C", "\x1b[D", "\x1b[A", "\x1b[B", "\x1b[4~"


def test_a_pipe_gets_a_plain_diagram():
    assert run("replay", "-", "--turn", 2, stdin=WON.replace("a1", "a1? {Too slow.} (c2)")).stdout \
        == """\
Game 1: Green v Red
Teen Goti

2. a1?
Too slow.
3   o─────────o─────────o
    │ ╲       │       ╱ │
    │   ╲     │     ╱   │
    │     ╲   │   ╱     │
    │       ╲ │ ╱       │
2   o────────(G)────────o
    │       ╱ │ ╲       │
    │     ╱   │   ╲     │
    │   ╱     │     ╲   │
    │ ╱       │       ╲ │
1 *[R]*───────o─────────o
    a         b         c
Green in hand: (G) (G)
Red   in hand: [R] [R]
Green to play
  or 2. c2

"""


def test_a_stack_shows_its_order_and_a_throw_its_shells():
    text = run("replay", RECORDS / "annotated.kgn", "--turn", 3).stdout
    for shown in ["3, bottom up: LP/LC", "Light threw (:)(:)(:)( ) 3", "Captured: DC",
                  "Dark  Start: DP DC DS"]:
        assert shown in text


def test_every_board_of_every_option_can_be_drawn():
    for path in range(8, 61):
        record = f'[Game "singhasan"][Rules "path={path} offset={path - 1}"] 1: P1 1: S{path}'
        assert run("replay", "-", "--turn", 2, stdin=record).stdout.count("DS") == 1
    assert run("replay", RECORDS / "legal.kgn").stdout.count("\nResult: ") == 42


def test_a_faulty_game_is_shown_up_to_its_fault():
    text = run("replay", "-", stdin=FAULTY, code=1).stdout
    assert "1. b2" in text and "2. b2" not in text and "[occupied-point]" in text


@pytest.mark.parametrize("words, why", [(["--number", 2], "no game 2: the file has 1 game"),
                                        (["--turn", 6], "no turn 6: game 1 has 5 turns")])
def test_what_is_not_in_the_file_is_refused(words, why):
    assert why in run("replay", "-", *words, stdin=WON, code=2).stderr


@pytest.mark.parametrize("game, pieces", zip(GAMES, [6, 6, 8, 20]))
def test_a_picture_has_the_pieces_and_keeps_text_as_text(game, pieces):
    name = "</text><b>&ಕವಡೆ"
    record = f'[Game "{game}"][Player1 "{name}"] {{<i>\x01\uffff}} *'
    picture = ElementTree.fromstring(run("replay", "-", "--svg", stdin=record).stdout)
    assert len(picture.findall(".//*[@class='piece']")) == pieces
    texts = list(picture.itertext())
    assert any(text.startswith(name) for text in texts) and "<i>\\x01\ufffd" in texts


def test_keys_step_through_lines_and_games():
    side = WON.replace("a1", "a1 {ಕವಡೆ} (c2 {Side.} 3. c3)")
    with Terminal("replay", write("games.kgn", side + FAULTY)) as terminal:
        for keys, shown in [("", "At the start"), (RIGHT * 2, "After 2. a1"), (DOWN, "Side."),
                            (RIGHT, "After 3. c3"), (UP, "After 2. a1"), (LEFT, "After 1. b2"),
                            (END, "Green has won"), ("n", "[occupied-point]"),
                            ("p", "Game 1 of 2")]:
            terminal.type(keys)
            terminal.wait_for(shown)
        terminal.type("q")
        assert terminal.finish() == 1 and terminal.is_restored()
        assert "ಕವಡೆ".encode() in terminal.raw


@pytest.mark.parametrize("game", GAMES)
def test_it_fits_the_usual_window_and_survives_any_other(game):
    with Terminal("replay", SAMPLES / f"annotated/{game}.kgn", rows=24, columns=80) as terminal:
        terminal.wait_for("into a variation")
        terminal.type(END)
        terminal.wait_for("After ")
        terminal.wait_for("into a variation")
        for rows, columns, shown in [(2, 3, "Ga"), (10, 60, "too small"), (50, 140, "After ")]:
            terminal.resize(rows, columns)
            terminal.wait_for(shown)
        terminal.type("q")
        assert terminal.finish() == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal(stop):
    with Terminal("replay", write("won.kgn", WON)) as terminal:
        terminal.wait_for("At the start")
        assert not terminal.is_restored()
        terminal.process.send_signal(stop)
        assert terminal.finish() == 0 and terminal.is_restored()


def test_a_turn_of_several_actions_gives_one_score():
    game = write("game.kgn", '[Game "Chowka Bara"]\n1. 4,2: c1-e3 {[%eval 0.4]} '
                             'c1-e1 {[%eval 0.6]} *\n')
    assert re.findall(r"expects (\d+)%", run("replay", game, "--turn", 1).stdout) == ["60"]
