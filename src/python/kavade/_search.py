"""The built-in engine's view of a position, and of a whole game."""

import operator
from dataclasses import dataclass

from . import _core
from ._core import State
from ._games import Game, _held_game


@dataclass
class Evaluation:
    """What evaluate() makes of a position. A score is an expected one, from 0 to 1."""

    scores: dict[int, float]
    """By seat."""
    moves: dict[str, float]
    """The mover's score after each legal action, best first."""
    exact: bool
    """Every score here is proven."""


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


def analyse(game: Game, nodes: int | None = None) -> Game:
    """Returns a new Game with the notes of `kavade analyse`. Raises Refusal for a faulty game."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a kavade.Game, not {type(game).__name__}")
    edited = game._with_edited_tags()
    edited._refuse_if_faulty()
    kgn = _core.analyse(edited._held, None if nodes is None else _checked_nodes(nodes))
    analysed = Game._holding(_held_game(kgn), game.file)
    analysed.number = game.number
    return analysed
