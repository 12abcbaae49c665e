"""The time that analyse takes with no flags and no table: for 20 games beside release 1.1.0, and
for single games beside one thread."""

import os
from pathlib import Path

from measuring import KAVADE, best_times, release
from notes import NO_TABLES, careless_games

os.environ.update(NO_TABLES)
for game, tenths in [("singhasan", 3), ("chowka-bara", 3), ("talluka", 1)]:
    games = careless_games(game, 20, tenths)
    Path("games.kgn").write_text("".join(games))
    ours, released = best_times(*([program, "analyse", "games.kgn"]
                                  for program in (KAVADE, release("1.1.0"))),
                                one_core=False, rounds=2)
    print(f"analyse {game}, 20 games: {ours:.1f} s, {released / ours:.2f} times release 1.1.0 "
          "(target 3)", flush=True)
    shared = alone = 0
    for text in games[:3]:
        Path("game.kgn").write_text(text)
        command = [KAVADE, "analyse", "game.kgn"]
        times = best_times(command, [*command, "--jobs", 1], one_core=False, rounds=5)
        shared, alone = shared + times[0], alone + times[1]
    print(f"analyse {game}, one game: {shared / 3:.2f} s, {alone / shared:.2f} times as fast as "
          "with --jobs 1 (target 1.6)", flush=True)
