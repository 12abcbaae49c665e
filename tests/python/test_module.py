import copy
import doctest
import io
import json
import pickle
import random
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import kavade
from engines import built_in, competition, match, match_words
from program import FAULTY, GAMES, RECORDS, ROOT, SAMPLES, WON, json_lines, run, write

MONTE_CARLO = shlex.join([sys.executable, str(SAMPLES / "engines/monte_carlo.py")])


def test_the_manuals_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    pages = (ROOT / "README.md").read_text() + (ROOT / "man/kavade-python.7.md").read_text()
    blocks = re.findall(r"^```pycon\n(.*?)^```", pages, re.M | re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "manual", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert failed == 0 and tried > 15


def test_the_manuals_engine_passes_the_type_checker_and_plays(monkeypatch):
    source, = re.findall(r"^```python\n(.*?)^```", (ROOT / "man/kavade-python.7.md").read_text(),
                         re.M | re.S)
    write("mine.py", source)
    monkeypatch.setenv("MYPYPATH", str(ROOT / "src/python"))
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "mine.py"], check=True)
    done = run(*match_words("talluka", [f"{sys.executable} mine.py", built_in("random")], "--json",
                            "--games", 2, "--depth", 1, "--seed", 1, "--option", "1:Nodes=50"))
    assert json.loads(done.stdout)["engines"][0]["score"] == 1 and "Nodes" not in done.stderr


def test_the_stubs_match_the_extension():
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "--ignore-positional-only",
                    "kavade._core"], check=True)


@pytest.mark.parametrize("path", sorted((RECORDS.parent / "vectors").glob("*positions.jsonl")),
                         ids=lambda path: path.name)
def test_the_vectors_agree(path):
    for vector in json_lines(path.read_text()):
        state = kavade.State(vector["game"], vector["rules"], vector["position"])
        assert {action: str(state.after(action)) for action in state.actions()} == vector["actions"]
        assert (state.result or "*", state.is_over) == (vector["result"], vector["result"] != "*")
        assert sum(state.chances().values()) in (0, 1)
        assert pickle.loads(pickle.dumps(state)) == state == copy.deepcopy(state)
        assert hash(kavade.State(state.game, state.rules, str(state))) == hash(state)


def test_states_differ_by_their_rules_and_draw_themselves():
    assert kavade.State("talluka") != kavade.State("talluka", "rim=closed") != "talluka"
    for game in GAMES:
        assert ElementTree.fromstring(kavade.State(game)._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize("name", ["legal.kgn", "illegal.kgn", "annotated.kgn", "ordinary/utf16.kgn",
                                  "../sheets/turns.csv"])
def test_records_read_as_on_the_command_line(name):
    path = RECORDS / name
    games = list(kavade.read(path))
    findings = json_lines(run("validate", "--json", path, code=None).stdout)[:-1]
    assert [(each.line, each.column, each.code) for game in games for each in game.findings] == [
        (each["line"], each["column"], each["code"]) for each in findings]
    assert "".join(game.to_kgn() for game in games) == run("fmt", path, code=None).stdout
    assert [game.to_json() for game in games if game.is_valid] == run(
        "convert", "--to", "jsonl", path, code=None).stdout.splitlines()
    done = run("adjudicate", "--json", "--illegal", "forfeit", path, code=None)
    rulings = json_lines(done.stdout)
    assert [game.ruling("forfeit").result for game in games] == [each["result"] for each in rulings]


def test_a_game_made_from_anothers_nodes_keeps_their_notes():
    for game in kavade.read(SAMPLES / "annotated/singhasan.kgn"):
        made = kavade.Game(game.start, game.main_line, game.tags)
        assert json.loads(made.to_json())["actions"] == json.loads(game.to_json())["actions"]
        assert made.tags == game.tags


def test_reading_streams():
    file = io.BytesIO(WON.encode() * 100_000)
    assert next(kavade.read(file)).is_valid and file.tell() < 1_000_000


def test_what_is_no_game_is_never_passed_over_in_silence():
    assert list(kavade.parse(" \n")) == []
    assert [game.findings[0].code for game in kavade.parse(b"%PDF-1.7")] == ["not-text"]
    with pytest.warns(UserWarning, match="stray-text"):
        assert len(list(kavade.parse(WON + "The end"))) == 1
    with pytest.raises(kavade.Refusal, match="occupied-point"):
        next(kavade.parse(FAULTY)).to_json()


def test_wrong_use_raises_and_never_crashes():
    class Failing(io.RawIOBase):
        def read(self, size):
            raise OSError("gone")

    state = kavade.State("chowka-bara")
    for attempt, error in [
            (lambda: kavade.State.__new__(kavade.State), TypeError),
            (lambda: object.__new__(kavade.State), TypeError),
            (lambda: kavade.State.after(3, "1:"), TypeError), (lambda: state.after(4.0), TypeError),
            (lambda: state.after("\ud800"), UnicodeError), (lambda: kavade.State(None), TypeError),
            (lambda: state.after(""), kavade.IllegalAction),
            (lambda: state.after("260:"), kavade.IllegalAction),
            (lambda: kavade.State("singhasan", "path=8 offset=9"), kavade.Refusal),
            (lambda: kavade.Game(state, ["1:", "c1-e1"]), kavade.IllegalAction),
            (lambda: kavade.Game(state, [], {"Event": "two\nlines"}), kavade.Refusal),
            (lambda: kavade._core.next_game(next(kavade.parse(WON))._held), ValueError),
            (lambda: kavade._core.kgn(None), ValueError), (lambda: kavade.parse(3), TypeError),
            (lambda: list(kavade.read(Failing())), OSError),
            (lambda: list(kavade.read("missing")), FileNotFoundError)]:
        with pytest.raises(error):
            attempt()
    for _ in range(64):
        state = state.after("4:")
    with pytest.raises(kavade.IllegalAction) as refusal:
        state.after("4:")
    assert pickle.loads(pickle.dumps(refusal.value)).code == "pool-too-large"


def test_damaged_text_gives_games_or_refusals():
    chance = random.Random(1)
    text = (RECORDS / "annotated.kgn").read_bytes()
    for _ in range(200):
        damaged = bytearray(text)
        damaged[chance.randrange(len(text))] = chance.randrange(256)
        games = list(kavade.parse(bytes(damaged) + WON.encode()))
        assert games and all(game.ruling().reason and game.actions is not None for game in games)


@pytest.mark.parametrize("game", GAMES)
def test_a_served_engine_follows_the_protocol(game):
    write("first.py", "import kavade\nkavade.serve(lambda state: state.actions()[0])")
    assert "note" not in run("check-engine", f"{sys.executable} first.py", "--game", game).stdout


def test_an_engines_own_output_stays_off_the_protocol():
    write("noisy.py", """import ctypes, os, subprocess, kavade
print("loading", end="", flush=True)
print("done", end="")
def choose(state):
    print("python", end="")
    os.write(1, b"descriptor")
    ctypes.CDLL(None).dprintf(1, b"library")
    subprocess.run(["printf", "child"])
    return state.actions()[0]
kavade.serve(choose, name="Noisy")""")
    report = match("teen-goti", [f"{sys.executable} noisy.py", built_in("random")], "--depth", 1,
                   "--seed", 1, "--log", "log")
    assert (report["engines"][0]["name"], report["engines"][0]["forfeits"]) == ("Noisy", 0)
    log = " ".join(re.findall(" ! (.*)", Path("log/job1.log").read_text()))
    assert all(word in log for word in ("python", "descriptor", "library", "child"))


@pytest.mark.parametrize("place", ["environment", "PYTHONPATH"])
def test_an_entrant_in_a_sandbox_finds_the_module(place, monkeypatch):
    python = "python3"
    if place == "environment":
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", "env"], check=True)
        shutil.copytree(Path(kavade.__file__).parent,
                        next(Path("env/lib").glob("*/site-packages")) / "kavade")
        monkeypatch.delenv("PYTHONPATH")
        python = "env/bin/python"
    write("first.py", "import kavade\nkavade.serve(lambda state: state.actions()[0])")
    write("roster.csv", f"Name,Command\nA,{python} first.py\nB,{built_in('random')}")
    assert competition("--max-moves", 6)["A"]["forfeits"] == 0


def test_the_sample_engine_beats_random():
    report = match("teen-goti", [MONTE_CARLO, built_in("random")], "--games", 30, "--depth", 1,
                   "--seed", 1)
    assert report["engines"][0]["score"] > 0.7 and report["engines"][0]["forfeits"] == 0


def test_workbooks_zips_and_doubts_reach_python():
    inputs = ROOT / "tests/data/inputs"
    for name in ("two-tabs.xlsx", "results.ods", "chat-export.zip"):
        assert [game.result for game in kavade.read(inputs / name)] == [
            game["result"] for game in json_lines(
                run("convert", "--to", "jsonl", inputs / name).stdout)]
    (game,) = kavade.read(inputs / "colour-or-name.csv")
    assert [(doubt.line, doubt.code) for doubt in game.doubts] == [(2, "unclear-winner")]


def test_an_encoding_can_be_named():
    data = ('[Site "Москва"]\n' + WON).encode("cp1251")
    assert next(kavade.parse(data, encoding="cp1251")).tags["Site"] == "Москва"
    assert [(each.code, each.severity) for each in next(kavade.parse(data)).findings] == [
        ("undecodable", "error")]
    with pytest.raises(kavade.Refusal, match="no-such"):
        next(kavade.parse(data, encoding="no-such"))


def test_a_seat_can_leave():
    start = kavade.State("chowka-bara", "players=3")
    game = kavade.Game(start, ["out2", "3:", "out1"])
    assert (game.actions, game.result) == (["out2", "3:", "out1"], "1-0-2")
    assert "out2" not in start.actions() and str(start.after("out2")).endswith(" - - 2")
