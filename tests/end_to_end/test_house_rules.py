"""Chowka Bara as clubs play it, through the commands."""

import json

import jsonschema
import pytest

from program import ROOT, json_lines, run, write

INSIDE = "c1,c1,b2,b2/c5,c5,c5,c5 1 ? 1 -"


def game(moves, rules="", setup=""):
    return f'[Game "Chowka Bara"]\n[Rules "{rules}"]\n[Setup "{setup}"]\n{moves}\n'


@pytest.mark.parametrize("name", ["house-legal.kgn", "family-legal.kgn"])
def test_the_models_games_are_valid_and_survive_json(name):
    legal = ROOT / "tests/data/records" / name
    count = legal.read_text().count("[Game ")
    assert f"{count} valid, 0 invalid" in run("validate", "--strict", legal).stdout
    write("games.json", run("convert", "--to", "json", legal).stdout)
    assert run("convert", "--to", "kgn", "games.json").stdout == legal.read_text()
    schema = json.loads((ROOT / "grammar/kgn.schema.json").read_text())
    short = game("1: @1", "gate=open shells=6 safe=inner entry=1 again=1")
    detail = run("convert", "--to", "json", "--detail", "-", stdin=short).stdout
    jsonschema.validate(json.loads(detail), schema)


@pytest.mark.parametrize("text, hint", [
    (game("5: d1-g3"), "such a throw with board=7"),
    (game("2: d1-f1"), "such a square with board=7"),
    (game("1: d1-e1"), "legal with board=7"),
    (game("8: d1-g6", "board=7"), "such a throw with shells=4;"),
    (game("1: c1-d1", setup="e1,e2,e3,e4/c5,c5,c5,c5 1 ? - -"), "tokens=5 or tokens=6"),
    (game("2: Pb2-b3", setup=INSIDE), "pairs=yes or pairs=block"),
    (game("1: c1-d1 1: c5-b5 1: c1-d1", "share=safe"), "legal with share=any;"),
    (game("1: pass", "tokens=2", "a1,b1/c5,c5 1 ? - -"), "share=inner or share=safe"),
    (game("2: b2-b4", "tokens=2 pairs=block", "b2,c3/Pb3 1 ? 12 -"), "legal with pairs=yes;"),
    (game("2: pass", "tokens=2 pairs=yes", "b2,c3/Pb3 1 ? 12 -"), "legal with pairs=block;"),
    (game("5:"), "such a throw with board=7 or shells=6;"),
    (game("5: c1-e4"), "such a throw with shells=6;"),
    (game("8,8,1: c1-c5 c5-b2"), "legal with gate=open;"),
    (game("8,8,1: c1-c5 c5-c1"), "legal with gate=circle;"),
    (game("1: @1"), "legal with entry=1;"),
    (game("4,2: @4"), "legal with entry=high;"),
    (game("4,1: @4", "entry=1"), "legal with entry=high;"),
    (game("2: pass"), "legal with entry=1 or entry=high;"),
    (game("2: c1-e1", "entry=1"), "legal with entry=any;"),
    (game("1,2: c1-d1 d1-e2"), "legal with again=1;"),
    (game("1: c1-d1 2: d1-e2"), "legal with again=1;"),
    (game("1: c1-d1 2: c5-a5", "again=1"), "legal with again=usual;"),
    (game("3: pass 1,2: @1 c5-a5 1,5: @1 c1-e4"), '"players=2 gate=wait shells=6 entry=1 again=1"'),
    (game("2: c1-e1 1: c5-b5", "tokens=2", "c1,c1/c5,e1 1 ? - -"), "legal with safe=corners;"),
    (game("2: c1xe1", "tokens=2 safe=corners", "c1,c1/c5,e1 1 ? - -"), "safe=usual, safe=homes or"),
])
def test_a_finding_names_the_house_rule_that_would_allow_it(text, hint):
    assert hint in run("validate", "-", stdin=text, code=1).stdout


@pytest.mark.parametrize("moves",
                         ["7: c1-d5", "13:", "2: c1-h1", "2: c1-d1", "2: Pc1-d1", "2: @2"])
def test_a_fault_under_any_rules_names_none(moves):
    assert "Rules tag" not in run("validate", "-", stdin=game(moves), code=1).stdout


def test_a_bare_number_on_a_sheet_is_a_throw_of_the_games_own_shells():
    sheet = "Game: Chowka Bara\nRules: board=7\n6 5 d1-g4 d1-g3\n12 1 d7-d1 d7-c7\n"
    assert "1. 6,5: d1-g4 d1-g3\n2. 12,1: d7-d1 d7-c7" in run("fmt", "-", stdin=sheet).stdout


def test_the_audit_keeps_four_shells_apart_from_six():
    names = '[Player1 "North club"]\n[Player2 "River club"]\n'
    text = "".join(game(names + moves, rules) for moves, rules in [
        ("4,1: c1-e3 c1-d1", ""), ("12,4: d1-d7 d1-g2", "board=7")])
    players = json_lines(run("audit", "--json", "-", stdin=text).stdout)[0]["players"]
    assert [(p.get("shells"), p["counts"]) for p in players if p["name"] == "North club"] == [
        (None, {"1": 1, "2": 0, "3": 0, "4": 1, "8": 0}),
        (6, {"1": 0, "2": 0, "3": 0, "4": 1, "5": 0, "6": 0, "12": 1})]
    assert "need 320 each" in " ".join(run("audit", "-", stdin=text).stdout.split())


@pytest.mark.parametrize("typed", ["1. 4,1:@4 c1-d1", "1) 4 1 @4 c1-d1", "1. 4,1:\n@4\nc1-d1"])
def test_an_entering_move_is_read_as_people_type_it(typed):
    sheet = f"Game: Chowka Bara\nRules: entry=high\n{typed}\n"
    assert "1. 4,1: @4 c1-d1" in run("fmt", "-", stdin=sheet).stdout


def test_a_slip_in_an_entering_move_is_repaired():
    text = game("1. 4,1: @8 c1-d1 2. 2: pass", "entry=high")
    found = run("validate", "--suggest", "-", stdin=text, code=1)
    assert '"@4"' in found.stdout and "entry-throw" in found.stdout


@pytest.mark.parametrize("value, valid", [("1", 2), ("top", 1), ("high", 1)])
def test_an_option_that_two_games_have_applies_where_its_value_does(value, valid):
    text = game("2: pass 1: @1") + '[Game "Singhasan Sangram"]\n1: S1\n'
    report = run("validate", "--rules", f"entry={value}", "-", stdin=text, code=None).stdout
    assert f"2 games: {valid} valid" in report
    refusal = run("validate", "--rules", "entry=2", "-", stdin=text, code=2).stderr
    assert "any or top" in refusal and "any, 1 or high" in refusal


def test_no_edit_is_suggested_that_explains_less_than_other_rules_do():
    report = run("validate", "--suggest", "-", stdin=game("1. 1,2: @1 c1-e1 2. 3:"), code=1).stdout
    assert "every move is legal with" in report and "a later error remains" not in report


@pytest.mark.parametrize("rules, turn", [
    ("again=1", "1: 2: c1-d1 c1-e1"), ("entry=high", "4: 1: @4 c1-d1"), ("entry=1", "1: @1")])
def test_a_score_sheet_shows_a_turn_under_its_own_rules(rules, turn):
    write("list.txt", "North A\nRiver A\n")
    page = run("pair", "--entries", "list.txt", "--game", "chowka-bara", "--rules", rules, "--html")
    assert f"such as {turn}, with" in page.stdout


def test_the_luck_of_all_the_throws_averages_nothing():
    ways = {1: 6, 2: 15, 3: 20, 4: 15, 5: 6, 6: 1, 12: 1}
    text = "".join(game(f"{thrown}: *", "shells=6 entry=high") for thrown in ways)
    reports = json_lines(run("analyse", "--json", "-", "-o", "notes.kgn", stdin=text).stdout)
    luck = [report["players"][0]["luck"] for report in reports]
    assert luck[2] < 0 < luck[-1]
    assert abs(sum(each * count for each, count in zip(luck, ways.values()))) < 0.01


def test_repairs_are_found_where_a_one_earns_a_throw():
    text = game("1. 1,2: c1-d1 d1-e2 2. 1,3: c5-b5 b5-a2", "again=1")
    assert '"b5-a3"' in run("validate", "--suggest", "-", stdin=text, code=1).stdout


def test_drawings_show_tokens_in_hand_and_the_chosen_safe_squares():
    text = game("1: @1", "entry=1 safe=corners")
    diagram = run("replay", "--plain", "-", stdin=text).stdout
    board = diagram[diagram.rindex("┌"):]
    assert "Seat 1 in hand: ● ● ●\n" in board and "Seat 2 in hand: ■ ■ ■ ■\n" in board
    assert board.count("╲") == 2 * 9
    assert run("replay", "--svg", "-", stdin=text).stdout.count(">In hand<") == 2


def test_drawings_show_pairs_crowds_and_six_shells():
    text = game("12:", "board=7 tokens=6 pairs=yes",
                "b2,b2,Pb2,Pb3/b2,b2,b2,b2,Pb2 1 ? 12 -")
    diagram = run("replay", "--plain", "-", stdin=text).stdout
    assert "On b2:  ●● ●═●  ■■■■ ■═■" in diagram and "( )" * 6 + " 12" in diagram
    assert diagram.count("↖") == 2
    board = diagram[diagram.rindex("┌"):diagram.rindex("Result")].strip()
    assert len(board.splitlines()) <= 22, "it fits a terminal of 24 rows"
    assert run("replay", "--svg", "-", stdin=text).stdout.count("class='pair'") == 3
    home = game("", "board=7 tokens=6", "d1,d1,d1,d1,d1,d1/d1,d1,d1,d1,d1,d1 1 ? - -")
    assert run("replay", "--svg", "-", stdin=home).stdout.count("×6") == 2
