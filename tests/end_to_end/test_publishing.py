"""Nothing private reaches an output that is made to be passed round."""

import base64
import gzip
import json
import re
import zlib
from pathlib import Path

import pytest

from canary import EMAIL, LIST, PHONE, PLAY, WORD, canaries_in, inputs_with_canaries
from engines import built_in, match
from event import sheet
from program import GAMES, SAMPLES, games_in, json_lines, run, write


def games_of(page):
    return json.loads(re.search(r'(?s)id="stored-games">(.*?)</script>', page)[1])


def published(text, *words, code=0):
    return "".join(games_of(run("convert", "-", "--to", "html", *words, stdin=text,
                                code=code).stdout))


def test_the_search_sees_into_packed_parts():
    text = f"some words round {PHONE}, enough of them to fill a long line of base64".encode()
    for packed in (text, gzip.compress(text), zlib.compress(text)[2:-4]):
        assert canaries_in(f"<p>{base64.urlsafe_b64encode(packed).decode()}</p>") == {PHONE}


@pytest.mark.parametrize("is_faulty", [False, True], ids=["valid", "faulty"])
@pytest.mark.parametrize("game", GAMES)
def test_no_published_output_holds_a_private_value(game, is_faulty):
    files = inputs_with_canaries(game, is_faulty)
    # The working files keep all, and are published in their turn.
    files.append(write("all.kgn", run("convert", *files, "--to", "kgn", code=None).stdout))
    files.append(write("all.json", run("convert", *files, "--to", "json", code=None).stdout))
    assert len(canaries_in(files[-2].read_text())) >= 5
    entries = ["--entries", write("list.csv", LIST)]
    for words in (["convert", "--to", "html"], ["convert", "--to", "booklet"],
                  ["standings", "--html", *entries], ["standings", "--csv", *entries],
                  ["standings", "--excel", *entries], ["pair", "--round", 1, "--html", *entries]):
        output = run(*words, *files, code=None).stdout
        assert "North A" in output and canaries_in(output) == set(), words
    assert canaries_in(run("pair", "--html", "--game", game, *entries).stdout) == set()


def test_a_faulty_json_game_keeps_its_error_and_nothing_private():
    (game,) = games_in("-", stdin=sheet("AB", "*", "", "b2 a1", Phone=PHONE))
    game["actions"][1]["move"] = "b2"
    text = published(json.dumps(game), code=1)
    assert PHONE not in text
    assert "[occupied-point]" in run("validate", "-", stdin=text, code=1).stdout


def test_a_published_game_keeps_its_errors_and_the_play_after_them():
    def codes(text):
        findings = json_lines(run("validate", "--json", "-", stdin=text, code=1).stdout)[:-1]
        return [each["code"] for each in findings if each["severity"] == "error"]

    mistakes = (SAMPLES / "mistakes.kgn").read_text()
    assert codes(published(mistakes, code=1)) == codes(mistakes)
    for name, legal, illegal in PLAY.values():
        play = f"{legal} {illegal} {{a note}} 10.4,4,8,4,2:c1-e1?! (9... pass out3) 1/2-1/2".strip()
        assert play in published(f'[Game "{name}"]\n{play}\n', code=1)


def test_a_matchs_pages_hold_no_command_seed_or_added_tag():
    match("singhasan", [built_in("greedy"), built_in("random")], "--games", 2, "--seed", PHONE,
          "--depth", 1, "--name", "G", "--name", "R", "-o", "games.kgn")
    added = f'[Mail "{EMAIL}"]\n[Ruling "1-0 {WORD}"]\n'
    text = Path("games.kgn").read_text().replace("[Round", added + "[Round")
    for words in (["convert", "--to", "html"], ["score", "--html"]):
        page = run(*words, "-", stdin=text).stdout
        assert canaries_in(page) == set() and not re.search("Seed|--level", "".join(games_of(page)))


def test_a_matchs_pages_hold_nothing_of_a_nameless_engine_that_crashes():
    script = ("while read -r line; do case $line in ugi) echo ugiok;; isready) echo readyok;; "
              f"go*) echo {WORD} >&2; exit 3;; esac; done")
    match("teen-goti", [f"sh {write('engine.sh', script)} {EMAIL}", built_in("random")],
          "--games", 2, "-o", "games.kgn")
    assert len(canaries_in(Path("games.kgn").read_text())) == 2
    for words in (["convert", "--to", "html"], ["score", "--html"], ["standings", "--html"]):
        assert canaries_in(run(*words, "games.kgn").stdout) == set()


def test_a_puzzle_does_not_name_the_file_that_it_came_from():
    chat = write(f"Chat with {PHONE}.txt", '[Game "Teen Goti"] a1 b2 c1 a3 *')
    puzzles = run("puzzles", chat).stdout
    assert PHONE in puzzles
    for form in ("html", "booklet"):
        page = run("convert", "-", "--to", form, stdin=puzzles).stdout
        assert PHONE not in page and "game 1, turn" in page


@pytest.mark.parametrize("form", ["html", "booklet"])
def test_what_is_left_out_is_named_and_can_be_shown(form):
    write("form.csv", "Game,Player1,Player2,Result,Ruling,School,House,Age (years),Phone\n"
                      f"Teen Goti,A,B,1-0,0-1 came late,Hill school,Banyan,twelve,{PHONE}\n")
    done = run("convert", "form.csv", "--to", form)
    assert "not published: Age years, House, Phone and Reasons;" in done.stderr
    assert not re.search("Banyan|twelve|came late", done.stdout)
    assert ("Hill school" in done.stdout) == (form == "html")
    done = run("convert", "form.csv", "--to", form, "--show", "age (years), reasons")
    assert "not published: House and Phone;" in done.stderr
    assert "twelve" in done.stdout and "came late" in done.stdout and PHONE not in done.stdout
    done = run("convert", "form.csv", "--to", "kgn", "--show", "Age", code=2)
    assert "--show needs" in done.stderr


@pytest.mark.parametrize("form", ["--html", "--csv", "--excel"])
def test_standings_publish_one_affiliation_and_the_columns_that_are_named(form):
    write("list.csv", "Name,School,House,Age,Class\nA,Hill school,Banyan,twelve,sixth\nB,,,,\n")

    def shown(*words):
        done = run("standings", "-", form, "--entries", "list.csv", *words,
                   stdin=sheet("AB", "1-0"))
        return set(re.findall("Hill school|Banyan|twelve|sixth", done.stdout)), done.stderr

    cells, message = shown()
    assert cells == {"Hill school"} and "not published: Age, Class and House;" in message
    assert shown("--by", "Age", "--teams", "House")[0] == {"Hill school", "Banyan", "twelve"}
    assert shown("--show", "Class")[0] == {"Hill school", "sixth"}


@pytest.mark.parametrize("line", [
    f"Result: {PHONE}", f"Result: 0-1 {WORD} {PHONE}", f"Ruling: 0-1 late ; {WORD}",
    f"Ruling: 0-1 {{{WORD}}}", f"Termination: {WORD} was ill", f"Absent: B {WORD}",
    f"Winner: A ({WORD})", f"25/12/2026, 10:42 - Parent: 1. b2 ; {WORD}"])
@pytest.mark.parametrize("form", ["html", "booklet"])
def test_a_note_in_a_tag_or_beside_another_senders_move_is_not_published(line, form):
    text = f"25/12/2026, 10:41 - Desk: Teen Goti\nGreen: A\nRed: B\n{line}\n2. a1\n"
    page = run("convert", "-", "--to", form, stdin=text.replace("2. a1", "a1"), code=None).stdout
    assert "Teen Goti" in page and canaries_in(page) == set()
