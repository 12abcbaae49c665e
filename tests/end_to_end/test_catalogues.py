"""The catalogues have every message, and each message gets the arguments that it names."""

import gettext
import re
import subprocess

import pytest

from program import ROOT, write

pytestmark = pytest.mark.optimised_only
FOLDER = ROOT / "src/languages"
SCRIPTS = {"kn": "\u0c80-\u0cff", "hi": "\u0900-\u097f"}
LITERAL = r'"(?:[^"\\\n]|\\.)*"'


def names_in(message):
    return set(re.findall(r"\{([a-z_]+)\}", message))


def to_be_typed(message):
    """Flags, options and tags, which work only as they are."""
    return set(re.findall(r'--[a-z][a-z-]*|\b[a-z]+=\w+|\[\w+ "', message))


def test_each_catalogue_has_every_message_and_no_other():
    template = write("kavade.pot", subprocess.check_output([FOLDER / "update", "--template"]))
    assert template.read_text().count("\nmsgid ") > 1500
    for code in SCRIPTS:
        catalogue = FOLDER / f"{code}.po"
        subprocess.run(["msgcmp", "--no-fuzzy-matching", catalogue, template], check=True)
        subprocess.run(["msgcmp", "-N", "--use-untranslated", template, catalogue], check=True)


@pytest.mark.parametrize("code", SCRIPTS)
def test_a_translation_keeps_its_arguments_and_what_must_be_typed(code):
    subprocess.run(["msgfmt", "--check", "-o", "compiled.mo", FOLDER / f"{code}.po"], check=True)
    with open("compiled.mo", "rb") as compiled:
        catalogue = gettext.GNUTranslations(compiled)
    # The core has this rule built in.
    assert [catalogue.plural(count) for count in (0, 1, 2, 21)] == [0, 0, 1, 1]
    faults = []
    for key, translation in catalogue._catalog.items():
        message = (key[0] if isinstance(key, tuple) else key).split("\4")[-1]
        # English may spell a count of one out, which would be wrong for 0 here.
        free = {"count"} if isinstance(key, tuple) else set()
        if message and (names_in(message) - free != names_in(translation) - free or
                        to_be_typed(message) - to_be_typed(translation) or
                        re.search(f"[{SCRIPTS['hi' if code == 'kn' else 'kn']}]",
                                  translation.replace("।", ""))):
            faults.append((message, translation))
    assert faults == []


def calls_in(source):
    """The text between the parentheses of each call of tr, trn or trc."""
    for call in re.finditer(r"\b(tr[nc]?)\(", source):
        depth = 1
        for token in re.compile(LITERAL + r"|'(?:[^'\\]|\\.)'|[()]").finditer(source, call.end()):
            depth += (token[0] == "(") - (token[0] == ")")
            if depth == 0:
                yield call[1], source[call.end():token.start()]
                break


def test_each_call_gives_the_arguments_that_its_message_names():
    """The page's compiler checks the same for its script."""
    checked, faults = 0, []
    for path in [*ROOT.glob("src/**/*.[ch]pp")]:
        for function, call in calls_in(path.read_text()):
            message = re.match(rf"(?:\s*{LITERAL}\s*,?)+", call)
            if message and not call.endswith("arguments"):
                given = set(re.findall(r'\{"([a-z_]+)",', call[message.end():]))
                checked += 1
                if names_in(message[0]) - given - ({"count"} if function == "trn" else set()):
                    faults.append((path.name, call))
    assert checked > 700 and faults == []
