"""Kavade beside its peers, by the clock and with no flags. Passes count as moves; throws do not."""

import functools
import os
import re
import subprocess
from pathlib import Path

from measuring import (GAMES, KAVADE, TOOL, best_times, fill, generate, match_command, release,
                       time_and_memory)

PGN_EXTRACT = "/usr/games/pgn-extract"
CHESS = os.environ.get("CHESS")
PERFT_DEPTHS = [13, 10, 14, 9]


def output_of(command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
                          errors="replace", check=True).stdout


def decisions_in(path):
    movetext = re.sub(r"^\[.*|\{.*?\}", "", Path(path).read_text(), flags=re.M)
    return len(re.findall(r"\s[a-hPCS][\d^xE]", movetext))


@functools.cache
def chess_plies():
    counted = output_of([PGN_EXTRACT, "-s", "--plycount", CHESS])
    return sum(map(int, re.findall(r'PlyCount "(\d+)"', counted)))


def beside_chess(label, moves, command, target="", one_core=False):
    if not CHESS:
        print(f"{label:34}{moves / best_times(command, one_core=one_core)[0] / 1e6:6.1f} M moves/s")
        return
    ours, theirs = best_times(command, [PGN_EXTRACT, "-r", "-s", *[CHESS] * 3], one_core=one_core)
    rate, peer = moves / ours, 3 * chess_plies() / theirs
    print(f"{label:34}{rate / 1e6:6.1f} M moves/s {rate / peer:5.1f} times pgn-extract's "
          f"{peer / 1e6:.2f} M{target}", flush=True)


def measure_reading(game):
    moves = generate(game, 4_000_000)
    validate = [KAVADE, "validate", f"{game}.kgn"]
    beside_chess(f"validate {game}", moves, validate, " (target 18)")
    beside_chess(f"validate {game}, one core", moves, validate, one_core=True)
    convert = ["convert", "--to", "jsonl", f"{game}.kgn"]
    ours, released = best_times([KAVADE, *convert], [release("1.1.0"), *convert], one_core=False,
                                rounds=5)
    print(f"{'convert --to jsonl ' + game:34}{moves / ours / 1e6:6.1f} M moves/s "
          f"{released / ours:5.2f} times release 1.1.0 (target 1.7)", flush=True)


def measure_small_file():
    Path("small.kgn").write_text('[Game "Teen Goti"] b2 a1 b1 c3 b3 1-0\n')
    all_cores, one, released = best_times(
        [KAVADE, "validate", "small.kgn"], [KAVADE, "validate", "--jobs", 1, "small.kgn"],
        [release("1.1.0"), "validate", "small.kgn"], one_core=False, rounds=200)
    print(f"{'validate one game':34}{all_cores * 1e3:6.2f} ms, {one * 1e3:.2f} with --jobs 1, "
          f"{released * 1e3:.2f} in release 1.1.0", flush=True)


def measure_escapes():
    """Teen Goti's games are the shortest, so their tags matter most."""
    text = Path("teen-goti.kgn").read_text()
    Path("escapes.kgn").write_text(text.replace('"Club ', r'"\"C\\'))
    plain, escaped = best_times([KAVADE, "validate", "teen-goti.kgn"],
                                [KAVADE, "validate", "escapes.kgn"], one_core=False)
    print(f"{'validate with escapes in tags':34}{escaped / plain:6.2f} times as long as without "
          "(target under 1.2)", flush=True)


def measure_large_board():
    moves = generate("chowka-bara", 4_000_000, "board=7 tokens=6 pairs=block")
    beside_chess("validate chowka-bara, 7 by 7", moves, [KAVADE, "validate", "chowka-bara.kgn"])


def measure_match(game):
    trips = 100_000
    games = 500 if game in ("singhasan", "chowka-bara") else 3000
    # A move of a random opening is no engine's decision.
    command = match_command(game, "random", "random", "--games", games, "--depth", 1,
                            "--random-plies", 0)
    output_of([*command, "-o", f"{game}-match.kgn"])
    command += ["-o", "/dev/null"]
    as_released = [word.replace(KAVADE, str(release("1.2.0"))) for word in command]
    ours, released, bare = best_times(command, as_released, [TOOL, "round-trips", trips])
    rate = decisions_in(f"{game}-match.kgn") / ours
    print(f"{'match ' + game:34}{rate / 1e3:6.0f} k decisions/s {rate * bare / trips:.2f} of "
          f"{trips / bare / 1e3:.0f} k bare round trips (target 0.6), {released / ours:.2f} "
          "times release 1.2.0", flush=True)

    output_of(match_command(game, "greedy", "random", "--games", games // 2, "--tc", "10+0.1",
                            "--random-plies", 0, "-o", f"{game}-clocks.kgn"))
    large = fill("large.kgn", Path(f"{game}-clocks.kgn").read_text(), 50_000_000)
    beside_chess(f"validate {game} match", decisions_in(large), [KAVADE, "validate", large],
                 f" (target {9 if game == 'teen-goti' else 14})")


def measure_perft(game, depth):
    command = [KAVADE, "moves", "--game", game, "--perft", str(depth)]
    rate = int(output_of(command)) / best_times(command, rounds=3)[0]
    print(f"{f'perft {depth} {game}':34}{rate / 1e6:6.1f} M sequences/s")


def main():
    if not CHESS:
        print("No file of chess games was named, so there are no ratios to pgn-extract.")
    for game, depth in zip(GAMES, PERFT_DEPTHS):
        measure_reading(game)
        measure_match(game)
        measure_perft(game, depth)
    mixed = "".join(Path(f"{game}.kgn").read_text()[:5_000_000].rpartition("[Game")[0]
                    for game in GAMES)
    large = fill("large.kgn", mixed, 500_000_000)
    for words in (["validate"], ["convert", "--to", "jsonl"]):
        print(f"{' '.join(words) + ' 500 MB':34}{time_and_memory(*words, large)[1]:6.1f} MB at "
              "the peak (target under 32)")
    measure_escapes()
    measure_large_board()
    measure_small_file()


main()
