"""Runs a Python function as a UGI engine."""

import inspect
import os
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import SupportsFloat, SupportsIndex, TextIO

from . import _core
from ._core import State
from ._errors import Refusal
from ._games import action_text


@dataclass(frozen=True)
class Request:
    """What the referee has told an engine, beside the position."""

    seconds: float | None
    """How long this move may take; None if the limit is a depth or a number of nodes."""
    options: dict[str, str]
    """The options' values, except for Game and Rules."""
    history: list[State]
    """The positions before this one, oldest first. A game with throws is sent without them."""


Choice = str | SupportsIndex | tuple[str | SupportsIndex, float]
Chooser = Callable[[State], Choice] | Callable[[State, Request], Choice]


def _with_request(choose: Callable[..., Choice]) -> Callable[[State, Request], Choice]:
    """A second parameter that has a default is the function's own, unless it is named request."""
    try:
        parameters = list(inspect.signature(choose).parameters.values())
    except ValueError:
        parameters = []
    if any(each.name == "request" and each.kind == each.KEYWORD_ONLY for each in parameters):
        return lambda state, request: choose(state, request=request)
    if any(second.kind in (second.POSITIONAL_ONLY, second.POSITIONAL_OR_KEYWORD)
           and (second.default is second.empty or second.name == "request")
           for second in parameters[1:2]):
        return choose
    return lambda state, _: choose(state)


def _score_line(score: object) -> str:
    """A score that cannot be used costs no game, but its author is told."""
    if isinstance(score, SupportsFloat) and 0 <= float(score) <= 1:
        return f"info score {float(score):.4f}\n"
    warnings.warn("a score that is not a number from 0 to 1 is left out", stacklevel=2)
    return ""


class _Engine:
    def __init__(self, choose: Chooser, name: str, start: State,
                 defaults: Mapping[str, object]) -> None:
        self.choose = _with_request(choose)
        self.name = name
        self.defaults = {option: str(value).lower() if isinstance(value, bool) else str(value)
                         for option, value in defaults.items()}
        self.options = dict(self.defaults)
        self.begin(start)

    def begin(self, start: State) -> None:
        self.start = start
        self.state: State | None = start
        self.is_over = start.is_over
        self.history: list[State] = []

    def answer(self, command: str, words: list[str]) -> str:
        if command == "ugi":
            listed = {"Game": self.start.game, "Rules": self.start.rules, **self.defaults}
            return f"id name {self.name}\n" + "".join(
                f"option name {option} type string default {value or '<empty>'}\n"
                for option, value in listed.items()) + "ugiok"
        if command == "isready":
            return "readyok"
        if command == "go":
            return self.go(words)
        if command == "query" and words:
            return self.respond(words[0])
        if command == "uginewgame":
            self.begin(self.start)
        elif command == "position":
            self.state = None
            self.state, self.is_over, self.history = _core.engine_position(
                self.start, " ".join(words))
        elif command == "setoption" and len(words) > 2:
            option, _, value = f"{' '.join(words[1:])} ".partition(" value ")
            self.set_option(option.strip(), value.strip())
        return ""

    def set_option(self, option: str, value: str) -> None:
        # UGI ignores the case of an option's name.
        if option.lower() == "game":
            self.begin(State(value))
        elif option.lower() == "rules":
            self.begin(State(self.start.game, value))
        else:
            spellings = {known.lower(): known for known in self.options}
            self.options[spellings.get(option.lower(), option)] = value

    def go(self, words: list[str]) -> str:
        state = self.state
        if state is None or state.is_over or state.chances():
            return "info string there is no move to choose here\nbestmove none"
        if state.actions() == ["pass"]:
            return "bestmove pass"
        seconds = _core.seconds_to_think(state, " ".join(words))
        choice = self.choose(state, Request(seconds, dict(self.options), list(self.history)))
        if isinstance(choice, tuple):
            return f"{_score_line(choice[1])}bestmove {action_text(state, choice[0])}"
        return f"bestmove {action_text(state, choice)}"

    def respond(self, query: str) -> str:
        state = self.state or self.start
        winners = [f"p{seat}win" for seat, score in (state.scores or {}).items() if score == 1]
        answers = {"p1turn": str(state.seat == 1).lower(), "gameover": str(self.is_over).lower(),
                   "result": (winners or ["draw"])[0] if self.is_over else "none"}
        return f"response {answers[query]}" if query in answers else ""


@contextmanager
def _private_output() -> Iterator[TextIO]:
    """Gives standard output to the protocol alone, and sends all else there to standard error.

    The file descriptor is redirected too, since C code and child processes write to it directly.
    """
    stream = sys.stdout
    try:
        descriptor = stream.fileno()
    except (AttributeError, OSError):
        with redirect_stdout(sys.stderr):
            yield stream
        return
    # A script that supplies the commands itself has no referee, and its earlier prints are its own.
    has_referee = sys.stdin is sys.__stdin__
    if not has_referee:
        stream.flush()
    with open(os.dup(descriptor), "w", encoding=stream.encoding, errors=stream.errors) as protocol:
        os.dup2(2, descriptor)
        try:
            stream.flush()
            if has_referee:
                # Part of a line may have been sent before the call.
                protocol.write("\n")
            with redirect_stdout(sys.stderr):
                yield protocol
        finally:
            stream.flush()
            os.dup2(protocol.fileno(), descriptor)


def serve(choose: Chooser, name: str | None = None, game: str = "singhasan",
          options: Mapping[str, object] | None = None) -> None:
    """Runs a UGI engine on standard input and output, until it is told to quit.

    `choose` gets a state in which there is a move to make, and a Request if it takes one. It
    returns a move, as text or an id, or a pair of the move and the mover's expected score from 0 to
    1. `game` is played until the referee names another. `options` are the engine's own, with their
    defaults. While it runs, anything else that is written to standard output goes to standard
    error.
    """
    engine = _Engine(choose, name or Path(sys.argv[0]).stem or "Python", State(game), options or {})
    with _private_output() as protocol:
        for line in sys.stdin:
            command, *words = line.split() or [""]
            if command == "quit":
                return
            try:
                answer = engine.answer(command, words)
            except Refusal as refusal:
                if command == "go":
                    raise
                answer = f"info string {refusal.message}"
            if answer:
                print(answer, file=protocol, flush=True)
