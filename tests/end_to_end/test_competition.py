"""Matches between many engines: rosters, seats that play on, late entrants and resubmissions."""

import json
import re
import shlex
import signal
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from engines import (FIRST_MOVE, built_in, cheat, competition, competition_words, match,
                     match_words, wait_until, without_usage, write_roster)
from program import games_in, json_lines, run, start, write

CLASS = {"A": built_in("greedy"), "B": built_in("random"), "C": FIRST_MOVE, "D": FIRST_MOVE}
SHORT = ["--max-moves", 6, "--seed", 3]


def by_number(*files):
    return {int(game["tags"]["Round"]): game for game in games_in(*files)}


def players_of(game):
    return {name for tag, name in game["tags"].items() if tag.startswith("Player")}


def score_of(*files):
    return json.loads(run("score", "--json", *files).stdout)


def test_the_others_play_on_after_a_forfeit():
    write_roster({**CLASS, "C": cheat("crash"), "D": "./missing"})
    engines = competition("--seed", 1, "-o", "out.kgn", seats=4)
    assert [engine["forfeits_by"] for engine in engines.values()] == [{}, {}] + [{"crash": 4}] * 2
    assert [engines[name]["score"] for name in "CD"] == [pytest.approx(1 / 3, 1e-4), 0]
    assert engines["A"]["against"][0]["drawn"] == 0
    run("validate", "--strict", "out.kgn")
    run("fmt", "--check", "out.kgn")
    assert not re.search("cheat|class|missing|first_move", Path("out.kgn").read_text())
    for game, ruling in zip(games_in("out.kgn"),
                            json_lines(run("adjudicate", "--json", "out.kgn").stdout)):
        assert game["tags"][f"Player{ruling['offender']}"] == "D"
        assert ruling["termination"] == "normal"
    count = ["filter", "out.kgn", "--count", "--forfeited"]
    assert run(*count, "c", "--termination", "crash").stdout == "4\n"
    assert run(*count, "C", "--termination", "time forfeit", code=None).stdout == "0\n"
    assert run(*count, "A", code=None).stdout == "0\n"
    assert list(score_of("out.kgn")["engines"][2]["forfeits_by"]) == ["crash"]


@pytest.mark.parametrize("seats, flags, result", [
    (2, [], "0-0"), (3, [], "0-0-2"), (4, ["--no-play-on"], "0-0-5/2-5/2"), (4, [], None)])
def test_entrants_that_do_not_start_score_nothing_against_each_other(seats, flags, result):
    write_roster({"A": FIRST_MOVE, "B": FIRST_MOVE, "2": "./missing", "1": "sh -c exit"})
    words = [*SHORT, *flags, "-o", "out.kgn"]
    engines = competition(*words, seats=seats)
    for engine in engines["1"], engines["2"]:
        assert (engine["won"], engine["drawn"], engine["score"]) == (0, 0, 0)
        assert engine["forfeits_by"] == {"crash": engine["games"]}
    together = [game for game in games_in("out.kgn") if players_of(game) >= {"1", "2"}]
    assert together == [game for game in games_in("out.kgn") if "Absent" in game["tags"]]
    if result:
        assert {("-".join(sorted(game["result"].split("-"))), game["termination"])
                for game in together} == {(result, "no show")}
    forfeited = run("filter", "out.kgn", "--count", "--forfeited", "1").stdout
    assert int(forfeited) == engines["1"]["games"]
    run("validate", "--strict", "out.kgn")
    run("fmt", "--check", "out.kgn")
    report = without_usage({"engines": engines.values()})["engines"]
    assert score_of("out.kgn")["engines"] == report
    resumed = competition(*words, "--resume", seats=seats)
    assert without_usage({"engines": resumed.values()})["engines"] == report
    players = json.loads(run("standings", "--json", "out.kgn").stdout)["players"]
    assert {player["name"] for player in players if player["points"] == 0} == {"1", "2"}


def test_without_play_on_the_report_says_what_a_forfeit_did():
    write_roster(CLASS)
    engines = [FIRST_MOVE, FIRST_MOVE, cheat("crash").replace("cheat.py", "class/A/cheat.py")]
    words = match_words("chowka-bara", engines, "--rules", "players=3", "--depth", 1)
    assert "tied the other seats" in run(*words, "--no-play-on", "-o", "out.kgn").stdout
    assert run("filter", "out.kgn", "--count", "--forfeited", "Engine 3").stdout == "3\n"
    assert "tied the other seats" not in run(*words).stdout


@pytest.mark.parametrize("flags, is_uneven", [([], False), (["--gauntlet"], False),
                                              (["--games", 6], True)])
def test_a_table_of_unequal_numbers_of_games_does_not_pass_for_final(flags, is_uneven):
    write_roster(dict.fromkeys("ABCDE", FIRST_MOVE))
    run(*competition_words(*SHORT, *flags, "-o", "out.kgn"))
    for form in [], ["--html"]:
        assert ("may not be final" in run("score", "out.kgn", *form).stdout) == is_uneven


@pytest.mark.parametrize("change", ["file", "command"])
def test_a_resubmission_is_pointed_out_until_it_is_redone(change):
    def warned(*words):
        return re.findall(r'of "(.)" (?:have changed|are by more)', run(*words).stderr)

    entrants = dict.fromkeys("ABC", FIRST_MOVE)
    write_roster(entrants)
    words = competition_words(*SHORT, "-o", "out.kgn", "--resume", "--games")
    assert warned(*words, 6) == []
    write_roster({**entrants, "B": built_in("random")} if change == "command" else entrants)
    if change == "file":
        write("class/B/book.txt", "b2")
    assert warned(*words, 12) == warned(*words, 12) == warned("score", "out.kgn") == ["B"]
    assert warned(*words, 12, "--redo", "B") == warned("score", "out.kgn") == []


def test_a_resubmission_during_the_match_is_pointed_out():
    write_roster(dict.fromkeys("AB", FIRST_MOVE))
    with start(*competition_words(*SHORT, "--games", 100_000, "-o", "out.kgn")) as process:
        wait_until(lambda: Path("out.kgn").exists() and Path("out.kgn").stat().st_size > 0)
        write("class/B/book.txt", "b2")
        wait_until(lambda: '"B" are by more' in run("score", "out.kgn").stderr)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].count('of "B" have changed') == 1


def test_an_unchanged_entrant_does_not_forfeit_for_a_fault_of_the_machine():
    needed = write("needed", "").resolve()
    command = shlex.join(["sh", "-c", f"test -e {needed} && exec {FIRST_MOVE}"])
    write_roster({"A": FIRST_MOVE, "B": command})
    words = competition_words(*SHORT, "--no-isolate", "-o", "out.kgn", "--resume", "--games")
    run(*words, 2)
    needed.unlink()
    assert '"B" has played in it and is unchanged' in run(*words, 4, code=2).stderr
    assert len(games_in("out.kgn")) == 2


def test_a_withdrawn_entrant_leaves_a_final_table():
    write_roster(dict.fromkeys("ABCD", FIRST_MOVE))
    run(*competition_words(*SHORT, "-o", "out.kgn"))
    run("filter", "out.kgn", "--player", "B", "--invert", "-o", "rest.kgn")
    assert "final" not in run("score", "rest.kgn").stdout


def test_shards_count_together_only_with_the_same_entrants():
    def play(shard, *words):
        run(*competition_words(*SHORT, "--games", 12, "--shard", f"{shard}/2", "-o", *words))

    write_roster(dict.fromkeys("ABCD", FIRST_MOVE))
    play(1, "1.kgn")
    play(2, "2.kgn")
    assert "may not be final" in run("score", "1.kgn").stdout
    for name in "AB":
        play(1, "1.kgn", "--resume", "--redo", name)
        if name == "B":
            assert "resubmission" in run("standings", "1.kgn", "2.kgn", code=1).stderr
        play(2, "2.kgn", "--resume", "--redo", name)
    assert "12 games" in run("score", "1.kgn", "2.kgn").stdout
    assert "12 games" in run("standings", "1.kgn", "2.kgn").stdout
    write_roster(dict.fromkeys("DCBA", FIRST_MOVE))
    play(2, "sorted.kgn")
    assert "another roster" in run("standings", "1.kgn", "sorted.kgn", code=1).stderr


def test_a_redo_that_is_stopped_before_its_first_game_must_be_given_again():
    words = competition_words(*SHORT, "--no-isolate", "--timeout", 60, "-o", "out.kgn")
    write_roster({"A": FIRST_MOVE, "B": FIRST_MOVE})
    run(*words)
    before, thinking = Path("out.kgn").read_text(), Path("thinking").absolute()
    slow = write("slow.sh", f"""while read -r line; do case $line in
        ugi) echo ugiok;; isready) echo readyok;; go*) touch {thinking};; quit) exit;;
        esac; done""")
    write_roster({"A": FIRST_MOVE, "B": f"sh {Path(slow).absolute()}"})
    referee = start(*map(str, words), "--resume", "--redo", "B")
    wait_until(thinking.exists)
    referee.send_signal(signal.SIGINT)
    assert "give --redo again" in str(referee.communicate()[1])
    assert Path("out.kgn").read_text() == before


def test_each_engine_has_a_log_whose_command_replays_its_forfeit():
    write_roster({"../It's A": cheat("crash"), "B": FIRST_MOVE, "C": "/usr/bin/python3 -c ("})
    done = run(*competition_words("--log", "log", "--seed", 1))
    assert re.search("warning: C will forfeit.*SyntaxError", done.stderr)
    crashed, sound, broken = (path.read_text() for path in sorted(Path("log").glob("engine*")))
    assert sound.count("== game") == 4 and "Error" not in sound
    assert "SyntaxError" in broken and "RuntimeError" not in broken
    assert "-- position: c1" in crashed
    command = re.search("-- to replay it: (.*)", crashed)[1]
    assert "RuntimeError" in subprocess.run(command, shell=True, capture_output=True,
                                            text=True).stderr


@pytest.mark.parametrize("script", ["exec sleep 60", "echo ugiok; exec sleep 60"])
def test_an_entrant_that_fails_its_trial_is_not_started_again(script):
    write_roster({"A": FIRST_MOVE, "Hangs": f"sh -c 'echo started >&2; {script}'"})
    engines = competition("--timeout", 1, "--games", 6, "--jobs", 2, "--log", "log")
    assert engines["Hangs"]["forfeits_by"] == {"time forfeit": 6}
    assert Path("log/engine2-Hangs.log").read_text().splitlines().count("started") == 1


def test_a_part_of_a_cycle_is_shared_evenly_and_no_two_tables_share_throws():
    report = match("chowka-bara", [FIRST_MOVE] * 12, "--rules", "players=4", "--games", 96,
                   *SHORT, "--depth", 1, "-o", "out.kgn")
    assert {engine["games"] for engine in report["engines"]} == {32}
    assert set(Counter(game["tags"]["Seed"] for game in games_in("out.kgn")).values()) == {4}


@pytest.mark.optimised_only
def test_a_killed_competition_resumes_and_its_shards_add_up():
    write_roster(CLASS)
    words = ["--games", 60, "--seed", 3, "--max-moves", 30, "--no-isolate", "--no-memory"]
    whole = run(*competition_words(*words, "--json", "-o", "whole.kgn", seats=3)).stdout
    referee = start(*map(str, competition_words(*words, "-o", "out.kgn", seats=3)))
    wait_until(lambda: Path("out.kgn").exists() and Path("out.kgn").stat().st_size)
    referee.kill()
    referee.communicate()
    competition(*words, "-o", "out.kgn", "--resume", "--jobs", 2, seats=3)
    assert by_number("out.kgn") == by_number("whole.kgn")
    for shard in (1, 2, 3):
        competition(*words, "--shard", f"{shard}/3", "-o", f"part{shard}.kgn", seats=3)
    parts = sorted(Path().glob("part*"))
    assert by_number(*parts) == by_number("whole.kgn")
    assert score_of(*parts) == without_usage(json.loads(whole))


@pytest.mark.parametrize("seats", [2, 3])
def test_a_late_row_gets_its_share_wherever_it_stands(seats):
    write_roster(CLASS)
    competition(*SHORT, "-o", "out.kgn", seats=seats)
    before = Path("out.kgn").read_text()
    write_roster({"Late": FIRST_MOVE, **dict(reversed(CLASS.items()))})
    engines = competition(*SHORT, "-o", "out.kgn", "--resume", seats=seats)
    assert list(engines) == [*CLASS, "Late"]
    assert len({engine["games"] for engine in engines.values()}) == 1
    after = Path("out.kgn").read_text()
    assert after.startswith(before)
    competition(*SHORT, "-o", "out.kgn", "--resume", seats=seats)
    assert Path("out.kgn").read_text() == after
    run("standings", "out.kgn")


def test_an_entrant_with_no_games_yet_keeps_its_number():
    write_roster(CLASS)
    competition(*SHORT, "--shard", "1/6", "-o", "out.kgn")
    assert "not in these games" not in run("score", "out.kgn").stdout
    words = competition_words(*SHORT, "--shard", "1/6", "-o", "out.kgn", "--resume")
    write_roster({"Late": FIRST_MOVE, **CLASS})
    assert "add new rows at the end" in run(*words, code=2).stderr
    write_roster({**CLASS, "Late": FIRST_MOVE})
    assert "with 1 late entrant" in run(*words).stderr


def test_score_says_that_it_ignores_a_ruling():
    write_roster(CLASS)
    competition(*SHORT, "-o", "out.kgn")
    write("out.kgn", Path("out.kgn").read_text().replace("[Seed", '[Ruling "*"]\n[Seed', 1))
    assert "ignores the Ruling or Appeal in 1 game" in run("score", "out.kgn").stderr


def test_a_redo_replaces_one_entrants_games_and_loses_nothing():
    write_roster({**CLASS, "B": cheat("crash")})
    competition(*SHORT, "-o", "out.kgn")
    write("out.kgn", Path("out.kgn").read_text().replace("\n1. ", "\n{A note.}\n1. "))
    first = by_number("out.kgn")
    write_roster(CLASS)
    words = competition_words(*SHORT, "-o", "out.kgn", "--resume")
    assert "out.replaced-1.kgn" in run(*words, "--redo", "b").stderr
    old, second = by_number("out.replaced-1.kgn"), by_number("out.kgn")
    assert old == {number: game for number, game in first.items() if "B" in players_of(game)}
    assert first.keys() == second.keys()
    for number, game in first.items():
        assert second[number] == game or number in old
        assert (second[number]["tags"]["Seed"] != game["tags"]["Seed"]) == (number in old)
    assert score_of("out.kgn")["engines"][1]["forfeits"] == 0
    assert score_of("out.replaced-1.kgn", "out.kgn") == score_of("out.kgn")
    run("standings", "--strict", "out.kgn")
    assert "this game of a match" in run("standings", "out.replaced-1.kgn", "out.kgn",
                                         code=1).stderr

    text = Path("out.kgn").read_text()
    write("out.kgn", text[:text.rindex("[Game")])
    run(*words)
    assert by_number("out.kgn") == second
    run(*words, "--redo", "B")
    assert len({games[min(old)]["tags"]["Seed"]
                for games in (first, second, by_number("out.kgn"))}) == 3


@pytest.mark.parametrize("entrants, words, said", [
    ({"A": "a", "B": "b", "C": "c", "E": "e"}, [], '"D" has games in it, and no row'),
    (CLASS, ["--redo", "E"], 'no entrant named "E"'),
    (CLASS, ["--memory", 900], "resume it with --memory 1024"),
    (CLASS, ["--no-isolate", "--gauntlet"], "resume it with --isolate and without --gauntlet"),
    (dict.fromkeys(CLASS, "./missing"), [], "no engine in roster.csv starts")])
def test_a_resume_that_would_spoil_the_results_is_refused(entrants, words, said):
    write_roster(CLASS)
    competition(*SHORT, "-o", "out.kgn")
    before = Path("out.kgn").read_text()
    write_roster(entrants)
    done = run(*competition_words(*SHORT, "-o", "out.kgn", "--resume", *words), code=2)
    assert said in done.stderr and Path("out.kgn").read_text() == before


@pytest.mark.parametrize("roster, said", [
    ("Name,Program\nA,a\nB,b\n", "no column headed Command"),
    ("Name,Command,Folders\nA,a\nB,b\n", "did you mean Folder?"),
    ("Name,Command\nA,a\nB,\n", 'the row of "B": an engine\'s command is empty'),
    ("Name,Command,Options\nA,a,fast\nB,b\n", 'the row of "A": Options takes NAME=VALUE'),
    ("Name,Command\nA,a\na,b\n", "row 3"), ("Name,Command\nA,a\n", "from 2 to 255")])
def test_a_faulty_roster_is_refused_with_the_place(roster, said):
    write("roster.csv", roster)
    assert said in run(*competition_words(), code=2).stderr


def test_a_roster_may_be_saved_as_a_spreadsheet_saves_it():
    rows = ["Name;command;Options;E-mail", f'ಅ;{FIRST_MOVE};"A b=1; C=2";',
            f"B;{FIRST_MOVE};D=3 E=4"]
    write("roster.csv", "\r\n".join(rows).encode("utf-16"))
    assert list(competition(*SHORT, "--log", "log")) == ["ಅ", "B"]
    assert set(re.findall(r"> setoption name ([A-E].*)", Path("log/job1.log").read_text())) == {
        "A b value 1", "C value 2", "D value 3", "E value 4"}


def test_an_option_counts_however_many_come_before_it():
    write_roster({"A": cheat("many-options"), "B": FIRST_MOVE})
    done = run(*competition_words("--max-moves", 6, "--option", "1:Knob1400=false", "--json"))
    assert "warning" not in done.stderr and json.loads(done.stdout)["engines"][0]["forfeits"] == 0


def test_check_engine_takes_a_timeout():
    done = run("check-engine", "sleep 60", "--game", "talluka", "--timeout", 0.2, code=1)
    assert "within 200 ms" in done.stdout
