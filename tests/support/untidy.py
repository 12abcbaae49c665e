"""Types random events as volunteers would, and judges what `standings` makes of them.

An event is a few rounds of Teen Goti, reported as a chat with several desks, as typed sheets or as
a table. A tidy event has only harmless variety. An untidy one has slips too, and each slip's lines
are remembered, so that a doubt can be checked to point at the cause. A result may be forwarded or
sent twice in any event, which is harmless. In an untidy one it may be wrong at first, and be
corrected later.
"""

import collections
import dataclasses
import random

from program import json_lines, run

TEAMS = ["North A", "North B", "River A", "River B", "Hill A", "Hill B", "Lake 7", "Town school",
         "ಕಾವೇರಿ ಎ", "गंगा ब", "St Mary's", "Fort C"]
WINS = [("b2 a1 b1 c3 b3", 0), ("a1 c3 a2 b1 a3", 0), ("a1 b2 c3 b1 a2 b3", 1)]
STAMPS = ["25/12/2026, 10:{:02} - {}: ", "[25/12/26, 10:{:02}:07] {}: ", "25.12.26 10:{:02} - {}: ",
          "12/25/26, 10:{:02}\u202fAM - {}: ", "{1}, [25.12.2026 10:{0:02}]\n"]
CHATTER = ["ok", "Tea is at 11", "thanks all 🙏", "Who won?", "Is round 2 starting?", "on my way",
           "<Media omitted>", "Please send the sheets", "ಸರಿ", "Room 4 is locked", "lunch at 1:30",
           "Did Red resign?", "This message was deleted", "We need 2 more boards"]
THANKS = ["ok", "thanks all 🙏", "<Media omitted>", "ಸರಿ"]
EDITED = [" <This message was edited>", " \u200e<This message was edited>", " <संदेश संपादित>"]


@dataclasses.dataclass
class Game:
    round: int
    players: list
    moves: str
    winner: int
    resigned: bool
    is_disputed: bool = False
    is_wrong: bool = False

    def result(self):
        return "0-1" if self.winner else "1-0"

    def play(self):
        return " ".join(f"{turn}. {move}" for turn, move in enumerate(self.moves.split(), 1))


def random_games(dice):
    teams = dice.sample(TEAMS, 2 * dice.randint(2, 4))
    for number in range(1, dice.randint(1, 3) + 1):
        dice.shuffle(teams)
        for first in range(0, len(teams), 2):
            moves, winner = dice.choice(WINS)
            resigned = dice.randrange(3) == 0
            if resigned:
                moves, winner = " ".join(moves.split()[:dice.randint(2, 4)]), dice.randrange(2)
            yield Game(number, teams[first:first + 2], moves, winner, resigned)


class Typist:
    """A message is its sender, its lines, and whether it is part of a slip."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.is_tidy = seed % 4 == 0
        self.games = list(random_games(self.dice))
        self.reports = self.with_repeats()
        self.lines = []
        self.slips = set()

    def slips_now(self):
        return not self.is_tidy and self.dice.randrange(len(self.games)) == 0

    def with_repeats(self):
        reports = list(self.games)
        for game in self.games:
            if self.dice.randrange(6) == 0:
                reports.insert(self.dice.randint(reports.index(game), len(reports)), game)
            if game.resigned and self.slips_now():
                game.is_disputed = True
                wrong = dataclasses.replace(game, winner=1 - game.winner, is_wrong=True)
                reports.insert(reports.index(game), wrong)
        return reports

    def add(self, text, is_slip=False):
        for line in text.split("\n"):
            self.lines.append(line)
            if is_slip:
                self.slips.add(len(self.lines))

    def sheet(self, game):
        """Returns the headings, the play and the ending."""
        headings = ["Game: Teen Goti", f"Round: {game.round}", f"Player1: {game.players[0]}",
                    f"Player2: {game.players[1]}"]
        loser = self.dice.choice([game.players[1 - game.winner], ["Red", "Green"][game.winner]])
        ending = [game.result(), f"Result: {game.result()}", f"Winner: {game.players[game.winner]}"]
        if game.resigned:
            ending = [f"{loser} resigned", f"{loser} resigns"]
        return headings, [game.play()], [self.dice.choice(ending)]

    def slip(self, game, headings, play, ending):
        winner, loser = game.players[game.winner], game.players[1 - game.winner]
        true_result = game.result()[::-1] if game.is_wrong else game.result()
        versus = f"{game.players[0]} {self.dice.choice(['v', 'vs', 'vs.', '-', 'and'])} " \
                 f"{game.players[1]}"
        return self.dice.choice([
            ([], [], [f"{winner} beat {loser}"]),
            ([], [], [f"{versus} {game.result()}"]),
            ([], [], [f"{winner} won against {loser}"]),
            ([versus], play, ending),
            (["Teen Goti", versus], play, ending),
            (headings[1:], play, ending),
            (["Gaem: Teen Goti", *headings[1:]], play, ending),
            (headings[:3], play, ending),
            ([*headings[:3], f"Playr2: {game.players[1]}"], play, ending),
            (headings, play, []),
            (headings, play, [f"{winner} is the winner"]),
            (headings, play, [f"it went to {winner}"]),
            (headings, [], [f"Winner: {winner}"]),
            (headings, [], [game.result()]),
            (headings, [play[0].replace("2. ", "2. z9 ")], ending),
            (headings, play, [*ending, "", f"Ruling: {true_result} by the director"]),
        ])

    def typed(self, game):
        parts = self.sheet(game)
        is_slip = self.slips_now()
        return (self.slip(game, *parts) if is_slip else parts), is_slip or game.is_disputed

    def as_sheets(self):
        for game in self.reports:
            parts, is_slip = self.typed(game)
            self.add("\n".join(line for part in parts for line in part), is_slip)
            if self.is_tidy or self.dice.randrange(8):
                self.add("")

    def as_chat(self):
        stamp = self.dice.choice(STAMPS)
        desks = collections.defaultdict(list)
        for game in self.reports:
            (headings, play, ending), is_slip = self.typed(game)
            if self.dice.randrange(5) == 0:
                headings = [f"*{line}*" for line in headings]
            cut = self.dice.randrange(3)
            messages = [[headings + play + ending], [headings + play, ending],
                        [headings, play, ending]][cut]
            desks[f"Desk {self.dice.randint(1, 3)}"].append(
                [("\n".join(lines), is_slip) for lines in messages if lines])
        while desks:
            desk = self.dice.choice(sorted(desks))
            messages = desks[desk][0]
            # An untidy desk may be cut short by another, and finish its game later.
            count = 1 if not self.is_tidy and self.dice.randrange(6) == 0 else len(messages)
            rest = [(text, True) for text, _ in messages[count:]]
            for text, is_slip in messages[:count]:
                edited = self.dice.choice(EDITED) if self.dice.randrange(6) == 0 else ""
                self.add(stamp.format(len(self.lines) % 60, desk) + text + edited,
                         is_slip or bool(rest))
                if self.dice.randrange(3) == 0:
                    talker = self.dice.choice([desk, "Coach", "+91 90000 00000"])
                    # Anything but thanks from a desk could be a correction.
                    talk = self.dice.choice(THANKS if talker == desk and self.is_tidy else CHATTER)
                    self.add(stamp.format(len(self.lines) % 60, talker) + talk, talker == desk)
            desks[desk][:1] = [rest] if rest else []
            if not desks[desk]:
                del desks[desk]

    def as_table(self):
        separator = self.dice.choice(",;\t")
        self.add(separator.join(["No", "Game", "Round", "Player1", "Player2", "Result", "Notes"]))
        for number, game in enumerate(self.reports, 1):
            winner = game.players[game.winner]
            cells = [str(number), "Teen Goti", str(game.round), *game.players,
                     self.dice.choice([game.result(), f"{winner} won"]),
                     self.dice.choice(["", "", "late start"])]
            is_slip = self.slips_now()
            if is_slip:
                column, text = self.dice.choice([
                    (1, '"'), (2, '"'), (1, "-do-"), (1, ""), (3, ""), (4, ""), (5, "Jan-00"),
                    (5, "01:00"), (5, winner), (5, "1"), (6, '"'), (6, '"late'), (5, "")])
                cells[column] = text
                if (column, text) == (5, ""):
                    cells[6] = f"{winner} won"
            self.add(separator.join(cells), is_slip or game.is_disputed)

    def text(self):
        self.dice.choice([self.as_chat, self.as_chat, self.as_sheets, self.as_table])()
        return "\n".join(self.lines) + "\n"

    def points(self):
        points = {name: 0 for game in self.games for name in game.players}
        for game in self.games:
            points[game.players[game.winner]] += 1
        return points


@dataclasses.dataclass
class Tally:
    right: int = 0
    reported: int = 0
    tidy: int = 0
    silent: list = dataclasses.field(default_factory=list)
    elsewhere: list = dataclasses.field(default_factory=list)
    tidy_with_doubt: list = dataclasses.field(default_factory=list)


def judge_events(seeds, folder):
    """A wrong table counts as reported only if a doubt, or an error that `standings` exits 1 for,
    is on a line of a slip. If it exits 1 for another line, that is `elsewhere`. The lists in the
    tally hold seeds."""
    tally = Tally()
    for seed in seeds:
        typist = Typist(seed)
        path = folder / f"event-{seed}.txt"
        path.write_text(typist.text())
        done = run("standings", "--json", path, code=None)
        tables = json_lines(done.stdout)
        lines = {doubt["line"] for table in tables for doubt in table["doubts"]}
        is_right = typist.points() == {row["name"]: row["points"]
                                       for table in tables for row in table["players"]}
        tally.tidy += typist.is_tidy
        if typist.is_tidy and (lines or done.returncode != 0):
            tally.tidy_with_doubt.append(seed)
        if not is_right and not lines & typist.slips and done.returncode == 1:
            findings = json_lines(run("validate", "--json", path, code=None).stdout)[:-1]
            lines |= {each["line"] for each in findings
                      if each["severity"] == "error" or each.get("doubt")}
        if is_right:
            tally.right += 1
        elif lines & typist.slips:
            tally.reported += 1
        else:
            (tally.elsewhere if done.returncode == 1 else tally.silent).append(seed)
        path.unlink()
    return tally
