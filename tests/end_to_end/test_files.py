"""No command loses a user's work, whatever else is happening to the file."""

import os
import resource
import shlex
import subprocess
from pathlib import Path

import pytest

from engines import FIRST_MOVE, match_words, wait_until
from program import KAVADE, WON, WON_CANONICAL, games_in, limited, run, start, write

TALLUKA = '[Game "Talluka"]\n1.c7-c6   {as typed} *\n'


def shell(command):
    script = f"kavade() {{ {shlex.quote(KAVADE)} \"$@\"; }}; {command}"
    return subprocess.run(["bash", "-c", script],
                          text=True, capture_output=True, timeout=60)


def moves_of_games(path):
    return [[action["move"] for action in game["actions"]] for game in games_in(path)]


def type_move(player, move, path):
    player.stdin.write(f"{move} {{seen {player.pid} {move}}}\n")
    player.stdin.flush()
    wait_until(lambda: Path(path).exists() and f"{player.pid} {move}" in Path(path).read_text())


def test_two_plays_and_an_editor_share_one_file():
    first, second = (start("play", "--game", "teen-goti", "-o", "club.kgn") for _ in range(2))
    type_move(first, "b2", "club.kgn")
    type_move(second, "a1", "club.kgn")
    write("club.kgn", (TALLUKA + Path("club.kgn").read_text() + WON).replace("\n", "\r\n"))
    type_move(first, "c3", "club.kgn")
    for player in (first, second):
        assert "Saved in club.kgn" in player.communicate("quit\n")[0]
    assert sorted(moves_of_games("club.kgn")) == [
        ["a1"], ["b2", "a1", "b1", "c3", "b3"], ["b2", "c3"], ["c7-c6"]]
    assert "1.c7-c6   {as typed}" in Path("club.kgn").read_text()


def test_play_names_a_new_file_when_its_own_can_no_longer_take_the_game():
    player = start("play", "--game", "teen-goti", "-o", "club.kgn")
    type_move(player, "b2", "club.kgn")
    write("club.kgn", "%PDF-1.7\n")
    player.communicate("a1\n")
    (kept,) = Path().glob("game-*.kgn")
    assert moves_of_games(kept) == [["b2", "a1"]] and Path("club.kgn").read_text() == "%PDF-1.7\n"


@pytest.mark.parametrize("existed", [True, False])
@pytest.mark.parametrize("words", [["convert", "--to", "kgn"], ["analyse"], ["filter"]],
                         ids=lambda words: words[0])
def test_a_file_that_changes_meanwhile_is_left_and_the_work_is_kept_beside_it(words, existed):
    if existed:
        write("out.kgn", WON)
    os.mkfifo("slow")
    command = start(*words, "slow", "-o", "out.kgn")
    with open("slow", "w") as slow:
        write("out.kgn", WON.replace("b3", "B3"))
        slow.write(WON)
    assert "out.kgn.unsaved-1" in command.communicate()[1] and command.returncode == 2
    assert "B3" in Path("out.kgn").read_text() and len(games_in("out.kgn.unsaved-1")) == 1


@pytest.fixture
def running_match():
    match = start(*match_words("teen-goti", [FIRST_MOVE] * 2, "--games", 10**6, "-o", "m.kgn"))
    wait_until(lambda: Path("m.kgn").exists() and Path("m.kgn").stat().st_size > 0)
    yield match
    match.kill()
    match.wait()


def test_no_command_replaces_a_file_that_a_match_is_writing(running_match):
    for words in (["convert", "m.kgn", "--to", "kgn", "-o"], ["analyse", "m.kgn", "-o"],
                  ["fmt", "--write"], ["play", "--game", "talluka", "-o"]):
        assert "a match is writing m.kgn" in run(*words, "m.kgn", code=2).stderr
    running_match.terminate()
    assert_reports_the_games_in(running_match, "m.kgn")


def assert_reports_the_games_in(match, path):
    report = match.communicate()[0]
    assert f"\n{len(games_in(path))} game" in report


def test_a_match_whose_file_an_editor_replaces_goes_on_in_another(running_match):
    write("edited", WON).rename("m.kgn")
    assert "m.kgn.unsaved-1" in running_match.stderr.readline()
    running_match.terminate()
    assert_reports_the_games_in(running_match, "m.kgn.unsaved-1")
    assert Path("m.kgn").read_text() == WON


@pytest.mark.parametrize("text", [
    b'{"version":1,"event":"Cup","games":[{"game":"talluka","actions":[]}]}',
    b'{"version":1,"games":[{"game":"talluka","actions":[]}],"event":"Cup"}',
    b'[Game "Talluka"] [Site "Caf\x8f"] *', b'[Game "Talluka"] {\x81\x40} *',
    b'\xff\xfe' + '[Game "Talluka"] {'.encode("utf-16-le") + b'\x00\xd8}\x00'])
@pytest.mark.parametrize("words", [["fmt", "--write", "f"], ["filter", "f", "-o", "f"],
                                   ["convert", "--to", "kgn", "f", "-o", "f"]],
                         ids=lambda words: words[0])
def test_a_file_that_was_not_read_whole_is_left_alone(words, text):
    write("f", text)
    assert "left as it was" in run(*words, code=1).stderr and Path("f").read_bytes() == text


def test_what_was_written_is_read_back_before_it_replaces_a_file():
    text = '1. [Game "Teen Goti"] a1 *'
    assert "read back" in run("fmt", "--write", write("f", text), code=1).stderr
    assert Path("f").read_text() == text


@pytest.mark.optimised_only
def test_a_game_is_not_formatted_past_the_limit():
    text = '[Game "Teen Goti"] a1 b1 c1 a3 b3 c3 ' + "a1a2 c3c2 a2a1 c2c3 " * 400_000
    assert "16 MiB" in run("fmt", "--write", write("f", text), code=1).stderr
    assert Path("f").read_text() == text


@pytest.mark.optimised_only
def test_a_page_never_replaces_records():
    write("sheets/one.kgn", WON)
    for source in ("sheets", write("other.kgn", WON)):
        run("convert", source, "--to", "html", "-o", "sheets/one.kgn", code=2)
    assert Path("sheets/one.kgn").read_text() == WON
    for _ in range(2):
        run("convert", "sheets", "--to", "html", "-o", "page.html")


def test_filter_in_place_keeps_what_is_no_game_and_never_empties_the_file():
    write("f", "Round one\n" + WON + "Typed twice\n" + WON + "The end\n")
    assert "no game to write" in run("filter", "f", "--player", "Nobody", "-o", "f", code=1).stderr
    run("filter", "f", "--unique", "-o", "f")
    assert Path("f").read_text() == "Round one\n\n" + WON + "Typed twice\n\nThe end\n\n"


def test_an_empty_name_is_refused():
    for words in (["convert", "-", "--to", "kgn"], ["play", "--game", "talluka"],
                  match_words("talluka", [FIRST_MOVE] * 2)):
        assert "is empty" in run(*words, "-o", "", stdin=WON, code=2).stderr


@pytest.mark.parametrize("name", ["/dev/fd/1", "/dev/stdout", "/proc/self/fd/1", "/dev/fd/3 3>&1"])
def test_a_descriptor_is_written_as_it_was_opened(name):
    write("f", WON), write("log", "earlier\n")
    assert shell(f"kavade convert f --to kgn >> log -o {name}").returncode == 0
    assert Path("log").read_text() == "earlier\n" + WON_CANONICAL


def test_output_is_not_appended_to_its_own_input():
    write("f", WON)
    assert shell("kavade fmt f >> f").returncode == 2 and Path("f").read_text() == WON


@pytest.mark.parametrize("command", ["analyse f -o out", "convert f --to kgn -o out 2>&1"])
@pytest.mark.optimised_only
def test_a_reader_that_stops_early_does_not_cost_the_file(command):
    write("f", ("A title\n" + WON) * 1500)
    shell(f"kavade {command} | true")
    assert len(games_in("out")) == 1500


def test_hard_links_stay_one_file():
    os.link(write("f", WON), "g")
    run("fmt", "--write", "f")
    assert Path("g").read_text() == WON_CANONICAL and sorted(os.listdir()) == ["f", "g"]
    write("f", WON * 200)
    run("fmt", "--write", "f", code=2, preexec_fn=limited(resource.RLIMIT_FSIZE, 12_000))
    assert Path("g").read_text() == WON * 200


def test_an_acl_and_extended_attributes_are_kept():
    os.mkdir("folder")
    write("folder/plain", WON), write("folder/f", WON).chmod(0o640)
    if shell("setfacl -m u:1234:rw folder/f && setfacl -dm u:99:rw folder").returncode != 0:
        pytest.skip("this file system has no ACLs")
    os.setxattr("folder/f", "user.origin", b"desk")
    before = shell("getfacl folder/*").stdout
    run("fmt", "--write", "folder/f", "folder/plain")
    assert shell("getfacl folder/*").stdout == before
    assert os.getxattr("folder/f", "user.origin") == b"desk"
    assert Path("folder/f").read_text() == WON_CANONICAL


def test_the_folder_is_synced_after_the_rename():
    calls = subprocess.run(["strace", "-y", "-e", "trace=fsync,/rename", KAVADE, "fmt", "--write",
                            write("f", WON)], text=True, capture_output=True).stderr
    assert f"<{os.getcwd()}>)" in calls.split("rename")[-1]


@pytest.mark.optimised_only
def test_utf8_needs_no_converter():
    write("f", '[Game "Talluka"] [Site "Café"] *'), write("old", b'[Game "Talluka"] {\xe9} *')
    no_modules = ["strace", "-o", "/dev/null", "-e", "inject=openat:error=ENOENT", "-P",
                  next(Path("/usr/lib").glob("*/gconv/CP1252.so")), KAVADE, "validate", "--strict"]
    assert subprocess.run([*no_modules, "f"]).returncode == 0
    assert subprocess.run([*no_modules, "--encoding", "CP1252", "old"]).returncode == 2
