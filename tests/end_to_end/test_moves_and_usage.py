import re
import subprocess

import pytest

from program import ROOT, WON, commands, run, write


def test_moves_lists_the_legal_actions():
    assert run("moves", "--game", "singhasan").stdout == "1:\n2:\n3:\n4:\n8:\n"
    assert run("moves", "--game", "chowka-bara", "4,2:", "c1-e3").stdout == "c1-e1\ne3-e5\n"
    assert run("moves", "--game", "singhasan", "--position", "- 1 3").stdout == "P3\nC3\nS3\n"


def test_moves_counts_or_shows_the_position():
    assert run("moves", "--game", "talluka", "--perft", 3).stdout == "1154\n"
    assert run("moves", "--game", "teen-goti", "--show-position", "b2").stdout == ".../.g./... 2\n"


def test_a_finished_game_has_no_actions():
    done = run("moves", "--game", "teen-goti", *"b2 a1 b1 c3 b3".split())
    assert (done.stdout, done.stderr) == ("", "kavade: the game is over: Green has won (1-0)\n")


def test_an_illegal_action_is_explained():
    done = run("moves", "--game", "teen-goti", "--rules", "centre=barred", "b2", code=1)
    assert done.stdout == "" and "[centre-barred]; legal here: a1, b1" in done.stderr


@pytest.mark.parametrize("words, message", [
    ([], "a command is needed"),
    (["valdate"], "did you mean validate?"),
    (["validate"], "FILE is required"),
    (["validate", "--strikt", "-"], "did you mean --strict?"),
    (["validate", "--jobs", "-1", "-"], "--jobs: takes a whole number from 1 to 1024"),
    (["pair", "--round", "0"], "--round: takes a whole number of 1 or more"),
    (["pair", "--seed", "9" * 20], "from 0 to 18446744073709551615"),
    (["validate", "-", "--jobs"], "--jobs needs a value"),
    (["validate", "--rules", "pth=9", "-"], "did you mean path?"),
    (["validate", "--setup", "nonsense", "-"], "is no position of any game"),
    (["convert", "-"], "--to is required"),
    (["convert", "--to", "jsnl", "-"], "did you mean jsonl?"),
    (["fmt", "--check", "--write", "-"], "--check excludes --write"),
    (["validate", "-j", "1", "-j", "2", "-"], "--jobs is given more than once"),
    (["replay", "a", "b"], "unexpected argument"),
    (["moves"], "--game is required (see kavade moves --help)"),
    (["match", "--engine", "kavade", "engine"], "put that whole command in quotes"),
    (["check-engine", "python3", "bot.py"], "put that whole command in quotes"),
    (["match", "--engine", "java", "-Xmx100m", "Bot"], "put that whole command in quotes"),
    (["match", "--engine", "bot", "--gaems", "2"], "did you mean --games?"),
    *[([command, *rules, "gate=wait"], 'as in --rules "players=3 gate=wait"')
      for command in ("moves", "validate", "match", "check-engine")
      for rules in (["--rules", "players=3"], ["--rules=players=3"])],
    (["page", "-o", "stie/a.html"], "cannot write stie/a.html: there is no folder stie"),
    (["moves", "--game", "tallukka"], "did you mean Talluka?"),
    (["moves", "--game", "talluka", "--rules", "rim=clsed"], "did you mean rim=closed?"),
    (["moves", "--game", "teen-goti", "--position", "ggg/g../... 1"], "more than three tokens"),
])
def test_bad_usage_is_one_line_and_exit_2(words, message):
    done = run(*words, code=2)
    assert done.stdout == "" and done.stderr.count("\n") == 1 and message in done.stderr


@pytest.mark.parametrize("name", ["[a,b]", "match", "-x"])
def test_a_file_may_have_any_name(name):
    write(name, WON)
    done = run("validate", *["--"] * name.startswith("-"), name)
    assert done.stdout.startswith("1 game: 1 valid")


def test_a_number_with_a_leading_zero_is_decimal():
    assert run("moves", "--game", "teen-goti", "--perft", "03").stdout == "504\n"
    assert "not \"0x3\"" in run("moves", "--game", "teen-goti", "--perft", "0x3", code=2).stderr


@pytest.mark.parametrize("header, is_allowed", [
    ("app/records.hpp", True), ("system/output.hpp", True), ("search/player.hpp", False),
    ("../core/render/notice.hpp", False), ("grammar/kgn.hpp", False)])
def test_the_build_keeps_a_front_to_the_application_layer(header, is_allowed):
    write("front/main.cpp", f'#include "{header}"\n')
    done = subprocess.run(["cmake", "-DFRONT=front", "-P", ROOT / "src/check_front.cmake"],
                          capture_output=True)
    assert (done.returncode == 0) == is_allowed


def test_every_command_has_help_with_an_example():
    assert "validate" in commands()
    for command in commands():
        assert f"kavade {command}" in run(command, "--help").stdout.split("Example:")[1]


def test_version():
    assert re.fullmatch(r"kavade \d+\.\d+\.\d+\n", run("--version").stdout)
