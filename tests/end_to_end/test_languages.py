"""People read the chosen language, and programs read the same in every one."""

import ctypes
import html
import locale
import re
import shlex
import shutil
from pathlib import Path

import pytest

from program import FAULTY, GAMES, ROOT, SAMPLES, commands, json_lines, run, write

KANNADA, HINDI = "[\u0c80-\u0cff]", "[\u0900-\u097f]"


@pytest.fixture(autouse=True)
def with_inputs(in_scratch_folder):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    for folder in ("events", "columns", "workbooks"):
        shutil.copytree(ROOT / "tests/data" / folder, folder)
    shutil.copy(ROOT / "tests/data/records/illegal.kgn", ".")
    write("clubs.csv", "Name,Region\nNorth club,North\nHill club,North\nRiver club,South\n"
          "ಕಾವೇರಿ ಕ್ಲಬ್,South\n")


@pytest.mark.parametrize("variables, flag, script", [
    ({}, [], None),
    ({"LANG": "kn_IN.UTF-8"}, [], KANNADA),
    ({"LANG": "kn_IN", "LC_MESSAGES": "hi_IN"}, [], HINDI),
    ({"LC_MESSAGES": "hi_IN", "LC_ALL": "en_IN.UTF-8"}, [], None),
    ({"LANG": "en_IN", "LANGUAGE": "ta:kn:hi"}, [], KANNADA),
    ({"LANG": "hi_IN", "LANGUAGE": "en:hi"}, [], None),
    ({"LC_ALL": "C", "LANGUAGE": "hi"}, [], None),
    ({"LANG": "kok_IN"}, [], None),
    ({"LANG": "kn_IN"}, ["--language", "hi"], HINDI),
    ({"LANG": "kn_IN"}, ["--language", "en"], None)])
def test_the_flag_or_else_the_locale_chooses(variables, flag, script):
    report = run("validate", "-", *flag, stdin=FAULTY, code=1, env=variables).stdout
    assert [each for each in (KANNADA, HINDI) if re.search(each, report)] == [script] * bool(script)
    assert "-:2:10: error: " in report and "[occupied-point]" in report


def test_every_command_takes_the_flag_and_the_referee_stays_english():
    for command in commands():
        assert "--language" in run(command, "--help").stdout
    assert "kn" in run("validate", "--language", "ta", "-", code=2).stderr
    answer = run("engine", "--game", "teen-goti", "--language", "hi",
                 stdin="position startpos moves b2 b2\n", code=None)
    assert "already holds" in answer.stdout + answer.stderr


REPORTS = ["standings", "standings --entries clubs.csv --teams Region", "season"]
FOR_PEOPLE = [
    "validate --suggest mistakes.kgn -r sheets", "validate illegal.kgn", "adjudicate illegal.kgn",
    "validate -r events columns workbooks", "adjudicate --evaluate annotated tournament",
    "audit tournament", "explore tournament --game teen-goti",
    "convert annotated mistakes.kgn tournament --to booklet",
    "pair --entries entries.csv --game chowka-bara --rules players=4 --html",
    "pair --entries entries.csv --game talluka --system knockout --html",
    *[f"{command} tournament {form}" for form in ("", "--html") for command in REPORTS],
    "standings -r events --entries events/entries.csv", "standings -r columns --no-strict --html",
    "analyse --summary --depth 1 annotated",
    *[command for game in GAMES for command in (
        f"replay --plain annotated/{game}.kgn", f"replay --svg annotated/{game}.kgn --turn 4",
        f"analyse --depth 1 annotated/{game}.kgn", f"play --game {game} --seed 1 --depth 1")]]

# What a user types, and what an editor looks for in a diagnostic.
KEYWORDS = """error warning kavade pass out hint undo resign quit help moves board draw cost
    singhasan undecodable csv txt kgn UTF WINDOWS LE
    Game Rules Setup Seed Result Termination Ruling Appeal Absent Round Table Event Date Player
    Winner System Chowka Bara Talluka tournament swiss round robin knockout Kavade search
    eval loss why better check by mark analysis"""
NOTATION = (r"\[[a-z]+-[a-z-]+\]|[.gbrGB/]{11,}|"
            r"--[a-z-]+|\b[a-z]+=\w+|\b[LD]?[PCS][x^]*(?:\d+|E)?\b|"
            r"\bP?[a-z]\d(?:x[a-z]\d)?\b|\b[a-zA-Z]\b|(?<=\d)x\b|^ +\d+ \|.*|^\[\w+ \".*|"
            r"[\w/-]+\.(?:kgn|txt|csv|xlsx|ods|jsonl)\b(?::[\w ]+!\w+)?|\"[^\"\n]*\"|&#34;.*?&#34;")


def latin_words(text):
    if text.lstrip().startswith("<"):
        labels = re.findall(r"""(?:aria-label|title|alt)=(?:"([^"]*)"|'([^']*)')""", text)
        text = re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", text)
        text = html.unescape(text + " ".join(map("".join, labels)))
    return set(re.findall("[A-Za-z]{2,}", re.sub(NOTATION, " ", text, flags=re.M)))


@pytest.mark.parametrize("command", FOR_PEOPLE)
def test_nothing_for_people_is_left_in_english(command, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "qps")
    words = shlex.split(command)
    done = run(*words, stdin="help\nhint\nz9\nmoves\nundo\nresign\n", code=None)
    assert re.search("[а-я]", done.stdout) and done.returncode in (0, 1), done.stderr
    given = [path for word in words if Path(word).exists()
             for path in [Path(word), *Path(word).rglob("*")] if path.is_file()]
    typed = " ".join(path.read_text(errors="replace") for path in given)
    known = set(re.findall("[A-Za-z]+", f"{KEYWORDS} {typed} {command}"))
    assert (latin_words(done.stdout) | latin_words(done.stderr)) - known == set()


PROSE = {"message", "reason", "evidence", "why", "text", "title"}


def without_prose(value):
    if isinstance(value, dict):
        return {key: key in PROSE or without_prose(each) for key, each in value.items()}
    return list(map(without_prose, value)) if isinstance(value, list) else value


@pytest.mark.parametrize("command", [
    "fmt annotated sheets tournament", "convert --to jsonl --detail annotated sheets/chat.txt",
    "convert --to decisions annotated", "moves --game singhasan 4:",
    "pair --entries entries.csv --game chowka-bara --rules players=4 --date 2027-01-01",
    *[f"{command} tournament {form}" for form in ("--csv", "--json") for command in REPORTS],
    "validate --json illegal.kgn", "adjudicate --json illegal.kgn tournament",
    "standings -r events --entries events/entries.csv --json", "audit --json tournament",
    "explore --json tournament --game teen-goti", "analyse --json --depth 1 annotated -o /dev/null",
    "analyse --summary --json --depth 1 annotated -o /dev/null"])
def test_what_a_program_reads_does_not_change(command):
    english, other = [run(*shlex.split(command), "--language", code, code=None)
                      for code in ("en", "kn")]
    assert english.stdout and english.returncode == other.returncode
    if "--json" in command:
        assert without_prose(json_lines(other.stdout)) == without_prose(json_lines(english.stdout))
    else:
        assert other.stdout == english.stdout


@pytest.mark.parametrize("command", ["analyse", "puzzles"])
def test_only_comments_change_in_an_analysed_game(command):
    english, hindi = [run(command, "--depth", 1, "tournament/round1.kgn", "--language", code).stdout
                      for code in ("en", "hi")]
    assert re.search(HINDI, hindi)
    assert re.sub(r"(?s)\{.*?\}|\s", "", hindi) == re.sub(r"(?s)\{.*?\}|\s", "", english)


def test_a_document_names_its_language():
    for command in ("convert annotated --to booklet", "convert annotated --to html",
                    "standings tournament --html", "season tournament --html",
                    "pair --entries entries.csv --game talluka --html"):
        document = run(*command.split(), "--language", "kn").stdout
        assert re.search(r"<html[^>]* lang=.(\w+)", document)[1] == "kn", command


@pytest.mark.parametrize("code", ["kn", "hi"])
def test_columns_line_up_by_the_widths_that_a_terminal_uses(code):
    locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    width = ctypes.CDLL(None).wcswidth
    report = run("explore", "annotated/teen-goti.kgn", "--language", code).stdout
    rows = [line for line in report.splitlines() if "  " in line.strip()]
    assert len(rows) > 1 and not rows[0].isascii()
    assert len({width(ctypes.c_wchar_p(row), len(row)) for row in rows}) == 1
