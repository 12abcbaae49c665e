import os
import random

import pytest

from program import FAULTY, SAMPLES, WON, json_lines, run, write
from terminal import Terminal

BLOCKED = '[Game "Singhasan Sangram"]\n[Rules "path=24"]\n\n1. 3: P3\n2. 3: S3=LP/DS\n3. 2: P5\n*\n'


def test_a_finding_reads_like_a_compilers():
    write("round2.kgn", WON + BLOCKED)
    assert run("validate", "round2.kgn", code=1).stdout == (
        "round2.kgn:11:7: error: Light's Prince on 3 is blocked by Dark's Soldier [blocked-piece]\n"
        "   11 | 3. 2: P5\n"
        "      |       ^~\n"
        "      = game 2, turn 3; legal here: C2, S2\n"
        "2 games: 1 valid, 1 invalid, 0 warnings\n")


def test_json_has_each_finding_and_then_a_summary():
    assert json_lines(run("validate", "--json", "-", stdin=BLOCKED, code=1).stdout) == [
        {"file": "-", "line": 6, "column": 7, "number": 1, "severity": "error",
         "code": "blocked-piece", "turn": 3, "legal": ["C2", "S2"],
         "message": "Light's Prince on 3 is blocked by Dark's Soldier; legal here: C2, S2"},
        {"summary": {"games": 1, "invalid": 1, "warnings": 0}}]


def test_columns_count_characters():
    text = '[Game "Teen Goti"]\n1. b2 {ಕವಡೆ} 2. b2'
    assert json_lines(run("validate", "--json", "-", stdin=text, code=1).stdout)[0]["column"] == 17


def test_a_warning_fails_only_when_strict():
    text = WON.replace("3.", "33.")
    assert "[turn-number]" in run("validate", "-", stdin=text).stdout
    run("validate", "--strict", "-", stdin=text, code=1)


def test_an_error_says_when_the_path_was_our_guess():
    short_path = '[Game "singhasan"]\n1. 8: P8 1: PE *\n'
    assert "--rules path=N" in run("validate", "-", stdin=short_path, code=1).stdout
    assert "path=N" not in run("validate", "-", stdin=BLOCKED.replace("path=24", ""), code=1).stdout


def test_flags_fill_in_only_what_the_tags_leave_out():
    text = '[Game "singhasan"]\n1. 8: P8 1: PE *\n'
    run("validate", "-", stdin=text, code=1)
    run("validate", "--rules", "path=8", "-", stdin=text + WON)
    run("validate", "--rules", "path=8", "-", stdin='[Rules "path=9"]\n' + text, code=1)
    run("validate", "--game", "talluka", "-", stdin=WON)
    run("validate", "--game", "Tin Guti", "--setup", "gg./rr./... 1", "-", stdin="7. c3 1-0")


def test_a_folder_is_its_records_in_name_order():
    for name in ["b.kgn", "a.KGN", "notes.txt", "._a.kgn"]:
        write("sheets/" + name, FAULTY)
    found = json_lines(run("validate", "--json", "sheets", code=1).stdout)
    assert [finding["file"] for finding in found[:-1]] == ["sheets/a.KGN", "sheets/b.kgn"]


def test_a_pipe_is_read():
    assert run("validate", "/dev/stdin", stdin=WON).stdout.startswith("1 game: 1 valid")


def test_a_name_in_brackets_is_one_file():
    run("validate", write("[a,b]", WON))


def test_a_missing_file_does_not_hide_the_others():
    done = run("validate", "absent.kgn", write("won.kgn", WON), code=2)
    assert done.stderr == "kavade: cannot read absent.kgn: No such file or directory\n"
    assert done.stdout == "1 game: 1 valid, 0 invalid, 0 warnings\n"


def test_an_empty_folder_is_not_called_valid():
    os.mkdir("empty")
    done = run("validate", "empty", code=2)
    assert (done.stdout, done.stderr) == ("", "kavade: the folder empty has no .kgn files\n")


@pytest.mark.parametrize("content, code", [
    (b"", "no-game"),
    (b"Dear director,\nthe sheets follow.\n", "no-game"),
    (b'{"version": 1, "games": []}', "no-game"),
    (random.Random(1).randbytes(100_000), "not-text"),
    (b"PK\x03\x04word/document.xml", "not-text"),
    (b'[Event "x"]\n[White "a"]\n[Black "b"]\n\n1. e4 e5 2. Nf3 1-0\n\n' * 9000, "chess-pgn"),
], ids=lambda value: value if isinstance(value, str) else len(value))
@pytest.mark.parametrize("command", ["validate", "adjudicate", "fmt"])
def test_what_is_no_record_gets_one_message(command, content, code):
    done = run(command, write("input.kgn", content), code=1)
    report = done.stdout if command == "validate" else done.stderr
    assert report.count("\n") == 1 and report.endswith(f"[{code}]\n")


@pytest.mark.parametrize("words", [
    ["validate", "-"], ["adjudicate", "-"], ["fmt", "-"], ["convert", "--to", "json", "-"],
    ["moves", "--game", "talluka"], ["--help"], ["--version"]], ids=" ".join)
def test_a_full_standard_output_is_a_failure(words):
    with open("/dev/full", "w") as full:
        done = run(*words, stdin=WON, stdout=full, code=2)
    assert done.stderr == "kavade: cannot write standard output: No space left on device\n"


@pytest.mark.parametrize("command", [["validate"], ["adjudicate"], ["fmt"],
                                     ["convert", "--to", "jsonl"]], ids=" ".join)
def test_a_records_controls_never_reach_a_terminal(command):
    hostile = "\x1b]0;owned\x07\u009b2J"
    path = write("sheet.kgn", WON.replace("]", f']\n[Player1 "{hostile}"]') +
                 f'[Game "Teen Goti"]\n1. b2 {{{hostile}}} {hostile}\n')
    with Terminal(*command, path, NO_COLOR="1") as terminal:
        assert terminal.finish() == 1
        assert b"owned" in terminal.raw
        assert not any(byte in terminal.raw for byte in [b"\x1b", b"\x07", b"\xc2\x9b"])


def test_a_terminal_gets_colour():
    with Terminal("validate", write("sheet.kgn", FAULTY)) as terminal:
        terminal.finish()
        assert b"\x1b[1;31merror:" in terminal.raw


def test_the_samples_are_what_they_say():
    run("validate", "--strict", SAMPLES / "tournament", SAMPLES / "annotated")
    *errors, last = json_lines(run("validate", "--json", SAMPLES / "mistakes.kgn", code=1).stdout)
    assert [error["number"] for error in errors] == list(range(1, last["summary"]["games"] + 1))


def test_a_suggestion_has_its_place_and_the_file_is_not_changed():
    text = '[Game "singhasan"][Rules "path=24"]\n1. 3: P3\n2. 2: P2\n3. 1: S4\n4. 1: P3 *\n'
    path = write("sheet.kgn", text + '[Game "Ludo"]')
    slip, unknown, _ = json_lines(run("validate", "--suggest", "--json", path, code=1).stdout)
    assert {"line": 2, "column": 7, "old": "P3", "new": "S3"} in slip["suggestions"][:3]
    assert unknown["suggestions"] == []
    assert '= try 2:7: "S3" for "P3" (the rest is then legal)\n' in run(
        "validate", "--suggest", path, code=1).stdout
    assert path.read_text().startswith(text)
