import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest

from engines import (FIRST_MOVE, assert_no_faulty_engine_is_left, built_in, faulty, match,
                     match_words, wait_until)
from program import KAVADE, games_in, limited, run, write

FORFEITS = {
    "exit": ("crash", 'exited with status 1, after writing "out of {ideas"'),
    "killed": ("crash", "was killed by signal 9"),
    "grandchild": ("crash", "exited with status 3"),
    "close-output": ("crash", "closed its output"),
    "close-input": ("crash", "closed its input"),
    "hang": ("time forfeit", "sent no bestmove within 1500 ms"),
    "late": ("time forfeit", "sent no bestmove"),
    "stop-reading": ("time forfeit", "sent no bestmove"),
    "endless-info": ("time forfeit", "sent no bestmove"),
    "endless-line": ("time forfeit", "a line that never ends"),
    "endless-stderr": ("time forfeit", "sent no bestmove"),
    "illegal": ("illegal move", 'sent "bestmove z9\\x1b}"'),
    "empty": ("illegal move", 'sent "bestmove"'),
    "pass": ("illegal move", "can move, and so must"),
}


def play_against(fault, *limit):
    match("talluka", [faulty(fault), FIRST_MOVE], "--games", 3, *limit, "--log", "log",
          "--random-plies", 0, "-o", "m.kgn")
    run("validate", "--strict", "m.kgn")
    assert_no_faulty_engine_is_left()
    assert Path("log/job1.log").stat().st_size < 2_000_000
    return games_in("m.kgn")


@pytest.mark.parametrize("fault", FORFEITS)
def test_a_fault_forfeits_that_one_game(fault):
    termination, comment = FORFEITS[fault]
    first, *later = play_against(fault, "--movetime", 10, "--time-margin", 1490)
    assert (first["result"], first["termination"]) == ("0-1", termination)
    assert comment in first["actions"][-1]["comments"][-1]
    assert len(later) == 2 and {game["termination"] for game in later} <= {"normal", "repetition"}


@pytest.mark.parametrize("limit", [["--depth", 1, "--timeout", 2], ["--tc", "1+0.01"]], ids=str)
def test_a_hang_is_caught_under_every_limit(limit):
    assert play_against("hang", *limit)[0]["termination"] == "time forfeit"


@pytest.mark.parametrize("fault", ["crlf", "ponder", "twice", "late-copy", "much-info",
                                   "much-stderr", "ignore-quit"])
def test_what_is_harmless_changes_no_move(fault):
    def lines(games):
        return [[action["move"] for action in game["actions"]] for game in games]
    match("talluka", [FIRST_MOVE] * 2, "--games", 3, "--depth", 1, "--random-plies", 0,
          "-o", "plain.kgn")
    assert lines(play_against(fault, "--depth", 1)) == lines(games_in("plain.kgn"))


@pytest.mark.parametrize("engine, why", [
    ("./absent", "cannot run ./absent: No such file or directory"),
    ("sh -c 'echo no licence >&2; exit 7'", 'exited with status 7, after writing "no licence"'),
    (built_in("exact"), "has no --level exact"),
    (faulty("mute"), "sent no ugiok within 1000 ms"), ("'unclosed", "has a quote left open")])
def test_an_engine_that_never_starts_scores_nothing(engine, why):
    done = run(*match_words("talluka", [engine, FIRST_MOVE], "--timeout", 1, "-o", "m.kgn"), code=2)
    assert why in done.stderr and done.stdout == "" and not os.path.exists("m.kgn")


@pytest.mark.parametrize("command, mode, remedy", [
    ("bot.py", 0o755, 'not on PATH; write ./bot.py, or give the command "python3 bot.py"'),
    ("bot.py", 0o644, "not executable; run chmod +x on it and write ./bot.py, or give"),
    ("./bot.py", 0o644, "not executable; run chmod +x on it, or give"),
    ("bto.py", 0o755, "no such program on PATH; install it, or give its path")])
def test_a_file_that_cannot_be_run_gets_its_remedy(command, mode, remedy):
    write("bot.py", "#!/usr/bin/python3\n").chmod(mode)
    assert remedy in run("check-engine", command, "--game", "talluka", code=2).stderr
    write("roster.csv", f"Name,Command\nA,{command}\n")
    assert remedy in run("check-engine", "--roster", "roster.csv", "--game", "talluka",
                         code=1).stdout


def test_a_missing_folder_for_the_games_is_named():
    done = run(*match_words("talluka", [FIRST_MOVE] * 2, "-o", "gmaes/m.kgn"), code=2)
    assert "cannot write gmaes/m.kgn: there is no folder gmaes" in done.stderr


def test_an_engine_that_cannot_restart_stops_the_match():
    score = match("talluka", [faulty("once"), FIRST_MOVE], "--games", 9, "--depth", 1,
                  "--random-plies", 0, code=2)
    assert score["terminations"] == {"crash": 1}


def test_an_engine_that_allows_one_copy_of_itself_plays_every_rotation():
    alone = f"flock --nonblock lock {FIRST_MOVE}"
    score = match("singhasan", [alone, FIRST_MOVE], "--games", 4, "--depth", 1)
    assert score["terminations"] == {"normal": 4}


def test_the_processes_of_every_rotation_fit_under_a_low_limit_on_open_files():
    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (100, 4096))
    score = match("chowka-bara", [FIRST_MOVE] * 4, "--rules", "players=4", "--max-moves", 4,
                  preexec_fn=few_files)
    assert score["games"] == 4


def test_a_command_is_run_with_no_shell():
    match("teen-goti", [FIRST_MOVE + " ; touch made $(touch made)", FIRST_MOVE], "--depth", 1)
    assert not os.path.exists("made")


def test_ctrl_c_prints_the_score_and_leaves_a_valid_file_and_no_process():
    words = match_words("talluka", [faulty("hang"), FIRST_MOVE], "--games", 10**6, "--jobs", 2,
                        "--movetime", 600_000, "--random-plies", 0, "-o", "m.kgn")
    with subprocess.Popen([KAVADE, *words], stdout=subprocess.PIPE, text=True) as process:
        wait_until(lambda: os.path.exists("misbehaved") and os.path.getsize("m.kgn") > 5000)
        process.send_signal(signal.SIGINT)
        report = process.communicate(timeout=60)[0]
    assert process.returncode == 2 and f"\n{len(games_in('m.kgn'))} games, " in report
    run("validate", "--strict", "m.kgn")
    assert_no_faulty_engine_is_left()


def test_a_match_that_is_stopped_before_its_first_game_ends_leaves_no_empty_file():
    words = match_words("talluka", [faulty("hang"), FIRST_MOVE], "--movetime", 600_000,
                        "--random-plies", 0, "-o", "m.kgn")
    with subprocess.Popen([KAVADE, *words], stdout=subprocess.DEVNULL) as process:
        wait_until(lambda: os.path.exists("misbehaved"))
        process.send_signal(signal.SIGINT)
    assert process.returncode == 2 and not os.path.exists("m.kgn")


def test_a_full_disk_stops_the_match_and_leaves_whole_games():
    engines = [built_in("random")] * 2
    score = match("teen-goti", engines, "--games", 1000, "--depth", 1, "--jobs", 2, "-o", "m.kgn",
                  code=2, preexec_fn=limited(resource.RLIMIT_FSIZE, 10_000))
    run("validate", "--strict", "m.kgn")
    assert 0 < score["games"] == len(games_in("m.kgn"))
    assert "No space left" in run(*match_words("teen-goti", engines, "-o", "/dev/full"),
                                  code=2).stderr


@pytest.mark.optimised_only
def test_ten_thousand_games_leave_memory_and_descriptors_flat():
    # The games go down a pipe, so the match waits wherever the test stops reading.
    words = match_words("teen-goti", [built_in("random")] * 2, "--games", 11_000, "--depth", 1,
                        "-o", "-")
    with subprocess.Popen([KAVADE, *words], stdout=subprocess.PIPE) as process:
        def measure_at(number):
            next(line for line in process.stdout if line == b'[Round "%d"]\n' % number)
            pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
            return pages * resource.getpagesize(), len(os.listdir(f"/proc/{process.pid}/fd"))
        early, late = measure_at(500), measure_at(10_500)
        process.stdout.read()
    # The referee may just be reading an engine's usage from /proc.
    assert late[0] - early[0] < 1_000_000 and late[1] - early[1] <= 2
