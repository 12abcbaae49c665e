import re
from pathlib import Path

import pytest

from engines import CAPTURER, FIRST_MOVE, built_in, faulty, match, match_words
from program import GAMES, games_in, run, write
from terminal import Terminal

RANDOM, GREEDY, SEARCH = map(built_in, ["random", "greedy", "search"])


def players(game):
    return [game["tags"][f"Player{seat}"] for seat in range(1, game["rules"].get("players", 2) + 1)]


def moves(game):
    return [action["move"] for action in game["actions"] if "move" in action]


@pytest.mark.parametrize("game, rules", [
    *[(game, "") for game in GAMES], ("singhasan", "path=9 offset=4 entry=top"),
    ("teen-goti", "centre=barred"), ("chowka-bara", "players=4 gate=circle"),
    ("chowka-bara", "board=7 tokens=3 share=inner pairs=block"), ("talluka", "rim=closed")])
def test_every_game_written_is_strictly_valid_and_canonical(game, rules):
    score = match(game, [SEARCH, CAPTURER], "--rules", rules, "--games", 4, "--nodes", 200,
                  "-o", "m.kgn")
    assert score["games"] == 4 and set(score["terminations"]) <= {"normal", "repetition"}
    run("validate", "--strict", "m.kgn")
    run("fmt", "--check", "m.kgn")
    run("adjudicate", "m.kgn")
    assert "[%eval " in Path("m.kgn").read_text()


def test_the_whole_report_of_a_clean_sweep_that_stops_an_sprt():
    words = match_words("teen-goti", [SEARCH, FIRST_MOVE], "--depth", 1, "--seed", 1, "--name",
                        "Perfect", "--sprt", "0,200")
    assert run(*words).stdout == (
        "Teen Goti (centre=open), depth 1, seed 1\n\n"
        "Engine      Games  Won  Drawn  Lost  Forfeits   Score  Elo (95%)  LOS\n"
        "Perfect        26   26      0     0         0  100.0%        n/a  n/a\n"
        "First move     26    0      0    26         0    0.0%        n/a  n/a\n\n"
        "26 games, 20 distinct: 26 normal\n"
        "Pairs, from two losses to two wins: 0 0 0 0 13\n"
        "SPRT [0, 200]: LLR 4.184 (stops at ±2.944), H1 accepted: the first engine leads "
        "by 200 Elo rather than 0\n"
        "The statistics rest on 10 distinct pairs of games, and gain no certainty from 3 "
        "repeats.\n")


@pytest.mark.parametrize("game, words, plies", [
    ("teen-goti", [], 2), ("talluka", [], 4), ("singhasan", [], 0),
    ("talluka", ["--random-plies", 0], 0), ("teen-goti", ["--setup", ".../.../... 1"], 0)])
def test_a_game_without_throws_has_random_openings_by_default(game, words, plies):
    match(game, [FIRST_MOVE] * 2, *words, "--games", 1, "-o", "m.kgn")
    ends = [number for number, action in enumerate(games_in("m.kgn")[0]["actions"], 1)
            if "End of the opening." in action.get("comments", [])]
    assert ends == [plies][:plies]


def test_repeated_games_give_no_statistic_and_stop_a_test():
    words = ["--depth", 1, "--random-plies", 0, "--sprt", "0,5"]
    report = match("teen-goti", [FIRST_MOVE] * 2, *words, "-o", "m.kgn")
    assert (report["games"], report["distinct_groups"]) == (100, 1)
    assert (report["sprt"]["verdict"], report["sprt"]["stopped_by"]) == ("undecided", "repeats")
    said = run("score", "m.kgn", "--sprt", "0,5").stdout
    assert "it stopped because the games repeat" in said
    assert "no interval, LOS or verdict: that takes 10 distinct pairs" in said


def test_an_odd_game_is_said_to_be_left_out_of_the_elo():
    words = match_words("teen-goti", [FIRST_MOVE] * 2, "--depth", 1, "--games", 3)
    assert "Elo and LOS leave out 1 game " in run(*words).stdout


def test_seats_rotate_over_one_seed_and_one_opening():
    match("chowka-bara", [RANDOM] * 3, "--rules", "players=3", "--games", 6, "--random-plies", 4,
          "--max-moves", 10, "--name", "A", "--name", "B", "--name", "C", "-o", "m.kgn")
    games = games_in("m.kgn")
    assert ["".join(players(game)) for game in games] == ["ABC", "BCA", "CAB"] * 2
    starts = [(game["tags"]["Seed"], moves(game)[:4]) for game in games]
    assert starts == [starts[0]] * 3 + [starts[3]] * 3 and starts[0][0] != starts[3][0]
    assert {(game["termination"], game["result"]) for game in games} == {("move limit", "1-1-1")}
    run("validate", "--strict", "m.kgn")


@pytest.mark.parametrize("flags, tables", [([], "AB BA AC CA BC CB"),
                                           (["--gauntlet"], "AB BA AC CA")])
def test_more_engines_than_seats(flags, tables):
    match("teen-goti", [RANDOM] * 3, "--name", "A", "--name", "B", "--name", "C", *flags,
          "-o", "m.kgn")
    assert ["".join(players(game)) for game in games_in("m.kgn")] == tables.split()


def test_engines_with_one_name_are_told_apart():
    names = [engine["name"] for engine in match("teen-goti", [FIRST_MOVE] * 2)["engines"]]
    assert names == ["First move", "First move #2"]


def test_openings_are_records_or_positions():
    write("book.kgn", "1. a1 2. c3 *\n1. b1 *\n")
    match("teen-goti", [RANDOM] * 2, "--openings", "book.kgn", "--games", 6, "-o", "a.kgn")
    assert [moves(game)[0] for game in games_in("a.kgn")] == "a1 a1 b1 b1 a1 a1".split()
    for number, book in enumerate(["3=LP 2 ?\r\n\r\n", '[Game "singhasan"] 1. 3: P3 *']):
        match("singhasan", [RANDOM] * 2, "--openings", write("book", book), "-o", f"{number}.kgn")
        assert {game["start"] for game in games_in(f"{number}.kgn")} == {"3=LP 2 ?"}
        run("validate", "--strict", f"{number}.kgn")


@pytest.mark.parametrize("book, why", [
    ("1. b2 2. b2", "already holds"), ('[Game "Talluka"] *', "the match is Teen Goti"),
    ("b2 a1 b1 c3 b3", "already over"), (".../.../... 1\nggg/g../... 1", "book:2:")])
def test_a_bad_opening_is_refused(book, why):
    words = match_words("teen-goti", [RANDOM] * 2, "--openings", write("book", book))
    assert why in run(*words, code=2).stderr


def test_the_conversation_is_as_the_protocol_says():
    match("chowka-bara", [FIRST_MOVE, RANDOM], "--games", 1, "--tc", "60+0.5", "--seed", 1,
          "--max-moves", 1, "--option", "1:Style=very bold", "--log", "log", "-o", "m.kgn")
    log = Path("log/job1.log").read_text()
    assert re.findall(r"(?:first_move.sh|First move) > (.*)", log) == [
        "ugi", "setoption name Game value chowka-bara",
        "setoption name Rules value players=2 gate=wait", "setoption name Style value very bold",
        "isready", "uginewgame", "isready", "position fen c1,c1,c1,c1/c5,c5,c5,c5 1 3 - -",
        "go p1time 60000 p2time 60000 p1inc 500 p2inc 500 searchmoves c1-e2", "quit"]
    game, = games_in("m.kgn")
    assert game["tags"]["Seed"] not in log
    assert re.fullmatch(r"\[%clk 0:0[01]:\d\d(\.\d+)?\]", game["actions"][1]["comments"][0])


def test_legal_moves_are_not_sent_to_an_engine_that_has_them_off():
    match("teen-goti", [faulty("own-rules"), RANDOM], "--games", 1, "--depth", 1, "--log", "log")
    assert "> go depth 1\n" in Path("log/job1.log").read_text()


def test_a_game_without_throws_is_sent_whole_and_repetition_is_claimed():
    score = match("teen-goti", [SEARCH] * 2, "--setup", ".../.../g.. 2", "--depth", 1, "--log", "l")
    assert score["terminations"] == {"repetition": 2}
    assert "> position fen .../.../g.. 2 moves b2 " in Path("l/job1.log").read_text()


def test_a_terminal_shows_progress():
    with Terminal(*match_words("teen-goti", [RANDOM, GREEDY], "--games", 8)) as terminal:
        assert terminal.finish() == 0
        assert b"\r0/8 games" in terminal.raw and "0/8 games" not in terminal.text()
