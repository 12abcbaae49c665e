"""Engine commands, and matches between them."""

import json
import shlex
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


def scripted(*infos):
    return shlex.join([sys.executable, str(ROOT / "tests/support/scripted_engine.py"), *infos])


def match_words(game, engines, *words):
    flags = [word for engine in engines for word in ("--engine", engine)]
    return ["match", "--game", game, *flags, *map(str, words)]


def match(game, engines, *words, **options):
    return json.loads(run(*match_words(game, engines, "--json", *words), **options).stdout)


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
