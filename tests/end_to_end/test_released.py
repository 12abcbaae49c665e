"""The two promises: what a release wrote still opens, and what it printed still holds.

A case has the command's `words`, its `exit` status and, unless that is free to change, its
`output`. It may have an `input`, a folder for `tables`, and the words of a command that it comes
`after`. For a file that it leaves, `written` names the released file that this must equal, and
`sha256` stands in for one that is too large to keep. A page's layout is free to change, so its case
has only `phrases` that the output must hold.
"""

import hashlib
import json
import os
import re
import shutil
from itertools import repeat
from pathlib import Path

import pytest

from program import KAVADE, ROOT, json_lines, run

RELEASED = ROOT / "tests/data/released"
CASES = [pytest.param(folder, case, id=f"{folder.name} {' '.join(case['words'][:4])}",
                      marks=[pytest.mark.optimised_only] if {"after", "tables"} & set(case) else [])
         for folder in sorted(RELEASED.iterdir())
         for case in json.loads((folder / "transcript.json").read_text())]

# Wording may improve; scripts go by codes and keys.
PROSE = {"message", "reason", "evidence"}
# With more than two engines, the released intervals were too narrow.
INTERVALS = {"score_margin", "elo_margin", "los"}


def holds(released, now, free=PROSE):
    """Later releases may add keys."""
    if isinstance(released, dict):
        if len(released.get("engines", [])) > 2:
            free = free | INTERVALS
        return all(key in now and (key in free or holds(value, now[key], free))
                   for key, value in released.items())
    if isinstance(released, list):
        return len(released) == len(now) and all(map(holds, released, now, repeat(free)))
    return released == now


def timeless(text, words):
    """Without the program's version, or the date that a command gives a new game."""
    if words[:1] in (["match"], ["play"]):
        text = re.sub(r'(?m)^\[Date "\d{4}-\d\d-\d\d"\]$', "[Date]", text)
    return re.sub(r"(?i)\b(kavade) \d+\.\d+\.\d+", r"\1 VERSION", text)


def without_later_notes(released, now):
    """Three things have changed for a reader: a puzzle gives a loss as a percentage, a picture
    marks the winning line, and an author's side line is marked if it is the better one."""
    released = re.sub(r"(?<=which loses )\d\.\d\d", lambda loss: f"{float(loss[0]):.0%}", released)
    now = re.sub(r"<circle [^>]*class='winning'.*\n", "", now)
    if "[%better 0]" not in now:
        return released, now
    now = re.sub(r'\s\{\[%better 0\]\}|, "\[%better 0\]"', "", now)
    # The mark moves the line breaks of KGN.
    return [re.sub(r"(?<=[^\n])\n(?=[^\n])", " ", text) if text.startswith("[Game") else text
            for text in (released, now)]


def without_count_labels(score):
    """Release 1.1.0 called the counts of rivals at a larger table Won, Drawn and Lost."""
    score = score.replace("Ahead  Level  Behind", "Won  Drawn  Lost")
    return re.sub(" +", " ", re.sub(".* each rival in each game.\n", "", score))


def assert_same(released, now, words, parse):
    released, now = without_later_notes(timeless(released, words), timeless(now, words))
    if parse:
        assert holds(parse(released), parse(now)), now
    elif words[:1] in (["match"], ["score"]):
        now = re.sub("An earlier release began.*\n", "", now)
        assert without_count_labels(now) == without_count_labels(released)
    else:
        assert now == released


def start_as_released(folder, case):
    """A new match gives its engines other Shuffle numbers now, so its moves differ, but two engines
    get the same seeds. Returns the words that go on from the released match's first game."""
    words = case["words"]
    ((name, released),) = case["written"].items()
    run(*words, code=case["exit"])
    texts = [path.read_text() for path in (folder / released, Path(name))]
    if words.count("--engine") == 2:
        assert all(map(str.__eq__, *(re.findall(r"\[Seed .*", text) for text in texts)))
    Path(name).write_text("[Game " + texts[0].split("[Game ")[1])
    return [*words, "--resume"]


def copy_release(folder, monkeypatch):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    shutil.copytree(ROOT / "samples/engines", "engines")
    # A saved match is tied to its engines' commands, such as "kavade engine".
    monkeypatch.setenv("PATH", str(Path(KAVADE).parent), prepend=os.pathsep)


@pytest.mark.parametrize("folder, case", CASES)
def test_a_command_does_what_it_did(folder, case, monkeypatch):
    copy_release(folder, monkeypatch)
    if "tables" in case:
        monkeypatch.setenv("KAVADE_TABLES", case["tables"])
    if "after" in case:
        run(*case["after"])
    words = case["words"]
    if words[:1] == ["match"] and "written" in case and "--resume" not in words:
        words = start_as_released(folder, case)
    with open("stdout", "wb") as output:
        run(*words, stdin=case.get("input", ""), code=case["exit"], stdout=output)
    if words[:1] == ["match"] and "--json" in words and "written" not in case:
        # Its results depend on the Shuffle numbers, and there is no file to go on from.
        assert json.loads(case["output"]).keys() <= json.loads(Path("stdout").read_text()).keys()
    elif "output" in case:
        assert_same(case["output"], Path("stdout").read_bytes().decode(), words,
                    json_lines if {"--json", "jsonl", "decisions"} & set(words) else None)
    for phrase in case.get("phrases", []):
        assert phrase in Path("stdout").read_text()
    for name, released in case.get("written", {}).items():
        assert_same((folder / released).read_bytes().decode(), Path(name).read_bytes().decode(),
                    words, {".json": json.loads, ".jsonl": json_lines}.get(Path(name).suffix))
    for name, digest in case.get("sha256", {}).items():
        assert hashlib.sha256(Path(name).read_bytes()).hexdigest() == digest


MATCHES = json.loads((RELEASED / "1.2.0/matches/matches.json").read_text())
# These flags give a match the settings that release 1.2.0 gave it by default.
RESTORING_FLAGS = {"talluka": ["--random-plies", 0]}
# The matches are too short for their intervals to be a promise.
NOT_COUNTS = PROSE | INTERVALS | {"cpu_seconds", "peak_mb"}


def assert_scores_as_released(match, file, printed):
    assert holds(MATCHES[match]["scores"][file], json.loads(printed), NOT_COUNTS), printed


@pytest.mark.parametrize("match, file", [(match, file) for match in MATCHES
                                         for file in MATCHES[match]["scores"]])
def test_a_saved_match_scores_as_it_did(match, file):
    printed = run("score", "--json", RELEASED / "1.2.0/matches" / file).stdout
    assert_scores_as_released(match, file, printed)


@pytest.mark.parametrize("match", MATCHES)
def test_a_saved_match_is_valid_and_canonical(match):
    file = RELEASED / f"1.2.0/matches/{match}.kgn"
    run("validate", "--strict", file)
    assert run("fmt", file).stdout == file.read_text()


@pytest.mark.parametrize("ending", [".kgn", "-cut.kgn"])
@pytest.mark.parametrize("match", MATCHES)
def test_a_saved_match_resumes_to_the_whole_one(match, ending, monkeypatch):
    copy_release(RELEASED / "1.2.0", monkeypatch)
    whole, file = Path(f"matches/{match}.kgn").read_text(), Path("matches", match + ending)
    words = [*MATCHES[match]["words"], *RESTORING_FLAGS.get(match, [])]
    printed = run(*words, "--resume", "--json", "-o", file).stdout
    assert timeless(file.read_text(), words) == timeless(whole, words)
    assert_scores_as_released(match, f"{match}.kgn", printed)
