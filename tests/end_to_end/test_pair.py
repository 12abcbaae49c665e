import collections
import html
import re
from math import inf
from pathlib import Path

import pytest

from event import Event, players_of, sheet_of, tags_of
from program import GAMES, games_in, json_lines, run, write

TEEN = ["--game", "teen-goti"]


def tables(games):
    return [players_of(tags) for tags in games]


def numbers(games):
    return [[int(name.split()[1]) for name in table] for table in tables(games)]


def first_round(entries, *words, **options):
    return run("pair", "--entries", write("list.csv", entries), *(words or TEEN), **options)


def costs_of(event, number, first, second):
    """Whether one of them must get a seat a third time, and the squared difference in points."""
    had = [event.seat_had_twice(name, number) for name in (first, second)]
    return had[0] == had[1] is not None, (event.points[first] - event.points[second]) ** 2


def total(*costs):
    return tuple(map(sum, zip(*costs)))


def least_costs(event, number, players):
    """By trying every pairing with no rematch; infinite if there is none."""
    if not players:
        return 0, 0
    first, *rest = players
    return min([total(costs_of(event, number, first, other),
                      least_costs(event, number, [name for name in rest if name != other]))
                for other in rest if not event.meetings[frozenset((first, other))]],
               default=(inf, 0))


@pytest.mark.parametrize("entrants", [
    3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 23, 64, pytest.param(200, marks=pytest.mark.optimised_only),
    pytest.param(301, marks=pytest.mark.optimised_only)])
def test_a_swiss_seats_everyone_once_with_no_rematch_and_no_second_bye(entrants):
    event = Event(entrants, entrants, comings_and_goings=entrants > 6, mishaps=entrants > 9)
    for number in range(1, min(entrants - 1, 8) if entrants > 3 else 4):
        present = event.present(number)
        games = event.pair(*TEEN, code=None)
        byes = set(present) - event.free_points if len(present) % 2 else [None]
        costs = {bye: least_costs(event, number, [name for name in present if name != bye])
                 for bye in byes if entrants <= 12}
        if event.done.returncode == 1:
            assert "rematch" in event.done.stderr and min(costs.values())[0] == inf
            return
        assert sorted(sum(tables(games), [])) == sorted(present)
        bye = next((table[0] for table in tables(games) if len(table) == 1), None)
        assert bye in byes
        if costs:
            pairs = [table for table in tables(games) if len(table) == 2]
            thirds = sum(event.seat_had_twice(name, number) == seat
                         for pair in pairs for seat, name in enumerate(pair))
            assert costs[bye] == (thirds, sum(costs_of(event, number, *pair)[1] for pair in pairs))
            assert event.points[bye] == min(event.points[name] for name in costs
                                            if costs[name][0] < inf)
        event.play(games)
        assert max(event.meetings.values()) == 1 and max(event.byes.values(), default=1) == 1
    assert number > 1


@pytest.mark.parametrize("seats, entrants", [(2, 15), (3, 11), (4, 14), (4, 23)])
@pytest.mark.optimised_only
def test_the_standings_of_an_event_with_mishaps_are_right_after_every_round(seats, entrants):
    event = Event(entrants, seats, comings_and_goings=True, mishaps=True)
    for _ in range(5):
        event.play(event.pair("--game", "chowka-bara", "--rules", f"players={seats}", "--strict"))
        (table,) = json_lines(run("standings", "-", "--json", "--strict", "--points", "share",
                                  stdin=event.text).stdout)
        assert {row["name"]: row["points"] for row in table["players"]} == pytest.approx(
            dict(event.points), abs=1e-4)
        assert {frozenset((row["name"], rival["name"])): rival["games"]
                for row in table["players"] for rival in row["opponents"]} == event.meetings
    assert all(tag in event.text for tag in ("Absent", "bus", "typed twice"))


@pytest.mark.parametrize("entrants", [9, 13, 14, 23])
@pytest.mark.optimised_only
def test_round_two_at_tables_of_four_has_no_repeat(entrants):
    event = Event(entrants)
    for _ in range(2):
        event.play(event.pair("--game", "chowka-bara", "--rules", "players=4"))
    assert max(event.meetings.values()) == 1


def test_round_one_is_the_top_half_against_the_bottom_by_rating_with_seats_alternating():
    text = first_round("Name,Rating\nT 5,\nT 2,1900\nT 1,2000\nT 4,1000\nT 3,1500\n").stdout
    assert numbers(tags_of(text)) == [[1, 3], [4, 2], [5]]
    assert run("fmt", "-", stdin=text).stdout == text
    run("validate", "--strict", "-", stdin=text)
    assert tags_of(text)[2].items() >= {"Termination": "bye", "Result": "1-0", "Round": "1",
                                        "System": "swiss", "Table": "3"}.items()


def test_clubs_are_kept_apart_where_that_costs_nothing():
    text = first_round("Name,Club\nT 1,A\nT 2,B\nT 3,a\nT 4,B\n").stdout
    assert sorted(map(sorted, numbers(tags_of(text)))) == [[1, 4], [2, 3]]


@pytest.mark.parametrize("words, pairs", [
    ([], [[1, 4], [2, 3]]), (["--apart", "house"], [[1, 3], [2, 4]])])
def test_the_column_to_keep_apart_can_be_chosen(words, pairs):
    entries = "Name,House,School\nT 1,A,X\nT 2,B,Y\nT 3,B,X\nT 4,A,Y\n"
    games = tags_of(first_round(entries, *TEEN, *words).stdout)
    assert sorted(map(sorted, numbers(games))) == pairs
    assert "House and School" in first_round(entries, *TEEN, "--apart", "Town", code=2).stderr


def test_a_rematch_that_cannot_be_avoided_is_refused():
    event = Event(2)
    event.play(event.pair(*TEEN))
    assert event.pair(code=1) == [] and "rematch" in event.done.stderr


@pytest.mark.parametrize("seats, entrants, sizes", [
    (4, 5, [3, 2]), (4, 6, [3, 3]), (4, 23, [4] * 5 + [3]), (4, 14, [4, 4, 3, 3]),
    (3, 10, [3, 3, 2, 2]), (3, 3, [3])])
@pytest.mark.optimised_only
def test_larger_tables_differ_by_one_at_most_and_the_small_ones_go_round(seats, entrants, sizes):
    event = Event(entrants)
    words = ["--game", "chowka-bara", "--rules", f"players={seats} gate=circle"]
    small = collections.Counter()
    for _ in range(3):
        games = event.pair(*words)
        words = []
        assert sorted(map(len, tables(games)), reverse=True) == sizes
        assert sorted(sum(tables(games), [])) == sorted(event.names)
        assert all(tags["Rules"] == f"players={len(players_of(tags))} gate=circle"
                   for tags in games)
        small.update(name for table in tables(games) if len(table) < seats for name in table)
        event.play(games)
    if entrants == 23:
        assert max(event.meetings.values()) == max(small.values()) == 1
        assert all(len(set(seats)) > 1 for seats in event.seats.values())
    assert event.pair("--seed", 7) == event.pair("--seed", 7)


def test_a_round_robin_follows_the_berger_table():
    event = Event(6)
    rounds = []
    while games := event.pair(*TEEN, "--system", "round-robin"):
        rounds.append(numbers(games))
        event.play(games)
    assert rounds == [[[1, 6], [2, 5], [3, 4]], [[6, 4], [5, 3], [1, 2]], [[2, 6], [3, 1], [4, 5]],
                      [[6, 5], [1, 4], [2, 3]], [[3, 6], [4, 2], [5, 1]]]
    assert "no round is left" in event.done.stderr


@pytest.mark.parametrize("entrants", [3, 9])
def test_in_a_round_robin_everyone_meets_who_is_there(entrants):
    event = Event(entrants, 2, comings_and_goings=True)
    while games := event.pair(*TEEN, "--system", "round-robin"):
        assert sorted(sum(tables(games), [])) == sorted(event.present(int(games[0]["Round"])))
        event.play(games)
    regulars = [name for name in event.names if not event.missing[name]]
    assert all(event.meetings[frozenset((a, b))] == 1 for a in regulars for b in regulars if a < b)


@pytest.mark.parametrize("entrants", [2, 3, 6, 8, 23])
def test_a_knockout_replays_its_draws_and_its_champion_ranks_first(entrants):
    event = Event(entrants, entrants)
    last = {}
    while games := event.pair(*TEEN, "--system", "knockout"):
        for tags in games:
            slot = tags["Round"], tags["Table"]
            assert last.get(slot, players_of(tags)[::-1]) == players_of(tags)[::-1]
            last[slot] = players_of(tags)
        event.play(games)
    assert set(event.byes) == set(event.names[:(1 << (entrants - 1).bit_length()) - entrants])
    done = run("standings", "--json", "rounds.kgn")
    players = json_lines(done.stdout)[0]["players"]
    assert f'"{players[0]["name"]}" has won' in event.done.stderr and done.stderr == ""
    assert [player["rank"] for player in players[:3]] == [1, 2, 3][:entrants]


def test_the_top_seeds_of_a_knockout_meet_last():
    games = Event(8).pair(*TEEN, "--system", "knockout")
    assert numbers(games) == [[1, 8], [4, 5], [2, 7], [3, 6]]


def test_nothing_is_paired_over_a_missing_result_or_a_strange_name():
    event = Event(6)
    games = event.pair(*TEEN)
    blanks = event.done.stdout
    event.play([games[0], {**games[1], "Player1": "Taem 5"}])
    event.text += blanks
    event.pair("-o", "next.kgn", code=1)
    lines = event.done.stderr.splitlines()
    assert not Path("next.kgn").exists() and not any("table 1" in line for line in lines)
    assert any("table 3" in line and "no result" in line for line in lines)
    assert any("table 2" in line and "did you mean Team 5?" in line for line in lines)


def test_a_sheet_takes_the_place_of_its_blank_pairing_and_one_that_is_lost_is_noticed():
    event = Event(4)
    games = event.pair(*TEEN, "--event", "Cup")
    blanks = event.done.stdout
    event.play(games[:1])
    event.pair()
    assert event.done.stderr.count("has no game in round 1") == 2
    event.play(games[1:])
    event.text += blanks
    assert {(tags["Event"], tags["Round"]) for tags in event.pair()} == {("Cup", "2")}
    assert "Left out" not in run("standings", "rounds.kgn").stdout


def test_a_file_is_never_replaced():
    first_round("A\nB\n", *TEEN, "-o", write("round.kgn", "mine"), code=2)
    assert Path("round.kgn").read_text() == "mine"


@pytest.mark.parametrize("entries", [
    "Rao, A\nಕಾವೇರಿ\n", "\ufeffname\r\nRao, A\r\n\r\nಕಾವೇರಿ", '"Rao, A"\nಕಾವೇರಿ\n',
    '```\nName,Rating\nಕಾವೇರಿ,n/a\n"Rao, A","1,620"\n```',
    "sep=;\nWinter meet;;\n;;\nCLUB;Name;Absent\nx;Rao, A;2, 4-5\n;ಕಾವೇರಿ;೩\n",
    "Name\tJoins\t\nRao, A\t1.0\t\nಕಾವೇರಿ\n".encode("utf-16")])
def test_a_list_reads_as_it_was_saved(entries):
    assert tables(tags_of(first_round(entries).stdout)) == [["Rao, A", "ಕಾವೇರಿ"]]


@pytest.mark.parametrize("entries, fault", [
    ("Name\nA\n\nB\n a\n", 'row 5: "a" is in row 2 too'),
    ("Name,Aliases\nA,x/B\nB,\n", 'row 3: "B" is in row 2 too'),
    ("Name,Rating\nA,high\n", "row 2: Rating takes a number"),
    ("Name,Absent\nA,2-Mar\n", "row 2: Absent takes rounds"),
    ("Name,Joins,Leaves\nA,3,2\n", "row 2: \"A\" leaves after round 2"),
    ("Name,Club\nA,x\n,y\n", "row 3: there is no name"),
    ("Name,Club\nRao, A,x\n", 'row 2: "x" is in no column'),
    ("Name,Ratng\nA,1\n", "did you mean Rating?"),
    ("Player,Rating\nA,1\n", "row 1: this looks like a table"),
    ("A\nBYE\n", "row 2"), ("A\nB\u202e\n", "row 2"), ("Name\n", "names nobody"),
    pytest.param("".join(f"T{n}\n" for n in range(9999)), "row 2001: a list holds at most 2000",
                 id="long")])
def test_a_faulty_list_is_refused_with_its_row(entries, fault):
    assert fault in first_round(entries, code=2).stderr


def test_names_stay_text():
    names = ['<b>"x" \\', "=1+1 [y] {z}"]
    games = games_in("-", stdin=first_round("\n".join(names)).stdout)
    assert [games[0]["tags"][f"Player{seat}"] for seat in (1, 2)] == names
    assert "<b>" not in first_round("\n".join(names), *TEEN, "--html", "--event", "<b>").stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_printed_sheet_is_a_record_when_it_is_filled_in_and_typed_back(game):
    page = first_round("ಕಾವೇರಿ\nNorth - club\n", "--game", game, "--html").stdout
    sheet = html.unescape(re.sub("<[^>]*>", "", re.search("(?s)<section.*</section>", page)[0]))
    turn = re.search(r"such as ([^,.]*)", sheet)[1]
    sheet = sheet.replace("\n1.\n", f"\n1. {turn}\n").replace("\nResult:", "\nResult: 0-1")
    sheet = sheet.replace("Termination:", "Termination: resignation")
    run("validate", "--strict", "-", stdin=sheet)
    record, = games_in("-", stdin=sheet)
    assert record["result"] == "0-1" and record["actions"][-1]["move"] == turn.split()[-1]
    assert record["tags"].items() >= {"Player1": "ಕಾವೇರಿ", "Player2": "North - club", "Round": "1",
                                      "Table": "1", "System": "swiss"}.items()


def test_the_printed_lists_give_each_players_school_and_no_other_column():
    page = first_round("Name,Phone,School\nA,555-0101,North\nB,,<South>\nC,,Hill\n", *TEEN,
                       "--html", "--apart", "Phone").stdout
    assert collections.Counter(re.findall(r">(.)</strong>\s*<small>(.*)</small>", page)) == {
        ("A", "North"): 2, ("B", "&#60;South&#62;"): 2, ("C", "Hill"): 2}
    assert "555-0101" not in page


def results_table(*rows):
    return write("results.csv", "\n".join(["Game,Round,Player 1,Player 2,Result", *rows]))


def test_results_typed_apart_from_their_pairings_keep_the_events_rules():
    words = ["--game", "singhasan", "--rules", "path=12", "--event", "Cup"]
    first_round("Name\nA\nB\nName\nC\n", *words, "-o", "1.kgn")
    table = results_table("Singhasan,1,A,B,1-0")
    assert "path=12" in run("pair", "1.kgn", table, "--entries", "list.csv").stdout
    again = results_table("Singhasan,1,A,B,1-0", "Singhasan,1,C,BYE,1-0")
    assert run("standings", "1.kgn", again).stdout == run("standings", "1.kgn", table).stdout
    ending = '[Result "1-0"] [Termination "resignation"]'
    moves = f'[Game "singhasan"] [Round "1"] [Table "1"] {ending} 2: P2 1-0'
    assert run("standings", "1.kgn", write("moves.kgn", moves)).stderr == ""
    stated = write("moves.kgn", moves.replace("[Round", '[Rules "path=16"] [Round'))
    assert "[other-rules]" in run("standings", "1.kgn", stated, code=1).stderr


def test_a_knockouts_draw_replaces_its_own_blank_and_not_its_replays():
    first_round("A\nB\n", *TEEN, "--system", "knockout", "-o", "1.kgn")
    words = ["pair", "1.kgn", results_table("Teen Goti,1,A,B,draw"), "--entries", "list.csv"]
    replay = run(*words).stdout
    assert tables(tags_of(replay)) == [["B", "A"]]
    run(*words, write("replay.kgn", replay), code=1)


@pytest.mark.parametrize("games", [("A,B", "C,D"), ("A,C", "B,D"), ("D,B", "A,C"), ("B,A", "D,C")])
def test_a_knockout_follows_a_swap_that_was_made_by_hand(games):
    write("list.csv", "\n".join("ABCDEFGH"))
    rows = [f"Teen Goti,1,{pair},1-0" for pair in ("A,H", "D,E", "B,G", "C,F")]
    rows += [f"Teen Goti,2,{pair},1-0" for pair in games]
    final = run("pair", results_table(*rows), "--entries", "list.csv", "--system",
                "knockout").stdout
    assert [set(table) for table in tables(tags_of(final))] == [{pair[0] for pair in games}]


def test_a_round_that_is_missing_or_a_list_that_has_changed_is_noticed_at_once():
    write("list.csv", "A\nB\nC\nD\nE\n")
    words = ["pair", "--entries", "list.csv"]
    later = results_table("Teen Goti,2,A,D,1-0", "Teen Goti,2,B,C,1-0")
    assert "no game of round 1" in run(*words, later).stderr
    of_four = results_table("Teen Goti,1,A,D,1-0", "Teen Goti,1,B,C,1-0")
    assert "list that it began with" in run(*words, of_four, "--system", "round-robin",
                                            code=1).stderr


def test_a_round_is_written_again_as_it_was_paired():
    event = Event(5)
    games = event.pair(*TEEN)
    blanks = event.done.stdout
    page = run("pair", "--entries", "entries.csv", *TEEN, "--html").stdout
    event.play(games)
    first = event.text
    event.play(event.pair())
    write("rounds.kgn", event.text)
    again = ["pair", "rounds.kgn", "--round", 1]
    assert games_in("-", stdin=run(*again).stdout) == games_in("-", stdin=first)
    assert run(*again, write("blanks.kgn", blanks)).stdout == blanks
    assert run(*again, "--html", "--entries", "entries.csv").stdout == page
    assert "last round is 2" in run("pair", "rounds.kgn", "--round", 3, code=2).stderr


def test_a_struck_out_game_blocks_only_if_its_table_has_no_other():
    event = Event(4)
    games = event.pair(*TEEN)
    event.play([games[0], {**games[1], "Ruling": "* the board fell"}])
    event.pair(code=1)
    assert "no other game decides its table" in event.done.stderr
    event.play([games[1], {**games[1], "Game": "Talluka", "Rules": "", "Ruling": "*"}])
    assert {tags["Round"] for tags in event.pair()} == {"2"}


def test_a_struck_out_copy_with_the_next_rounds_number_does_not_block():
    event = Event(8)
    first, second = event.pair("--game", "chowka-bara", "--rules", "players=4")
    first.update(Result="0-1-2-3", Termination="unrecorded", Absent="1")
    event.text += sheet_of(first) + sheet_of({**first, "Round": "2", "Ruling": "* typed twice"})
    event.play([second])
    assert {tags["Round"] for tags in event.pair()} == {"2"}


def test_a_knockout_that_is_corrected_declares_no_champion_until_it_is_played_again():
    event = Event(4, draws=False)
    while games := event.pair(*TEEN, "--system", "knockout"):
        event.play(games)
    first, final = tags_of(event.text)[::2]
    ruling = f'[Ruling "{first["Result"][::-1]}"]'
    event.text = event.text.replace('[Table "1"]', '[Table "1"] ' + ruling, 1)
    event.pair(code=1)
    assert "went out in round 1" in event.done.stderr and "has won" not in event.done.stderr
    assert "[knocked-out]" in run("standings", "rounds.kgn", "--strict", code=1).stderr
    event.text = event.text.replace('[Round "2"]', '[Round "2"] [Ruling "*"]')
    (again,) = event.pair()
    assert set(players_of(again)) ^ set(players_of(final)) == set(players_of(first))
