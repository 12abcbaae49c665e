"""The built-in engine's view of a position, of a whole game, and of a player's games."""

import json
import operator
from collections.abc import Iterable
from dataclasses import dataclass

from . import _core
from ._core import State
from ._games import Game, Mistake, _held_game, _Keyed


@dataclass
class Evaluation:
    """What evaluate() makes of a position. A score is an expected one, from 0 to 1."""

    scores: dict[int, float]
    """By seat."""
    moves: dict[str, float]
    """The mover's score after each legal action, best first."""
    exact: bool
    """Every score here is proven."""


@dataclass(frozen=True)
class PlayerSummary(_Keyed):
    """One player over many games, as `kavade analyse --summary --json` gives it."""

    name: str
    games: int
    mistakes: int
    marks: dict[str, int]
    """The mistakes, counted by their signs."""
    lost: float
    """The mean for one game, as is `luck`."""
    luck: float | None
    reasons: dict[str, int]
    """A count by code, the commonest first."""


def _checked_nodes(nodes: int) -> int:
    try:
        count = operator.index(nodes)
    except TypeError:
        raise TypeError(f"nodes is a whole number or None, not {nodes!r}") from None
    if not 1 <= count < 2**64:
        raise ValueError(f"nodes is from 1 to {2**64 - 1}, not {count}")
    return count


def evaluate(state: State, nodes: int | None = None) -> Evaluation:
    """Values a position and each of its actions, from a solved table if there is one.

    Otherwise it searches, with up to `nodes` nodes for each search, while other threads run.
    """
    return Evaluation(*_core.evaluate(state, None if nodes is None else _checked_nodes(nodes)))


def analyse(game: Game, nodes: int | None = None, player: str | None = None) -> Game:
    """Returns a new Game with the notes of `kavade analyse`, and with its `mistakes`.

    With a `player`, only their moves are marked. Raises Refusal for a faulty game, or for one that
    lacks the player.
    """
    if not isinstance(game, Game):
        raise TypeError(f"expected a kavade.Game, not {type(game).__name__}")
    if player is not None and not isinstance(player, str):
        raise TypeError(f"player is a name or None, not {player!r}")
    if player is not None and not player.strip():
        raise ValueError("player is a name or None, and cannot be empty")
    edited = game._with_edited_tags()
    edited._refuse_if_faulty()
    kgn, report, review = _core.analyse(
        edited._held, None if nodes is None else _checked_nodes(nodes), player or "")
    analysed = Game._holding(_held_game(kgn), game.file)
    analysed.number = game.number
    analysed.mistakes = [Mistake(**mistake) for mistake in json.loads(report)["mistakes"]]
    analysed._review = review
    return analysed


def summarise(games: Iterable[Game]) -> list[PlayerSummary]:
    """Adds up games that analyse() returned, for each of their players."""
    reviews = []
    for number, game in enumerate(games, 1):
        if not isinstance(game, Game):
            raise TypeError(f"expected a kavade.Game, not {type(game).__name__}")
        if game._review is None:
            raise ValueError(f"game {number} did not come from kavade.analyse()")
        reviews.append(game._review)
    return [PlayerSummary(**player) for player in json.loads(_core.sum_up(reviews))["players"]]
