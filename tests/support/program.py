"""Runs the program under test, which the variable KAVADE names."""

import json
import os
import re
import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KAVADE = os.environ.get("KAVADE", str(ROOT / "build" / "kavade"))
RECORDS = ROOT / "tests" / "data" / "records"
SAMPLES = ROOT / "samples"
GAMES = ["singhasan", "teen-goti", "chowka-bara", "talluka"]

# A sanitizer's report must not pass for the program's own exit code 1.
os.environ["ASAN_OPTIONS"] = os.environ["UBSAN_OPTIONS"] = "exitcode=99"

WON = '[Game "Teen Goti"]\n\n1. b2 2. a1 3. b1 4. c3 5. b3\n1-0\n\n'
WON_CANONICAL = WON.replace("]\n", ']\n[Rules "centre=open"]\n[Result "1-0"]\n')
FAULTY = '[game  "Teen Goti"]\n1.b2   2.b2 {twice} *\n\n'


def run(*words, stdin="", code=0, **options):
    """Checks the exit code, unless `code` is None."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    done = subprocess.run([KAVADE, *map(str, words)], input=stdin, encoding="utf-8", **options)
    assert code is None or done.returncode == code, f"{done.stdout}\n{done.stderr}"
    return done


def start(*words, **options):
    return subprocess.Popen([KAVADE, *map(str, words)], stdin=subprocess.PIPE, encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def commands():
    listing = run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\S+)", listing, re.M)


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def games_in(*words, **options):
    return json_lines(run("convert", "--to", "jsonl", *words, **options).stdout)


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def limited(kind, amount):
    return lambda: resource.setrlimit(kind, (amount, amount))


def peak_memory(*words):
    """In MiB. GNU time measures it, since a child of Python starts with Python's own peak."""
    done = subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "peak", KAVADE, *map(str, words)],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    assert done.returncode in (0, 1)
    return int(Path("peak").read_text().split()[-1]) / 1024
