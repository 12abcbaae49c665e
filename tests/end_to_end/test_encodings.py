"""A file's encoding is that of its byte-order mark, or the one that is named, or UTF-8."""

from pathlib import Path

import pytest

from program import WON, games_in, json_lines, run, write


def at_site(site):
    return f'[Site "{site}"]\n{WON}'


@pytest.mark.parametrize("encoding, site", [("cp1252", "Café"), ("cp1251", "Москва"),
                                            ("shift_jis", "東京"), ("cp1255", "חיפה")])
def test_other_bytes_are_an_error_until_the_encoding_is_named(encoding, site):
    before = write("a.kgn", (WON + at_site(site) + WON).encode(encoding)).read_bytes()
    finding, _ = json_lines(run("validate", "--json", "a.kgn", code=1).stdout)
    assert [finding[key] for key in ("code", "severity", "line")] == ["undecodable", "error", 6]
    assert all(words in finding["message"] for words in ("CSV UTF-8", "--encoding", "WINDOWS-1252"))
    assert len(games_in("a.kgn", code=1)) == 2
    assert "left as it was" in run("fmt", "--write", "a.kgn", code=1).stderr
    assert Path("a.kgn").read_bytes() == before
    assert games_in("--encoding", encoding, "a.kgn")[1]["tags"]["Site"] == site


@pytest.mark.parametrize("text", [
    at_site("Café"), f"Café open\n\n{WON}", f"{WON}\n; Café\n", f"% Café\n{WON}",
    f"{WON}\nCafé\n\n{WON}", WON.replace("1. ", "{Café} 1. ")])
def test_fmt_fails_for_a_byte_that_it_cannot_read_and_keeps_the_file(text):
    before = write("a.kgn", text.encode("cp1252")).read_bytes()
    for words in (["fmt"], ["fmt", "--check"], ["fmt", "--write"],
                  ["convert", "--to", "kgn", "-o", "a.kgn"]):
        assert "[undecodable]" in run(*words, "a.kgn", code=1).stderr
        assert Path("a.kgn").read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_mark_outranks_the_flag(encoding):
    write("a.kgn", ("\ufeff" + at_site("ಕಾವೇರಿ")).encode(encoding))
    assert games_in("--encoding", "cp1251", "a.kgn")[0]["tags"]["Site"] == "ಕಾವೇರಿ"


def test_utf_16_with_no_mark_needs_its_name():
    write("a.kgn", WON.encode("utf-16-le"))
    assert "--encoding UTF-16LE" in run("validate", "a.kgn", code=1).stdout
    run("validate", "--encoding", "UTF-16LE", "a.kgn")


def test_a_file_does_not_change_its_encoding_on_the_way():
    write("a.kgn", WON.encode() + WON.encode("utf-16"))
    assert "[undecodable]" in run("validate", "a.kgn", code=1).stdout


def test_a_letter_that_is_held_back_for_its_accent_is_not_lost():
    write("l.txt", "דן\nרות".encode("cp1255"))
    assert '"רות"' in run("pair", "--game", "teen-goti", "--entries", "l.txt",
                          "--encoding", "cp1255").stdout


def test_a_list_is_refused_at_the_place():
    write("l.csv", "Name\nAsha\nRené\n".encode("cp1252"))
    assert "l.csv:3:4: " in run("pair", "--game", "teen-goti", "--entries", "l.csv", code=2).stderr
