"""What the command line gives other programs: detailed JSON, moves as JSON, and training data."""

import json

import pytest

from program import SAMPLES, WON, games_in, json_lines, run, write
from test_convert import SCHEMA

TIMED = ('[Game "Teen Goti"] [Player2 "South"] [Termination "resignation"] {[%eval 0.5]} '
         "b2 {[%clk 1:00:09.125] [%eval 0.62]} a1 {Bad. [%loss 0.3]} b1 1-0\n")


def decisions(*words, **options):
    return json_lines(run("convert", "--to", "decisions", *words, **options).stdout)


def moves(*words):
    return json.loads(run("moves", "--json", *words).stdout)


@pytest.mark.parametrize("form", ["json", "jsonl"])
def test_detail_reads_back_as_the_same_games(form):
    detailed = run("convert", "--to", form, "--detail", SAMPLES / "annotated").stdout
    done = run("convert", "--to", form, "-", stdin=detailed)
    assert (done.stdout, done.stderr) == (
        run("convert", "--to", form, SAMPLES / "annotated").stdout, "")
    assert '"pieces"' in detailed and '"pieces"' not in done.stdout


def test_detail_fits_the_schema_and_survives_another_writer():
    games = games_in("--detail", SAMPLES / "annotated", write("timed.kgn", TIMED))
    for game in games:
        SCHEMA.validate(game)
    run("validate", "--strict", "-", stdin=json.dumps(games, indent=1, sort_keys=True))
    assert not SCHEMA.is_valid({**games[0], "pieces": [{"piece": "g"}]})


def test_the_numbers_in_comments_are_keys():
    game, = games_in("--detail", "-", stdin=TIMED)
    assert [{key: each[key] for key in ("eval", "clock", "loss") if key in each}
            for each in [game, *game["actions"]]] == [
        {"eval": 0.5}, {"eval": 0.62, "clock": 3609.125}, {"loss": 0.3}, {}]


def test_a_push_lists_its_whole_chain():
    game, = games_in("--detail", "--game", "talluka", "-", stdin="c7-c6 *")
    assert game["actions"][0]["moved"] == [{"piece": "g", "seat": 1, "from": "c7", "to": "c6"},
                                           {"piece": "g", "seat": 1, "from": "c6", "to": "c5"}]


def test_a_board_has_its_lines_tracks_and_safe_squares():
    boards = {game["game"]: game["board"] for game in games_in("--detail", SAMPLES / "annotated")}
    assert len(boards["teen-goti"]["lines"]) == 8 and ["a1", "c3"] in boards["teen-goti"]["lines"]
    assert {each["name"] for each in boards["chowka-bara"]["squares"] if each.get("safe")} == {
        "c1", "e3", "c5", "a3", "c3"}
    assert [track[:2] for track in boards["chowka-bara"]["tracks"]] == [["c1", "d1"], ["c5", "b5"]]


@pytest.mark.parametrize("key, value, code, words", [
    ("eval", 0.9, "stale-field", "actions[0].eval: this is not what the comments give"),
    ("loss", 0.1, "stale-field", "actions[0].loss"),
    ("moved", [], "stale-field", "actions[0].moved: this is not what the actions give"),
    ("moved", [{"to": "c3"}], "stale-field", "actions[0].moved"),
    ("pieces", "none", "bad-field", "actions[0].pieces: expected a list")])
def test_an_edit_to_the_detail_is_never_passed_over_in_silence(key, value, code, words):
    game, = games_in("--detail", "-", stdin=TIMED)
    game["actions"][0][key] = value
    done = run("validate", "--strict", "--json", "-", stdin=json.dumps(game), code=1)
    finding, _ = json_lines(done.stdout)
    assert finding["code"] == code and words in finding["message"]


@pytest.mark.parametrize("words, message", [
    (["convert", "-", "--to", "kgn", "--detail"], "--detail needs --to json"),
    (["convert", "-", "--to", "json", "--evaluate"], "--evaluate needs --to decisions"),
    (["convert", "-", "--to", "decisions", "--nodes", 5], "--evaluate"),
    (["moves", "--game", "talluka", "--json", "--perft", 1], "--perft")])
def test_a_flag_that_would_do_nothing_is_refused(words, message):
    assert message in run(*words, code=2).stderr


def test_moves_as_json():
    assert moves("--game", "singhasan", "3:") == {
        "position": "- 1 3", "seat": 1,
        "actions": [{"action": f"{piece}3", "position": f"3=L{piece} 2 ?"} for piece in "PCS"]}
    assert moves("--game", "teen-goti", "b2 a1 b1 c3 b3")["actions"] == []


def test_moves_as_json_have_the_scores_of_the_text():
    words = ["--game", "singhasan", "--evaluate", "--nodes", 50, "3:"]
    lines = [line.split() for line in run("moves", *words).stdout.splitlines()]
    listed = moves(*words)["actions"]
    assert [(each["action"], each["score"], each["exact"]) for each in listed] == [
        (action, pytest.approx(float(score), abs=1e-5), False) for action, score, _ in lines]


def test_a_decision_says_which_game_it_is_from():
    rows = decisions(write("a.kgn", WON + TIMED), write("b.kgn", '[Game "talluka"] c7-c6 *'))
    assert [(row["file"], row["number"], row["player"], row["termination"])
            for row in rows[4:]] == [
        ("a.kgn", 1, None, "normal"), ("a.kgn", 2, None, "resignation"),
        ("a.kgn", 2, "South", "resignation"), ("a.kgn", 2, None, "resignation"),
        ("b.kgn", 1, None, None)]
    assert "values" not in rows[0]


def test_a_decision_values_each_legal_move():
    for row in decisions("--evaluate", "-", stdin=WON)[3:]:
        listed = moves("--game", "teen-goti", "--evaluate", "--position", row["position"])
        assert dict(zip(row["legal"], row["values"], strict=True)) == {
            each["action"]: each["score"] for each in listed["actions"]}


def test_a_move_made_while_a_throw_is_owed_has_values_too():
    first, second = decisions("--evaluate", "--nodes", 1, "--game", "chowka-bara", "-",
                              stdin="4: c1-e3 2: c1-e1 *")
    assert (first["legal"], len(first["values"]), len(second["values"])) == (["c1-e3"], 1, 2)
