from __future__ import annotations

import io
import json
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import IO, Any, Literal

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


def _as_json(line: Iterable[str | Node], state: State) -> tuple[list[dict[str, Any]], State]:
    """Returns the state at its end too."""
    actions = []
    for node in line:
        text = node.action if isinstance(node, Node) else node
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


class Game:
    """A record, as it was read. Game(start, actions, tags) makes one of a game that was played.

    Its result is the board's, unless the tags have one. A faulty game has its actions up to the
    fault, and no `start` if its tags leave nothing to replay.
    """

    def __init__(self, start: State, actions: Iterable[str | Node] = (),
                 tags: Mapping[str, str] | None = None) -> None:
        line, end = _as_json(actions, start)
        given = {name: value for name, value in (tags or {}).items()
                 if name.lower() not in ("game", "rules", "setup")
                 and (name.lower(), value) != ("result", "*")}
        has_result = any(name.lower() == "result" for name in given)
        (made,) = parse(json.dumps({
            "game": start.game, "rules": dict(option.split("=") for option in start.rules.split()),
            "tags": given, "start": str(start), "actions": line,
            "result": None if has_result else end.result}))
        for finding in made.findings:
            if finding.severity == "error":
                raise Refusal(finding.message, finding.code)
        self._hold(made._held)

    def _hold(self, held: object) -> None:
        facts = _core.facts(held)
        self._held: object = held
        self._is_game: bool = facts["is_game"]
        self.number: int = facts["number"]
        self.tags: dict[str, str] = facts["tags"]
        self.result: str | None = None if facts["result"] == "*" else facts["result"]
        self.is_valid: bool = facts["is_valid"]
        self.findings = [Finding(*finding) for finding in facts["findings"]]
        self.start: State | None = facts["start"]
        self.comments: list[str] = list(facts["comments"])
        self.closing_comments: list[str] = list(facts["closing_comments"])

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
        said = json.loads(_core.ruling(self._held, illegal == "forfeit"))
        return Ruling(*(said[field.name] for field in fields(Ruling)))

    def to_kgn(self) -> str:
        """The canonical form; or, if it has an error, the game as it was typed.

        Raises Refusal for faulty JSON, which KGN cannot hold."""
        text = _core.kgn(self._held)
        if not text:
            error = next(each for each in self.findings if each.severity == "error")
            raise Refusal(error.message, error.code)
        return text

    def to_json(self) -> str:
        """One line. Raises Refusal for a game with an error."""
        return _core.json(self._held)

    def __repr__(self) -> str:
        return f"<kavade.Game {self.number}: {self.tags.get('Game', '?')}, {self.result or '*'}>"


def _games_in(file: IO[Any], name: bytes, options: tuple[str | None, ...]) -> Iterator[Game]:
    is_blank = True

    def read_bytes(size: int) -> bytes:
        nonlocal is_blank
        piece = file.read(size)
        is_blank = is_blank and not piece.strip()
        return piece.encode(errors="surrogatepass") if isinstance(piece, str) else bytes(piece)

    stream = _core.open_stream(read_bytes, name, *(option or "" for option in options))
    has_guessed = False
    while (held := _core.next_game(stream)) is not None:
        if not has_guessed and (has_guessed := _core.guessed_encoding(stream)):
            warnings.warn("lines that are not UTF-8 are read as Windows-1252; if that is wrong, "
                          "give encoding=", UnicodeWarning, stacklevel=2)
        game = Game.__new__(Game)
        game._hold(held)
        if game._is_game or (game.findings[0].severity == "error" and not is_blank):
            yield game
        elif not is_blank:
            for finding in game.doubts or game.findings[:1]:
                warnings.warn(str(finding), stacklevel=2)


def read(file: str | os.PathLike[str] | IO[Any], game: str | None = None, rules: str | None = None,
         setup: str | None = None, encoding: str | None = None) -> Iterator[Game]:
    """Streams the games of a path or an open file, in any form that the command line reads.

    `game`, `rules` and `setup` supply what a record leaves out. Input that is no record at all
    comes as one invalid game, whose finding says why. `encoding` is a name that iconv knows, for a
    path or a file of bytes.
    """
    if isinstance(file, (str, os.PathLike)):
        with open(file, "rb") as opened:
            yield from _games_in(opened, os.fsencode(file), (game, rules, setup, encoding))
    else:
        named = None if isinstance(file, io.TextIOBase) else encoding
        yield from _games_in(file, b"", (game, rules, setup, named))


def parse(text: str | bytes, game: str | None = None, rules: str | None = None,
          setup: str | None = None, encoding: str | None = None) -> Iterator[Game]:
    """The same as read(), for the text itself."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else memoryview(text)
    return read(io.BytesIO(data), game, rules, setup, None if isinstance(text, str) else encoding)
