"""A workbook is read as the person who opens it sees it."""

import datetime
import os
import random
import struct
import zipfile
import zlib

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from event import players_of, tags_of
from program import ROOT, games_in, json_lines, run, write
from test_archives import workbook

WORKBOOKS = ROOT / "tests" / "data" / "workbooks"
HEADER = ["Game", "Player1", "Player2", "Result"]
ROW = ["Teen Goti", "North A", "River A", "1-0"]
PAIR = ["pair", "--game", "teen-goti", "--entries"]


def findings_in(path):
    findings = json_lines(run("validate", "--json", path, code=None).stdout)[:-1]
    return [(each.get("cell"), each["code"]) for each in findings]


def tags_in(path):
    return [game["tags"] for game in games_in(path, code=None)]


@pytest.mark.parametrize("answer", json_lines((WORKBOOKS / "answers.jsonl").read_text()),
                         ids=lambda answer: answer["file"])
def test_each_workbook_gets_its_answer(answer):
    """`points` are the right standings, `tags` are the game's, and `entrants` are whom round 1
    pairs. `stop` says that a doubt stops the job. `refuse` is in the message of a refusal, and
    `is_list` says that the file is an entry list."""
    path = WORKBOOKS / answer["file"]
    if "entrants" in answer:
        paired = [name for tags in tags_of(run(*PAIR, path).stdout) for name in players_of(tags)]
        assert sorted(paired) == answer["entrants"]
    elif "refuse" in answer:
        done = run(*PAIR, path, code=2) if answer.get("is_list") else run("standings", path, code=1)
        assert answer["refuse"] in done.stderr.replace(answer["file"], "")
    elif "tags" in answer:
        assert answer["tags"].items() <= tags_in(path)[0].items()
    else:
        (table,) = json_lines(run("standings", "--json", path, code=int("stop" in answer)).stdout)
        points = {row["name"]: row["points"] for row in table["players"]}
        assert table["doubts"] if "stop" in answer else points == answer["points"]
        assert not points.keys() & {"#N/A", "?????"}


@pytest.mark.parametrize("name", ["libreoffice.ods", "libreoffice.xlsx"])
def test_what_libreoffice_saved(name):
    """Row 2 has a note and a shape, and its Game is merged over another in row 3. Row 4 is hidden,
    row 5 is struck by a named style, and row 6 in one word. Its dates count from 1904."""
    path = WORKBOOKS / name
    assert findings_in(path) == [("A4", "hidden-row"), ("A5", "hidden-row"), ("A6", "hidden-row"),
                                 ("C7", "bad-cell"), (None, "unread-member")]
    first, second, *rest = games_in(path, code=1)
    assert first["tags"] == {"Player1": "ಕಾವೇರಿ", "Player2": "Neem club", "Date": "2026-11-14",
                             "Time taken": "30:00:00", "Checked": "TRUE", "Sum": "3"}
    assert (second["game"], second["tags"]["Player1"], len(rest)) == ("teen-goti", "Palm club", 3)


def random_value(dice):
    """Returns a cell's value, and its number format if it needs one."""
    day = datetime.datetime(dice.choice([1905, 1999, 2026, 9999]), 1, 1)
    day += datetime.timedelta(days=dice.randrange(365))
    time = datetime.timedelta(seconds=dice.randrange(1, 86400))
    pieces = ["North", "ಕಾವೇರಿ", "é", "😀", " ", ",", ";", "a\nb", '"a"', "<b>", "&amp;", "_x", "07"]
    return dice.choice([
        (None, None),
        (dice.random() < 0.5, None),
        (dice.randint(-10**12, 10**12), dice.choice([None, "#,##0", '0 "days"', "[Red]0", r"0\h"])),
        (dice.uniform(-1, 1) * 10**dice.randint(-9, 20), dice.choice([None, "0.00E+00"])),
        (day, dice.choice(["mm-dd-yy", "d mmm yyyy", "[$-4009]dddd", "mmmm"])),
        (day + time, dice.choice([None, "m/d/yy h:mm"])),
        ((day + time).time(), dice.choice([None, "h:mm AM/PM", "mm:ss"])),
        (time * dice.randint(1, 99), dice.choice([None, "[h]:mm:ss"])),
        ("A" + "".join(dice.choices(pieces, k=dice.randrange(5))) + "z", None),
    ])


def text_of(value):
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    if isinstance(value, datetime.datetime):
        rounded = value + datetime.timedelta(milliseconds=500)
        return rounded.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, (int, float)) else str(value).replace("\n", " ")


def write_random_workbook(dice, path):
    book = openpyxl.Workbook(iso_dates=dice.random() < 0.3)
    if dice.random() < 0.5:
        book.epoch = CALENDAR_MAC_1904
    for tab in [book.active, *(book.create_sheet(f"Day {day}") for day in range(2))]:
        if tab is not book.active:
            tab.sheet_state = dice.choice(["visible", "visible", "hidden", "veryHidden"])
        row, left = dice.randint(1, 9), dice.randint(1, 30)
        headings = HEADER + [f"Extra {letter}" for letter in "ABCDEFGH"[:dice.randint(1, 8)]]
        for column, heading in enumerate(headings, left):
            tab.cell(row, column, heading)
        for _ in range(dice.randint(1, 12)):
            row += dice.choice([1, 1, 1, 4])
            values = [(value, None) for value in ROW] + [random_value(dice) for _ in headings[4:]]
            tab.row_dimensions[row].hidden = dice.random() < 0.1
            for column, (value, number_format) in enumerate(values, left):
                cell = tab.cell(row, column, value)
                cell.number_format = number_format or cell.number_format
                cell.font = Font(strike=dice.random() < 0.02, bold=dice.random() < 0.2)
    book.save(path)


@pytest.mark.parametrize("seed", range(20 * int(os.environ.get("KAVADE_CASES", 1))))
def test_a_random_workbook_has_the_cells_that_openpyxl_reads(seed):
    write_random_workbook(random.Random(seed), "a.xlsx")
    games, findings = [], []
    for tab in openpyxl.load_workbook("a.xlsx"):
        if tab.sheet_state != "visible":
            findings.append((None, "unread-member"))
            continue
        header, *rows = filter(None, ([cell for cell in row if cell.value is not None]
                                      for row in tab.iter_rows()))
        headings = {cell.column: cell.value for cell in header if cell.value[0] in "PE"}
        for row in rows:
            games.append({headings[cell.column]: text_of(cell.value)
                          for cell in row if cell.column in headings})
            if tab.row_dimensions[row[0].row].hidden or any(cell.font.strike for cell in row):
                findings.append((row[0].row, "hidden-row"))
    assert tags_in("a.xlsx") == games
    found = json_lines(run("validate", "--json", "a.xlsx").stdout)[:-1]
    assert [(each["line"] if "cell" in each else None, each["code"]) for each in found] == findings


def zipped(name, parts):
    with zipfile.ZipFile(name, "w") as archive:
        for part, text in parts.items():
            archive.writestr(part, text)
    return name


def links(*targets):
    return "<Relationships>" + "".join(
        f'<Relationship Id="{kind}" Type="http://example.org/{kind}" Target="{target}"/>'
        for kind, target in targets) + "</Relationships>"


def xlsx_parts(cell="", styles="", strings="", after="", tab_link="tab.xml"):
    """One game, whose Note, in E2, is `cell`."""
    def cells(values):
        return "".join(f'<c t="inlineStr"><is><t>{value}</t></is></c>' for value in values)
    return {
        "_rels/.rels": links(("officeDocument", "xl/book.xml")),
        "xl/book.xml": '<workbook><sheets><sheet name="One" id="worksheet"/></sheets></workbook>',
        "xl/_rels/book.xml.rels": links(("worksheet", tab_link), ("styles", "styles.xml"),
                                        ("sharedStrings", "strings.xml")),
        "xl/styles.xml": f"<styleSheet>{styles}</styleSheet>",
        "xl/strings.xml": f"<sst>{strings}</sst>",
        "xl/tab.xml": f"<worksheet><sheetData><row>{cells(HEADER + ['Note'])}</row>"
                      f"<row>{cells(ROW)}{cell}</row></sheetData>{after}</worksheet>"}


def formatted(number, code, more=""):
    return {"cell": f"<c><v>{number}</v></c>",
            "styles": f'<numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>'
                      f'<cellXfs><xf numFmtId="164"/></cellXfs>{more}'}


def shared(string, font=""):
    return {"cell": '<c t="s" s="1"><v>0</v></c>', "strings": f"<si>{string}</si>",
            "styles": f"<fonts><font/><font>{font}</font></fonts>"
                      '<cellXfs><xf/><xf fontId="1"/></cellXfs>'}


@pytest.mark.parametrize("parts, note", [
    (shared("<t>_x0C95__x00e9__xD83D__xDE00_ _x005F_x0041_ _x41_</t>"), "ಕé😀 _x0041_ _x41_"),
    (shared("<t>a_x000D_b</t>"), "a b"),
    (shared("<r><t>a</t></r> <r><t>b</t></r><rPh><t>c</t></rPh>"), "ab"),
    (shared("<t>a</t>", '<strike val="0"/>'), "a"),
    (shared("<r><rPr><b/></rPr><t>a</t></r>", "<strike/>"), "a"),
    ({"cell": '<c t="str"><f>A1</f><v>_x0041_</v></c>'}, "A"),
    ({"cell": '<c t="str"><f>A1</f><v/></c>'}, None),
    ({"cell": '<c t="d"><v>2026-11-14T10:41:00.000Z</v></c>'}, "2026-11-14 10:41:00"),
    ({"cell": "<c><v>7</v></c>", "after": '<mergeCells><mergeCell ref="D2:E2"/></mergeCells>'},
     None),
    (formatted(1, "d/m/yy"), "1900-01-01"),
    (formatted(61, "d/m/yy"), "1900-03-01"),
    (formatted(1.25, "h:mm"), "06:00:00"),
    (formatted(-1.25, "[mm]:ss"), "-30:00:00"),
    (formatted(5, "0", '<dxfs><dxf><numFmt numFmtId="164" formatCode="d"/></dxf></dxfs>'), "5"),
    ({"cell": "<c><v>7</v></c>", "tab_link": "../XL/./t%61b.xml"}, "7"),
    ({"cell": "<c><v>7</v></c>", "tab_link": "\\xl\\tab.xml"}, "7"),
])
def test_an_xlsx_cell(parts, note):
    path = zipped("a.xlsx", xlsx_parts(**parts))
    assert (tags_in(path)[0].get("Note"), findings_in(path)) == (note, [])


@pytest.mark.parametrize("parts, finding", [
    (shared("<r><t>a</t></r><r><rPr><strike/></rPr><t>b</t></r>"), ("A2", "hidden-row")),
    (shared("<r><t>a</t></r><r><rPr/><t>b</t></r>", "<strike/>"), ("A2", "hidden-row")),
    ({"cell": "<c><f>A1</f></c>"}, ("E2", "bad-cell")),
    ({"cell": '<c t="str"><f>A1</f></c>'}, ("E2", "bad-cell")),
    ({"cell": '<c t="e"><v>#NEW!</v></c>'}, ("E2", "bad-cell")),
    ({"cell": '<c t="s"><v>9</v></c>'}, ("E2", "bad-cell")),
])
def test_an_xlsx_cell_that_cannot_be_trusted(parts, finding):
    assert findings_in(zipped("a.xlsx", xlsx_parts(**parts))) == [finding]


def ods(cell="", row="<table-row>{}</table-row>", column="", after=""):
    """The same, with no namespaces. The style "gone" strikes a cell through."""
    def cells(values):
        return "".join(f"<table-cell><p>{value}</p></table-cell>" for value in values)
    return zipped("a.ods", {"mimetype": "", "content.xml": (
        '<document-content><automatic-styles><style name="gone" family="table-cell">'
        '<text-properties text-line-through-style="solid"/></style></automatic-styles>'
        f'<body><spreadsheet><table name="One">{column}'
        f"<table-row>{cells(HEADER + ['Note'])}</table-row>{row.format(cells(ROW) + cell)}</table>"
        f"{after}</spreadsheet></body></document-content>")})


@pytest.mark.parametrize("parts, note", [
    ({"cell": "<table-cell><p>a<line><p>b</p></line><s/><a>c</a></p></table-cell>"}, "a c"),
    ({"cell": "<table-cell><p><ruby><ruby-base>a</ruby-base><ruby-text>b</ruby-text></ruby></p>"
              "</table-cell>"}, "a"),
    ({"cell": "<table-cell><h>a</h><g><rect><p>b</p></rect></g></table-cell>"}, "a"),
    ({"cell": "<covered-table-cell><p>a</p></covered-table-cell>"}, None),
    ({"cell": '<table-cell value-type="string" string-value="a"/>'}, "a"),
    ({"cell": '<table-cell boolean-value="true"><p>WAHR</p></table-cell>'}, "TRUE"),
    ({"cell": '<table-cell time-value="P1DT6H0.2S"><p>30.00</p></table-cell>'}, "30:00:00"),
    ({"cell": '<table-cell formula="of:=A9"><p/></table-cell>'}, None),
    ({"after": "<dde-links><dde-link><table><table-row><table-cell><p>a</p></table-cell>"
               "</table-row></table></dde-link></dde-links>"}, None),
])
def test_an_ods_cell(parts, note):
    path = ods(**parts)
    assert (tags_in(path)[0].get("Note"), findings_in(path)) == (note, [])


@pytest.mark.parametrize("parts, cells, code", [
    ({"row": '<table-row visibility="filter">{}</table-row>'}, ["A2"], "hidden-row"),
    ({"row": '<table-row-group display="false"><table-row-group><table-row>{}</table-row>'
             "</table-row-group></table-row-group>"}, ["A2"], "hidden-row"),
    ({"row": '<table-row default-cell-style-name="gone">{}</table-row>'}, ["A2"], "hidden-row"),
    ({"column": '<table-column/><table-column default-cell-style-name="gone"/>'}, ["A1", "A2"],
     "hidden-row"),
    ({"cell": '<table-cell formula="of:=A9"/>'}, ["E2"], "bad-cell"),
    ({"cell": '<table-cell value="0"><p>Err:502</p></table-cell>'}, ["E2"], "bad-cell"),
])
def test_an_ods_cell_that_cannot_be_trusted(parts, cells, code):
    assert findings_in(ods(**parts)) == [(cell, code) for cell in cells]


def test_a_small_zip64_file_opens():
    """Every size and offset is in a zip64 field, which zipfile writes only for a large file."""
    body = directory = b""
    parts = xlsx_parts()
    for part, text in parts.items():
        name, data = part.encode(), text.encode()
        head = struct.pack("<5H3IH", 45, 0, 0, 0, 33, zlib.crc32(data), 2**32 - 1, 2**32 - 1,
                           len(name))
        directory += (b"PK\1\2\x2d\0" + head + struct.pack("<4H2I", 28, 0, 0, 0, 0, 2**32 - 1)
                      + name + struct.pack("<2H3Q", 1, 24, len(data), len(data), len(body)))
        body += (b"PK\3\4" + head + struct.pack("<H", 20) + name
                 + struct.pack("<2H2Q", 1, 16, len(data), len(data)) + data)
    end = (b"PK\6\6" + struct.pack("<Q2H2I4Q", 44, 45, 45, 0, 0, len(parts), len(parts),
                                   len(directory), len(body))
           + b"PK\6\7" + struct.pack("<IQI", 0, len(body + directory), 1)
           + b"PK\5\6" + bytes(4) + b"\xff" * 12 + bytes(2))
    path = write("a.xlsx", body + directory + end)
    assert zipfile.ZipFile(path).testzip() is None
    assert tags_in(path) == [{"Player1": "North A", "Player2": "River A"}]


@pytest.mark.parametrize("make, message", [
    (lambda: write("a.xlsx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)), "password"),
    (lambda: zipped("a.ods", {"mimetype": "", "encrypted-package": "", "META-INF/manifest.xml":
                              "<manifest><encryption-data/></manifest>"}), "password"),
    (lambda: zipped("a.docx", {**xlsx_parts(), "xl/book.xml": "<document/>"}), "do not read"),
    (lambda: zipped("a.xlsx", {**xlsx_parts(), "xl/_rels/book.xml.rels": links()}), 'tab "One"'),
])
def test_a_refusal_names_its_cause(make, message):
    assert message in run("validate", make(), code=1).stdout


def hide_row_3(tab):
    tab.row_dimensions[3].hidden = True


def strike_row_3(tab):
    tab["A3"].font = Font(strike=True)


@pytest.mark.parametrize("change, cause", [(hide_row_3, "hidden"), (strike_row_3, "struck")])
@pytest.mark.parametrize("rows", [[["Name", "Class"], ["Asha", 5], ["Ravi", 6], ["Uma", 5]],
                                  [["Asha"], ["Uma"], ["Ravi"]]])
def test_a_hidden_or_struck_entrant_is_an_error(rows, change, cause):
    message = run(*PAIR, workbook("a.xlsx", change, List=rows), code=2).stderr
    assert "List!A3, row 3" in message and cause in message


def test_a_hidden_line_of_a_pasted_sheet_is_a_doubt():
    lines = [['[Game "Teen Goti"]'], ["1. b2 2. a1"], ["3. b1 4. c3"], ["5. b3 1-0"]]
    assert findings_in(workbook("a.xlsx", hide_row_3, Sheet=lines)) == [("A3", "hidden-row")]


@pytest.mark.parametrize("rows, is_doubt", [
    ([["Home", "Score", "Away", "Score"], ["Hill A", 1, "Fort A", 0]], True),
    ([["Name", "Score", "Name", "Score"], ["Hill A", 1, "Fort A", 0]], True),
    ([["Name", "Opponent", "Points"], ["Hill A", "Fort A", 1]], True),
    ([["Bring chalk"]], True),
    ([["Entries"], ["Name", "School name"], ["North A", "North"], ["River A", "River"]], False),
    ([HEADER, ["Teen Goti"]], False),
    ([], False),
])
def test_a_tab_that_is_neither_read_nor_an_entry_list_is_a_doubt(rows, is_doubt):
    path = workbook("a.xlsx", hide_row_3, One=[HEADER, ROW], Two=rows)
    assert ('the tab "Two" is not read' in run("standings", path, code=int(is_doubt)).stderr
            ) == is_doubt


def test_a_hidden_tab_is_named():
    for words in (["standings", WORKBOOKS / "hidden-tab-results.xlsx"],
                  [*PAIR, WORKBOOKS / "hidden-tab-list.xlsx"]):
        assert '" is hidden, so it is not read' in run(*words).stderr


@pytest.mark.parametrize("name, cause", [
    ("#N/A", "#N/A"), ("#DIV/0!", "formula"), ("#¡VALOR!", "formula"), ("Err:508", "formula"),
    ("?????", "Kannada"), ("??. ????", "Kannada"), ("?????? A", "Kannada"),
])
def test_csv_has_errors_and_lost_names_too(name, cause):
    write("a.csv", f"Game,Green,Red,Result\nTeen Goti,Asha,{name},0-1\n")
    output = run("validate", "a.csv", code=1).stdout
    assert "a.csv:2:16: error" in output and cause in output
    assert json_lines(run("standings", "--json", "a.csv", code=1).stdout)[0]["games"] == 0
    for text in (f"Name,Class\nAsha,5\n{name},6\n", f"Asha\nUma\n{name}\n"):
        message = run(*PAIR, write("list.csv", text), code=2).stderr
        assert "row 3" in message and cause in message


def test_an_error_is_its_cell_s_only_finding():
    path = workbook("a.xlsx", One=[HEADER, [*ROW[:3], "#REF!"]])
    assert findings_in(path) == [("D2", "bad-cell")]


@pytest.mark.parametrize("name", ["?", "#1 Seeds", "Who??", "ಯಾರು??"])
def test_a_name_may_have_those_signs(name):
    path = workbook("a.xlsx", One=[HEADER + ["Note"], [*ROW[:2], name, "1-0", "???"]])
    assert findings_in(path) == []
