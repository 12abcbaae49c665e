"""match --watch, on a pseudo-terminal."""

import re
from pathlib import Path

import pytest

from engines import FIRST_MOVE, built_in, faulty, match_words
from program import GAMES, games_in, run
from terminal import Terminal

ENDLESS = ["--games", 10**8, "--depth", 1, "--watch"]


@pytest.mark.parametrize("game", GAMES)
def test_the_board_is_shown_beside_the_score_until_the_match_is_stopped(game):
    words = match_words(game, [built_in("random")] * 2, *ENDLESS, "--name", "Asha\x1b[2J",
                        "--name", "Bala", "--seed", 987654321, "-j", 2, "-o", "games.kgn")
    with Terminal(*words, rows=24, columns=80) as terminal:
        terminal.wait_until(lambda: re.search(r"[│─].* Bala .*\d%", terminal.text()))
        terminal.wait_for("n p other games")
        terminal.wait_for(": Asha")
        assert b"987654321" not in terminal.raw and b"Asha\x1b[2J" not in terminal.raw
        terminal.resize(40, 130)
        terminal.wait_for("Elo (95%)")
        terminal.type("\x03")
        assert terminal.finish() == 2 and terminal.is_restored()
        assert b"add --resume" in terminal.raw and b"seed 987654321" in terminal.raw
    run("validate", "games.kgn")


def test_closing_the_view_leaves_the_match_running_and_tells_what_was_held_back():
    words = match_words("teen-goti", [faulty("illegal"), built_in("random")], *ENDLESS)
    with Terminal(*words) as terminal:
        terminal.wait_for("Forfeits by")
        assert b"forfeits: it" not in terminal.raw
        terminal.type("q")
        terminal.wait_until(lambda: b"forfeits: it" in terminal.raw)
        terminal.wait_for("/100000000 games")
        assert terminal.is_restored() and terminal.process.poll() is None


def test_watching_changes_no_game_and_needs_no_terminal():
    words = match_words("chowka-bara", [built_in("greedy"), FIRST_MOVE], "--depth", 1, "--seed", 1,
                        "--watch", "-o")
    with Terminal(*words, "watched.kgn") as terminal:
        assert terminal.finish() == 0 and terminal.is_restored()
    done = run(*words, "piped.kgn")
    assert "--watch needs a terminal" in done.stderr and "\x1b" not in done.stdout
    assert len(games_in("piped.kgn")) == 2
    undated = [re.sub(r"\[Date .*", "", Path(name).read_text())
               for name in ("watched.kgn", "piped.kgn")]
    assert undated[0] == undated[1]
    assert "-o must name a file" in run(*words, "/dev/stdout", code=2).stderr
