import json
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from engines import built_in, match, match_words, wait_until
from program import KAVADE, WON, games_in, run, write

ENGINES = [built_in("search"), built_in("random")]
SETTINGS = ["--games", 12, "--nodes", 50, "--seed", 7, "--random-plies", 2, "--max-moves", 30]


def games_of(*paths):
    text = "".join(Path(path).read_text() for path in paths)
    return sorted(re.sub(r"\[Date .*", "", text).split("[Game ")[1:])


@pytest.mark.parametrize("game", ["chowka-bara", "talluka"])
def test_jobs_and_shards_give_the_same_games(game):
    score = match(game, ENGINES, *SETTINGS, "-o", "whole.kgn")
    assert match(game, ENGINES, *SETTINGS, "--jobs", 3, "-o", "jobs.kgn") == score
    shard = shlex.join([KAVADE, *match_words(game, ENGINES, *SETTINGS)])
    subprocess.run(["parallel", "--halt", "now,fail=1", shard + " --shard {}/4 -o part{}.kgn",
                    ":::", *"1234"], check=True, stdout=subprocess.DEVNULL)
    parts = sorted(Path().glob("part?.kgn"))
    assert games_of("whole.kgn") == games_of("jobs.kgn") == games_of(*parts)
    write("joined.kgn", "".join(part.read_text() for part in parts))
    assert match(game, ENGINES, *SETTINGS, "-o", "joined.kgn", "--resume") == score


def test_a_match_resumes_from_a_cut_anywhere():
    score = match("talluka", ENGINES, *SETTINGS, "-o", "whole.kgn")
    text = Path("whole.kgn").read_text()
    last = text.rindex("[Game")
    tags_end = text.rindex("]\n\n")
    for cut in [0, 3, last, last + 3, last + 80, tags_end + 3, tags_end + 9, -4, -2, -1]:
        write("cut.kgn", text[:cut])
        assert match("talluka", ENGINES, *SETTINGS, "-o", "cut.kgn", "--resume") == score
        assert games_of("cut.kgn") == games_of("whole.kgn")


def test_a_killed_match_resumes_with_its_own_seed():
    engines = [built_in("random")] * 2
    words = match_words("singhasan", engines, "--depth", 1, "--jobs", 2, "-o", "m.kgn")
    with subprocess.Popen([KAVADE, *words, "--games", "1000000"]) as process:
        wait_until(lambda: os.path.exists("m.kgn") and os.path.getsize("m.kgn") > 5000)
        process.kill()
    text = Path("m.kgn").read_text()
    games = max(map(int, re.findall(r'Round "(\d+)"', text))) + 4
    run(*words, "--games", games, "--resume")
    seed = re.search(r'MatchSeed "(\d+)"', text)[1]
    match("singhasan", engines, "--depth", 1, "--seed", seed, "--games", games, "-o", "whole.kgn")
    assert games_of("m.kgn") == games_of("whole.kgn")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_match_does_not_pass_for_final_and_resumes_to_its_length(stop):
    words = match_words("teen-goti", ENGINES, "--movetime", 10, "--max-moves", 8, "-o", "m.kgn")

    def says_unfinished():
        reports = [run("score", "m.kgn").stdout, run("score", "m.kgn", "--html").stdout]
        return {*("are not final: the match" in report for report in reports),
                "unfinished" in json.loads(run("score", "m.kgn", "--json").stdout),
                "m.kgn has not finished" in run("standings", "m.kgn").stderr}

    with subprocess.Popen([KAVADE, *words, "--games", "100000"], stdout=subprocess.PIPE) as process:
        wait_until(lambda: os.path.exists("m.kgn") and os.path.getsize("m.kgn") > 2000)
        process.send_signal(stop)
        assert (b"are not final" in process.stdout.read()) == (stop == signal.SIGINT)
    assert says_unfinished() == {True}
    games = max(map(int, re.findall(r'Round "(\d+)"', Path("m.kgn").read_text()))) + 3
    plan = Path("m.kgn.unfinished")
    plan.write_text(plan.read_text().replace("100000", str(games)))
    run(*words, "--resume")
    assert len(games_in("m.kgn")) == games
    assert says_unfinished() == {False}


@pytest.mark.parametrize("old, new, why", [
    ("--resume", "--json", "exists already"), (7, 8, "--seed 7"), (50, 60, "nodes 50"),
    (30, 31, "other settings"), (12, 4, "outside these --games"),
    (ENGINES[1], built_in("greedy"), "other settings")])
def test_other_settings_are_refused_and_the_file_is_left_alone(old, new, why):
    match("talluka", ENGINES, *SETTINGS, "-o", "m.kgn")
    before = write("m.kgn", Path("m.kgn").read_text()[:-20]).read_text()
    words = match_words("talluka", ENGINES, *SETTINGS, "-o", "m.kgn", "--resume")
    words[words.index(str(old))] = new
    assert why in run(*words, code=2).stderr
    assert Path("m.kgn").read_text() == before


@pytest.mark.parametrize("content", [WON, "my notes\n", '[Game "Talluka"]\n\n1. c7-c6'])
def test_a_file_that_no_match_wrote_is_left_alone(content):
    path = write("mine.kgn", content)
    run(*match_words("talluka", ENGINES, "-o", path, "--resume"), code=2)
    assert path.read_text() == content


@pytest.mark.parametrize("edit", [
    lambda text: text.rstrip() + " {my note}\n", lambda text: text.rstrip() + " ; my note",
    lambda text: text + "My note\n", lambda text: text[:-1], str.rstrip,
    lambda text: "\ufeff" + text.replace("\n", "\r\n")],
    ids=["comment", "open line", "prose", "no blank line", "no line end", "crlf"])
def test_a_file_that_was_edited_by_hand_keeps_every_byte(edit):
    words = ["teen-goti", [built_in("random")] * 2, "--depth", 1, "--seed", 1, "-o", "m.kgn"]
    match(*words, "--games", 2)
    edited = write("m.kgn", edit(Path("m.kgn").read_text())).read_bytes()
    assert match(*words, "--games", 4, "--resume")["games"] == len(games_in("m.kgn")) == 4
    assert Path("m.kgn").read_bytes().startswith(edited)


def test_a_cut_off_game_that_has_a_persons_note_is_not_dropped():
    words = ["teen-goti", [built_in("random")] * 2, "--depth", 1, "--seed", 1, "-o", "m.kgn"]
    match(*words, "--games", 2)
    edited = write("m.kgn", Path("m.kgn").read_text()[:-6] + " {why here?}").read_bytes()
    assert "damaged" in run(*match_words(*words, "--resume"), code=2).stderr
    assert Path("m.kgn").read_bytes() == edited


@pytest.mark.parametrize("words", [[], ["--games", 4]])
def test_a_resumed_match_says_so_if_it_falls_back_on_the_default_length(words):
    engines, settings = [built_in("random")] * 2, ["--max-moves", 4, "-o", "out.kgn"]
    match("talluka", engines, "--games", 1, *settings)
    said = run(*match_words("talluka", engines, *words, *settings, "--resume")).stderr
    assert ("with no --games, the match ends at" in said) == (not words)
