"""Made-up private values, inputs that hold them, and a search that sees through encodings."""

import base64
import gzip
import html
import re
import urllib.parse
import zlib

import openpyxl

from program import write

PHONE, EMAIL, WORD, SENDER = "9845012345", "parent@canary.example", "Zanzibarine", "Quokkaling"
CANARIES = [PHONE, "98450 12345", "984 501 2345", "canary.example", WORD, SENDER]

# For each game: its name, some legal play, and an action that is illegal after it.
PLAY = {"singhasan": ("Singhasan Sangram", "1. 2: C2", "2. 3: P9"),
        "teen-goti": ("Teen Goti", "1. b2 2. a1", "3. a1"),
        "chowka-bara": ("Chowka Bara", "1. 2: c1-e1", "2. 3: a1-a2"),
        "talluka": ("Talluka", "", "1. a1-a1")}
LIST = ("Name,School,House,Age,Class,Phone,E-mail\n"
        f"North A,North,{WORD},{WORD},{WORD},{PHONE},{EMAIL}\n"
        f"River A,River,{WORD},{WORD},{WORD},{PHONE},{EMAIL}\n")
STAMPS = {"android": "25/12/2026, 10:41 - {}: ", "iphone": "[25/12/26, 10:41:07] {}: ",
          "telegram": "{}, [25.12.26 10:41]\n"}


def decodings(text):
    """Yields the text, and all that it holds in base64, gzip, deflate or escapes."""
    yield from (text, html.unescape(text), urllib.parse.unquote(text))
    yield re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), text)
    for run in re.findall(r"[\w+/\n-]{40,}", text, re.A):
        plain = run.replace("\n", "").replace("-", "+").replace("_", "/")
        data = base64.b64decode(plain[:len(plain) - (len(plain) % 4 == 1)] + "==")
        for unpack in (bytes, gzip.decompress, lambda packed: zlib.decompress(packed, -15)):
            try:
                yield unpack(data).decode("latin-1")
            except (OSError, EOFError, zlib.error):
                pass


def canaries_in(text):
    return {canary for decoded in decodings(text) for canary in CANARIES if canary in decoded}


def inputs_with_canaries(game, is_faulty):
    """Writes one game in every form that Kavade reads, and returns the files."""
    name, legal, illegal = PLAY[game]
    play = f"{legal} {illegal}" if is_faulty else legal
    players = "Player1: North A\nPlayer2: River A\n"
    ending = f"Result: 1-0\nTermination: resignation\nRuling: 0-1 {WORD} cheated\n"
    tags = (f'[Game "{name}"]\n[Round "1"]\n[Player1 "North A"]\n[Player2 "River A"]\n'
            f'[Phone "{PHONE}"]\n[School "North"]\n[House "{WORD}"]\n[Termination "resignation"]\n'
            f'[Ruling "0-1 {WORD}"]\n[Appeal "1-0 {EMAIL}"]\n')
    header = ["Game", "Round", "Player1", "Player2", "Phone", "E-mail", "Result", "Termination",
              "Ruling", "Moves"]
    row = [name, "1", "North A", "River A", PHONE, EMAIL, "1-0", "resignation", f"1-0 {WORD}", play]
    files = {
        "tags.kgn": f"Call {PHONE}\n\n{tags}{play} 1-0\n",
        "headings.txt": f"{WORD} typed this\nGame: {name}\n{players}Phone: {PHONE}\n{play}\n" +
                        ending,
        "form.csv": f"From {EMAIL}\n{','.join(header)}\n{','.join(row)}\n",
        "turns.csv": f"Game,Player1,Player2,Turn,Move,Scribe\n{name},North A,River A,1,"
                     f"{legal.split('. ')[1].split(' 2')[0] if legal else ''},{PHONE}\n"
                     f",,,2,{'z9' if is_faulty else ''},{EMAIL}\n"}
    for style, stamp in STAMPS.items():
        desk, other = stamp.format("+91 98450 12345"), stamp.format(SENDER)
        files[f"{style}.txt"] = (
            f"{other}write to {EMAIL}\n{desk}{name}\n{players}{other}ring {PHONE}\n{desk}{play}\n"
            f"{other}Result: 0-1\n{WORD}\n{desk}{WORD} is unwell\n{desk}{ending}"
            f"{other}bye {WORD}\n")
        if is_faulty:
            files[f"{style}-prose.txt"] = (
                f"{desk}{name}\n{players}{legal} {illegal} ring {PHONE}\n{EMAIL}\n984 501 2345\n"
                f"{{never closed\n{other}{WORD}\n")
            files[f"{style}-comment.txt"] = (
                f"{desk}{name}\n{players}{legal} {{begun\n{other}{WORD}}} {illegal}\n")
    if is_faulty:
        files["broken.kgn"] = f'[Game "{name}"]\n[Phone "{PHONE}\n[Site {EMAIL}\n{legal} {WORD} *\n'
        files["long-row.csv"] = f"Game,Result,Moves\n{name},*,{legal},{PHONE},{EMAIL}\n"
    book = openpyxl.Workbook()
    for cells in (header, row):
        book.active.append(cells)
    book.save("form.xlsx")
    return [*(write(*each) for each in files.items()), "form.xlsx"]
