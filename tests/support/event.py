"""Runs whole events through `pair`, with results by chance."""

import collections
import itertools
import random
import re

from program import run, write


def tags_of(text):
    return [dict(re.findall(r'^\[(\w+) "(.*)"\]$', game, re.M))
            for game in re.split(r"(?m)^(?=\[Game )", text)[1:]]


def players_of(tags):
    return [tags[f"Player{seat}"] for seat in range(1, 5) if f"Player{seat}" in tags]


def result_text(scores):
    return "-".join(map(str, scores)).replace("0.5", "1/2")


def sheet_of(tags):
    lines = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{lines}\n{tags['Result']}\n\n"


def sheet(players, result, termination="unrecorded", moves="", game="Teen Goti", **tags):
    tags.update({f"Player{seat}": name for seat, name in enumerate(players, 1)})
    lines = [f'[{name} "{value}"]' for name, value in
             {"Game": game, "Termination": termination, **tags}.items()]
    return "\n".join(lines) + f"\n{moves} {result}\n\n"


class Event:
    def __init__(self, entrants, seed=0, comings_and_goings=False, draws=True, mishaps=False):
        """`mishaps` are no-shows, rulings, appeals, struck-out sheets and late corrections."""
        self.mishaps = mishaps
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
        self.free_points = set()
        self.seats_by_round = collections.defaultdict(dict)
        self.correctable = []
        self.seats = collections.defaultdict(list)

    def present(self, number):
        return [name for name in self.names if number not in self.missing[name]]

    def pair(self, *words, code=0):
        """Keeps the run as `done`, and returns each game's tags."""
        files = [write("rounds.kgn", self.text)] if self.text else []
        self.done = run("pair", *files, "--entries", "entries.csv", *words, code=code)
        return tags_of(self.done.stdout)

    def happens(self, one_in):
        return self.mishaps and self.dice.randrange(one_in) == 0

    def count(self, players, scores, sign=1):
        for name, score in zip(players, scores):
            self.points[name] += sign * score / max(len(players) - 1, 1)

    def play(self, games):
        if self.correctable and self.happens(2):
            self.correct(self.correctable.pop(self.dice.randrange(len(self.correctable))))
        for tags in games:
            players = players_of(tags)
            if len(players) == 1:
                self.byes.update(players)
                self.free_points.update(players)
                self.count(players, [1])
                self.text += sheet_of(tags)
            else:
                self.play_table(tags, players)

    def play_table(self, tags, players):
        scores = self.dice.sample(range(len(players)), len(players))
        came = players
        tags = {**tags, "Termination": "unrecorded"}
        if self.draws and len(players) == 2 and self.dice.randrange(5) == 0:
            scores = [0.5, 0.5]
        elif self.happens(12):
            absent = scores.index(0)
            came = players[:absent] + players[absent + 1:]
            tags["Absent"] = self.dice.choice([absent + 1, players[absent]])
        self.count(players, scores)
        met = players if len(players) == 2 else came
        self.meetings.update(map(frozenset, itertools.combinations(met, 2)))
        if len(came) == 1:
            self.free_points.update(came)
        for name in came if len(came) > 1 else []:
            self.seats[name].append(players.index(name))
            self.seats_by_round[name][int(tags["Round"])] = players.index(name)

        tags["Result"] = result_text(scores)
        if came == players and self.happens(10):
            tags.update(Ruling=result_text(scores[::-1]) + " late", Appeal=tags["Result"] + " bus")
        elif came == players:
            self.correctable.append((tags, scores))
        if self.happens(10):
            slip = self.dice.choice([{}, {"Player1": "Taem"}, {"Round": 9}, {"Round": ""}])
            self.text += sheet_of({**tags, **slip, "Appeal": "", "Ruling": "* typed twice"})
        self.text += sheet_of(tags)

    def correct(self, game):
        """The next round is paired already."""
        tags, scores = game
        self.count(players_of(tags), scores, -1)
        self.count(players_of(tags), scores[::-1])
        self.text = self.text.replace(sheet_of(tags),
                                      sheet_of({**tags, "Result": result_text(scores[::-1])}))

    def seat_had_twice(self, name, number):
        """The seat that the player had in both of the rounds before this one, if there is one."""
        seats = self.seats_by_round[name]
        return seats.get(number - 1) if seats.get(number - 1) == seats.get(number - 2) else None
