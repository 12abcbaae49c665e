"""A record as Python objects: its tags, its findings and its tree of actions."""

from __future__ import annotations

import io
import json
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, SupportsIndex

from . import _core
from ._core import State
from ._errors import Refusal


class _Keyed:
    def __getitem__(self, key: str) -> Any:
        """As in the command line's JSON."""
        return vars(self)[key]


@dataclass(frozen=True)
class Finding(_Keyed):
    line: int
    column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    turn: int
    """0 outside the moves."""
    legal: tuple[str, ...]
    doubt: bool = False
    """It could change who played, or a result."""
    tab: str | None = None
    """In a workbook, `line` and `column` are those of a cell of this tab."""

    def __str__(self) -> str:
        return f"{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"


@dataclass(frozen=True)
class Ruling(_Keyed):
    """What `kavade adjudicate --json` says of a game."""

    result: str | None
    termination: str | None
    reason: str
    position: str | None
    claimed: str | None
    offender: int | None


@dataclass(frozen=True)
class Mistake(_Keyed):
    """A marked play of the main line, as `kavade analyse --json` gives it."""

    turn: int
    seat: int
    moves: list[str]
    better: list[str]
    position: str
    """Before those moves."""
    loss: float
    reasons: list[str]
    text: str


@dataclass
class Node:
    """An action with its notes. Each variation replaces it and all that follows."""

    action: str
    state: State
    """After the action."""
    marks: list[int]
    comments: list[str]
    comments_before: list[str]
    variations: list[list[Node]]


def _nodes(line: list[Any]) -> list[Node]:
    return [Node(action, state, marks, list(comments), list(before), list(map(_nodes, variations)))
            for action, state, marks, comments, before, variations in line]


def action_text(state: State, action: str | SupportsIndex) -> str:
    """Gives the text of an action that may be an id."""
    if isinstance(action, str):
        return action
    state.after(action)  # It raises for anything but the id of a legal action.
    return state.actions()[state.action_ids().index(operator.index(action))]


def _as_json(line: Iterable[str | SupportsIndex | Node],
             state: State) -> tuple[list[dict[str, Any]], State]:
    """Returns the state at its end too."""
    actions = []
    for node in line:
        text = node.action if isinstance(node, Node) else action_text(state, node)
        before, state = state, state.after(text)
        is_throw = text.strip().endswith(":")
        action: dict[str, Any] = {"throw": int(text.strip(" :"))} if is_throw else {
            "move": text.strip()}
        if isinstance(node, Node):
            action.update(marks=node.marks, comments=node.comments,
                          comments_before=node.comments_before,
                          variations=[_as_json(side, before)[0] for side in node.variations])
        actions.append(action)
    return actions, state


def _held_game(text: str) -> object:
    """Reads text that holds one game, and that needs no defaults."""
    source = io.BytesIO(text.encode(errors="surrogatepass"))
    return _core.next_game(_core.open_stream(source.read, b"", "", "", "", ""))


class Game:
    """A record, as it was read. Game(start, actions, tags) makes one of a game that was played.

    Its result is the board's, unless the tags have one. A faulty game has its actions up to the
    fault, and no `start` if its tags leave nothing to replay. An edit to `tags` is written out
    by to_kgn() and to_json(), and changes nothing else.
    """

    mistakes: list[Mistake] | None = None
    """Only a game that analyse() returned has them."""
    _review: str | None = None

    def __init__(self, start: State, actions: Iterable[str | SupportsIndex | Node] = (),
                 tags: Mapping[str, str] | None = None) -> None:
        if isinstance(actions, str):
            raise TypeError("give the actions as a list; parse() takes a text of moves")
        line, end = _as_json(actions, start)
        given = {name: value for name, value in (tags or {}).items()
                 if name.lower() not in ("game", "rules", "setup")
                 and (name.lower(), value) != ("result", "*")}
        has_result = any(name.lower() == "result" for name in given)
        self._hold(_held_game(json.dumps({
            "game": start.game, "rules": dict(option.split("=") for option in start.rules.split()),
            "tags": given, "start": str(start), "actions": line,
            "result": None if has_result else end.result})))
        self._refuse_if_faulty()

    @classmethod
    def _holding(cls, held: object, file: str | None = None) -> Game:
        game = cls.__new__(cls)
        game._hold(held, file)
        return game

    def _hold(self, held: object, file: str | None = None) -> None:
        facts = _core.facts(held)
        vars(self)["_held"] = held
        self._is_game: bool = facts["is_game"]
        self._standalone: str = facts["standalone"]
        self._tags_as_read: dict[str, str] = dict(facts["tags"])
        self.file = file
        """The path that it was read from, if any."""
        self.number: int = facts["number"]
        self.tags: dict[str, str] = facts["tags"]
        self.result: str | None = None if facts["result"] == "*" else facts["result"]
        self.is_valid: bool = facts["is_valid"]
        self.findings = [Finding(*finding) for finding in facts["findings"]]
        self.start: State | None = facts["start"]
        self.comments: list[str] = list(facts["comments"])
        self.closing_comments: list[str] = list(facts["closing_comments"])

    @cached_property
    def _held(self) -> object:
        """The extension's own copy. A game that was pickled or copied reads it again if need be."""
        return _held_game(self._kgn)

    @cached_property
    def _kgn(self) -> str:
        return _core.kgn(self._held)

    @cached_property
    def _rulings(self) -> dict[str, str]:
        return {"unfinished": _core.ruling(self._held, False),
                "forfeit": _core.ruling(self._held, True)}

    def __getstate__(self) -> dict[str, Any]:
        # Only a valid game's KGN is sure to read back the same, so a faulty one takes its nodes.
        state = dict(vars(self), tags=dict(self.tags), _kgn=self._kgn, _rulings=self._rulings)
        if not self.is_valid:
            state["main_line"] = self.main_line
        state.pop("_held", None)
        return state

    @cached_property
    def main_line(self) -> list[Node]:
        return _nodes(_core.main_line(self._held))

    @property
    def doubts(self) -> list[Finding]:
        """The findings that could change who played, or a result."""
        return [finding for finding in self.findings if finding.doubt]

    @property
    def actions(self) -> list[str]:
        """The main line, a throw at a time, with any passes that the record left out."""
        return [node.action for node in self.main_line]

    @property
    def end(self) -> State | None:
        return self.main_line[-1].state if self.main_line else self.start

    def ruling(self, illegal: Literal["unfinished", "forfeit"] = "unfinished") -> Ruling:
        if illegal not in ("unfinished", "forfeit"):
            raise ValueError(f"illegal is 'unfinished' or 'forfeit', not {illegal!r}")
        said = json.loads(self._rulings[illegal])
        return Ruling(*(said[field.name] for field in fields(Ruling)))

    def to_kgn(self) -> str:
        """The canonical form; or, if it has an error, the game as it was typed.

        Raises Refusal for faulty JSON, which KGN cannot hold."""
        game = self._with_edited_tags()
        if not game._kgn:
            game._refuse_if_faulty()
        return game._kgn

    def to_json(self) -> str:
        """One line. Raises Refusal for a game with an error."""
        game = self._with_edited_tags()
        game._refuse_if_faulty()
        return _core.json(game._held)

    def _refuse_if_faulty(self) -> None:
        if not self.is_valid:
            error = next(each for each in self.findings if each.severity == "error")
            raise Refusal(error.message, error.code)

    def _with_edited_tags(self) -> Game:
        """Reads the game again under its tags as they are now, so that they meet every check."""
        if self.tags == self._tags_as_read:
            return self
        for name, value in self.tags.items():
            if not isinstance(name, str) or not isinstance(value, str):
                raise TypeError(f"a tag's name and value are each a str, not {name!r}: {value!r}")
        if not self.is_valid:
            changes = [(name, "") for name in self._tags_as_read if name not in self.tags]
            changes += [(name, value) for name, value in reversed(self.tags.items())
                        if value != self._tags_as_read.get(name)]
            return Game._holding(_held_game(_core.with_tags(self._standalone, changes)))
        play = {key: value for key, value in json.loads(_core.json(self._held)).items()
                if key in ("comments", "actions", "closing_comments")}
        game = Game._holding(_held_game(json.dumps({"tags": self.tags, **play})))
        game._refuse_if_faulty()
        return game

    def __repr__(self) -> str:
        return f"<kavade.Game {self.number}: {self.tags.get('Game', '?')}, {self.result or '*'}>"
