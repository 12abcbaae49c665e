"""Records, rules and engines for four South Asian board games. See kavade-python(7)."""

from ._core import State, version as __version__
from ._engine import serve
from ._errors import IllegalAction, Refusal
from ._games import Finding, Game, Node, Ruling, parse, read

__all__ = ["Finding", "Game", "IllegalAction", "Node", "Refusal", "Ruling", "State", "__version__",
           "parse", "read", "serve"]
