import re

import pytest

from program import commands, run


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
    (["validate"], "missing FILE"),
    (["validate", "--strikt", "-"], "did you mean --strict?"),
    (["validate", "--jobs", "-1", "-"], "--jobs takes a whole number from 1 to 256"),
    (["validate", "-", "--jobs"], "--jobs needs a value"),
    (["validate", "--rules", "pth=9", "-"], "did you mean path?"),
    (["validate", "--setup", "nonsense", "-"], "is no position of any game"),
    (["convert", "-"], "--to is required"),
    (["convert", "--to", "jsnl", "-"], "did you mean jsonl?"),
    (["fmt", "--check", "--write", "-"], "cannot be used together"),
    (["moves"], "--game is required"),
    (["moves", "--game", "tallukka"], "did you mean Talluka?"),
    (["moves", "--game", "talluka", "--rules", "rim=clsed"], "did you mean rim=closed?"),
    (["moves", "--game", "teen-goti", "--position", "ggg/g../... 1"], "more than three tokens"),
])
def test_bad_usage_is_one_line_and_exit_2(words, message):
    done = run(*words, code=2)
    assert done.stdout == "" and done.stderr.count("\n") == 1 and message in done.stderr


def test_every_command_has_help_with_an_example():
    assert "validate" in commands()
    for command in commands():
        assert f"kavade {command}" in run(command, "--help").stdout.split("Example:")[1]


def test_version():
    assert re.fullmatch(r"kavade \d+\.\d+\.\d+\n", run("--version").stdout)
