"""A script that was written for a release still prints what it printed."""

import re
import subprocess
import sys

import pytest

from program import ROOT


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_a_script_prints_what_it_did(release):
    folder = ROOT / "tests/data/released" / release
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "script.py"], cwd=folder,
                                      encoding="utf-8", timeout=120)
    # A mark's comment now has its reason and a check, as the changelog says.
    assert re.sub(r"\[%(why|check) [^]]*\] ", "", printed) == (folder / "script.txt").read_text(
        encoding="utf-8")
