"""`season`: points over several events, ratings that carry over, and the next entry list."""

import csv
import datetime
import html
import io
import random

import pytest

from canary import LIST, canaries_in, inputs_with_canaries
from event import Event, sheet, tags_of
from layout import PHONE, boxes_on_a_phone
from program import GAMES, json_lines, run, write


def meet(name, date, *games, **tags):
    """Each game is its players and its result, and has a round of its own."""
    tags = {"Event": name, **({"Date": date} if date else {}), **tags}
    return "".join(sheet(players, result, Round=number, **tags)
                   for number, (players, result) in enumerate(games, 1))


AUTUMN = meet("Autumn", "2026-10-01", ("AB", "1-0"), ("AC", "1-0"), ("BC", "1-0"))
WINTER = meet("Winter", "2026-12-01", ("BD", "1-0"), ("BC", "1-0"), ("CD", "1/2-1/2"))
SPRING = meet("Spring", "2027-03-01", ("AD", "0-1"))


def season(text, *words, code=0):
    return json_lines(run("season", "-", "--json", *words, stdin=text, code=code).stdout)


def by_name(table, key):
    return {player["name"]: player[key] for player in table["players"]}


def ratings(table):
    return {player["name"]: pytest.approx([player["rating"], player["deviation"]], abs=0.03)
            for player in table["players"]}


def test_points_are_the_share_of_the_field_that_finished_below():
    [table] = season(SPRING + WINTER + AUTUMN)
    assert table["events"] == ["Autumn", "Winter", "Spring"] and table["doubts"] == []
    assert by_name(table, "by_event") == {
        "B": [50, 100, None], "D": [None, 25, 100], "A": [100, None, 0], "C": [0, 25, None]}
    assert list(by_name(table, "rank").items()) == [("B", 1), ("D", 2), ("A", 3), ("C", 4)]


def test_tied_players_share_their_awards_and_only_the_best_events_count():
    [table] = season(AUTUMN + WINTER + SPRING, "--awards", "10,6", "--best", 1)
    assert by_name(table, "by_event")["C"] == [0, 3, None]
    assert by_name(table, "points") == {"A": 10, "B": 10, "D": 10, "C": 3}
    assert by_name(table, "rank") == {"A": 1, "B": 1, "D": 1, "C": 4}


def test_glickmans_example_comes_through_the_entry_list():
    write("list.csv", "Name,Rating,Deviation\nA,1500,\nB,1400,30\nC,1550,100\nD,1700,300\nE,,\n")
    games = meet("Cup", "", ("AB", "1-0"), ("AC", "0-1"), ("DA", "1-0"))
    unrated = sheet("AE", "0-1", "no show", Event="Cup", Round=4)
    [table] = season(games + unrated, "--entries", "list.csv")
    assert ratings(table)["A"] == [1464.06, 151.52] and ratings(table)["E"] == [1500, 350]


def test_a_game_of_four_is_rated_as_a_game_between_each_two():
    four = meet("Cup", "", ("ABCD", "3-2-1-0"), game="Chowka Bara", Rules="players=4")
    pairs = [(two, "1-0") for two in ["AB", "AC", "AD", "BC", "BD", "CD"]]
    tables = season(four + meet("Cup", "", *pairs))
    assert [table["game"] for table in tables] == ["teen-goti", "chowka-bara"]
    assert by_name(tables[0], "rating") == by_name(tables[1], "rating")


def test_events_with_no_clear_date_come_last_by_name():
    text = meet("Zed", "", ("AB", "1-0")) + meet("May", "03/04/2026", ("AB", "1-0")) + SPRING
    done = run("season", "-", "--json", stdin=text)
    assert json_lines(done.stdout)[0]["events"] == ["Spring", "May", "Zed"]
    assert '"03/04/2026" is no one day' in done.stderr


def test_an_alias_with_a_semicolon_stays_one_in_the_sheet():
    write("list.csv", "Name,Aliases\nA,Ay; Bee /\nB,Bee\nC,\nD,\n")
    saved = run("season", "-", "--csv", "--entries", "list.csv", stdin=AUTUMN).stdout
    assert "Ay; Bee /" in saved
    run("pair", "--entries", write("next.csv", saved), "--game", "teen-goti")


def test_a_seasons_points_are_not_shown_beside_an_events():
    saved = write("next.csv", run("season", "-", "--csv", stdin=AUTUMN).stdout)
    assert run("standings", "-", "--entries", saved, stdin=AUTUMN).stdout.count("Points") == 1


@pytest.mark.parametrize("game", ["teen-goti", "talluka"])
def test_seeding_by_another_games_ratings_is_pointed_out(game):
    saved = write("next.csv", run("season", "-", "--csv", stdin=AUTUMN).stdout)
    said = run("pair", "--entries", saved, "--game", game).stderr
    assert ("seeded by ratings in Teen Goti" in said) == (game == "talluka")


def test_a_member_who_was_not_in_a_knockout_does_not_keep_it_open():
    rounds = "".join(sheet(list(players), "1-0", "unrecorded", Round=number, Table=table,
                           System="knockout")
                     for players, number, table in [("AD", 1, 1), ("BC", 1, 2), ("AB", 2, 1)])
    entries = write("list.csv", "Name\nA\nB\nC\nD\nE\n")
    assert "not finished" not in run("season", "-", "--entries", entries, stdin=rounds).stdout


def test_the_sheet_seeds_the_next_event_and_no_event_is_rated_twice():
    write("list.csv", "Name,Aliases,Club,Phone\nA,Ay,North,1\nB,,,2\nC,,,3\nD,,,4\nE,,,5\n")
    saved = run("season", "-", "--csv", "--entries", "list.csv", stdin=AUTUMN + WINTER).stdout
    rows = {row["Name"]: row for row in csv.DictReader(io.StringIO(saved))}
    assert (rows["A"]["Aliases"], rows["A"]["Club"], rows["E"]["Rating"]) == ("Ay", "North", "")
    assert "Phone" not in rows["A"]
    paired = run("pair", "--entries", write("next.csv", saved), "--game", "teen-goti").stdout
    assert max(rows, key=lambda name: float(rows[name]["Rating"] or 0)) in \
        tags_of(paired)[0].values()
    [whole] = season(AUTUMN + WINTER + SPRING, "--entries", "list.csv")
    for text in (SPRING, AUTUMN + WINTER + SPRING):
        [table] = season(text, "--entries", "next.csv")
        for player in table["players"]:
            assert [player["rating"], player["deviation"]] == ratings(whole)[player["name"]]


def test_two_spellings_are_pointed_out_and_the_list_joins_them():
    text = meet("One", "", (["Kaveri", "B"], "1-0")) + meet("Two", "", (["Kaaveri", "B"], "1-0"))
    assert "count as two players" in run("season", "-", stdin=text).stderr
    write("list.csv", "Name,Aliases\nKaveri,Kaaveri\nB,\n")
    assert by_name(season(text, "--entries", "list.csv")[0], "points") == {"Kaveri": 200, "B": 0}


def test_a_doubt_makes_the_season_provisional():
    text = AUTUMN + WINTER + sheet("BD", "0-1", Event="Winter", Round=1)
    [table] = season(text, code=1)
    assert table["provisional"] and len(table["doubts"]) == 1
    for form in ([], ["--html"], ["--csv"]):
        assert "provisional" in run("season", "-", *form, stdin=text, code=1).stdout


def test_groups_and_teams_are_those_of_the_list():
    write("list.csv", "Name,Club,Age\nA,North,U12\nB,River,U12\nC,North,U8\nD,North,U8\n")
    text, entries = AUTUMN + WINTER + SPRING, ["--entries", "list.csv"]
    young, old = season(text, *entries, "--by", "Age")
    assert (young["group"], by_name(young, "rank")) == ("U8", {"D": 1, "C": 2})
    teams = season(text, *entries, "--teams", "Club")[0]["teams"]
    assert [(team["name"], team["points"]) for team in teams] == [("North", 250), ("River", 150)]


def test_a_players_history_has_each_event_game_and_opponent():
    lines = [line.split() for line in
             run("season", "-", "--player", "b", stdin=AUTUMN + WINTER).stdout.splitlines()]
    assert ["E1", "Autumn", "2", "of", "3", "50.0", "1500?", "+0"] in lines
    assert ["E2", "1", "1", "D"] in lines and ["C", "2", "2"] in lines and ["A", "0", "1"] in lines


@pytest.mark.parametrize("words, cause", [
    (["--player", "Nobody"], "none of these events"), (["--awards", "6,8"], "from the first place"),
    (["--awards", "ten"], "from the first place"), (["--by", "Age"], "--entries is required"),
    (["--entries", "list.csv"], "row 2: Volatility takes a number")])
def test_a_bad_request_is_refused_with_its_cause(words, cause):
    write("list.csv", "Name,Volatility\nA,6\n")
    assert cause in run("season", "-", *words, stdin=AUTUMN, code=2).stderr


@pytest.mark.parametrize("seed", range(3))
def test_the_season_is_the_same_when_files_are_reordered_or_repeated(seed):
    files = []
    for number, system in enumerate(["swiss", "knockout", "round-robin"]):
        event = Event(7, seed + number, draws=system != "knockout", mishaps=system == "swiss")
        for _ in range(3):
            event.play(event.pair("--game", GAMES[seed], "--system", system, "--event", system,
                                  "--date", f"2026-0{3 - number}-01"))
        files.append(write(f"{system}.kgn", event.text))
    copies = [write(f"copy-{path}", path.read_text()) for path in files]
    for form in ("--json", "--html", "--csv"):
        mixed = random.Random(seed).sample(files + copies, 6)
        assert run("season", form, *mixed).stdout == run("season", form, *files).stdout


def test_a_round_is_dated_today_or_as_asked():
    words = ["pair", "--entries", write("list.txt", "A\nB\n"), "--game", "talluka"]
    days = [datetime.date.today()]
    [table] = tags_of(run(*words).stdout)
    assert table["Date"] in map(str, [*days, datetime.date.today()])
    assert tags_of(run(*words, "--date", "25/12/2026").stdout)[0]["Date"] == "2026-12-25"
    assert "one day" in run(*words, "--date", "03/04/2026", code=2).stderr


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("is_faulty", [False, True])
def test_no_private_value_is_published(game, is_faulty):
    write("list.csv", LIST)
    shown = 0
    for file in inputs_with_canaries(game, is_faulty):
        for form in ("--html", "--excel"):
            output = run("season", file, form, "--entries", "list.csv", code=None).stdout
            assert canaries_in(output) == set(), file
            shown += "North A" in output
    assert shown >= 4


def test_names_stay_text_in_the_page_and_the_sheet():
    text = meet("<i>Cup", "", (["<b>A", "=B"], "1-0"))
    page = run("season", "-", "--html", stdin=text).stdout
    assert "<b>A" in html.unescape(page) and "<b>" not in page and "<i>" not in page
    assert "\n'=B," in run("season", "-", "--csv", stdin=text).stdout


@pytest.mark.optimised_only
def test_the_page_fits_a_phone_and_has_a_chart_for_each_player():
    page = run("season", "-", "--html", stdin=AUTUMN + WINTER + SPRING).stdout
    charts = boxes_on_a_phone(page, ".chart, .history table")
    assert len(charts) == 4 * 4 and all(0 < box["right"] <= PHONE for box in charts)


def test_two_meets_with_one_name_are_a_doubt():
    text = "".join(meet("Monthly", f"2027-0{month}-05", ("AB", "1-0")) for month in (1, 2))
    done = run("season", "-", stdin=text, code=1)
    assert 'two events may share the name "Monthly"' in done.stderr.splitlines()[0]
    assert "count as two events" in run(
        "season", "-", stdin=SPRING + meet("Sprng", "2027-03-01", ("BC", "1-0"))).stderr


def test_a_later_game_with_no_event_is_no_copy_of_an_earlier_one():
    later = sheet("AB", "1-0", Date="2027-05-06", Round=1)
    assert by_name(season(AUTUMN + WINTER + later)[0], "by_event")["A"] == [100, None, 100]


def test_a_result_belongs_to_the_meet_in_its_own_folder():
    write("list.txt", "North\nRiver\nHill\nLake\n")
    for name, result in (("Jan", "1-0"), ("Feb", "0-1")):
        write(f"{name}/results.kgn", f"Round 1\nTable 1 {result}\nTable 2 {result}\n")
        run("pair", "--entries", "list.txt", "--game", "talluka", "--event", name, "--system",
            "round-robin", "-o", f"{name}/1.kgn")
    [table] = json_lines(run("season", "Jan", "Feb", "--json").stdout)
    assert set(by_name(table, "points").values()) == {100} and len(table["events"]) == 2
    assert run("season", "Jan", "Feb").stdout.count("not finished") == 2
    assert run("season", "Jan", "Feb", "--csv").stderr.count("not finished") == 2


def test_a_carried_rating_is_not_changed_by_earlier_events_or_used_for_another_game():
    write("next.csv", run("season", "-", "--csv", stdin=AUTUMN + WINTER).stdout)
    other = meet("Cup", "", ("AB", "1-0"), game="Talluka")
    earlier, talluka = season(AUTUMN + other, "--entries", "next.csv")
    carried = by_name(season(AUTUMN + WINTER)[0], "rating")
    assert by_name(earlier, "rating")["B"] == pytest.approx(carried["B"], abs=0.01)
    assert by_name(talluka, "rating") == by_name(season(other)[0], "rating")
