"""Scores, limits and options of engines; and reports and data from a match's records."""

import gzip
import json
import re
import subprocess
from pathlib import Path

import pytest

from engines import FIRST_MOVE, built_in, match, match_words, scripted
from program import KAVADE, ROOT, SAMPLES, WON, games_in, json_lines, run, start, write

PAIR = [built_in("greedy"), built_in("random")]
QUICK = ["--depth", 1, "--seed", 1]


def score(*words, **options):
    return json.loads(run("score", "--json", *words, **options).stdout)


@pytest.mark.parametrize("infos, expected", [
    (["score cp 400"], 0.909), (["score cp -400 nodes 9"], 0.091), (["score mate 3"], 1),
    (["score mate -2"], 0), (["score 0.25"], 0.25), (["score cp +0 lowerbound"], 0.5),
    (["score cp 0", "score cp 900 upperbound", "multipv 2 score cp -900"], 0.5)], ids=str)
def test_the_specs_scores_are_read(infos, expected):
    match("teen-goti", [scripted(*infos), FIRST_MOVE], *QUICK, "--games", 1, "--random-plies", 0,
          "-o", "m.kgn")
    assert games_in("m.kgn")[0]["actions"][0]["comments"] == [f"[%eval {expected}]"]
    run("analyse", "m.kgn", "--engine", scripted(*infos))


def test_each_engine_has_its_own_limit_and_no_clock_is_zero():
    words = ["--tc", "0.001+0", "--games", 2, "--log", "log", "-o", "m.kgn"]
    match("teen-goti", [scripted(), FIRST_MOVE], *words, "--time-margin", 9999, "--name", "A",
          "--name", "B", "--limit", "2:nodes=7")
    log = Path("log/job1.log").read_text()
    assert set(re.findall(r"(\w) > go (.*) searchmoves", log)) == {
        ("A", "p1time 1 p2time 1 p1inc 0 p2inc 0"), ("B", "nodes 7")}
    assert "isready readyok uginewgame" in " ".join(re.findall(r"A [<>] (.*)", log))
    assert games_in("m.kgn")[0]["tags"]["TimeControl"] == "0.001+0, 2: nodes 7"
    for limit in ["3:depth=1", "1:plies=1", "depth=1", "1:depth=0", "1:depth"]:
        run(*match_words("teen-goti", PAIR, "--limit", limit), code=2)


@pytest.mark.parametrize("words", [
    ["match", "--game", "teen-goti", "--engine", FIRST_MOVE, "--games", 1, "--engine"],
    ["analyse", SAMPLES / "annotated/teen-goti.kgn", "--engine"],
    ["play", "--game", "teen-goti", "--engine"], ["check-engine", "--game", "teen-goti"]],
    ids=lambda words: words[0])
def test_an_option_outside_its_range_gets_a_warning(words):
    def warnings(*options):
        number = "2:" if words[0] == "match" else ""
        flags = [word for option in options for word in ("--option", number + option)]
        return re.findall("warning: .*", run(*words, scripted("score cp 1"), *flags).stderr)

    assert warnings("hash size=64", "Style=very wild", "LegalMoves=true") == []
    assert re.search("from 1 up to 64.*calm or very wild.*no option",
                     " ".join(warnings("Hash Size=65", "Style=very", "Threads=2")))
    assert len(warnings("Hash Size=lots", "LegalMoves=1")) == 2


def test_a_record_says_each_seats_command_and_options():
    match("teen-goti", PAIR, *QUICK, "--option", "1:Shuffle=3", "-o", "m.kgn")
    run("validate", "--strict", "m.kgn")
    tags = games_in("m.kgn")[1]["tags"]
    assert [tags.get(name) for name in ("Engine1", "Engine2", "Options1", "Options2")] == [
        *PAIR[::-1], None, "Shuffle=3"]


@pytest.mark.parametrize("game, engines, words", [
    ("talluka", PAIR, ["--random-plies", 2]), ("teen-goti", PAIR + PAIR, ["--gauntlet"]),
    ("teen-goti", PAIR + PAIR, []),
    ("chowka-bara", PAIR + PAIR[:1], ["--rules", "players=4", "--max-moves", 9]),
    ("chowka-bara", PAIR, ["--rules", "players=3", "--max-moves", 9])])
def test_score_is_the_matchs_own_report(game, engines, words):
    words = [*words, *QUICK, "--games", 13]
    report = run(*match_words(game, engines, *words, "-o", "m.kgn")).stdout
    assert run("score", "m.kgn").stdout == report
    # Release 1.0.0 did not record the engines' numbers, so only the order of the rows is lost.
    unnumbered = re.sub(r"\[(Engine\d|MatchSeats) .*\n", "", Path("m.kgn").read_text())
    assert sorted(run("score", "-", stdin=unnumbered).stdout.split("\n")) == sorted(
        report.split("\n"))
    for shard in (1, 2):
        match(game, engines, *words, "--shard", f"{shard}/2", "-o", f"{shard}.kgn")
    assert score("2.kgn", "1.kgn", "2.kgn") == score("m.kgn")


def test_score_takes_a_test_and_a_game_that_is_still_being_written():
    test = ["--sprt", "0,+50,0.1,0.2", "--sprt-elo", "normalised"]
    report = match("talluka", PAIR, *QUICK, "--random-plies", 2, *test, "-o", "m.kgn")
    assert report["sprt"]["verdict"] == "H1"
    assert [report["sprt"][key] for key in ("bound", "lower_bound")] == pytest.approx(
        [2.0794, -1.5041], abs=1e-3)
    text = Path("m.kgn").read_text()
    assert score("m.kgn", *test) == report != score("m.kgn", *test[:2])
    for cut in (20, 200, 500):
        assert score("-", *test, stdin=text + text[:cut]) == report
    assert "another match" in run("score", "m.kgn", ROOT / "tests/data/released/1.0.0/match.kgn",
                                  code=2).stderr
    assert "not one that a match wrote" in run("score", "-", stdin=WON, code=2).stderr


@pytest.mark.optimised_only
def test_off_a_terminal_a_match_says_how_it_stands():
    with start(*match_words("talluka", PAIR, *QUICK, "--games", 10 ** 9, "--sprt", "0,0.0001", "-o",
                            "/dev/null")) as referee:
        assert re.match(r"kavade: \d+/\d+ games .* LLR ", referee.stderr.readline())
        referee.terminate()


@pytest.mark.parametrize("text", ["# centre\n; first\n.../.g./... 2 ; best\n.../.../g.. 2 # corner",
                                  "# centre\nb2 * ; best\n; corner\n[Game \"Teen Goti\"] a1 *"])
def test_openings_may_have_remarks(text):
    write("o.txt", text)
    match("teen-goti", PAIR, *QUICK, "--games", 4, "--openings", "o.txt", "-o", "m.kgn")
    lines = json_lines(run("convert", "m.kgn", "--to", "decisions").stdout)
    openings = [line["position"] for line in lines if line["position"].count(".") == 8]
    assert openings == [".../.g./... 2"] * 2 + [".../.../g.. 2"] * 2


def test_decisions_are_training_data():
    record = write("g.kgn", '[Game "Chowka Bara"] [Termination "resignation"] 4: c1-e3 2: c1-e1 '
                            "1: c5-b5 {[%clk 0:01:02.5] [%eval 0.25]} 0-1")
    run("convert", record, "--to", "decisions", "-o", "d.jsonl")
    run("convert", record, "--to", "decisions", "-o", "d.jsonl")
    lines = json_lines(Path("d.jsonl").read_text())
    assert [(line["legal"], line["score"], line["clock"]) for line in lines[:2]] == [
        (["c1-e3"], None, None), (["c1-e1", "e3-e5"], None, None)]
    assert lines[2] == {"game": "chowka-bara", "rules": "players=2 gate=wait", "seat": 2,
                        "position": "c1,c1,e1,e3/c5,c5,c5,c5 2 1 - -", "legal": ["c5-b5"],
                        "move": "c5-b5", "score": 0.75, "clock": 62.5, "result": "0-1",
                        "file": "g.kgn", "number": 1, "player": None, "termination": "resignation"}
    run("convert", record, "--to", "decisions", "-o", record, code=2)


@pytest.mark.parametrize("pack", [
    gzip.compress, lambda data: subprocess.check_output(["zstd"], input=data)], ids=["gz", "zst"])
def test_compressed_records_are_read_and_never_replaced(pack):
    packed = pack(WON.encode() * 9000) + pack(WON.encode())
    path = write("games", packed)
    assert run("validate", path).stdout.startswith("9001 games: 9001 valid")
    with open(path, "rb") as pipe:
        assert subprocess.check_output([KAVADE, "filter", "--count", "-"], stdin=pipe) == b"9001\n"
    for words in [["fmt", "--write", path], ["convert", path, "--to", "kgn", "-o", path],
                  ["filter", path, "-o", "new.kgn.gz"]]:
        assert "compressed" in run(*words, code=2).stderr
    assert path.read_bytes() == packed
    assert "cut short" in run("validate", write("cut", packed[:-3]), code=2).stderr
    assert "damaged" in run("validate", write("bad", packed + b"junk" * 9), code=2).stderr


@pytest.mark.parametrize("odd", ["{a {nested} one}", "{two\nlines}", "{}", "; 0-1 {\n", "}"])
def test_a_run_of_comments_reads_alike_wherever_an_odd_one_falls(odd):
    def text(tag):
        return "".join(f'[Game{tag}"Teen Goti"]\n\n1. b2 {{{"x" * size}}} 2. a1 {{1-0 *}} {odd} '
                       f'3. b1 {{{"y" * 70}}} 4. c3 5. b3\n1-0\n\n' for size in range(1, 140))

    # Two spaces in a tag keep a game off the fast path.
    usual, plain = (run("validate", "--json", "-", stdin=text(tag), code=None).stdout
                    for tag in (" ", "  "))
    assert usual == plain and '"games": 139' in usual


def test_the_two_tables_of_a_match_at_four_seats_say_what_they_count():
    match("chowka-bara", [built_in("random"), built_in("greedy")], "--rules", "players=4",
          "--games", 2, "--depth", 1, "--seed", 1, "-o", "four.kgn")
    score, = json_lines(run("score", "four.kgn", "--json").stdout)
    table, = json_lines(run("standings", "four.kgn", "--json").stdout)
    assert score["seats"] == 4
    # Each engine has two seats, and each seat has two of the other's as rivals.
    assert [row["won"] + row["drawn"] + row["lost"] for row in score["engines"]] == [8, 8]
    assert sum(row["won"] for row in table["players"]) == 2
    assert sum(row["lost"] for row in table["players"]) == 6
    assert "Ahead  Level  Behind" in run("score", "four.kgn").stdout
    key = run("standings", "four.kgn").stdout
    assert "Lost all other results" in key and "a result for each seat" in key
