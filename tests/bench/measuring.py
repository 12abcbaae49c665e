"""What the benchmarks share. They run in a scratch folder, on the program that KAVADE names."""

import os
import shlex
import subprocess
import time
from pathlib import Path

KAVADE = os.environ["KAVADE"]
TOOL = str(Path(KAVADE).with_name("bench_tool"))
GAMES = ["singhasan", "teen-goti", "chowka-bara", "talluka"]
RELEASES = {"1.0.0": "7fb358b", "1.1.0": "6162c91", "1.2.0": "b7b23a5"}


def release(version):
    """The program of an earlier release, which is built from git the first time."""
    commit, root = RELEASES[version], Path(__file__).parents[2]
    folder = root / "build" / commit
    if not (folder / "build/kavade").exists():
        folder.mkdir(parents=True, exist_ok=True)
        files = subprocess.check_output(["git", "-C", root, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        subprocess.run([folder / "samples/run", "--version"], check=True)
    return folder / "build/kavade"


def generate(game, moves, rules=""):
    """Writes GAME.kgn, and returns how many moves it has."""
    with open(f"{game}.kgn", "wb") as out:
        return int(subprocess.run([TOOL, "generate", game, rules, str(moves)], stdout=out,
                                  stderr=subprocess.PIPE, check=True).stderr)


def seconds(command, one_core=True, code=0):
    core = {max(os.sched_getaffinity(0))}
    start = time.perf_counter()
    done = subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL,
                          preexec_fn=(lambda: os.sched_setaffinity(0, core)) if one_core else None)
    assert done.returncode == code, command
    return time.perf_counter() - start


def best_times(*commands, one_core=True, rounds=15):
    """The commands take turns, so that they all meet the same machine. A shared one is often
    slowed for seconds together, so it takes many short rounds to see each at its best."""
    times = [[seconds(command, one_core) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*times)]


def time_and_memory(*words, code=0):
    """The best seconds of three runs, and peak megabytes."""
    command = ["/usr/bin/time", "-f", "%M", "-o", "peak", KAVADE, *words]
    took = min(seconds(command, False, code) for _ in range(3))
    return took, int(Path("peak").read_text().split()[-1]) * 1024 / 1e6


def fill(name, unit, size, head="", joint="", tail=""):
    with open(name, "w") as out:
        out.write(head + unit)
        for _ in range(size // len(unit.encode()) - 1):
            out.write(joint + unit)
        out.write(tail)
    return name


def match_command(game, first, second, *words):
    engines = [word for level in (first, second)
               for word in ("--engine", shlex.join([KAVADE, "engine", "--level", level]))]
    return [KAVADE, "match", "--game", game, *engines, "--seed", "1", *map(str, words)]
