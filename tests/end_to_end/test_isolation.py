"""Entrants that cheat or hog gain nothing, and harm no other. Where a trick can be tried without
isolation, it is, to show that the test would notice it."""

import json
import os
import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from engines import (FIRST_MOVE, built_in, cheat, competition, competition_words, match,
                     wait_until, write_roster)
from program import KAVADE, games_in, run, start, write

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
        assert len(gains("-o", "out.kgn", "--no-isolate")) == len(secrets) + 4
        os.remove("out.kgn")
        assert gains("-o", "out.kgn") == set()


def test_an_engine_remembers_nothing_of_its_last_game(monkeypatch):
    monkeypatch.setenv("TMPDIR", os.getcwd())
    write_roster({"Cheat": cheat("remember"), "Other": FIRST_MOVE})
    assert gains("--no-isolate") == {"got its notes back"}
    assert gains() == set()


@pytest.mark.parametrize("how, notebook, gains_some", [
    ("roster", True, False), ("engine", False, False), ("engine", True, True)])
def test_an_engine_never_meets_throws_that_it_remembers(how, notebook, gains_some, monkeypatch):
    """A notebook outside a sandbox shows that the engine would know the throws if it met them."""
    monkeypatch.setenv("TMPDIR", os.getcwd())
    command = cheat("recall", *["$TMPDIR/notebook"] * notebook)
    write_roster({"Cheat": command, "Other": FIRST_MOVE})
    shutil.copy("class/Cheat/cheat.py", ".")
    words = ["--games", 6, "--depth", 1, "--seed", 3, "--log", "log"]
    if how == "roster":
        report = match("singhasan", [], "--roster", "roster.csv", *words)
    else:
        report = match("singhasan", [command, FIRST_MOVE], *words)
    assert report["terminations"] == {"normal": 6}
    assert ("got throws" in Path("log/job1.log").read_text()) == gains_some


def test_an_engine_cannot_think_on_its_rivals_time():
    write_roster({"Cheat": cheat("ponder"), "Other": cheat("slow")})
    assert gains("--seed", 5) == set()


@pytest.mark.parametrize("trick", ["fill", "cores"])
def test_an_engine_has_one_core_and_little_scratch(trick, monkeypatch):
    monkeypatch.setenv("TMPDIR", os.getcwd())
    write_roster({"Cheat": cheat(trick), "Other": FIRST_MOVE})
    assert gains("--no-isolate") or len(os.sched_getaffinity(0)) == 1
    assert gains() == set()


@pytest.mark.parametrize("trick, words, cause", [
    ("hog", ["--no-isolate", "--memory", 100], "100 MB of memory"),
    ("hog", ["--memory", 100], "100 MB of memory"), ("big-hog", [], "1024 MB of memory"),
    ("hog-by-children", ["--memory", 100], "100 MB of memory"),
    ("multiply", ["--no-memory"], "100 processes")])
def test_a_hog_forfeits_and_the_record_says_why(trick, words, cause):
    write_roster({"Cheat": cheat(trick), "Other": cheat("none")})
    engines = competition("--games", 2, *words, "-o", "out.kgn")
    assert (engines["Cheat"]["forfeits_by"], engines["Other"]["forfeits"]) == ({"crash": 2}, 0)
    assert Path("out.kgn").read_text().count(cause) == 2
    assert 1 < engines["Other"]["peak_mb"] < 100 and engines["Other"]["cpu_seconds"] > 0


def test_memory_that_children_share_counts_once():
    write_roster({"Cheat": cheat("fork"), "Other": FIRST_MOVE})
    assert gains("--memory", 150) == set()


def test_two_matches_at_once_use_different_cores():
    """Claims on cores are shared within a network namespace. The two matches get one to themselves,
    as another test's match could hold a core and leave them both the other."""
    write_roster({"Cheat": cheat("core"), "Other": cheat("slow")})
    logs = [Path(f"log{number}/job1.log") for number in (1, 2)]
    both = " & ".join(
        shlex.join(map(str, [KAVADE, *competition_words("--log", log.parent)])) for log in logs)
    with subprocess.Popen(["unshare", "--map-current-user", "--net", "sh", "-c", both],
                          start_new_session=True) as referees:
        try:
            wait_until(lambda: all(log.exists() and "got core" in log.read_text() for log in logs))
        finally:
            os.killpg(referees.pid, signal.SIGKILL)
    cores = {re.search(r"got core (\d+)", log.read_text())[1] for log in logs}
    assert len(cores) == min(2, len(os.sched_getaffinity(0)))


@pytest.mark.parametrize("words", [[], ["--no-isolate"]])
def test_a_warning_says_why_an_engine_does_not_start(words):
    write_roster({"A": "./bot", "B": "./bot", "C": "./link", "D": FIRST_MOVE})
    write("class/A/bot", b"#!/bin/sh\r\n").chmod(0o755)
    shutil.rmtree("class/B")
    Path("class/C/link").symlink_to(shutil.copy("/bin/false", os.getcwd()))
    said = run(*competition_words(*SHORT, *words)).stderr
    assert "carriage return" in said and "there is no folder" in said and "bwrap" not in said
    assert ("outside what an isolated engine can see" in said) == (not words)


@pytest.mark.parametrize("words", [[], ["--no-isolate"]])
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

    referee = start(*competition_words())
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
    (None, "not installed.*apt install bubblewrap"),
    ("#!/bin/sh\necho no namespaces >&2; exit 1", "no namespaces.*apparmor_restrict")])
def test_without_bubblewrap_the_match_does_not_start(bwrap, cause):
    write_roster({"A": FIRST_MOVE, "B": FIRST_MOVE})
    if bwrap:
        write("bin/bwrap", bwrap).chmod(0o755)
    done = run(*competition_words("-o", "out.kgn"), code=2, env={"PATH": "bin"})
    assert re.search(cause + ".*--no-isolate", done.stderr, re.S) and not Path("out.kgn").exists()


def test_the_command_that_replays_a_forfeit_runs_in_the_sandbox(monkeypatch):
    monkeypatch.setenv("SECRET", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        write_roster({"Cheat": cheat("peek-and-crash", server.getsockname()[1], os.getpid(),
                                     f"path:{Path('roster.csv').absolute()}"), "Other": FIRST_MOVE})

        def replayed(*words):
            shutil.rmtree("log", ignore_errors=True)
            competition(*SHORT, *words)
            log = Path("log/engine1-Cheat.log").read_text()
            return subprocess.run(re.search("-- to replay it: (.*)", log)[1], shell=True, text=True,
                                  capture_output=True).stderr

        inside, outside = replayed(), replayed("--no-isolate")
    assert "RuntimeError" in inside and (inside.count("got "), outside.count("got ")) == (0, 5)


@pytest.mark.parametrize("command, is_active, python", [
    ("../../env/bin/python bot.py", False, "system"), ("python3 bot.py", True, "system"),
    ("./bot.py", True, "system"), ("./by-name.py", False, "system"),
    ("../../env/bin/python bot.py", False, "own")])
def test_a_python_virtual_environment_works(command, is_active, python, monkeypatch):
    base = Path(sys.executable).resolve()
    if python == "own":
        # A Python outside the system's folders, as pyenv, uv and conda install it.
        shutil.copytree(Path(os.__file__).parent, Path("own/lib", base.name), symlinks=True,
                        ignore=shutil.ignore_patterns("test", "config-*", "__pycache__"))
        Path("own/bin").mkdir()
        base = shutil.copy(base, "own/bin/python3")
    subprocess.run([base, "-m", "venv", "--without-pip", "env"], check=True)
    write("env/notes.txt", "")
    write_roster({"Cheat": f"{command} read path:{Path('env/notes.txt').absolute()}",
                  "Other": FIRST_MOVE})
    shutil.move("class/Cheat/cheat.py", next(Path("env/lib").glob("*/site-packages")))
    write("class/Cheat/bot.py", "#!/usr/bin/env python3\nimport cheat").chmod(0o755)
    write("class/Cheat/by-name.py", f"#!{os.getcwd()}/env/bin/python\nimport cheat").chmod(0o755)
    if is_active:
        monkeypatch.setenv("PATH", os.path.abspath("env/bin"), prepend=os.pathsep)
    assert gains() == set()


def test_an_entrants_own_environment_reveals_no_other_folder():
    secret = write("private/bin/answers.txt", "").absolute()
    write_roster({"Cheat": f"env/bin/bot read path:{secret}", "Other": FIRST_MOVE})
    write("class/Cheat/env/pyvenv.cfg", f"home = {secret.parent}\n")
    write("class/Cheat/env/bin/bot", '#!/bin/sh\nexec /usr/bin/python3 cheat.py "$@"').chmod(0o755)
    Path("class/Cheat/env/bin/python3").symlink_to(secret)
    assert gains() == set() != gains("--no-isolate")


@pytest.mark.optimised_only
def test_the_exact_engine_reads_its_table():
    game = ["--game", "singhasan", "--rules", "path=8"]
    write_roster({"Exact": built_in("exact"), "Other": FIRST_MOVE})
    words = ["match", *game, "--roster", "roster.csv", "--json"]
    assert re.search("warning: Exact will forfeit.*needs a table", run(*words).stderr)
    run("solve", *game)
    assert json.loads(run(*words).stdout)["terminations"] == {"normal": 2}
