"""The two promises: what a release wrote still opens, and what it printed still holds.

A case has the command's `words`, its `exit` status and, unless that is free to change, its
`output`. It may have an `input`, a folder for `tables`, and the words of a command that it comes
`after`. For a file that it leaves, `written` names the released file that this must equal, and
`sha256` stands in for one that is too large to keep. A page's layout is free to change, so its case
has only `phrases` that the output must hold.
"""

import hashlib
import json
import os
import re
import shutil
from itertools import repeat
from pathlib import Path

import pytest

from engines import match_words
from program import KAVADE, ROOT, json_lines, run

RELEASED = ROOT / "tests/data/released"
CASES = [pytest.param(folder, case, id=f"{folder.name} {' '.join(case['words'][:4])}",
                      marks=[pytest.mark.optimised_only] if {"after", "tables"} & set(case) else [])
         for folder in sorted(RELEASED.iterdir())
         for case in json.loads((folder / "transcript.json").read_text())]

# Wording may improve; scripts go by codes and keys.
PROSE = {"message", "reason", "evidence"}
# The released matches are too short to have intervals.
INTERVALS = {"score_margin", "elo_margin", "los"}


def holds(released, now, free=PROSE | INTERVALS):
    """Later releases may add keys."""
    if isinstance(released, dict):
        return all(key in now and (key in free or holds(value, now[key], free))
                   for key, value in released.items())
    if isinstance(released, list):
        return len(released) == len(now) and all(map(holds, released, now, repeat(free)))
    return released == now


def timeless(text, words):
    """Without the program's version, or the date that a command gives a new game."""
    if words[:1] in (["match"], ["play"]):
        text = re.sub(r'(?m)^\[Date "\d{4}-\d\d-\d\d"\]$', "[Date]", text)
    return re.sub(r"(?i)\b(kavade) \d+\.\d+\.\d+", r"\1 VERSION", text)


def without_later_notes(released, now):
    """Four things have changed for a reader: a picture marks the winning line, a mark has its
    reason, an author's variation is marked if it is the better one, and a hint may name a gate."""
    now = re.sub(r"<circle [^>]*class='winning'.*\n", "", now)
    now = re.sub(r".*= this would be legal with gate=.*\n", "", now)
    now = re.sub(r" \[%check \w+\]", "", now)
    if "[%better 0]" not in now and "[%why " not in now:
        return released, now
    now = re.sub(r"\[%why [^]]*\] ", "", now)
    now = re.sub(r'\s\{\[%better 0\]\}|, "\[%better 0\]"', "", now)
    # These move the line breaks of KGN.
    return [re.sub(r"(?<=[^\n])\n(?=[^\n])", " ", text) if text.startswith("[Game") else text
            for text in (released, now)]


def assert_puzzles_remain(released, now):
    """Puzzles have gained reasons and a name, there are more, and none is the first position."""
    def answers(text):
        return set(re.findall(r'\[Setup "(.*)"\]\n(?:.*\n)*?1\. (\S+)', text))
    assert answers(released) <= answers(now)
    assert now.count("[Setup ") == now.count("[Game ")


def without_count_labels(score):
    """Release 1.1.0 called the counts of rivals at a larger table Won, Drawn and Lost."""
    score = score.replace("Ahead  Level  Behind", "Won  Drawn  Lost")
    return re.sub(" +", " ", re.sub(".* each rival in each game.\n", "", score))


def without_ratings(standings):
    """A rating from so few games is no longer shown."""
    standings = re.sub(r"Ratings are estimates.*\n|Rating \(95%\)|[-+]?\d+ ± \d+", "", standings)
    return re.sub(" +$| +(?= )", "", standings, flags=re.M)


def upgraded(words):
    """Follows the changelog's steps for the cases that need them."""
    if words[:3] == ["standings", "rounds", "--entries"] and {"--csv", "--excel"} & set(words):
        return [*words, "--show", "Age"]
    # With no entry list, a sheet under an alias fits no table.
    return [*words, "--no-strict"] if words == ["standings", "rounds", "--html"] else words


def assert_same(released, now, words, parse):
    if words[:1] == ["puzzles"]:
        return assert_puzzles_remain(released, now)
    released, now = without_later_notes(timeless(released, words), timeless(now, words))
    if words[:1] == ["pair"] and "--round" not in words:
        # A new round is now dated.
        now = re.sub(r'\[Date ".*"\]\n', "", now)
    if parse:
        assert holds(parse(released), parse(now)), now
    elif words[:1] == ["score"]:
        now = re.sub("(?s)There is no interval.*", "", now)
        released = re.sub("Most games are repeats.*\n", "", released)
        assert without_count_labels(now) == without_count_labels(released)
    elif words[:1] == ["standings"]:
        assert without_ratings(now) == without_ratings(released)
    else:
        assert now == released


def copy_release(folder, monkeypatch):
    shutil.copytree(folder, ".", dirs_exist_ok=True)
    shutil.copytree(ROOT / "samples/engines", "engines")
    # A saved match is tied to its engines' commands, such as "kavade engine".
    monkeypatch.setenv("PATH", str(Path(KAVADE).parent), prepend=os.pathsep)


@pytest.mark.parametrize("folder, case", CASES)
def test_a_command_does_what_it_did(folder, case, monkeypatch):
    copy_release(folder, monkeypatch)
    if "tables" in case:
        monkeypatch.setenv("KAVADE_TABLES", case["tables"])
    if "after" in case:
        run(*case["after"])
    words = upgraded(case["words"])
    with open("stdout", "wb") as output:
        run(*words, stdin=case.get("input", ""), code=case["exit"], stdout=output)
    if words[:1] == ["match"] and "--resume" not in words:
        # A new match has other openings and Shuffle numbers, and so other games.
        if "--json" in words:
            now = json.loads(Path("stdout").read_text())
            assert json.loads(case["output"]).keys() <= now.keys()
        return
    if "output" in case:
        assert_same(case["output"], Path("stdout").read_bytes().decode(), words,
                    json_lines if {"--json", "jsonl", "decisions"} & set(words) else None)
    for phrase in case.get("phrases", []):
        assert phrase in Path("stdout").read_text()
    for name, released in case.get("written", {}).items():
        assert_same((folder / released).read_bytes().decode(), Path(name).read_bytes().decode(),
                    words, {".json": json.loads, ".jsonl": json_lines}.get(Path(name).suffix))
    for name, digest in case.get("sha256", {}).items():
        assert hashlib.sha256(Path(name).read_bytes()).hexdigest() == digest


MATCHES = json.loads((RELEASED / "1.2.0/matches/matches.json").read_text())
# These flags give a match the settings that release 1.2.0 gave it by default.
RESTORING_FLAGS = {"talluka": "--random-plies 0", "roster": "--no-isolate --no-memory"}
NOT_COUNTS = PROSE | INTERVALS | {"cpu_seconds", "peak_mb"}


def assert_scores_as_released(match, file, printed):
    assert holds(MATCHES[match]["scores"][file], json.loads(printed), NOT_COUNTS), printed


@pytest.mark.parametrize("match, file", [(match, file) for match in MATCHES
                                         for file in MATCHES[match]["scores"]])
def test_a_saved_match_scores_as_it_did(match, file):
    printed = run("score", "--json", RELEASED / "1.2.0/matches" / file).stdout
    assert_scores_as_released(match, file, printed)


@pytest.mark.parametrize("match", MATCHES)
def test_a_saved_match_is_valid_and_canonical(match):
    file = RELEASED / f"1.2.0/matches/{match}.kgn"
    run("validate", "--strict", file)
    assert run("fmt", file).stdout == file.read_text()


@pytest.mark.parametrize("ending", [".kgn", "-cut.kgn"])
@pytest.mark.parametrize("match", MATCHES)
def test_a_saved_match_resumes_to_the_whole_one(match, ending, monkeypatch):
    copy_release(RELEASED / "1.2.0", monkeypatch)
    whole, file = Path(f"matches/{match}.kgn").read_text(), Path("matches", match + ending)
    words = [*MATCHES[match]["words"], *RESTORING_FLAGS.get(match, "").split()]
    printed = run(*words, "--resume", "--json", "-o", file).stdout
    assert timeless(file.read_text(), words) == timeless(whole, words)
    assert_scores_as_released(match, f"{match}.kgn", printed)


@pytest.mark.parametrize("match", RESTORING_FLAGS)
def test_a_refusal_names_the_flags_that_restore_a_match(match, monkeypatch):
    copy_release(RELEASED / "1.2.0", monkeypatch)
    file = Path(f"matches/{match}-cut.kgn")
    before = file.read_bytes()
    said = run(*MATCHES[match]["words"], "--resume", "-o", file, code=2).stderr
    assert said.endswith(f"resume it with {RESTORING_FLAGS[match]}\n")
    assert file.read_bytes() == before


def words_of_1_1_0(game, engines, *words):
    commands = ["engines/first_move.sh", "kavade engine --level random"] * 2
    names = [word for name in ["North", "River", "Hill", "Lake"][:engines]
             for word in ("--name", name)]
    return match_words(game, commands[:engines], *names, "--depth", 1, "--resume", *words)


def test_an_older_match_at_one_table_goes_on_with_its_seats_and_seeds(monkeypatch):
    copy_release(RELEASED / "1.1.0", monkeypatch)
    file = Path("matches/four-at-four.kgn")
    whole = file.read_text()
    file.write_text(whole[:len(whole) // 3])
    words = words_of_1_1_0("chowka-bara", 4, "--rules", "players=4", "--random-plies", 2,
                           "--max-moves", 10, "--games", 8, "-o", file)
    assert "resume it with --no-play-on" in run(*words, code=2).stderr
    run(*words, "--no-play-on")
    tags = r"\[(?:Player\d|Seed|MatchKey) .*"
    assert re.findall(tags, file.read_text()) == re.findall(tags, whole)


def test_an_older_match_at_several_tables_is_left_alone(monkeypatch):
    copy_release(RELEASED / "1.1.0", monkeypatch)
    file = Path("matches/three-at-two.kgn")
    file.write_bytes(before := file.read_bytes()[:-20])
    words = words_of_1_1_0("teen-goti", 3, "--openings", "openings.txt", "--max-moves", 12,
                           "--games", 12, "-o", file)
    words[words.index("engines/first_move.sh", 5)] = "kavade engine --level random"
    assert "a release before 1.2.0 began it" in run(*words, code=2).stderr
    assert file.read_bytes() == before
    # Its six pairs have two seeds between them.
    report = json.loads(run("score", "--json", RELEASED / "1.1.0" / file).stdout)
    assert (report["games"], report["distinct_groups"]) == (12, 2)
