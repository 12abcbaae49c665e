"""Uses every public name of release 1.1.0. Messages are not promised, so they are not shown."""

import copy
import io
import json
import pickle
import sys
import warnings
from pathlib import Path
from xml.etree import ElementTree

import kavade
from kavade import Finding, Game, IllegalAction, Node, Refusal, Ruling, State, parse, read, serve


def show_state(state):
    print(state.game, state.rules, state, state.seat, state.seats, state.is_over, state.result,
          state.scores, state.actions(), state.chances())


def show_line(line, depth=0):
    for node in line:
        print(" " * depth, node.action, node.state, node.marks, node.comments_before, node.comments)
        for variation in node.variations:
            show_line(variation, depth + 2)


def show_game(game):
    print(game.number, game.tags, game.result, game.is_valid, game.start, game.end, game.comments,
          game.closing_comments, len(game.actions), game.actions[:6])
    for each in game.findings:
        print(isinstance(each, Finding), each.line, each.column, each.severity, each.code,
              each["code"], each.turn, each.legal, each.message in str(each))
    for ruling in game.ruling(), game.ruling(illegal="forfeit"):
        print(isinstance(ruling, Ruling), ruling.result, ruling["result"], ruling.termination,
              ruling.position, ruling.claimed, ruling.offender, bool(ruling.reason))


def show_refusal(attempt):
    try:
        print("accepted", attempt())
    except Refusal as refusal:
        print(isinstance(refusal, IllegalAction), isinstance(refusal, ValueError), refusal.code,
              refusal.message in str(refusal))


def converse(choose, lines, **options):
    sys.stdin = io.StringIO("\n".join(lines) + "\n")
    serve(choose, **options)


print([name for name in ["Finding", "Game", "IllegalAction", "Node", "Refusal", "Ruling", "State",
                         "__version__", "parse", "read", "serve"] if name in kavade.__all__])
print(tuple(map(int, kavade.__version__.split(".")[:2])) >= (1, 1))

for state in [State("singhasan"), State("teen-goti", "centre=open"), State("talluka"),
              State(game="chowka-bara", rules="players=4", position=None),
              State("chowka-bara", rules="board=7 pairs=yes players=3"),
              State("chowka-bara", position="c1,c1,c1,c1/c5,c5,c5,c5 1 2,4 - -")]:
    show_state(state)
    first = state
    for step in range(7):
        actions = state.actions()
        state = state.after(actions[step % len(actions)]) if actions else state
    show_state(state)
    print(state.diagram())
    print(ElementTree.fromstring(state.svg()).tag, state == first,
          len({state, copy.deepcopy(state), pickle.loads(pickle.dumps(state))}))
show_state(pickle.loads(Path("state.pickle").read_bytes()))

show_refusal(lambda: State("chess"))
show_refusal(lambda: State("talluka", rules="rim=round"))
show_refusal(lambda: State("teen-goti", position="nowhere"))
show_refusal(lambda: State("teen-goti").after("b2").after("b2"))
show_refusal(lambda: State("chowka-bara").after("2:").after("c1-d1"))
show_refusal(lambda: Game(State("teen-goti"), ["b2", "b2"]))
show_refusal(lambda: next(parse("b2 b2", game="teen-goti")).to_json())

for name in ["annotated.kgn", Path("annotated.json"), "mistakes.kgn", "headings.txt", "turns.csv",
             "results.csv", "played.kgn"]:
    for game in read(name):
        show_game(game)
with open("chat.txt", encoding="utf-8") as text, open("puzzles.kgn", "rb") as data:
    for game in [*read(text), *read(file=data, game=None, rules=None, setup=None)]:
        print(game.to_kgn())
for game in parse(b"2: c1-e1", game="chowka-bara", rules="players=2",
                  setup="c1,c1,b2,b2/c5,c5,c5,c5 1 ? 1 -"):
    show_game(game)
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    print(len(list(parse('[Game "Teen Goti"]\n\n1. b2 *\n\nThanks to all.\n'))), len(caught))

game = next(parse(text="{Before.} b2 a1? {A corner.} ({Or} a2 c2 (c1)) b1 * {After.}",
                  game="teen-goti"))
show_game(game)
show_line(game.main_line)
line = [*game.main_line, Node(action="c3", state=game.end.after("c3"), marks=[4],
                              comments=["It loses."], comments_before=[], variations=[]), "b3"]
made = Game(start=game.start, actions=line, tags={"Player1": "North club"})
show_state(made.end)
print(made.to_kgn())
written = json.loads(made.to_json())
print([written[key] for key in ("game", "rules", "tags", "start", "result")],
      [action["move"] for action in written["actions"]])
print(next(parse(made.to_json())).to_kgn() == made.to_kgn(), Game(State("talluka")).to_kgn())

converse(lambda state: state.actions()[0],
         ["ugi", "isready", "uginewgame", "position startpos moves b2", "go depth 1",
          "query p1turn", "position startpos moves b2 a1 b1 c3 b3", "query gameover",
          "query result", "quit", "isready"], name="First", game="teen-goti")
converse(lambda state: (state.actions()[-1], 0.625),
         ["setoption name Game value chowka-bara", "setoption name Rules value players=2",
          "position fen c1,c1,c1,c1/c5,c5,c5,c5 1 2,4 - -", "go movetime 10"])
