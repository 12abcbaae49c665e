"""The time that analyse takes for 20 games with no flags and no table, beside release 1.1.0."""

import os
from pathlib import Path

from measuring import KAVADE, best_times, release
from notes import NO_TABLES, careless_games

os.environ.update(NO_TABLES)
for game, tenths in [("singhasan", 3), ("chowka-bara", 3), ("talluka", 1)]:
    Path("games.kgn").write_text("".join(careless_games(game, 20, tenths)))
    ours, released = best_times(*([program, "analyse", "games.kgn"]
                                  for program in (KAVADE, release("1.1.0"))),
                                one_core=False, rounds=2)
    print(f"analyse {game}, 20 games: {ours:.1f} s, {released / ours:.2f} times release 1.1.0 "
          "(target 3)", flush=True)
