"""Records, rules and engines for four South Asian board games. See kavade-python(7)."""

from ._core import State, version as __version__
from ._engine import Request, serve
from ._errors import IllegalAction, Refusal
from ._games import Finding, Game, Mistake, Node, Ruling
from ._reading import parse, read
from ._search import Evaluation, PlayerSummary, analyse, evaluate, summarise

__all__ = ["Evaluation", "Finding", "Game", "IllegalAction", "Mistake", "Node", "PlayerSummary",
           "Refusal", "Request", "Ruling", "State", "__version__", "analyse", "evaluate", "parse",
           "read", "serve", "summarise"]
