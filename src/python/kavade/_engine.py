import sys
from collections.abc import Callable
from pathlib import Path

from . import _core
from ._core import State
from ._errors import Refusal

Choice = str | tuple[str, float]


class _Engine:
    def __init__(self, choose: Callable[[State], Choice], name: str, start: State) -> None:
        self.choose = choose
        self.name = name
        self.begin(start)

    def begin(self, start: State) -> None:
        self.start = start
        self.state: State | None = start
        self.is_over = start.is_over

    def answer(self, command: str, words: list[str]) -> str:
        if command == "ugi":
            return (f"id name {self.name}\noption name Game type string default {self.start.game}\n"
                    f"option name Rules type string default {self.start.rules}\nugiok")
        if command == "isready":
            return "readyok"
        if command == "go":
            return self.go()
        if command == "query" and words:
            return self.respond(words[0])
        if command == "uginewgame":
            self.begin(self.start)
        elif command == "position":
            self.state = None
            self.state, self.is_over = _core.engine_position(self.start, " ".join(words))
        elif command == "setoption" and len(words) > 2:
            option, value = words[1].lower(), " ".join(words[3:])
            if option in ("game", "rules"):
                self.begin(State(value) if option == "game" else State(self.start.game, value))
        return ""

    def go(self) -> str:
        if self.state is None or self.state.is_over or self.state.chances():
            return "info string there is no move to choose here\nbestmove none"
        choice = "pass" if self.state.actions() == ["pass"] else self.choose(self.state)
        if isinstance(choice, tuple):
            return f"info score {choice[1]:.4f}\nbestmove {choice[0]}"
        return f"bestmove {choice}"

    def respond(self, query: str) -> str:
        state = self.state or self.start
        winners = [f"p{seat}win" for seat, score in (state.scores or {}).items() if score == 1]
        answers = {"p1turn": str(state.seat == 1).lower(), "gameover": str(self.is_over).lower(),
                   "result": (winners or ["draw"])[0] if self.is_over else "none"}
        return f"response {answers[query]}" if query in answers else ""


def serve(choose: Callable[[State], Choice], name: str | None = None,
          game: str = "singhasan") -> None:
    """Runs a UGI engine on standard input and output, until it is told to quit.

    `choose` gets a state in which there is a move to make. It returns one, or a pair of the move
    and the mover's expected score from 0 to 1. `game` is played until the referee names another.
    """
    engine = _Engine(choose, name or Path(sys.argv[0]).stem or "Python", State(game))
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
            print(answer, flush=True)
