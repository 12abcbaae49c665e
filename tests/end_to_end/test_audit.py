import itertools
import json
import random

from engines import built_in, match
from program import RECORDS, WON, run


def game_with_throws(chance, names, loaded):
    """Two Soldiers race until one nears End. A game in which they meet is played again."""
    tags = "".join(f'[Player{seat} "{name}"]' for seat, name in enumerate(names, 1))
    words, steps = [], [0, 0]
    for turn in itertools.count():
        seat, thrown = turn % 2, 4
        while thrown >= 4:
            thrown = sum(chance.random() < 0.56 for _ in range(4)) or 8
            if names[seat] == loaded and chance.random() < 0.08:
                thrown = 8
            words.append(f"{thrown}:")
            if steps[seat] + thrown > 60:
                return f'[Game "singhasan"][Rules "path=60"][Setup "E=LP/LC,E=DP/DC 1 ?"]{tags}' \
                    + " ".join(words) + "\n"
            steps[seat] += thrown
            words.append(f"S{steps[seat]}")
            if steps[0] == steps[1]:
                return game_with_throws(chance, names, loaded)


def field(loaded=None):
    chance = random.Random(4)
    pairs = list(itertools.permutations("ABCDEF", 2)) * 8
    return "".join(game_with_throws(chance, pair, loaded) for pair in pairs)


def audit(text):
    return json.loads(run("audit", "--json", "-", stdin=text).stdout)


def test_an_honest_field_with_uneven_shells_is_clear():
    report = audit(field())
    assert (report["flagged"], report["copies"]) == ([], [])
    assert abs(report["mouth_up"] - 0.56) < 0.01


def test_a_loaded_player_is_named_as_evidence():
    assert [player["name"] for player in audit(field("C"))["flagged"]] == ["C"]
    text = " ".join(run("audit", "-", stdin=field("C")).stdout.split())
    assert "C threw 8 " in text and "evidence, not a verdict" in text


def test_it_says_when_there_are_too_few_throws():
    assert "too few throws to tell" in run("audit", RECORDS / "ordinary/clean.kgn").stdout


def test_copies_are_reported_only_where_chance_cannot_explain_them():
    legal = (RECORDS / "legal.kgn").read_text()
    first = legal[:legal.index("[Game", 1)]
    unseeded = first.replace("[Seed", "[Note").replace("Seat 1", "Copier")
    cut_short = unseeded[:unseeded.index("\n60. ")].replace("normal", "resignation") + "\n"
    long_draw = '[Game "Teen Goti"] a1 c3 b1 c1 b3 a3' + " a1-a2 c3-c2 a2-a1 c2-c3" * 30 + "\n"
    copies = audit(legal + WON * 2 + long_draw * 2 + cut_short)["copies"]
    assert [(copy["number"], copy["original"]["number"]) for copy in copies] == [(47, 1)]


def test_a_match_that_reuses_its_seeds_raises_no_alarm():
    match("singhasan", [built_in("greedy")] * 6, "--games", 120, "--seed", 1, "--depth", 1,
          "-o", "m.kgn")
    report = json.loads(run("audit", "--json", "m.kgn").stdout)
    assert (report["flagged"], report["copies"]) == ([], [])
