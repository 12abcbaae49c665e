"""Workbooks, zips, compressed files, folders and named encodings."""

import datetime
import gzip
import resource
import subprocess
import zipfile
from pathlib import Path

import openpyxl
import pytest

from program import KAVADE, ROOT, WON, games_in, json_lines, limited, run, write

INPUTS = ROOT / "tests" / "data" / "inputs"
HEADER = ["Game", "Player1", "Player2", "Result", "Date"]
ROW = ["Teen Goti", "North A", "River A", "1-0", datetime.date(2026, 3, 4)]


def workbook(name, change=None, **tabs):
    """`change` is given the last tab before the workbook is saved."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    if change:
        change(book.worksheets[-1])
    book.save(name)
    return name


def zipped(name, members):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for member, data in members.items():
            archive.writestr(member, data)
    return name


def with_member_changed(source, member, change):
    with zipfile.ZipFile(source) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return zipped("changed" + Path(source).suffix, {**members, member: change(members[member])})


def test_every_tab_is_read_and_a_date_cell_is_a_date():
    games = games_in(workbook("a.xlsx", Notes=[["Bring chalk"]], One=[HEADER, ROW],
                              Two=[[], HEADER, ROW]))
    assert [game["tags"]["Date"] for game in games] == ["2026-03-04"] * 2


def test_a_place_is_a_tab_and_a_cell():
    spoilt = [*ROW[:3], datetime.datetime(2000, 1, 1)]
    workbook("a.xlsx", One=[HEADER, ROW], Two=[[], HEADER, [], spoilt])
    assert "a.xlsx:Two!D4: error: the spreadsheet has turned" in run(
        "validate", "a.xlsx", code=1).stdout
    finding = json_lines(run("validate", "--json", "a.xlsx", code=1).stdout)[0]
    assert (finding["tab"], finding["cell"], finding["line"]) == ("Two", "D4", 4)


def test_a_million_empty_rows_change_nothing():
    empty = (b'<table:table-row table:number-rows-repeated="1048000"><table:table-cell '
             b'table:number-columns-repeated="16384"/></table:table-row></table:table>')
    padded = with_member_changed(INPUTS / "results.ods", "content.xml",
                                 lambda xml: xml.replace(b"</table:table>", empty))
    assert games_in(padded) == games_in(INPUTS / "results.ods")


def test_a_zip_is_its_texts_and_names_what_it_passes_over():
    zipped("a.zip", {"b.txt": WON, "a/a.kgn": WON, "photo.jpg": b"\xff\xd8",
                     "__MACOSX/._b.txt": "x", "more.xlsx": "PK"})
    output = run("validate", "a.zip").stdout
    assert "a.zip/more.xlsx" in output and "[unread-member]" in output
    assert output.endswith("2 games: 2 valid, 0 invalid, 1 warning\n")
    piped = subprocess.run([KAVADE, "validate", "-"], input=Path("a.zip").read_bytes(),
                           capture_output=True, check=True)
    assert piped.stdout.endswith(b"2 valid, 0 invalid, 1 warning\n")


@pytest.mark.optimised_only
@pytest.mark.parametrize("make, limit", [
    (lambda: zipped("a.zip", {"a.txt": bytes(65 << 20)}), "64 MiB of text"),
    (lambda: zipped("a.zip", {f"{n}.jpg": "" for n in range(20_001)}), "20000 members"),
    (lambda: with_member_changed(INPUTS / "results.ods", "content.xml",
                                 lambda xml: xml + b" " * (257 << 20)), "256 MiB unpacked"),
    (lambda: with_member_changed(INPUTS / "results.ods", "content.xml", lambda xml: xml.replace(
        b"<table:table-row ", b'<table:table-row table:number-rows-repeated="999999999" ')),
     "past the limit"),
    (lambda: workbook("a.xlsx", Wide=[[None] * 1000 + ["x"]]), "1000 columns"),
])
def test_past_a_limit_comes_a_refusal_in_little_memory(make, limit):
    done = run("validate", make(), code=1, preexec_fn=limited(resource.RLIMIT_AS, 400 << 20))
    assert limit in done.stdout and "[archive-too-large]" in done.stdout


def test_a_damaged_workbook_says_so():
    whole = (INPUTS / "results.xlsx").read_bytes()
    assert "damaged" in run("validate", write("a.xlsx", whole[:len(whole) // 2]), code=1).stdout
    entity = with_member_changed(INPUTS / "results.ods", "content.xml", lambda xml: xml.replace(
        b"?>", b'?><!DOCTYPE a [<!ENTITY b "c">]>', 1))
    assert "document type" in run("validate", entity, code=1).stdout


def test_a_workbook_is_never_rewritten():
    before = write("a.xlsx", (INPUTS / "results.xlsx").read_bytes()).read_bytes()
    assert "left as it was" in run("fmt", "--write", "a.xlsx").stderr
    assert "only read" in run("convert", "--to", "kgn", "a.xlsx", "-o", "a.xlsx", code=2).stderr
    assert Path("a.xlsx").read_bytes() == before


def test_telegram_s_json_is_refused_by_name():
    write("result.json", '{\n "name": "Desks",\n "type": "private_group",\n "id": 1,\n'
                         ' "messages": []\n}')
    assert "Telegram" in run("validate", "result.json", code=1).stdout


def zstd(*words):
    return subprocess.run(["zstd", *words], input=WON.encode(), capture_output=True,
                          check=True).stdout


@pytest.mark.parametrize("make", [
    lambda: zstd("--long=28"), lambda: zstd("--long=31"),
    lambda: b"\x50\x2a\x4d\x18\1\0\0\0x" + zstd(), lambda: b"\x5f\x2a\x4d\x18\0\0\0\0" + zstd(),
    lambda: gzip.compress(WON.encode()) + bytes(1),
    lambda: gzip.compress(WON.encode()) + bytes(99999),
])
def test_sound_compressed_files_are_read(make):
    assert games_in(write("packed", make())) == games_in(write("plain", WON))


def test_a_folder_says_what_it_passed_over_and_recursive_reads_it():
    for name in ("event/a.kgn", "event/round 2/b.txt", "event/round 2/late/c.kgn",
                 "event/.git/d.kgn"):
        write(name, WON)
    workbook("event/e.xlsx", One=[HEADER, ROW])
    done = run("validate", "event")
    assert "1 file and 1 subfolder in event (1 .xlsx)" in done.stderr and "1 game" in done.stdout
    done = run("validate", "-r", "event")
    assert (done.stderr, done.stdout) == ("", "4 games: 4 valid, 0 invalid, 0 warnings\n")
    write("event/round 2/desk", WON)
    assert "1 with no ending" in run("validate", "-r", "event").stderr


def test_the_entry_list_may_be_in_the_folder():
    write("event/list.txt", "A\nB\nC\nD\n")
    words = ["pair", "-r", "event", "--entries", "event/list.txt", "--game", "teen-goti"]
    run(*words, "-o", "event/1.kgn")
    assert "list.txt" not in run(*words, code=1).stderr


def test_an_encoding_can_be_named():
    write("a.kgn", ('[Site "Москва"]\n' + WON).encode("cp1251"))
    assert games_in("--encoding", "cp1251", "a.kgn")[0]["tags"]["Site"] == "Москва"
    assert run("convert", "--to", "kgn", "a.kgn", code=1).stderr.count("--encoding") == 1
    assert "no-such" in run("validate", "--encoding", "no-such", "a.kgn", code=2).stderr
    assert "Москва" in run("pair", "--game", "teen-goti", "--encoding", "cp1251", "--entries",
                           write("list.txt", "Москва\nТверь\n".encode("cp1251"))).stdout


@pytest.mark.parametrize("name", ["ಕಾವೇರಿ".encode()[:-1], "ಕ".encode() + b"\xe9" + "ವೇ".encode()])
def test_utf_8_with_a_bad_byte_is_never_rewritten_as_latin(name):
    before = write("a.kgn", b'[Player1 "' + name + b'"]\n' + WON.encode()).read_bytes()
    assert "[undecodable]" in run("fmt", "--write", "a.kgn", code=1).stderr
    assert Path("a.kgn").read_bytes() == before
