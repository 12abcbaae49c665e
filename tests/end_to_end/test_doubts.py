"""Whatever could change a result, and was passed over or guessed, reaches the director."""

from pathlib import Path

import pytest

from event import players_of, tags_of
from program import ROOT, WON, games_in, json_lines, run, write
from untidy import judge_events

INPUTS = ROOT / "tests" / "data" / "inputs"
ANSWERS = json_lines((INPUTS / "answers.jsonl").read_text())
PLAY = "1. b2 2. a1 3. b1 4. c3 5. b3"
HEADINGS = "Game: Teen Goti\nPlayer1: North A\nPlayer2: River A\n"


def table_of(*words):
    done = run("standings", "--json", *words, code=None)
    (table,) = json_lines(done.stdout)
    assert done.returncode == 1 or not table["doubts"]
    return table


def points_in(table):
    return {row["name"]: row["points"] for row in table["players"]}


def codes_in(table):
    return [doubt["code"] for doubt in table["doubts"]]


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer["file"])
def test_each_input_gets_its_answer(answer):
    """`points` are the right standings, and `entrants` are whom round 1 pairs. `doubt` lists lines,
    one of which must have a doubt or an error; with `points`, either will do. `refuse` is in the
    message of a refusal, `valid` says that validate passes, and no game may get `no_tag`."""
    path = INPUTS / answer["file"]
    if "entrants" in answer or answer.get("is_list"):
        done = run("pair", "--entries", path, "--game", "teen-goti", code=2 * ("refuse" in answer))
        paired = [name for tags in tags_of(done.stdout) for name in players_of(tags)]
        assert sorted(paired) == sorted(answer.get("entrants", []))
        assert answer.get("refuse", "") in done.stderr
        return
    done = run("standings", "--json", path, code=None)
    tables = json_lines(done.stdout)
    if "refuse" in answer:
        assert done.returncode != 0 and answer["refuse"] in done.stderr
    elif "points" not in answer or [points_in(table) for table in tables] != [answer["points"]]:
        lines = {doubt["line"] for table in tables for doubt in table["doubts"]}
        findings = json_lines(run("validate", "--json", path, code=None).stdout)[:-1]
        lines |= {each["line"] for each in findings if each["severity"] == "error"
                  and done.returncode == 1}
        assert lines & set(answer["doubt"])
    elif "doubt" not in answer:
        assert done.returncode == 0
    if answer.get("valid"):
        run("validate", path)
    if "no_tag" in answer:
        assert not any(answer["no_tag"] in game["tags"] for game in games_in(path))


@pytest.mark.optimised_only
def test_no_untidy_event_is_wrong_in_silence():
    tally = judge_events(range(240), Path.cwd())
    assert tally.silent == [] and tally.tidy_with_doubt == []
    assert tally.right > 60 and tally.reported > 20


DOUBTFUL = f"{HEADINGS}Round: 1\n{PLAY}\n1-0\n\nHill A beat River B\n"


def test_every_command_that_uses_a_result_shows_the_doubt():
    write("sheet.txt", DOUBTFUL)
    write("list.txt", "North A\nRiver A\nHill A\nHill B\n")
    assert "sheet.txt:8:1: warning:" in run("validate", "sheet.txt").stdout
    for words in (["standings"], ["adjudicate"], ["pair", "--entries", "list.txt"]):
        assert run(*words, "sheet.txt", code=None).stderr.count("sheet.txt:8:1: warning:") == 1
    (doubt,) = table_of("sheet.txt")["doubts"]
    assert (doubt["file"], doubt["line"], doubt["code"]) == ("sheet.txt", 8, "stray-text")
    page = run("standings", "--html", "sheet.txt", code=1).stdout
    assert "provisional. 1 doubt about the records was open" in page


def test_a_doubt_stops_the_job_unless_the_director_says_to_go_on():
    write("list.txt", "North A\nRiver A\nHill A\nHill B\n")
    pair = ["pair", "--entries", "list.txt", "sheet.txt", "-o", "next.kgn"]
    write("sheet.txt", DOUBTFUL)
    assert "North A" in run("standings", "sheet.txt", code=1).stdout
    assert "1 open doubt" in run(*pair, code=1).stderr and not Path("next.kgn").exists()
    assert "provisional" not in run("standings", "--no-strict", "sheet.txt").stdout
    run(*pair, "--no-strict")
    Path("next.kgn").unlink()
    write("sheet.txt", DOUBTFUL.replace("Hill A beat River B", "Thanks, all"))
    assert table_of("sheet.txt")["doubts"] == []
    run(*pair)


@pytest.mark.parametrize("words", [["fmt", "--write"],
                                   ["convert", "--to", "kgn", "-o", "sheet.txt"],
                                   ["filter", "-o", "sheet.txt"]])
def test_a_file_with_a_doubt_is_not_rewritten(words):
    write("sheet.txt", DOUBTFUL)
    assert "left as it was: it has a doubt" in run(*words, "sheet.txt", code=1).stderr
    assert Path("sheet.txt").read_text() == DOUBTFUL


@pytest.mark.parametrize("text, code", [
    (f"{HEADINGS}{PLAY}\n0-1\n", "counted-with-error"),
    (f"{HEADINGS}Round: 1\n{PLAY}\n1-0\n\n{HEADINGS}Round: 1\n1. b2\nGreen resigned\n",
     "player-twice"),
    (f"{HEADINGS.replace('River A', 'North A')}{PLAY}\n1-0\n", "player-twice"),
    (f"{HEADINGS}1. b2 2. a1\n", "no-result"),
    (f"{HEADINGS}1. b2 2. b2\nHill A v Hill B\n{PLAY}\n", "hidden-game"),
    ("Game,Green,Red,Result,Corrected result\nTeen Goti,A,B,1-0,0-1\n", "other-result"),
    (f"25/12/26, 10:00 - Desk 1: {HEADINGS}25/12/26, 10:01 - Desk 2: River A yes, North A no\n"
     f"25/12/26, 10:02 - Desk 1: {PLAY}\n1-0\n", "stray-text"),
    (WON, "unnamed-player"),
    (f"{HEADINGS}{PLAY}\n1-0\n\nalso River A, North A again\n", "stray-text"),
])
def test_standings_lists_each_kind_of_doubt(text, code):
    assert codes_in(table_of(write("sheet.txt", text))) == [code]


def test_a_player_who_is_not_listed_is_a_doubt():
    table = table_of(write("sheet.txt", f"{HEADINGS}{PLAY}\n1-0\n"),
                     "--entries", write("list.txt", "North A\nRiver B\n"))
    assert codes_in(table) == ["unlisted-player"]


def test_a_title_may_name_its_own_players():
    assert table_of(write("a.txt", f"North A and River A\n{HEADINGS}{PLAY}\n1-0\n"))["doubts"] == []


def test_tags_between_two_games_are_not_taken_in_silence():
    first = '[Game "Teen Goti"]\n[Player1 "A"]\n[Player2 "B"]\n[Result "1-0"]\n' \
            '[Termination "no show"]\n'
    second = '[Event "Cup"]\n[Round "2"]\n[Game "Teen Goti"]\n[Player1 "C"]\n[Player2 "D"]\n'
    assert codes_in(table_of(write("a.kgn", f"{first}{second}\n{PLAY} 1-0\n"))) == ["between-games"]


def chat_of(*messages):
    return write("chat.txt", "".join(f"25/12/2026, 10:40 - Desk: {text}\n" for text in messages))


@pytest.mark.parametrize("talk", ["Table 2", "now for board no. 2", "table 1 is slow, but table ೨"])
@pytest.mark.parametrize("ending", [
    "Red resigned", "Winner: North A\nTermination: resignation", "1-0\nTermination: resignation",
    "Ruling: 1-0 by the director"])
@pytest.mark.parametrize("joint", ["\n", "\n25/12/2026, 10:41 - Desk: "])
def test_a_result_after_talk_of_another_table_is_a_doubt(talk, joint, ending):
    doubt, = table_of(chat_of(f"{HEADINGS}Table: 1\n1. b2 2. a1", talk + joint + ending))["doubts"]
    assert doubt["code"] == "between-games" and "could be for table 2" in doubt["message"]


@pytest.mark.parametrize("messages", [
    ["Table 1"], ["Table 2 is slow", "back at table 1"], ["Table 2 is slow", "3. b1"],
    ["the timetable 2 is out"]])
def test_talk_of_tables_that_leaves_no_doubt(messages):
    table = table_of(chat_of(f"{HEADINGS}Table: 1\n1. b2 2. a1", *messages, "Red resigned"))
    assert (table["games"], table["doubts"]) == (1, [])


def test_chatter_is_one_count_for_each_file():
    stamp = "25/12/2026, 10:40 - Desk 1: "
    chat = f"{stamp}hello\n{stamp}{HEADINGS}{PLAY}\n1-0\n{stamp}tea is here\n{stamp}thanks\n" * 2
    write("a.txt", chat)
    write("b.txt", chat)
    assert run("validate", "a.txt", "b.txt").stdout.splitlines() == [
        *(f"{name}: warning: skipped 6 messages with no play and no result [stray-text]"
          for name in ("a.txt", "b.txt")), "4 games: 4 valid, 0 invalid, 2 warnings"]
    assert run("convert", "--to", "kgn", "a.txt").stderr.count("\n") == 1
