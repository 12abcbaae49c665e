"""Chowka Bara as clubs play it, through the commands."""

import pytest

from program import ROOT, json_lines, run, write

LEGAL = ROOT / "tests/data/records/house-legal.kgn"
INSIDE = "c1,c1,b2,b2/c5,c5,c5,c5 1 ? 1 -"


def game(moves, rules="", setup=""):
    return f'[Game "Chowka Bara"]\n[Rules "{rules}"]\n[Setup "{setup}"]\n{moves}\n'


def test_the_models_games_are_valid_and_survive_json():
    assert "10 valid, 0 invalid" in run("validate", "--strict", LEGAL).stdout
    write("games.json", run("convert", "--to", "json", LEGAL).stdout)
    assert run("convert", "--to", "kgn", "games.json").stdout == LEGAL.read_text()


@pytest.mark.parametrize("text, hint", [
    (game("5: d1-g3"), "such a throw with board=7"),
    (game("2: d1-f1"), "such a square with board=7"),
    (game("1: d1-e1"), "legal with board=7"),
    (game("8: d1-g6", "board=7"), "such a throw with board=5"),
    (game("1: c1-d1", setup="e1,e2,e3,e4/c5,c5,c5,c5 1 ? - -"), "tokens=5 or tokens=6"),
    (game("2: Pb2-b3", setup=INSIDE), "pairs=yes or pairs=block"),
    (game("1: c1-d1 1: c5-b5 1: c1-d1", "share=safe"), "legal with share=any;"),
    (game("1: pass", "tokens=2", "a1,b1/c5,c5 1 ? - -"), "share=inner or share=safe"),
    (game("2: b2-b4", "tokens=2 pairs=block", "b2,c3/Pb3 1 ? 12 -"), "legal with pairs=yes;"),
    (game("2: pass", "tokens=2 pairs=yes", "b2,c3/Pb3 1 ? 12 -"), "legal with pairs=block;"),
])
def test_a_finding_names_the_house_rule_that_would_allow_it(text, hint):
    assert hint in run("validate", "-", stdin=text, code=1).stdout


@pytest.mark.parametrize("moves",
                         ["7: c1-d5", "13:", "2: c1-h1", "2: c1-d1", "2: Pc1-d1", "1: pass"])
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
