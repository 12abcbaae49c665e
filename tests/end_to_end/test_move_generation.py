"""moves --divide, go perft, and the step of check-engine that compares an engine's moves."""

import re
import shlex
import shutil
import sys

import pytest

from engines import FIRST_MOVE, built_in, mutant, write_roster
from program import GAMES, ROOT, SAMPLES, run, write

SLOW = pytest.mark.optimised_only
LARGE = "players=4 board=7 tokens=6 pairs=block"


def check(engine, game, rules="", *words, code=1):
    return run("check-engine", engine, "--game", game, "--rules", rules, *words, code=code).stdout


@pytest.mark.parametrize("game, opening", [("teen-goti", "b2"), ("talluka", "c7-c6"),
                                           ("singhasan", "2:"), ("chowka-bara", "4: 2:")])
def test_a_divided_count_gives_each_action_what_follows_it(game, opening):
    def moves(*words):
        return run("moves", "--game", game, *opening.split(), *words).stdout.splitlines()
    *lines, total = moves("--perft", 4, "--divide")
    assert lines == [f"{move}: {moves(move, '--perft', 3)[0]}" for move in moves()]
    assert [total] == moves("--perft", 4)
    told = run("engine", "--game", game, stdin=f"position startpos moves {opening}\ngo perft 4\n")
    assert told.stdout.splitlines() == [*lines, f"Nodes searched: {total}"]


def test_dividing_at_the_edges():
    def divide(*words, **options):
        return run("moves", "--game", "singhasan", "--divide", *words, **options)
    assert divide("--perft", 0).stdout == "1\n"
    assert divide("--perft", 2).stdout.startswith("1:: 3\n2:: 3\n")
    assert divide("--perft", 1, "--position", "24=LS,E=LP/LC 1 2").stdout == "pass: 1\n1\n"
    assert "--perft" in divide(code=2).stderr


@pytest.mark.parametrize("script, answer", [
    ("go perft", 'depth from 1 to 64, not ""\n'), ("go perft 65", 'not "65"\n'),
    ("position fen x\ngo perft 1", "there is no position\nNodes searched: 0\n")])
def test_our_engine_says_why_it_cannot_count(script, answer):
    assert run("engine", stdin=script + "\n").stdout.endswith(answer)


def case(game, rules, mistake, words, marks=SLOW):
    return pytest.param(game, rules, mistake, words, id=f"{game} {mistake}", marks=marks)


@pytest.mark.parametrize("game, rules, mistake, words", [
    case("teen-goti", "", "no-diagonals", r"left out \S+: \w+ moves a token from", ()),
    case("teen-goti", "", "all-diagonals", r"is not next to .*\[not-adjacent]"),
    case("teen-goti", "centre=barred", "centre-barred-twice", "left out b2: Red places a token"),
    case("talluka", "", "own-fixed-blocks", r"left out .* This pushes .*'s fixed tile"),
    case("talluka", "", "no-pass", r"left out pass: \w+ cannot move"),
    case("talluka", "", "off-the-board", r"\[off-the-board]"),
    case("talluka", "rim=closed", "open-rim", r"with rim=closed .*\[closed-rim]"),
    case("singhasan", "", "no-eight-to-end", r"left out .\^E: .* uses the Rule of 8"),
    case("singhasan", "", "low-stacks", r"left out .*(lands on|captures) .*, .* and "),
    case("singhasan", "", "eight-for-middle", r"not the lowest \[rule-of-eight]", ()),
    case("singhasan", "", "soldier-after-prince", r"\[end-order]"),
    case("singhasan", "", "overshoots", r"\[exact-count]"),
    case("chowka-bara", "", "anyones-capture", r"\[no-capture-yet]"),
    case("chowka-bara", "", "no-safe-sharing", "left out .* shares a safe square with", ()),
    case("chowka-bara", "gate=circle", "never-circles", "left out .* goes round the track again"),
    case("chowka-bara", "players=3", "sixth-field", r"left out "),
    case("chowka-bara", "pairs=block", "jumps-pairs", r"\[blocked-by-pair]"),
    case("chowka-bara", LARGE, "pair-blocks-pair", r"left out P.* jumps over .*'s pair"),
    case("chowka-bara", "entry=high", "one-high", "left out @8"),
    case("chowka-bara", "entry=1", "any-enters", r"\[entry-throw]"),
    case("chowka-bara", "entry=1", "endless-hand", r"\[empty-hand]"),
    case("chowka-bara", "gate=open", "keeps-gate", "left out "),
    case("chowka-bara", "safe=corners", "usual-safe", r"\[false-capture]"),
    case("chowka-bara", "", "each-throw", '" twice; a move counts once')])
def test_a_wrong_rule_is_named_with_its_board(game, rules, mistake, words):
    report = check(mutant(mistake), game, rules)
    assert "FAIL  move generation\n" in report and re.search("but it .*" + words, report)
    assert re.search("[│╲]", report)
    command = shlex.split(re.search("^kavade (moves .*)", report, re.M)[1])
    verdict, move = re.search(r'but it (left out|listed) "?([^ ":]+)', report).groups()
    is_legal = run(*command, move, code=None).returncode == 0
    assert is_legal == (verdict == "left out" or mistake == "each-throw")


@SLOW
@pytest.mark.parametrize("game, rules", [
    *[(game, "") for game in GAMES if game != "teen-goti"],
    ("singhasan", "path=9 offset=7 entry=top"),
    ("chowka-bara", "players=3 gate=open pairs=block shells=6 safe=inner entry=high again=1"),
    ("chowka-bara", LARGE + " share=inner gate=circle")])
def test_an_independent_generator_with_no_mistake_passes(game, rules):
    assert "ok    move generation\n" in check(mutant("none"), game, rules, code=0)


def test_the_sample_with_its_own_rules_passes():
    engine = shlex.join([sys.executable, str(SAMPLES / "engines/teen_goti.py")])
    report = check(engine, "teen-goti", "centre=barred", code=0)
    assert "ok    move generation\n" in report and "note" not in report


@SLOW
@pytest.mark.parametrize("mistake, words", [
    ("wrong-total", "listed the right 9 moves, but gave the total 10"),
    ("counts-two", "with the count 2; at depth 1, each is 1"),
    ("no-colon", "gave the total 9, but no line of the form MOVE: 1"),
    ("searches", 'sent "bestmove a3" as if for a search'),
    ("passes-freely", "[must-move]"), ("escapes", "cannot read"),
    ("hangs", 'sent no "Nodes searched: N" within 1000 ms')])
def test_a_wrong_answer_is_named(mistake, words):
    report = check(mutant(mistake), "teen-goti", "", "--timeout", 1 if mistake == "hangs" else 30)
    assert 'for go perft 1 after "position startpos"\n' in report
    assert words in report and "\x1b" not in report


@SLOW
def test_what_the_referee_would_take_does_not_fail():
    assert "note" not in check(mutant("chatters"), "teen-goti", code=0)
    report = check(mutant("dash"), "chowka-bara", code=0)
    assert re.search(r'note  move spelling\n.*\n *but it wrote "(..)-(..)" for \1x\2', report)


@SLOW
def test_an_engine_that_ignores_the_rules_is_told_so_and_alike_each_time():
    report = check(mutant("open-centre"), "teen-goti", "centre=barred")
    assert 'would be right under "centre=open", but the option Rules is "centre=barred"' in report
    assert check(mutant("no-eight"), "singhasan") == check(mutant("no-eight"), "singhasan")


def test_the_step_can_be_turned_off():
    assert "move generation" not in check(built_in("random"), "teen-goti", "", "--option",
                                          "Perft=false", code=0)


def check_roster(*words, code):
    return run("check-engine", "--roster", "roster.csv", "--game", "teen-goti", *words, code=code)


@SLOW
def test_a_roster_gets_a_line_for_each_entrant():
    write_roster({"North": built_in("random"), "East": "python3 mutant_engine.py no-diagonals",
                  "South": "./absent", "West": "python3 -c 'exit(3)'"})
    shutil.copy(ROOT / "tests/support/mutant_engine.py", "class/East")
    north, east, south, west, verdict = check_roster(code=1).stdout.splitlines()
    assert north == "ok    North" and verdict == "1 of 4 entrants passed."
    assert re.match(r'FAIL  East   move generation: in "\S+ \d" it left out', east)
    assert south.startswith("FAIL  South  ugi: it does not start")
    assert west.startswith("FAIL  West   ugi: it exited with status 3")


def test_an_entrant_is_checked_in_its_sandbox():
    outside = write("outside", "").absolute()
    write_roster({"Needy": "sh bot.sh"})
    write("class/Needy/bot.sh", f"test -e {outside} && exec {FIRST_MOVE}")
    assert check_roster(code=1).stdout.startswith("FAIL  Needy  ugi: it exited")
    assert check_roster("--no-isolate", code=0).stdout == "ok    Needy\n1 of 1 entrant passed.\n"


def test_the_check_takes_a_command_or_a_roster():
    assert "CMD or --roster" in run("check-engine", "--game", "talluka", code=2).stderr
    assert "--roster" in check_roster("true", code=2).stderr
    assert "--roster" in run("check-engine", "true", "--isolate", code=2).stderr
    assert "roster.csv" in check_roster(code=2).stderr
