"""Events never mix, and a table has one result however often it is reported."""

import random
import re

import pytest

from event import Event, players_of, sheet, tags_of
from program import GAMES, ROOT, json_lines, run, write

INPUTS = ROOT / "tests" / "data" / "events"


def standings(*words, **options):
    return json_lines(run("standings", "--json", *words, **options).stdout)


def column(table, key):
    return {row["name"]: row[key] for row in table["players"]}


@pytest.mark.parametrize("answer", json_lines((INPUTS / "answers.jsonl").read_text()),
                         ids=lambda answer: answer["file"])
def test_each_input_gets_its_answer(answer):
    """`with` are more arguments. `points` or `ranks` are the right table, and `stop` says that a
    doubt may stop the job instead."""
    done = run("standings", "--json", answer["file"], *answer.get("with", []), cwd=INPUTS,
               code=None)
    tables = json_lines(done.stdout)
    if answer.get("stop") and (done.returncode == 1 or "points" not in answer):
        assert done.returncode == 1 and any(table["doubts"] for table in tables)
    else:
        key = "rank" if "ranks" in answer else "points"
        right = answer.get("ranks") or answer["points"]
        assert (done.returncode, [column(table, key) for table in tables]) == (0, [right])


def played_event(seed):
    """Returns the texts of its pairings and of its results, one for each game."""
    dice = random.Random(seed)
    game, system = GAMES[seed % 4], ["swiss", "round-robin", "knockout"][seed % 3]
    event = Event(dice.randint(7, 12), seed, comings_and_goings=system == "swiss", mishaps=True)
    words = ["--game", game, "--system", system, "--event", "Cup"]
    if (game, system) == ("chowka-bara", "swiss"):
        words += ["--rules", "players=3"]
    blanks = ""
    for _ in range(dice.randint(1, 3)):
        event.correctable.clear()
        games = event.pair(*words)
        blanks += event.done.stdout
        event.play(games)
    return re.split(r"(?m)^(?=\[Game )", blanks + event.text)[1:]


@pytest.mark.parametrize("seed", [0, 1, 2] + [pytest.param(seed, marks=pytest.mark.optimised_only)
                                              for seed in range(3, 24)])
def test_the_order_and_number_of_the_files_and_another_event_change_nothing(seed):
    def outcome(*files):
        words = [*files, "--entries", "entries.csv", "--event", "cup"]
        (table,) = standings(*words)
        return table["players"], table["games"], run("pair", *words).stdout

    dice = random.Random(seed)
    games = played_event(seed)
    right = outcome(write("all.kgn", "".join(games)))
    assert outcome("all.kgn", write("all (1).kgn", "".join(games))) == right
    games += dice.sample(games, 3)
    dice.shuffle(games)
    parts = [write(f"{dice.random()}.kgn", "".join(games[start::3])) for start in range(3)]
    assert outcome(*parts) == right
    other = [text.replace('"Cup"', '"Shield"') for text in played_event(seed + 12)]
    played_event(seed)
    assert outcome(write("other.kgn", "".join(other)), *parts) == right


def test_each_event_is_ranked_by_itself_and_pair_needs_to_know_which():
    write("a.kgn", sheet("AB", "1-0", Event="Winter meet", Round=1) +
          sheet("CD", "1-0", Event="winter  MEET", Round=1))
    write("b.kgn", sheet("AB", "0-1", Event="Spring meet", Round=1))
    assert [(table["event"], table["games"], column(table, "points")["A"])
            for table in standings("a.kgn", "b.kgn")] == [("Spring meet", 1, 0),
                                                          ("Winter meet", 2, 1)]
    pair = ["pair", "a.kgn", "b.kgn", "--entries", write("list.txt", "A\nB\nC\nD\n")]
    assert '"Spring meet" and "Winter meet"; choose one with --event' in run(*pair, code=2).stderr
    assert {tags["Round"] for tags in tags_of(run(*pair, "--event", "winter meet").stdout)} == {"2"}


def test_a_report_with_no_round_never_begins_one():
    words = ["--entries", write("list.txt", "A\nB\n")]
    run("pair", *words, "--game", "talluka", "-o", "1.kgn")
    seats = players_of(tags_of(run("fmt", "1.kgn").stdout)[0])
    write("chat.kgn", sheet(seats, "1-0", game="Talluka") * 2)
    assert standings("1.kgn", "chat.kgn", *words)[0]["games"] == 1


def test_two_games_of_one_round_need_tables_or_parts():
    def games(*tags):
        text = "".join(sheet("AB", result, **each) for result, each in zip(["1-0", "0-1"], tags))
        return standings("-", stdin=text, code=None)[0]["games"]

    assert games({"Round": 2}, {"Round": 2}) == 0
    assert games({"Round": "2.1"}, {"Round": "2.2"}) == 2
    assert games({"Round": 2, "Table": 1}, {"Round": 2, "Table": 2}) == 2
    assert games({}, {}) == 0
    assert games({"Date": "2026-12-24"}, {"Date": "2026-12-25"}) == 2


def test_sitting_out_a_round_robin_scores_nothing():
    event = Event(5, draws=False)
    for _ in range(5):
        event.play(event.pair("--game", "teen-goti", "--system", "round-robin"))
    (table,) = standings("-", stdin=event.text)
    assert sum(column(table, "points").values()) == sum(column(table, "won").values()) == 10
    assert set(column(table, "games").values()) == {4}


def test_a_knockout_has_a_third_place_a_replay_and_a_champion():
    def tie(players, result, number):
        return sheet(players, result, Round=number, System="knockout")

    semis = tie("AD", "1-0", 1) + tie("BC", "1-0", 1)
    done = run("pair", "-", "--entries", write("list.txt", "A\nB\nC\nD\n"), "--third-place",
               stdin=semis)
    assert [set(players_of(tags)) for tags in tags_of(done.stdout)] == [set("AB"), set("CD")]
    drawn = semis + tie("CD", "0-1", 2) + tie("AB", "1/2-1/2", 2)
    text = run("standings", "-", stdin=drawn).stdout
    assert "replay" in text and "champion" not in text
    (table,) = standings("-", stdin=drawn + tie("BA", "1-0", 2))
    assert (table["champion"], column(table, "rank")) == ("B", {"B": 1, "A": 2, "D": 3, "C": 4})


def test_doubts_after_the_hundredth_are_counted():
    text = "".join(sheet([f"North {n}", f"River {n}"], result, Round=1)
                   for n in range(130) for result in ("1-0", "0-1"))
    errors = run("standings", "-", stdin=text, code=1).stderr
    assert errors.count("[player-twice]") == 100 and "30 more doubts" in errors
