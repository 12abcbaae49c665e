"""A model-written day of a school's chat group: results, with greetings, praise, photos and notices
round them. A correction may be planted after one result."""

import random

from event import players_of, tags_of
from program import GAMES, json_lines, run, write

NAMES = ["North A", "North B", "River A", "River B", "Hill A", "Hill B", "Lake 7", "Town school",
         "ಕಾವೇರಿ ಎ", "गंगा ब", "St Mary's", "Fort C"]
OPENINGS = ["Good morning everyone", "Namaste 🙏", "Please park behind the hall", "Is the bus here?",
            "Round {round} starts in five minutes", "Silence in the hall, please", "All the best!"]
PRAISE = ["Well done {winner}", "Congratulations {winner}!", "👏👏", "Super game", "ಅಭಿನಂದನೆಗಳು",
          "Well played {winner} and {loser}", "Thank you", "बहुत बधाई {winner}", "<Media omitted>"]
NOTICES = ["Lunch is at 1:30", "Room 4 is locked", "A blue water bottle was left in the corridor",
           "Parents may wait in the library", "We need 2 more boards", "When is the prize giving?"]
REPORTS = ["{winner} beat {loser}", "{loser} lost to {winner}", "{winner} 1-0 {loser}",
           "Round {round} Table {table}: {winner} won", "*{winner} def. {loser}*",
           "{loser} v {winner} 0-1", "Round {round}, table {table}: {result}",
           "Green: {first}\nRed: {second}\nWinner: {winner}"]
# The reporter sends these next, and anyone may send the others later.
SECOND_THOUGHTS = ["sorry, other way round", "*{loser}", "that one was drawn", "oops", "ulta hai",
                   "ಇಲ್ಲ ತಪ್ಪು", "ignore that", "0-1 I mean", "not ok", "thanks but it is reversed"]
LATER_WORD = ["{winner} was disqualified", "table {table} is being replayed", "{loser} ne jeeta",
              "Well done {loser}, who in fact won", "Board {table} was entered wrongly"]


class SchoolDay:
    """Writes the list, the pairings and the chat in the current folder."""

    def __init__(self, seed, has_correction=False):
        self.dice = random.Random(seed)
        self.lines, self.points, self.corrected_line = [], dict.fromkeys(NAMES, 0), None
        self.messages, self.minute = 0, 9 * 60
        self.files = ["--entries", write("list.txt", "\n".join(NAMES))]
        game, corrected = GAMES[seed % 4], self.dice.randrange(18) if has_correction else None
        for number in range(1, 4):
            done = run("pair", *self.files, "--game", game, "--seed", seed, "--no-strict",
                       "--date", "2026-11-14")
            self.files.append(write(f"round{number}.kgn", done.stdout))
            for text in self.dice.sample(OPENINGS, 3):
                self.say("Office", text.format(round=number))
            self.minute += 20
            games = tags_of(done.stdout)
            for index, tags in enumerate(self.dice.sample(games, len(games)), 6 * number - 6):
                self.report(tags, index == corrected)
            if number == 1:
                self.files.append("chat.txt")
            write("chat.txt", "\n".join(self.lines) + "\n")

    def say(self, sender, text):
        self.messages += 1
        self.minute += self.dice.randrange(2)
        stamp = f"14/11/2026, {self.minute // 60:02}:{self.minute % 60:02} - {sender}: "
        self.lines += (stamp + text).split("\n")

    def report(self, tags, is_corrected):
        first, second = seats = players_of(tags)
        winner, loser = self.dice.sample(seats, 2)
        self.points[winner] += 1
        facts = dict(first=first, second=second, winner=winner, loser=loser, round=tags["Round"],
                     table=tags["Table"], result="1-0" if winner == first else "0-1")
        forms = REPORTS if tags["Game"] == "Teen Goti" else REPORTS[:-1]
        desk = f"Desk {self.dice.randint(1, 3)}"
        self.say(desk, self.dice.choice(forms).format(**facts))
        for _ in range(self.dice.randrange(4)):
            self.say(self.dice.choice([desk, "Coach", "+91 90000 00000"]),
                     self.dice.choice(PRAISE).format(**facts))
        if is_corrected:
            sender, forms = self.dice.choice([(desk, SECOND_THOUGHTS), ("Office", LATER_WORD)])
            self.say(sender, self.dice.choice(forms).format(**facts))
            self.corrected_line = len(self.lines)
        # A desk, too, now and then sends a notice.
        if self.dice.randrange(3) == 0:
            sender = desk if self.dice.randrange(10) == 0 else "Office"
            self.say(sender, self.dice.choice(NOTICES))

    def standings(self):
        (table,) = json_lines(run("standings", "--json", "--no-strict", *self.files,
                                  code=None).stdout)
        return table
