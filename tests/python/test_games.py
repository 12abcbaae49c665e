"""Reading from every kind of source, and copying and editing the games that come."""

import copy
import gc
import gzip
import io
import json
import multiprocessing
import pickle
import shutil
import subprocess
import sys
import tarfile
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import kavade
from program import FAULTY, RECORDS, ROOT, WON, write


def numbered(count):
    return "".join(f'[Board "{number}"]\n{WON}' for number in range(1, count + 1))


def outcome(attempt):
    try:
        return attempt()
    except kavade.Refusal as refusal:
        return refusal.code


def all_of(game):
    return (game.file, game.number, game.tags, game.result, game.findings, game.start,
            game.main_line, game.comments, game.ruling(), game.ruling("forfeit"),
            outcome(game.to_kgn), outcome(game.to_json))


def test_folders_and_compressed_files_are_read():
    write("club/a.kgn", WON * 2)
    write("club/old/b.kgn.gz", gzip.compress(WON.encode()))
    subprocess.run(["zstd", "-q", "club/a.kgn", "-o", "club/old/c.kgn.zst"], check=True)
    assert [(Path(game.file).name, game.number, game.result)
            for game in kavade.read("club", recursive=True)] == [
        ("a.kgn", 1, "1-0"), ("a.kgn", 2, "1-0"), ("b.kgn.gz", 1, "1-0"),
        ("c.kgn.zst", 1, "1-0"), ("c.kgn.zst", 2, "1-0")]
    with pytest.warns(UserWarning, match="1 subfolder.*recursive=True"):
        assert len(list(kavade.read(Path("club")))) == 2
    with pytest.warns(UserWarning), pytest.raises(OSError, match="club/old has no .kgn files"):
        next(kavade.read("club/old"))


@pytest.mark.parametrize("mode", ["r", "rb"])
def test_reading_an_open_file_again_goes_on_from_the_next_game(mode):
    with open(write("many.kgn", numbered(5000)), mode) as file:
        assert [next(kavade.read(file)).tags["Board"] for _ in range(3)] == ["1", "2", "3"]
        with pytest.raises(ValueError, match="partly read"):
            next(kavade.read(file, game="talluka"))
        assert [game.number for game in kavade.read(file)] == list(range(4, 5001))
        assert list(kavade.read(file)) == []
        for _ in range(2):
            file.seek(0)
            assert next(kavade.read(file)).tags["Board"] == "1"


def test_a_read_that_was_interrupted_does_not_go_on_in_silence():
    class Interrupted(io.StringIO):
        is_due = True

        def read(self, size=-1):
            piece = super().read(size)
            if self.tell() > 200_000 and self.is_due:
                self.is_due = False
                raise KeyboardInterrupt
            return piece

    file = Interrupted(numbered(5000))
    with pytest.raises(KeyboardInterrupt):
        list(kavade.read(file))
    with pytest.raises(ValueError, match="interrupted"):
        next(kavade.read(file))
    file.seek(0)
    assert len(list(kavade.read(file))) == 5000


def test_threads_that_share_a_file_get_each_game_once():
    path = write("many.kgn", numbered(2000))
    for _ in range(10):
        with open(path) as file, ThreadPoolExecutor(4) as pool:
            numbers = pool.map(lambda _: next(kavade.read(file)).number, range(200))
            assert sorted(numbers) == list(range(1, 201))


def test_a_game_is_made_of_ids_and_its_copy_has_its_own_tags():
    game = kavade.Game(kavade.State("teen-goti"), [4, "a1", 1], {"Event": "Meet"})
    assert game.actions == ["b2", "a1", "b1"]
    copy.copy(game).tags["Event"] = "Another"
    assert game.tags["Event"] == "Meet"


def test_a_file_that_is_partly_read_is_not_kept_alive():
    file = io.StringIO(numbered(3))
    next(kavade.read(file))
    reference = weakref.ref(file)
    del file
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy,
                                   lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_the_same_game(clone):
    def games():
        yield from kavade.read(RECORDS / "annotated.kgn")
        yield from kavade.read(ROOT / "samples/mistakes.kgn")
        for text in [b"%PDF-1.7", "b2 b2", '{"actions": [{"move": "b2"}, {"move": "b2"}]}']:
            yield from kavade.parse(text, game="teen-goti")

    for game, original in zip(games(), games()):
        assert all_of(clone(clone(game))) == all_of(original)


def test_games_pass_between_processes():
    games = list(kavade.parse(numbered(2)))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [game.to_kgn() for game in pool.map(kavade.analyse, games)] == [
            kavade.analyse(game).to_kgn() for game in games]


def test_edited_tags_are_written():
    game, = kavade.parse('[Site "Hall"] [Board "1"] {First.} b2 a1! (a2) * {Last.}', "teen-goti")
    del game.tags["Site"]
    game.tags.update(Board="2", Event='A "cup"', Result="0-1", Termination="resignation")
    for text in game.to_kgn(), game.to_json(), copy.deepcopy(game).to_kgn():
        again, = kavade.parse(text)
        assert (again.tags, again.main_line) == (game.tags, game.main_line)
        assert (again.comments, again.closing_comments) == (["First."], ["Last."])
    assert json.loads(kavade.analyse(game).to_json())["tags"]["Board"] == "2"


def test_a_faulty_game_keeps_its_moves_as_typed_under_edited_tags():
    game, = kavade.parse('[Site "Hall"]\n' + FAULTY)
    del game.tags["Site"]
    game.tags["Event"] = "Cup"
    assert next(kavade.parse(game.to_kgn())).tags == game.tags
    assert "2.b2 {twice}" in game.to_kgn()
    game.tags["]"] = "x"
    with pytest.raises(kavade.Refusal, match="bad-tag"):
        game.to_kgn()


@pytest.mark.parametrize("name, value, error, words", [
    ("Result", "0-1", kavade.Refusal, "1-0"), ("Rules", "centre=barred", kavade.Refusal, "b2"),
    ("Event", "two\nlines", kavade.Refusal, "one line"), ("Round", 3, TypeError, "'Round': 3")])
def test_an_edit_that_would_spoil_the_record_is_refused(name, value, error, words):
    game, = kavade.parse(WON)
    game.tags[name] = value
    for attempt in game.to_kgn, game.to_json:
        with pytest.raises(error, match=words):
            attempt()


def test_the_source_distribution_can_be_configured_by_itself():
    """A whole build would take minutes, but CMake already fails for a source that is missing."""
    ignore = shutil.ignore_patterns("build", "dist", "*.egg-info", "page")
    for folder in "src", "grammar":
        shutil.copytree(ROOT / folder, Path("tree", folder), ignore=ignore)
    shutil.copy(ROOT / "CMakeLists.txt", "tree")
    subprocess.run([sys.executable, "-c", "import setuptools.build_meta as backend;"
                    "backend.build_sdist('../../..')"], cwd="tree/src/python", check=True)
    with tarfile.open(next(Path().glob("kavade-*.tar.gz"))) as archive:
        archive.extractall("unpacked")
    native, = Path("unpacked").glob("*/native")
    needed = [path.relative_to("tree") for path in Path("tree").rglob("*")
              if path.suffix in (".cpp", ".hpp", ".def", ".bin") and "cli" not in path.parts]
    assert len(needed) > 100 and [path for path in needed if not (native / path).exists()] == []
    subprocess.run(["cmake", "-S", native, "-B", "build", "-DKAVADE_PROGRAM=OFF"], check=True)
