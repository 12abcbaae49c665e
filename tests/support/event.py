"""Runs whole events through `pair`, with results by chance."""

import collections
import random
import re

from program import run, write


def tags_of(text):
    return [dict(re.findall(r'^\[(\w+) "(.*)"\]$', game, re.M))
            for game in re.split(r"(?m)^(?=\[Game )", text)[1:]]


def players_of(tags):
    return [tags[f"Player{seat}"] for seat in range(1, 5) if f"Player{seat}" in tags]


class Event:
    def __init__(self, entrants, seed=0, comings_and_goings=False, draws=True):
        self.dice = random.Random(seed)
        self.draws = draws
        self.names = [f"Team {number}" for number in range(1, entrants + 1)]
        self.missing = collections.defaultdict(set)
        rows = ["Name,Club,Joins,Leaves,Absent"]
        for name in self.names:
            cells = ["", "", ""]
            kind, turn = self.dice.randrange(20), self.dice.randint(2, 4)
            if comings_and_goings and kind < 3:
                cells[kind] = str(turn)
                self.missing[name] = set([range(turn), range(turn + 1, 999), [turn]][kind])
            rows.append(",".join([name, f"Club {self.dice.randrange(6)}", *cells]))
        write("entries.csv", "\n".join(rows))
        self.text = ""
        self.points = collections.Counter()
        self.meetings = collections.Counter()
        self.byes = collections.Counter()
        self.seats = collections.defaultdict(list)

    def present(self, number):
        return [name for name in self.names if number not in self.missing[name]]

    def pair(self, *words, code=0):
        """Keeps the run as `done`, and returns each game's tags."""
        files = [write("rounds.kgn", self.text)] if self.text else []
        self.done = run("pair", *files, "--entries", "entries.csv", *words, code=code)
        return tags_of(self.done.stdout)

    def play(self, games):
        for tags in games:
            players = players_of(tags)
            if len(players) == 1:
                self.byes.update(players)
                self.points.update(players)
            else:
                scores = self.dice.sample(range(len(players)), len(players))
                if self.draws and len(players) == 2 and self.dice.randrange(5) == 0:
                    scores = [0.5, 0.5]
                tags = {**tags, "Termination": "unrecorded",
                        "Result": "-".join(map(str, scores)).replace("0.5", "1/2")}
                for seat, name in enumerate(players):
                    self.points[name] += scores[seat] / (len(players) - 1)
                    self.seats[name].append(seat)
                    self.meetings.update(frozenset((name, other)) for other in players[:seat])
            self.text += "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
            self.text += f"\n{tags['Result']}\n\n"
