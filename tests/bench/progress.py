"""The search against that of the first release, which is built from git: 1,000 games at 10 ms."""

import json
import shlex
import subprocess
from pathlib import Path

from measuring import KAVADE

FIRST_RELEASE = "7fb358b"
ROOT = Path(__file__).parents[2]
OLD = ROOT / "build" / FIRST_RELEASE

if not (OLD / "build/kavade").exists():
    OLD.mkdir(parents=True, exist_ok=True)
    files = subprocess.check_output(["git", "-C", ROOT, "archive", FIRST_RELEASE])
    subprocess.run(["tar", "-x", "-C", OLD], input=files, check=True)
    subprocess.run([OLD / "samples/run", "--version"], check=True)

for game, plies in [("talluka", 4), ("chowka-bara", 0)]:
    engines = [word for program in (KAVADE, OLD / "build/kavade")
               for word in ("--engine", shlex.join([str(program), "engine"]))]
    report = json.loads(subprocess.check_output(
        [KAVADE, "match", "--game", game, *engines, *map(str, [
            "--games", 1000, "--movetime", 10, "--time-margin", 1000, "--random-plies", plies,
            "--seed", 1, "--jobs", 2, "--json", "-o", "/dev/null"])]))
    row = report["engines"][0]
    print(f"{game}: {row['score']:.1%} ± {row['score_margin']:.1%}, +{row['won']} "
          f"={row['drawn']} -{row['lost']}, {report['distinct']} distinct", flush=True)
