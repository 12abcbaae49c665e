import os
import resource
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from program import FAULTY, KAVADE, RECORDS, WON, WON_CANONICAL, limited, run, write


def test_the_models_own_layout_is_canonical():
    assert run("fmt", RECORDS / "legal.kgn").stdout == (RECORDS / "legal.kgn").read_text()


def test_check_lists_the_untidy_files_and_changes_nothing():
    write("tidy.kgn", WON_CANONICAL)
    run("fmt", "--check", "tidy.kgn")
    assert run("fmt", "--check", "tidy.kgn", write("untidy.kgn", WON), code=1).stdout == (
        "untidy.kgn\n")
    assert Path("untidy.kgn").read_text() == WON


def test_a_faulty_game_stays_as_typed_and_a_title_stays():
    typed = FAULTY.replace("\n", "\r\n", 2)
    path = write("round.kgn", "Round 2\n" + WON + typed + WON + "The end\n")
    run("fmt", "--write", path, code=1)
    assert path.read_bytes().decode() == (
        "Round 2\n\n" + WON_CANONICAL + typed + WON_CANONICAL + "The end\n\n")


def test_a_game_past_the_limit_stays_as_typed():
    huge = '[Game "Teen Goti"]\n1. b2 {' + "word " * 3_500_000 + "} *\n\n"
    path = write("huge.kgn", WON + huge + WON)
    run("fmt", "--write", path, code=1)
    assert path.read_text() == WON_CANONICAL + huge + WON_CANONICAL


def test_write_keeps_the_mode_and_follows_a_link():
    real = write("real/round.kgn", WON)
    real.chmod(0o640)
    os.symlink(real, "link.kgn")
    run("fmt", "--write", "link.kgn")
    assert os.path.islink("link.kgn") and real.read_text() == WON_CANONICAL
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


def test_a_canonical_file_is_not_touched():
    path = write("round.kgn", WON_CANONICAL)
    before = path.stat()
    run("fmt", "--write", path)
    assert (path.stat().st_ino, path.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_json_stays_json():
    path = write("games.jsonl", '{"game": "teen-goti", "actions": [{"move": "B2"}]}')
    expected = run("convert", "--to", "jsonl", path).stdout
    run("fmt", "--write", path)
    assert path.read_text() == expected


@pytest.mark.parametrize("content", [
    b"\x00\x01\x02" * 100, b"just words\n", b'{"game": "teen-goti", "actions": [], "mine": 1}',
    b'{"game": "teen-goti", "actions": []}\n{"game": "teen-goti", "actions": [{"move": "z9"}]}'])
def test_what_cannot_be_written_back_whole_is_left_alone(content):
    path = write("file.kgn", content)
    run("fmt", "--write", path, code=1)
    assert path.read_bytes() == content


@pytest.mark.parametrize("words", [["fmt", "--write"], ["convert", "--to", "json", "-o", "r.kgn"]])
def test_running_out_of_room_leaves_the_original_whole(words):
    path = write("r.kgn", WON * 3000)
    done = run(*words, path, code=2, preexec_fn=limited(resource.RLIMIT_FSIZE, 100_000))
    assert done.stderr == "kavade: cannot write r.kgn: File too large\n"
    assert path.read_text() == WON * 3000 and os.listdir() == ["r.kgn"]


@pytest.mark.optimised_only
def test_a_read_only_folder_leaves_the_original_whole():
    # Root may write anywhere, so the program runs as nobody, from a place that nobody can reach.
    with tempfile.TemporaryDirectory() as folder:
        path = write(folder + "/round.kgn", WON)
        path.chmod(0o666)
        program = shutil.copy(KAVADE, folder)
        os.chmod(folder, 0o555)
        done = subprocess.run([program, "fmt", "--write", path], capture_output=True, text=True,
                              user=65534 if os.geteuid() == 0 else None)
        assert done.returncode == 2 and "Permission denied" in done.stderr
        assert path.read_text() == WON


def test_a_kill_in_the_middle_leaves_the_original_whole():
    # The findings fill a pipe that nobody empties, which holds the program in mid-file.
    text = WON * 2000 + FAULTY * 5000
    path = write("round.kgn", text)
    with subprocess.Popen([KAVADE, "fmt", "--write", path], stderr=subprocess.PIPE) as process:
        assert b"error" in process.stderr.readline()
        process.kill()
    assert process.returncode == -9 and path.read_text() == text
