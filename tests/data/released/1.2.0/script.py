"""Uses the public names that release 1.2.0 added. Estimates are not promised, so none is shown."""

import hashlib
import io
import pickle
import sys

from kavade import Evaluation, Request, State, analyse, evaluate, read, serve

for state in [State("singhasan"), State("teen-goti"), State("talluka"),
              State("chowka-bara", rules="players=4"),
              State("chowka-bara", rules="board=7 pairs=yes players=3")]:
    seen = []
    for step in range(40):
        ids = state.action_ids()
        if not ids:
            break
        seen.append((ids, state.observation().tolist()))
        state = state.after(ids[step % len(ids)])
    print(state.game, state, state.action_count, len(state.observation()), state.action_ids())
    print(hashlib.sha256(repr(seen).encode()).hexdigest())
print([[piece[key] for key in ("piece", "seat", "square", "level")]
       for piece in State("singhasan", position="7=DP/LS 2 ?").pieces])
print(State("chowka-bara", rules="players=3").after("out2"))

values = evaluate(State("teen-goti").after("b2").after("a1"), nodes=100)
print(isinstance(values, Evaluation), values.scores, values.moves, values.exact)
lesson = next(read("lesson.kgn"))
lesson.tags["Event"] = "Spring meet"
print(pickle.loads(pickle.dumps(lesson)).to_kgn())
print([(node.action, node.marks, node.comments) for node in analyse(lesson, nodes=100).main_line])

for game in [*read("inputs/two-tabs.xlsx"), *read("inputs/chat-two-senders.txt"),
             *read("windows-1252.txt", encoding="windows-1252"), *read("rounds", recursive=True)]:
    print(game.number, game.tags["Player1"], game.result,
          [(each.code, each.line, each.doubt, each.tab) for each in game.doubts])

requests = []


def choose(state, request):
    requests.append((isinstance(request, Request), request.seconds, request.options["Style"],
                     [str(each) for each in request.history]))
    return state.action_ids()[0]


sys.stdin = io.StringIO("setoption name Style value bold\nposition startpos moves b2\ngo depth 1\n")
serve(choose, game="teen-goti", options={"Style": "calm"})
print(requests)
