"""The search against that of the first release: 1,000 games at 10 ms."""

import json
import shlex
import subprocess

from measuring import KAVADE, release

for game, plies in [("talluka", 4), ("chowka-bara", 0)]:
    engines = [word for program in (KAVADE, release("1.0.0"))
               for word in ("--engine", shlex.join([str(program), "engine"]))]
    report = json.loads(subprocess.check_output(
        [KAVADE, "match", "--game", game, *engines, *map(str, [
            "--games", 1000, "--movetime", 10, "--time-margin", 1000, "--random-plies", plies,
            "--seed", 1, "--jobs", 2, "--json", "-o", "/dev/null"])]))
    row = report["engines"][0]
    print(f"{game}: {row['score']:.1%} ± {row['score_margin']:.1%}, +{row['won']} "
          f"={row['drawn']} -{row['lost']}, {report['distinct']} distinct", flush=True)
