"""The two promises: what a release wrote still opens, and what it printed still holds."""

import json
import shutil

import pytest

from program import ROOT, json_lines, run

RELEASED = ROOT / "tests/data/released"
CASES = [(folder, case) for folder in sorted(RELEASED.iterdir())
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


@pytest.mark.parametrize("folder, case", CASES,
                         ids=[f"{folder.name} {' '.join(case['words'][:4])}"
                              for folder, case in CASES])
def test_a_command_does_what_it_did(folder, case):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    shutil.copytree(ROOT / "samples/engines", "engines")
    output = run(*case["words"], stdin=case.get("input", ""), code=case["exit"]).stdout
    if "--json" in case["words"]:
        assert holds(json_lines(case["output"]), json_lines(output)), output
    else:
        assert output == case["output"]
