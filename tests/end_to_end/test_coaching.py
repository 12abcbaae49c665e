"""Reasons wherever a mark is, one player's games, the summary, and the lessons made from them."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from canary import PHONE, canaries_in
from engines import built_in, match
from program import GAMES, ROOT, WON, games_in, json_lines, run, write

ALLOWED = ("Green can now make a line by putting a token on b1. "
           "Putting a token on b1 yourself would have stopped it.")


def game_of(first, second, moves="a1 b2 c1 a3 b1 1-0"):
    return f'[Game "Teen Goti"] [Player1 "{first}"] [Player2 "{second}"] {moves}\n\n'


def reports(text, *words):
    return json_lines(run("analyse", "-", "--json", "-o", "a.kgn", *words, stdin=text).stdout)


def random_games(game, count, *words):
    match(game, [built_in("random")] * 2, "--games", count, "--seed", 1, *words, "-o", "m.kgn")
    return Path("m.kgn").read_text()


def test_detailed_json_with_reasons_is_read_without_a_warning():
    notes = run("analyse", ROOT / "samples/annotated/teen-goti.kgn").stdout
    detail = run("convert", "--to", "json", "--detail", "-", stdin=notes).stdout
    assert '"why": ' in detail
    run("validate", "--strict", "-", stdin=detail)


def test_a_reason_is_wherever_its_mark_is():
    report, = reports(game_of("North A", "River A"))
    assert report["mistakes"][-1] == {
        "turn": 4, "seat": 2, "moves": ["a3"], "better": ["b1"], "position": ".../.r./g.g 2",
        "loss": 0.5, "reasons": ["allows-win"], "text": ALLOWED}
    assert games_in("a.kgn", "--detail")[0]["actions"][3]["why"] == ALLOWED
    played = run("play", "--game", "teen-goti", "-o", "p.kgn", stdin="a1 b2 c1\nhint\na3\ncost\n")
    assert "(exact). It stops Green from winning on b1." in played.stdout
    for shown in [played, run("replay", "a.kgn"), run("puzzles", "a.kgn"),
                  run("convert", "a.kgn", "--to", "booklet")]:
        assert ALLOWED in " ".join(shown.stdout.split())
    assert "[%why" not in run("replay", "a.kgn").stdout


def test_cost_tells_of_a_win_at_once_even_if_another_win_remains():
    said = run("play", "--game", "teen-goti", "--setup", "rg./rg./... 1", "--cost", "-o", "p.kgn",
               stdin="b1\n").stdout
    assert "b1 cost nothing (exact).\n" in said
    said = run("play", "--game", "teen-goti", "--setup", "r../.gr/.g. 1", "--cost", "-o", "q.kgn",
               stdin="c3\n").stdout
    assert re.search(r"c3 cost nothing \(exact\)\. .*b3 would have made a line", said)


@pytest.mark.parametrize("game", GAMES)
def test_each_mistake_can_be_replayed_and_is_a_mark(game):
    text = random_games(game, 4, "--max-moves", 50)
    found = reports(text, "--depth", 1)
    mistakes = [mistake for report in found for mistake in report["mistakes"]]
    marked = [action for record in games_in("a.kgn", "--detail") for action in record["actions"]
              if "loss" in action]
    assert [each["text"] for each in mistakes] == [each["why"] for each in marked] != []
    for mistake in mistakes[:3]:
        ends = {run("moves", "--game", game, "--position", mistake["position"], "--show-position",
                    *mistake[play]).stdout for play in ("moves", "better")}
        assert len(ends) == 2
        assert not re.search(r"\w[-x=^]\w\d|[{}\[\]]", mistake["text"])


def test_one_player_is_judged_and_other_games_pass_unsearched():
    games = game_of("North A", "River A") + game_of("Hill A", "North B") + game_of("river  a", "X")
    found = reports(games, "--player", "River A")
    assert [(each["number"], [player["seat"] for player in each["players"]],
             {mistake["seat"] for mistake in each["mistakes"]}) for each in found] == [
        (1, [2], {2}), (3, [1], {1})]
    written = games_in("a.kgn")
    assert ["Analysis" in record["tags"] for record in written] == [True, False, True]
    assert [["marks" in action for action in record["actions"]] for record in written] == [
        [False, False, False, True, False], [False] * 5, [True, False, False, False, False]]


@pytest.mark.parametrize("command", ["analyse", "puzzles"])
def test_a_player_who_is_in_no_game_is_an_error_and_nothing_is_replaced(command):
    write("out.kgn", "earlier work")
    done = run(command, "-", "--player", "Rivr A", "-o", "out.kgn",
               stdin=game_of("North A", "River A"), code=2)
    assert re.search("no game has a player named .Rivr A.; did you mean .*River A", done.stderr)
    assert [path.read_text() for path in Path().iterdir()] == ["earlier work"]
    assert "--player needs a name" in run(command, "-", "--player", " ", code=2).stderr


def test_a_game_that_both_players_sent_counts_once():
    def games_counted(text):
        report = run("analyse", write("games.txt", text), "--summary", "--json").stderr
        return set(re.findall(r'"games": (\d+)', report))

    sent = "02/01/2027, 09:{} - {}: Teen Goti\nGreen: A\nRed: B\nb2 a1 b1 c3 b3\n"
    assert games_counted(sent.format(15, "A") + sent.format(16, "B")) == {"1"}
    assert games_counted(LOST_AT_ONCE * 2) == {"2"}
    assert "1 game in the report repeats" in run("analyse", "games.txt", "--summary").stderr


def test_a_game_that_is_in_two_files_counts_once_in_a_summary():
    files = [write(name, game_of("North A", "River A")) for name in ("north.kgn", "river.kgn")]
    report = json.loads(run("analyse", *files, "--summary", "--json", "-o", "notes.kgn").stdout)
    assert [player["games"] for player in report["players"]] == [1, 1]


@pytest.mark.parametrize("note", ["", "{Mine.}"])
def test_dropping_a_repeat_in_place_keeps_its_notes(note):
    game = '[Game "Teen Goti"]\n\nb2 NOTE a1 *\n\n'
    write("games.kgn", game.replace("NOTE", "") + game.replace("NOTE", note))
    run("filter", "games.kgn", "--unique", "-o", "games.kgn")
    assert ["Mine." in old.read_text() for old in Path().glob("*.old-1")] == [True] * bool(note)


def test_a_saved_page_is_refused_with_the_way_to_its_games():
    run("convert", write("games.kgn", game_of("North A", "Lake")), "--to", "html", "-o", "my.html")
    assert "is a web page" in run("validate", "my.html", code=1).stdout


def test_a_repeat_is_known_by_its_players_aliases():
    games = write("games.kgn", game_of("North A", "Riv") + game_of("North A", "River A"))
    entries = write("entries.csv", "Name,Aliases\nRiver A,Riv\nNorth A,\n")
    assert run("filter", games, "--unique", "--entries", entries).stdout.count("[Game") == 1


@pytest.mark.parametrize("command", ["analyse", "puzzles", "filter"])
def test_a_name_that_may_be_short_for_the_players_is_pointed_out(command):
    games = write("games.kgn", "".join(game_of(name, "Lake") for name in
                                       ["Ravi Kumar", "Ravi", "ravi k", "Rav", "Ravi S"]))
    words = [command, games, "--player", "Ravi Kumar"]
    assert re.findall(r'and "(.*)" count as two', run(*words).stderr) == ["Ravi", "ravi k"]
    entries = write("entries.csv", "Name,Aliases\nRavi Kumar,Ravi; Ravi K\nLake,\n")
    assert "count as two" not in run(*words, "--entries", entries).stderr


@pytest.mark.parametrize("claim", ["1-0", "Green won", "Result: 1-0"])
def test_the_first_repair_of_a_wrong_result_is_the_boards(claim):
    text = f"Teen Goti\n1. a2 2. a3 3. b1 4. b2 5. c3 6. c1\n{claim}\n"
    said = run("validate", "--suggest", "--json", "-", stdin=text, code=1).stdout
    repair = json.loads(said.splitlines()[0])["suggestions"][0]
    assert repair["new"] == "0-1"
    run("validate", "--strict", "-", stdin=text.replace(repair["old"], repair["new"]))


@pytest.mark.parametrize("tag, end, mends_all", [("1-0", "1-0", False), ("1-0", "", True),
                                                 ("", "1-0", True)])
def test_the_boards_result_is_not_said_to_mend_a_game_whose_tag_differs(tag, end, mends_all):
    tags = '[Game "Teen Goti"]' + (f' [Result "{tag}"]' if tag else "")
    text = f"{tags}\n\n1. a2 2. a3 3. b1 4. b2 5. c3 6. c1 {end}\n"
    said = run("validate", "--suggest", "-", stdin=text, code=1).stdout
    assert ("the rest is then legal" in re.search(r'.*"0-1".*', said)[0]) == mends_all


@pytest.mark.parametrize("words", ["move 2 was a2 not a1", "names are reversed", "B was green"])
def test_a_message_that_amends_a_game_is_pointed_out(words):
    talk = ("02/01/2027, 09:15 - A: Teen Goti\nGreen: A\nRed: B\nb2 a1 b1 c3 b3\n"
            f"02/01/2027, 09:16 - A: sorry sir {words}\n")
    assert "chat.txt:5:24: warning" in run("analyse", write("chat.txt", talk), code=None).stderr


@pytest.mark.parametrize("command", ["analyse", "filter", "convert --to kgn"])
def test_a_table_that_its_own_games_replace_is_kept(command):
    table = "Game,Player1,Player2,Moves,Result\nTeen Goti,A,B,a1 b2 c1 a3,*\n"
    run(*command.split(), write("games.csv", table), "-o", "games.csv")
    assert Path("games.csv.old-1").read_text() == table


def test_an_entry_list_gives_the_aliases():
    write("club/entries.csv", f"Name,Aliases,Phone\nRiver A,Riv/RA,{PHONE}\nNorth A,,\n")
    write("club/games.kgn", game_of("North A", "Riv") + game_of("North A", "River A")
          + game_of("North A", "Hill A"))
    words = ["-r", "club", "--entries", "club/entries.csv", "--player", "ra"]
    assert run("filter", *words, "--count").stdout == "2\n"
    assert "in 2 games" in run("puzzles", *words).stderr
    summary = json.loads(run("analyse", *words, "--summary", "--json", "-o", "a.kgn").stdout)
    assert [(player["name"], player["games"]) for player in summary["players"]] == [("River A", 2)]
    assert canaries_in(run("convert", "a.kgn", "--to", "booklet").stdout) == set()


def test_a_summary_is_the_sum_of_the_games():
    text = random_games("singhasan", 4, "--name", "North A", "--name", "River A",
                        "--max-moves", 60) + game_of("North A", "Hill A")
    each = reports(text, "--depth", 1)
    summary, = reports(text, "--depth", 1, "--summary")
    assert (summary["games"], summary["exact"]) == (5, False)
    assert [player["name"] for player in summary["players"]] == ["North A", "River A", "Hill A"]
    for player in summary["players"]:
        seats = [(game, seat) for game in each for seat in game["players"]
                 if seat["name"] == player["name"]]
        mistakes = [mistake for game, seat in seats for mistake in game["mistakes"]
                    if mistake["seat"] == seat["seat"]]
        lucks = [seat["luck"] for _, seat in seats if seat["luck"] is not None]
        assert (player["games"], player["mistakes"]) == (len(seats), len(mistakes))
        assert player["reasons"] == Counter(code for one in mistakes for code in one["reasons"])
        assert player["lost"] == pytest.approx(sum(seat["lost"] for _, seat in seats) / len(seats),
                                               abs=1e-4)
        assert player["luck"] == (pytest.approx(sum(lucks) / len(lucks), abs=1e-4)
                                  if lucks else None)


def test_a_summary_keeps_a_name_as_text():
    named = json.dumps({"game": "teen-goti", "tags": {"Player1": "A\x1b[2J"},
                        "actions": [{"move": "a1"}]})
    shown = run("analyse", "-", "--summary", "-o", "a.kgn", stdin=named).stdout
    assert "\x1b" not in shown and "missed-win 1" in shown


def test_a_puzzle_is_never_the_first_board_and_names_the_mover():
    assert "0 puzzles" in run("puzzles", "-", stdin='[Game "Teen Goti"] a1 *', code=None).stderr
    puzzle, = games_in("-", stdin=run("puzzles", "-", stdin=game_of("North A", "River A")).stdout)
    assert {name: value for name, value in puzzle["tags"].items() if "Player" in name} == {
        "Player2": "River A"}
    assert puzzle["actions"][0]["comments"][0] == "It stops Green from winning on b1."


@pytest.mark.optimised_only
@pytest.mark.parametrize("game", ["singhasan", "chowka-bara"])
def test_games_with_throws_give_puzzles(game):
    run("puzzles", "-", "--depth", 1, "-o", "p.kgn", stdin=random_games(game, 4))
    run("validate", "--strict", "p.kgn")
    assert len(games_in("p.kgn")) >= 4


def figures_of(kgn):
    html = run("convert", "-", "--to", "booklet", stdin=kgn).stdout
    return re.findall("(?s)<figure.*?</figure>", html)


def test_a_booklet_draws_the_six_costliest_mistakes_and_the_authors_diagrams():
    turns = ["a1", "c3", "c1", "b1", "a3", "a2", "c1-c2", "c3-b3", "c2-c1", "b3-c3"]
    better = ["b2"] * 6 + ["a1-b2", "c3-b2", "a1-b2", "b3-b2"]
    signs = ["?!", "?", "??", "?", "??", "?", "??", "?", "??", "!"]
    kgn = '[Game "Teen Goti"] {[#]} ' + " ".join(
        f"{turn}{sign} {{[%why <b>Turn {at}.] [%loss 0.{90 - at}]}} ({other} {{[%better 1]}})"
        for at, (turn, sign, other) in enumerate(zip(turns, signs, better))) + " *"
    authors, *drawn = figures_of(kgn)
    assert "mistake" not in authors
    assert [re.search(r"&#60;b&#62;Turn (\d)", figure)[1] for figure in drawn] == list("123456")
    for figure in drawn:
        board = figure.split("<figcaption>")[0]
        assert board.count("class='played'") == board.count("class='better'") == 1


def test_a_game_that_an_earlier_release_analysed_gets_its_diagrams_too():
    old = (ROOT / "tests/data/released/1.1.0/short-path-analysed.kgn").read_text()
    serious = len(re.findall(r"\[%mark [24]\]", old))
    assert sum("class='better'" in figure for figure in figures_of(old)) == serious > 0
    assert "mistake" not in "".join(figures_of(WON))


def test_the_manual_has_every_reason():
    codes = re.findall(r'^KAVADE_REASON\(\w+, "(.*?)"',
                       (ROOT / "src/core/rules/reasons.def").read_text(), re.M)
    manual = (ROOT / "man/kavade.1.md").read_text()
    assert len(codes) > 20 and [code for code in codes if f"`{code}`" not in manual] == []


def test_looking_at_one_pupil_keeps_the_marks_of_another():
    write("game.kgn", '[Game "Teen Goti"] [Player1 "North A"] [Player2 "River A"] b1 a3 a1 c2 c3 *')
    whole = run("analyse", "game.kgn").stdout
    run("analyse", "game.kgn", "--player", "North A", "-o", "game.kgn")
    assert 0 < run("fmt", "game.kgn").stdout.count("[%why") < whole.count("[%why")
    [report] = json_lines(run("analyse", "game.kgn", "--player", "River A", "--json", "-o",
                              "game.kgn").stdout)
    assert {mistake["seat"] for mistake in report["mistakes"]} == {2}
    assert run("fmt", "game.kgn").stdout == whole
    assert "did you mean River A" in run("analyse", "game.kgn", "--player", "river", code=2).stderr


LOST_AT_ONCE = '[Game "Teen Goti"] [Player1 "A"] [Player2 "B"] 1. b2 2. a1 3. b1 4. c3 5. c1 *\n'


@pytest.mark.parametrize("command", ["analyse", "puzzles", "filter", "convert --to kgn"])
def test_what_an_output_replaces_is_kept_unless_it_is_written_again(command):
    words, out = [*command.split(), write("game.kgn", LOST_AT_ONCE)], Path("out.kgn")
    for name in ["out.kgn", "out.json"] * 2:
        run(*words, "-o", name)
    fresh = out.read_text()
    run(*words, write("more.kgn", LOST_AT_ONCE.replace('"A"', '"C"')), "-o", out)
    assert not list(Path().glob("*.old-*"))
    for number, old in enumerate([fresh.replace("\n\n", "\n\n{Mine} ", 1), "Name\nA\n"], 1):
        out.write_text(old)
        assert f"out.kgn.old-{number}" in run(*words, "-o", out).stderr
        assert (out.read_text(), Path(f"out.kgn.old-{number}").read_text()) == (fresh, old)


def test_a_move_that_the_author_changed_in_a_better_line_is_kept():
    notes = run("analyse", write("game.kgn", LOST_AT_ONCE)).stdout
    assert run("analyse", write("notes.kgn", notes)).stdout == notes
    assert "5. a3)" in notes and "5. c2" not in notes
    edited = notes.replace("5. a3)", "5. c2)")
    assert re.search(r"5\. c2\W", run("analyse", write("notes.kgn", edited)).stdout)


@pytest.mark.parametrize("edit, is_reason_kept", [
    ("] Well tried. [%eval", False), ("]} {Well tried.} {[%eval", False),
    (" Well tried.] [%eval", True)])
def test_the_authors_words_stay_and_an_old_reason_goes(edit, is_reason_kept):
    notes = run("analyse", write("game.kgn", '[Game "Teen Goti"] 1. a1 2. b3 *')).stdout
    _, reason = re.findall(r"\[%why ([^]]*)", notes)
    edited = notes.replace(f"{reason}] [%eval", reason + edit).replace("2. b3??", "2. b2")
    again = run("analyse", write("notes.kgn", edited)).stdout
    assert "Well tried." in again and again.count("[%why") == 1
    assert (reason in again) == is_reason_kept
    assert run("analyse", write("notes.kgn", again)).stdout == again


def test_a_summary_leaves_puzzles_out():
    game = write("game.kgn", LOST_AT_ONCE)
    assert "Puzzle" in (puzzles := run("puzzles", game).stdout)
    alone = run("analyse", game, "--summary").stderr
    assert run("analyse", game, write("puzzles.kgn", puzzles), "--summary").stderr == alone
