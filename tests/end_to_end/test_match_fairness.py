"""An engine is charged only with its own faults, and never outlives its referee."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from engines import (FIRST_MOVE, assert_no_faulty_engine_is_left, faulty, match, match_words,
                     wait_until)
from program import KAVADE, run, start, write


def one_core():
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


@pytest.mark.parametrize("limit", [["--movetime", 900], ["--tc", "1+0"],
                                   ["--depth", 1, "--timeout", 1]], ids=lambda limit: limit[0])
def test_time_in_which_the_referee_was_stopped_is_nobodys(limit):
    referee = start(*match_words("teen-goti", [faulty("wait"), FIRST_MOVE], "--games", 1, "--json",
                                 *limit))
    wait_until(Path("misbehaved").exists)
    referee.send_signal(signal.SIGSTOP)
    time.sleep(1.5)
    write("go-on", "")
    referee.send_signal(signal.SIGCONT)
    assert "time forfeit" not in json.loads(referee.communicate()[0])["terminations"]


@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGQUIT], ids=lambda death: death.name)
def test_a_thinking_engine_dies_with_its_referee(death):
    wrapped = f'sh -c "{faulty("hang")}; true"'
    referee = start(*match_words("teen-goti", [wrapped, FIRST_MOVE], "--depth", 1),
                    preexec_fn=lambda: signal.signal(signal.SIGQUIT, signal.SIG_DFL))
    wait_until(Path("misbehaved").exists)
    referee.send_signal(death)
    referee.communicate()
    assert_no_faulty_engine_is_left()


def test_more_jobs_than_cores_get_a_warning_and_the_blame():
    words = match_words("teen-goti", [faulty("hang"), FIRST_MOVE], "--games", 2, "--jobs", 2)
    done = run(*words, "--movetime", 200, preexec_fn=one_core)
    assert "2 jobs share 1 usable core" in done.stderr and "The machine" in done.stdout
    assert "usable core" not in run(*words, "--depth", 1, preexec_fn=one_core).stderr


@pytest.mark.parametrize("seconds, is_excused", [(0.6, True), (60, False)])
def test_a_busy_machine_excuses_a_late_move_and_no_endless_loop(seconds, is_excused):
    write("slow.py", f"""import sys, time
for line in sys.stdin:
    end = time.time() + {seconds} * line.startswith("go")
    while time.time() < end: pass
    answers = dict(ugi="ugiok", isready="readyok", go="bestmove b2")
    if line.split()[0] in answers: print(answers[line.split()[0]], flush=True)
""")
    words = match_words("teen-goti", [f"{sys.executable} slow.py", FIRST_MOVE], "--games", 1,
                        "--movetime", 250, "--time-margin", 50)
    with subprocess.Popen(["sh", "-c", "while :; do :; done"], preexec_fn=one_core) as rival:
        try:
            assert ("The machine" in run(*words, preexec_fn=one_core).stdout) == is_excused
        finally:
            rival.kill()


def test_a_crash_is_a_crash_even_if_sigchld_was_ignored():
    report = match("teen-goti", [faulty("grandchild"), FIRST_MOVE], "--games", 1, "--depth", 1,
                   preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
    assert report["terminations"] == {"crash": 1}


@pytest.mark.optimised_only
def test_the_referees_own_failure_is_no_forfeit():
    done = subprocess.run(["strace", "-o", "/dev/null", "-e", "inject=epoll_ctl:error=ENOSPC",
                           KAVADE, *match_words("teen-goti", [FIRST_MOVE] * 2)],
                          text=True, capture_output=True)
    assert done.returncode == 2 and "cannot watch an engine" in done.stderr


@pytest.mark.parametrize("text, cause", [
    ("#!/bin/sh\r\necho\r\n", "CRLF"), ("#!/no/python9\n", 'interpreter "/no/python9" is missing'),
    ("echo\n", "no #! line"), ("\ufeff#!/bin/sh\n", "byte-order mark")])
def test_a_script_that_cannot_run_gets_the_real_cause(text, cause):
    write("engine", text).chmod(0o755)
    assert cause in run("check-engine", "./engine", "--game", "talluka", code=2).stderr


def test_the_log_keeps_a_line_of_standard_error_whole():
    write("slow.py", "import os, sys, time\nfor part in (b'one ', b'line\\n', b'last'):\n"
                     "    os.write(2, part); time.sleep(0.05)\nos.execv(sys.argv[1], sys.argv[1:])")
    match("teen-goti", [f"{sys.executable} slow.py {FIRST_MOVE}", FIRST_MOVE], "--games", 1,
          "--depth", 1, "--log", "log")
    lines = Path("log/job1.log").read_text().splitlines()
    assert [line.split(" ! ")[1] for line in lines if " ! " in line] == ["one line", "last"]
