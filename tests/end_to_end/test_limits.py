import resource
from pathlib import Path

import pytest

from program import RECORDS, WON, json_lines, limited, peak_memory, run, write

pytestmark = pytest.mark.optimised_only

TEEN_GOTI = '[Game "Teen Goti"]\n'
WON_JSON = '{"game": "teen-goti", "actions": [], "result": "*"}\n'
JSON_HEAD = '{"game": "teen-goti", "actions": '
HOSTILE = {
    "nested variations": (
        lambda: TEEN_GOTI + "b2 " + "(a1 " * 200_000 + ")" * 200_000, "nesting-too-deep"),
    "unclosed variations": (lambda: TEEN_GOTI + "b2 " + "(" * 200_000, "nesting-too-deep"),
    "comment": (lambda: TEEN_GOTI + "b2 {" + "x" * 40_000_000 + "} *", "game-too-large"),
    "throws": (lambda: '[Game "Chowka Bara"]\n' + "4," * 100_000 + "1:", "pool-too-large"),
    "sheet": (lambda: "Game: Teen Goti\n1. b2 {" + "x\n" * 10_000_000 + "} *", "game-too-large"),
    "sheet's throws": (lambda: "Chowka Bara\n1) " + "4+" * 100_000 + "1", "pool-too-large"),
    "table's cell": (lambda: 'Game,Moves\nTeen Goti,"b2 ' + "x" * 40_000_000 + '"',
                     "game-too-large"),
    "table's rows": (lambda: "Game,Turn,Move\nTeen Goti,1,b2\n" + f",,{'x' * 999}\n" * 20_000,
                     "game-too-large"),
    "nested JSON": (lambda: JSON_HEAD + "[" * 500_000 + "]" * 500_000 + "}", "nesting-too-deep"),
    "dense JSON": (lambda: JSON_HEAD + "[" + "[]," * 5_000_000 + "[]]}", "game-too-large"),
    "JSON comment": (
        lambda: JSON_HEAD + '[], "comments": ["' + "x" * 40_000_000 + '"]}', "game-too-large"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_past_a_limit_comes_one_refusal_and_the_next_game_is_read(name):
    make, code = HOSTILE[name]
    good = WON_JSON if "JSON" in name else WON
    path = write("hostile", good + make() + "\n" + good)
    cap = limited(resource.RLIMIT_AS, 512 << 20)
    finding, last = json_lines(run("validate", "--json", path, code=1, preexec_fn=cap).stdout)
    assert (finding["code"], finding["number"]) == (code, 2)
    assert last["summary"] == {"games": 3, "invalid": 1, "warnings": 0}
    assert run("convert", "--to", "jsonl", path, code=1, preexec_fn=cap).stdout.count("\n") == 2


def as_list(jsonl):
    return '{"version": 1, "games": [' + ",".join(jsonl.splitlines()) + "]}"


@pytest.mark.parametrize("form", ["kgn", "errors", "one line", "jsonl", "json", "chat-iphone.txt",
                                  "turns.csv", "one-column.csv"])
def test_memory_does_not_grow_with_the_file(form):
    text = (RECORDS / ("illegal.kgn" if form == "errors" else "legal.kgn")).read_text()
    if "." in form:
        text = (RECORDS.parent / "sheets" / form).read_text()
    if form.startswith("json"):
        text = run("convert", "--to", "jsonl", "-", stdin=text).stdout
    shape = {"one line": lambda whole: whole.replace("\n", " "), "json": as_list}.get(form, str)
    small, large = (
        peak_memory("validate", "--jobs", 1, write("games", shape(text * (size // len(text)))))
        for size in [2_000_000, 12_000_000])
    assert large < small + 3
    # With more threads, chance decides how many batches wait for their turn, up to a bound.
    assert peak_memory("validate", "--jobs", 2, "games") < 32


@pytest.mark.parametrize("command", ["analyse", "replay"])
def test_a_long_game_takes_modest_memory(command):
    text = TEEN_GOTI + "a1 b1 c1 a3 b3 c3 " + "a1-a2 c3-c2 a2-a1 c2-c3 " * 10_000
    assert peak_memory(command, write("long", text)) < 60


@pytest.mark.parametrize("megabytes", [60, 150, 300])
@pytest.mark.parametrize("command", [["analyse", "--nodes", 200], ["convert", "--to", "json"]],
                         ids=lambda words: words[0])
def test_threads_that_run_out_of_memory_end_with_a_message(command, megabytes):
    """How far a run gets depends on how its threads take turns, so it may also finish."""
    path = write("games.kgn", '[Game "Talluka"] *\n' * 70 + (RECORDS / "legal.kgn").read_text() * 9)
    done = run(*command, path, "--jobs", 64, "-o", "out", code=None,
               preexec_fn=limited(resource.RLIMIT_AS, megabytes << 20))
    ran_out = done.stderr.endswith("kavade: out of memory\n")
    assert (done.returncode, Path("out").exists()) == ((2, False) if ran_out else (0, True))
