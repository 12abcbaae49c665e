"""The two promises: what a release wrote still opens, and what it printed still holds.

A case has the command's `words`, its `exit` status and, unless that is free to change, its
`output`. It may have an `input`, a folder for `tables`, and the words of a command that it comes
`after`. For a file that it leaves, `written` names the released file that this must equal, and
`sha256` stands in for one that is too large to keep.
"""

import hashlib
import json
import os
import re
import shutil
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


def holds(released, now):
    """Later releases may add keys."""
    if isinstance(released, dict):
        return all(key in now and (key in PROSE or holds(value, now[key]))
                   for key, value in released.items())
    if isinstance(released, list):
        return len(released) == len(now) and all(map(holds, released, now))
    return released == now


def timeless(text, words):
    """Without the program's version, or the date that a command gives a new game."""
    if words[:1] in (["match"], ["play"]):
        text = re.sub(r'(?m)^\[Date "\d{4}-\d\d-\d\d"\]$', "[Date]", text)
    return re.sub(r"(?i)\b(kavade) \d+\.\d+\.\d+", r"\1 VERSION", text)


def assert_same(released, now, words, parse):
    released, now = timeless(released, words), timeless(now, words)
    if parse:
        assert holds(parse(released), parse(now)), now
    else:
        assert now == released


@pytest.mark.parametrize("folder, case", CASES)
def test_a_command_does_what_it_did(folder, case, monkeypatch):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    shutil.copytree(ROOT / "samples/engines", "engines")
    # A saved match is tied to its engines' commands, such as "kavade engine".
    monkeypatch.setenv("PATH", str(Path(KAVADE).parent), prepend=os.pathsep)
    if "tables" in case:
        monkeypatch.setenv("KAVADE_TABLES", case["tables"])
    if "after" in case:
        run(*case["after"])
    words = case["words"]
    with open("stdout", "wb") as output:
        run(*words, stdin=case.get("input", ""), code=case["exit"], stdout=output)
    if "output" in case:
        assert_same(case["output"], Path("stdout").read_bytes().decode(), words,
                    json_lines if {"--json", "jsonl", "decisions"} & set(words) else None)
    for name, released in case.get("written", {}).items():
        assert_same((folder / released).read_bytes().decode(), Path(name).read_bytes().decode(),
                    words, {".json": json.loads, ".jsonl": json_lines}.get(Path(name).suffix))
    for name, digest in case.get("sha256", {}).items():
        assert hashlib.sha256(Path(name).read_bytes()).hexdigest() == digest
