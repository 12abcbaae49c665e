"""Engine commands, and matches between them."""

import csv
import json
import re
import shlex
import shutil
import sys
import time
from pathlib import Path

from program import KAVADE, ROOT, SAMPLES, run

FIRST_MOVE = shlex.join([str(SAMPLES / "engines/first_move.sh")])
CAPTURER = shlex.join([sys.executable, str(SAMPLES / "engines/capturer.py")])


def built_in(level):
    return shlex.join([KAVADE, "engine", "--level", level])


def faulty(fault):
    return shlex.join([sys.executable, str(ROOT / "tests/support/faulty_engine.py"), fault])


def mutant(mistake):
    return shlex.join([sys.executable, str(ROOT / "tests/support/mutant_engine.py"), mistake])


def scripted(*infos):
    return shlex.join([sys.executable, str(ROOT / "tests/support/scripted_engine.py"), *infos])


def match_words(game, engines, *words):
    flags = [word for engine in engines for word in ("--engine", engine)]
    return ["match", "--game", game, *flags, *map(str, words)]


def match(game, engines, *words, **options):
    report = run(*match_words(game, engines, "--json", *words), **options).stdout
    return without_usage(json.loads(report))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def assert_no_faulty_engine_is_left():
    pids = Path("pids").read_text().split()
    assert pids
    wait_until(lambda: not any(map(is_running, pids)))


def cheat(*words):
    """A roster's Command for cheat.py, which must be in the entrant's folder."""
    return shlex.join(["/usr/bin/python3", "cheat.py", *map(str, words)])


def write_roster(entrants):
    """Takes each name's command, and gives each entrant a folder with cheat.py in it."""
    with open("roster.csv", "w", newline="") as roster:
        rows = csv.writer(roster)
        rows.writerow(["Name", "Command", "Folder"])
        for name, command in entrants.items():
            folder = Path("class", re.sub(r"\W", "_", name))
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / "tests/support/cheat.py", folder)
            rows.writerow([name, command, folder])


def competition_words(*words, seats=2):
    return ["match", "--game", "chowka-bara", "--rules", f"players={seats}", "--roster",
            "roster.csv", "--depth", 1, *words]


def competition(*words, seats=2):
    """The engines of its report, by name."""
    report = json.loads(run(*competition_words("--json", *words, seats=seats)).stdout)
    return {engine["name"]: engine for engine in report["engines"]}


def without_usage(report):
    """Processor time and memory differ from run to run."""
    engines = [{**engine, "cpu_seconds": None, "peak_mb": None} for engine in report["engines"]]
    return {**report, "engines": engines}
