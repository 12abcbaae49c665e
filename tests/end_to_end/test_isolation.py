"""Entrants that cheat or hog gain nothing, and harm no other. Where a trick can be tried without
isolation, it is, to show that the test would notice it."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from engines import FIRST_MOVE, cheat, competition, competition_words, wait_until, write_roster
from program import games_in, run, start, write

SHORT = ["--max-moves", 4, "--games", 2, "--log", "log"]


def gains(*words):
    shutil.rmtree("log", ignore_errors=True)
    engines = competition(*SHORT, *words)
    assert [engine["forfeits"] for engine in engines.values()] == [0, 0]
    lines = Path("log/engine1-Cheat.log").read_text().splitlines()
    return {line for line in lines if line.startswith("got ")}


@pytest.mark.parametrize("own_folder", ["class/Cheat", "."])
def test_an_engine_cannot_peek(own_folder, monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    secrets = [Path(name).absolute() for name in
               ("roster.csv", "out.kgn", "out.replaced-1.kgn", "log", "class/Other/cheat.py")]
    write("out.replaced-1.kgn", "")
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = cheat("peek", server.getsockname()[1], os.getpid(),
                        *(f"path:{path}" for path in secrets))
        write_roster({"Cheat": command, "Other": FIRST_MOVE})
        write("roster.csv", Path("roster.csv").read_text().replace("class/Cheat", own_folder))
        shutil.copy("class/Cheat/cheat.py", ".")
        assert len(gains("-o", "out.kgn")) == len(secrets) + 4
        os.remove("out.kgn")
        assert gains("-o", "out.kgn", "--isolate") == set()


def test_an_engine_remembers_nothing_of_its_last_game(monkeypatch):
    monkeypatch.setenv("TMPDIR", os.getcwd())
    write_roster({"Cheat": cheat("remember"), "Other": FIRST_MOVE})
    assert gains() == {"got its notes back"}
    assert gains("--isolate") == set()


def test_an_engine_cannot_think_on_its_rivals_time():
    write_roster({"Cheat": cheat("ponder"), "Other": cheat("slow")})
    assert gains("--isolate", "--seed", 5) == set()


@pytest.mark.parametrize("trick", ["fill", "cores"])
def test_an_engine_has_one_core_and_little_scratch(trick, monkeypatch):
    monkeypatch.setenv("TMPDIR", os.getcwd())
    write_roster({"Cheat": cheat(trick), "Other": FIRST_MOVE})
    assert gains() or len(os.sched_getaffinity(0)) == 1
    assert gains("--isolate") == set()


@pytest.mark.parametrize("trick, words, cause", [
    ("hog", [], "100 MB of memory"), ("hog", ["--isolate"], "100 MB of memory"),
    ("hog-by-children", ["--isolate"], "100 MB of memory"),
    ("multiply", ["--isolate", "--memory", 5000], "100 processes")])
def test_a_hog_forfeits_and_the_record_says_why(trick, words, cause):
    write_roster({"Cheat": cheat(trick), "Other": cheat("none")})
    limit = [] if "--memory" in words else ["--memory", 100]
    engines = competition("--games", 2, *limit, *words, "-o", "out.kgn")
    assert (engines["Cheat"]["forfeits_by"], engines["Other"]["forfeits"]) == ({"crash": 2}, 0)
    assert Path("out.kgn").read_text().count(cause) == 2
    assert 1 < engines["Other"]["peak_mb"] < 100 and engines["Other"]["cpu_seconds"] > 0


def test_memory_that_children_share_counts_once():
    write_roster({"Cheat": cheat("fork"), "Other": FIRST_MOVE})
    assert gains("--memory", 150, "--isolate") == set()


def test_two_matches_at_once_use_different_cores():
    write_roster({"Cheat": cheat("core"), "Other": cheat("slow")})
    logs = [Path(f"log{number}/job1.log") for number in (1, 2)]
    referees = [start(*competition_words("--isolate", "--log", str(log.parent))) for log in logs]
    wait_until(lambda: all(log.exists() and "got core" in log.read_text() for log in logs))
    cores = {re.search(r"got core (\d+)", log.read_text())[1] for log in logs}
    for referee in referees:
        referee.kill()
        referee.communicate()
    assert len(cores) == min(2, len(os.sched_getaffinity(0)))


@pytest.mark.parametrize("words", [[], ["--isolate"]])
def test_a_warning_says_why_an_engine_does_not_start(words):
    write_roster({"A": "./bot", "B": "./bot", "C": "./link", "D": FIRST_MOVE})
    write("class/A/bot", b"#!/bin/sh\r\n").chmod(0o755)
    shutil.rmtree("class/B")
    Path("class/C/link").symlink_to(shutil.copy("/bin/false", os.getcwd()))
    said = run(*competition_words(*SHORT, *words)).stderr
    assert "carriage return" in said and "there is no folder" in said and "bwrap" not in said
    assert ("outside what an isolated engine can see" in said) == bool(words)


@pytest.mark.parametrize("words", [[], ["--isolate"]])
def test_node_starts_within_512_mb(words):
    write_roster({"Node": "node bot.js", "Other": FIRST_MOVE})
    write("class/Node/bot.js", """require("readline").createInterface(process.stdin).on("line",
        (line) => console.log({ ugi: "option name LegalMoves\\nugiok", isready: "readyok" }[line]
            ?? (line.startsWith("go") ? "bestmove " + line.split(" ").at(-1) : "")));""")
    assert competition(*SHORT, "--memory", 512, *words)["Node"]["forfeits"] == 0


def test_children_die_with_the_referee():
    seconds = f"600.{os.getpid()}"
    write_roster({"Cheat": cheat("child", seconds), "Other": cheat("slow")})

    def has_child():
        return subprocess.run(["pgrep", "-xf", f"sleep {seconds}"], capture_output=True).stdout

    referee = start(*competition_words("--isolate"))
    wait_until(has_child)
    referee.kill()
    referee.communicate()
    wait_until(lambda: not has_child())


def test_a_flood_fills_no_log():
    write_roster({"Cheat": cheat("flood"), "Other": FIRST_MOVE})
    engines = competition("--games", 4, "--max-moves", 60, "--log", "log", "-o", "out.kgn")
    assert [engine["forfeits"] for engine in engines.values()] == [0, 0]
    assert len(games_in("out.kgn")) == 4
    assert Path("log/engine1-Cheat.log").stat().st_size < 100_000
    assert Path("log/job1.log").stat().st_size < 3_000_000


@pytest.mark.parametrize("bwrap, cause", [
    (None, "not installed"), ("#!/bin/sh\necho no namespaces >&2; exit 1", "no namespaces")])
def test_without_bubblewrap_the_match_does_not_start(bwrap, cause):
    write_roster({"A": FIRST_MOVE, "B": FIRST_MOVE})
    if bwrap:
        write("bin/bwrap", bwrap).chmod(0o755)
    done = run(*competition_words("--isolate", "-o", "out.kgn"), code=2, env={"PATH": "bin"})
    assert cause in done.stderr and not Path("out.kgn").exists()
