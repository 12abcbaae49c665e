import pytest

from program import FAULTY, WON, WON_CANONICAL, games_in, json_lines, run, write

SHEETS = [
    '[Game "Teen Goti"][Green "North  club"][Date "25 Dec 2026"]\nb2 {kept} a1 b1 c3 b3 1-0\n\n',
    '[Game "Talluka"][Player2 "NORTH CLUB"][Termination "resignation"][Hall "East wing"]\n0-1\n\n',
    FAULTY,
    '[Game "singhasan"]\n1. 4: P4 3: P7 2. 1: S1 *\n\n',
]


@pytest.mark.parametrize("words, picked", [
    ([], [0, 1, 2, 3]), (["--game", "tin guti"], [0, 2]), (["--player", "north club"], [0, 1]),
    (["--tag", "hall"], [1]), (["--tag", "Hall~east"], [1]), (["--tag", "Hall=east"], []),
    (["--tag", "Date=2026-12-25"], [0]), (["--result", "1–0", "--result", "0-1"], [0, 1]),
    (["--termination", "normal"], [0]), (["--min-turns", 2, "--max-turns", 2], [3]),
    (["--tag", "game=teen-goti"], [0, 2]), (["--tag", "green=north club"], [0]),
    (["--valid"], [0, 1, 3]), (["--invalid"], [2]), (["--position", "7=lp 2 ?"], [3]),
    (["--position", ".../.g./... 2"], [0, 2]), (["--player", "north club", "--invert"], [2, 3]),
], ids=str)
def test_the_games_picked_pass_on_as_typed(words, picked):
    assert run("filter", "-", *words, stdin="".join(SHEETS)).stdout == "".join(
        SHEETS[index] for index in picked)


def test_duplicates_are_dropped_however_they_were_typed():
    other_round = WON.replace("]", '][Round "2"]')
    text = WON + WON_CANONICAL + other_round + FAULTY * 2
    assert run("filter", "--unique", "-", stdin=text).stdout == WON + other_round + FAULTY
    assert run("filter", "--unique-moves", "--count", "-", stdin=text).stdout == "2\n"


def test_a_game_that_leaned_on_flags_stands_alone_afterwards():
    assert run("filter", "--game", "teen-goti", "-", stdin="b2 a1 b1 c3 b3 1-0").stdout == (
        WON_CANONICAL)


def test_json_stays_json():
    path = write("games.jsonl", run("convert", "--to", "jsonl", "-", stdin=WON + SHEETS[3]).stdout)
    assert json_lines(run("filter", path, "--result", "1-0").stdout) == games_in("-", stdin=WON)


def test_a_test_that_nothing_could_pass_is_refused():
    for words in (["--result", "won"], ["--termination", "resined"], ["--position", "b2"]):
        run("filter", "-", *words, stdin=WON, code=2)


@pytest.mark.parametrize("flag", ["--player", "--forfeited"])
def test_a_name_that_is_in_no_game_is_pointed_out(flag):
    def said(name):
        return run("filter", "-", "--count", flag, name, stdin=SHEETS[0] + SHEETS[1]).stderr

    assert said("north club") == ""
    assert said("Hill") == 'kavade: no game has a player named "Hill"\n'
    assert said("Nort club").endswith("; did you mean NORTH CLUB?\n")
