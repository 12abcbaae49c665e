"""Ten times the input should take about ten times as long, in the same memory."""

import re
import subprocess
from pathlib import Path

from measuring import GAMES, KAVADE, fill, generate, time_and_memory

SHEETS = Path(__file__).parents[1] / "data/sheets"


def compare(label, make_input, *words, code=0):
    (small, small_peak), (large, large_peak) = (
        time_and_memory(*words, make_input(scale), code=code) for scale in (1, 10))
    print(f"{label:56}{large / small:5.1f} times as long ({large:.1f} s), "
          f"{small_peak:.0f} MB then {large_peak:.0f} MB", flush=True)


def main():
    for game in GAMES:
        generate(game, 20_000)
    kgn = "".join(Path(f"{game}.kgn").read_text() for game in GAMES)
    lines = subprocess.run([KAVADE, "convert", "--to", "jsonl", "-"], input=kgn, text=True,
                           stdout=subprocess.PIPE, check=True).stdout
    forms = {
        "KGN": (kgn,), "KGN on one line": (kgn.replace("\n", " "),),
        "KGN with an error in every game": (re.sub(r"\b2\. ", "2. z9 ", kgn),),
        "JSON Lines": (lines,),
        "JSON": (",".join(lines.splitlines()), '{"version": 1, "games": [', ",", "]}"),
    }
    for name in ("headings.txt", "chat-iphone.txt", "kannada-digits.kgn", "one-column.csv"):
        forms[name] = ((SHEETS / name).read_text(),)
    header, rows = (SHEETS / "turns.csv").read_text().split("\n", 1)
    forms["turns.csv"] = (rows, header + "\n")
    forms["blank lines after each game"] = ('[Game "Teen Goti"]\n1. b2' + "\n" * 1_000_000,)
    for label, (unit, *around) in forms.items():
        is_ours = label.startswith(("KGN", "JSON"))
        # Slower readers get smaller inputs, which keeps the benchmark to a few minutes.
        megabytes = {"KGN": 50, "JSON Lines": 10, "JSON": 10}.get(label, 2)
        for words in [["validate"]] + is_ours * [["convert", "--to", "jsonl"]]:
            compare(f"{words[0]} {megabytes} to {10 * megabytes} MB, {label}",
                    lambda scale: fill("input", unit, scale * megabytes * 10**6, *around), *words,
                    code=1 if "error" in label else 0)

    generate("singhasan", 12_000_000, "path=8")
    games = Path("singhasan.kgn").read_text().split("[Game")
    assert len(games) > 100_000
    for words in (["standings"], ["audit"], ["filter", "--unique", "--player", "club 1"]):
        compare(f"{words[0]} 10,000 to 100,000 games",
                lambda scale: fill("input", "[Game".join(games[:scale * 10_000 + 1]), 0), *words)


main()
