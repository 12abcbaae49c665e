"""The page with 1,000 games, in Chromium with its processor slowed four times."""

import subprocess
from pathlib import Path

from measuring import KAVADE, match_command

empty = len(subprocess.check_output([KAVADE, "page"]))
print(f"The empty page is {empty / 1e6:.2f} MB.")
for game in ("singhasan", "talluka"):
    records, page = Path(f"{game}-page.kgn"), Path(f"{game}.html")
    subprocess.run(match_command(game, "random", "random", "--games", 1000, "--depth", 1, "-o",
                                 records), check=True, capture_output=True)
    subprocess.run([KAVADE, "convert", records, "--to", "html", "-o", page], check=True)
    added = (page.stat().st_size - empty) / records.stat().st_size
    print(f"{game}: the games add {added:.2f} times their KGN; ", end="", flush=True)
    subprocess.run(["node", Path(__file__).parents[1] / "browser/timing.js", page], check=True)
