from pathlib import Path

import pytest

from engines import built_in, match
from program import WON, games_in, json_lines, run, write

POOL = ('[Game "Chowka Bara"] '
        '[Setup "c5,a1,c3,c3/e2,d4,c3,c3/e3,c3,c3,c3/c3,c3,c3,c3 2 2,4 1234 4"]')


def analysed(text, *words):
    return games_in("-", stdin=run("analyse", "-", *words, stdin=text).stdout)[0]


def values(game):
    words = ["--game", game["game"], "--position", game["start"]]
    lines = run("moves", "--evaluate", *words).stdout.splitlines()
    return {line.split()[0]: float(line.split()[1]) for line in lines}


def test_a_turn_is_judged_whole_in_whatever_order_it_is_played():
    accounts = [json_lines(run("analyse", "-", "--json", "-o", "a.kgn", "--nodes", 300,
                               stdin=f"{POOL} {order} *").stdout)[0]["players"]
                for order in ("d4-c3 e2-b3", "e2-b3 d4-c3")]
    assert accounts[0] == accounts[1]


def test_a_better_line_runs_to_the_end_of_the_turn():
    match("chowka-bara", [built_in("random")] * 2, "--games", 4, "--seed", 1, "-o", "m.kgn")
    run("analyse", "m.kgn", "--depth", 1, "-o", "m.kgn")
    lines = [line for game in games_in("m.kgn") for action in game["actions"]
             for line in action.get("variations", [])]
    assert any(len(line) > 1 for line in lines)
    for line in lines:
        pool = line[-1]["position"].split()[2]
        assert "?" in pool or pool == "-", line[-1]["position"]


@pytest.mark.optimised_only
def test_a_talluka_move_that_wins_gets_no_mark():
    setup = "......../.Gg...B./.bg.bg../....gb../.bbgb.../.Bb..gb./..g.gG../........ 1"
    action, = analysed(f'[Game "Talluka"] [Setup "{setup}"] f2-e2 *')["actions"]
    assert "marks" not in action and "[%eval 1]" in action["comments"][0]


def test_the_start_and_every_throw_are_scored():
    game = analysed('[Game "Chowka Bara"] 4,2: c1-e3 c1-e1 3: c5-a4 *', "--depth", 1)
    for part in [game, *game["actions"]]:
        assert "[%eval 0." in part["comments"][-1]


def test_house_rules_say_that_their_values_are_rough():
    words = ["moves", "--evaluate", "--depth", 1, "--game", "chowka-bara"]
    assert "rough" in run(*words, "--rules", "pairs=yes").stderr
    assert run(*words, "--rules", "players=3 gate=circle").stderr == ""


def test_play_says_what_a_move_cost():
    words = ["play", "--game", "teen-goti", "-o", "g.kgn"]
    asked = run(*words, "--level", "search", stdin="cost\nb1\ncost\n").stdout
    assert "no move yet" in asked
    assert "b1 cost 100% (exact): it leaves 0%, and b2 would have kept 100%." in asked
    assert "b2 cost nothing (exact)." in run(*words, "--cost", stdin="b2\n").stdout
    pool = run("play", "--game", "chowka-bara", "--throws", "typed", "--cost", "-o", "c.kgn",
               stdin="4 2 c1-e3\nc1-e1\n").stdout
    assert pool.count(" cost ") == 1 and "c1-e3 c1-e1 cost" in pool


def test_play_goes_on_from_any_turn_and_keeps_the_rest():
    write("won.kgn", WON)
    run("play", "--from", "won.kgn", "--turn", 2, "-o", "won.kgn", stdin="c1\n")
    assert "1. b2 2. a1 3. c1 (3. b1 4. c3 5. b3)\n*" in Path("won.kgn").read_text()
    assert "no turn 9" in run("play", "--from", "won.kgn", "--turn", 9, code=2).stderr


@pytest.mark.optimised_only
def test_a_puzzle_has_one_best_move_which_the_player_missed():
    match("teen-goti", [built_in("random")] * 2, "--games", 12, "--seed", 1, "-o", "m.kgn")
    run("puzzles", "m.kgn", "-o", "p.kgn")
    run("validate", "--strict", "p.kgn")
    puzzles = games_in("p.kgn")
    assert len({puzzle["start"] for puzzle in puzzles}) == len(puzzles) > 3
    for puzzle in puzzles:
        scores = values(puzzle)
        answer = puzzle["actions"][0]
        assert answer["variations"][0][0]["move"] != answer["move"]
        assert scores.pop(answer["move"]) > max(scores.values())
    games = Path("m.kgn").read_text()
    run("puzzles", "m.kgn", "-o", "m.kgn", code=2)
    assert Path("m.kgn").read_text() == games


def test_explore_counts_each_game_once_and_scores_it_for_the_mover():
    games = (WON + '[Game "Teen Goti"] b1 a1 b2 c3 b3 1-0\n[Game "Teen Goti"] b2 a1 b1 b3 *\n'
             '[Game "Chowka Bara"] 4,2: c1-e3 *\n')
    three, shells = json_lines(run("explore", "-", "--json", stdin=games).stdout)
    assert three["moves"] == [{"move": "b2", "count": 2, "finished": 1, "score": 1},
                              {"move": "b1", "count": 1, "finished": 1, "score": 1}]
    assert shells["moves"][0]["move"] == "4,2: c1-e3"
    text = run("explore", "-", "--position", ".../.g./rg. 2", stdin=games).stdout
    assert [line.split() for line in text.splitlines()[2:4]] == [["c3", "2", "2", "0%"],
                                                                 ["b3", "1", "0", "-"]]
    assert "no game reaches" in run("explore", "-", "--position", "g../.../... 2",
                                    stdin=games).stderr
