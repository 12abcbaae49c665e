"""A coach's marks in every view, the booklet, and what a page shows where no script runs."""

import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from layout import PHONE, boxes_on_a_phone, printed_sides
from program import FAULTY, GAMES, SAMPLES, WON, run, write
from terminal import Terminal

LESSON = """[Game "Teen Goti"] [Player1 "Asha"] [Player2 "Ravi"]
1. b2 {The centre. [%csl Rb2] [%cal Ga1c1]} 2. a1 (2. a2 {[#] An edge.} 3. c1) 3. b1 *
"""
DRAWN_IN_WORDS = "(a green arrow from a1 to c1; b2 is marked in red)"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(re.sub("(?s)<(svg|style).*?</\\1>", "", html))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.text += " " if tag in ("br", "p", "figure", "h2", "h3") else ""

    def handle_data(self, data):
        self.text += data


def booklet(text, code=0):
    return run("convert", "-", "--to", "booklet", stdin=text, code=code).stdout


def captions(html):
    return [Page(each).text for each in re.findall("<figcaption>.*?</figcaption>", html)]


def preview(page):
    return page.split('<div id="preview">')[1].split("<script")[0]


def test_a_picture_draws_the_marks_of_its_own_position():
    for turn, drawings in [(1, 2), (2, 0)]:
        svg = run("replay", "-", "--svg", "--turn", turn, stdin=LESSON).stdout
        assert len(ElementTree.fromstring(svg).findall(".//*[@class='drawing']")) == drawings
        assert "[%" not in svg and "green arrow" not in svg


def test_a_terminal_says_the_drawings_and_prints_a_variations_diagram():
    text = run("replay", "-", stdin=LESSON).stdout
    assert f"The centre.\n{DRAWN_IN_WORDS}" in text and "[#]" not in text
    assert text.split("After 2. a2:\n")[1].count("*[R]*") == 1
    with Terminal("replay", write("lesson.kgn", LESSON), rows=30, columns=140) as terminal:
        terminal.wait_for("At the start")
        terminal.type("l")
        terminal.wait_for("a green arrow from a1 to c1")
        terminal.type("q")
        assert terminal.finish() == 0


@pytest.mark.parametrize("command", [["fmt"], ["analyse"], ["convert", "--to", "json"]])
def test_the_marks_are_kept(command):
    text = run("fmt", "-", stdin=run(*command, "-", stdin=LESSON).stdout).stdout
    assert "{The centre. [%csl Rb2] [%cal Ga1c1]}" in text and "{[#] An edge.}" in text


@pytest.mark.parametrize("view", [["replay"], ["replay", "--svg"], ["convert", "--to", "booklet"]])
def test_a_faulty_drawing_is_named_and_leaves_the_game_valid(view):
    text = '[Game "Teen Goti"] 1. b2 {[%cal Ga1z9,<b>]} *'
    run("validate", "--strict", "-", stdin=text)
    shown = run(*view, "-", stdin=text).stdout
    assert "Ga1z9" in shown and "cannot be drawn" in shown
    assert view == ["replay"] or ",<b>" not in shown


def test_a_diagram_says_what_was_played_whose_turn_it_is_and_in_which_colour():
    html = booklet(LESSON + '[Game "Chowka Bara"] [Player2 "Meera"] 1. 4,2: c1-e1 {[#]} *')
    assert captions(html) == [
        "Diagram 1. After 1. b2 Asha places a token on b2. Ravi (Red) to play.",
        "Diagram 2. After 2. a2 Ravi places a token on a2. Asha (Green) to play.",
        "Diagram 3. After 1. 4,2: c1-e1 Seat 1 moves a token from c1 to e1. "
        "Seat 1 (red) to spend 4. No capture yet: Seat 1 (red), Meera (blue)."]
    assert html.count("class='drawing'") == 2 and "[#]" not in html and "[%" not in html


def test_a_comment_stays_beside_its_move_unless_the_mark_comes_first():
    assert re.search(r"b2 The centre\. Diagram 1.* a2 Diagram 2.* An edge\.",
                     Page(booklet(LESSON)).text)


def test_only_unusual_options_are_named():
    assert "centre" not in Page(booklet(WON)).text
    assert "centre" in Page(booklet('[Game "Teen Goti"] [Rules "centre=barred"] a1 *')).text


def test_a_game_with_no_mark_gets_its_last_position_and_its_result_in_words():
    html = booklet(WON)
    assert len(captions(html)) == 1 and Page(html).text.endswith("Green wins.")


def test_a_booklet_has_no_script_and_keeps_text_as_text():
    words = "</title></p><script>x</script><img src=x>&amp;'ಕವಡೆ"
    tags = "".join(f'[{name} "{words}"]' for name in ("Player1", "Site", "Source"))
    html = booklet("".join(f'[Game "Teen Goti"] [Event "{event}"] {tags} {{{words}}} '
                           f'b2 {{[#] {words}}} *\n\n' for event in (words, "Puzzle")))
    assert not {"script", "img"} & set(Page(html).tags) and "<script" not in html
    assert Page(html).text.count(words) >= 8


def test_the_answers_to_puzzles_are_at_the_back():
    puzzles = run("puzzles", write("private/club.kgn", '[Game "Teen Goti"] a1 b2 c1 a3 *')).stdout
    questions, answers = Page(booklet(puzzles + WON)).text.split("Answers")
    assert "Puzzle 1 Teen Goti Diagram 1. Red to play. What is best?" in questions
    assert "played this" not in questions and "b1" not in questions.split("Green v Red")[0]
    assert re.match(r" Puzzle 1 1\. b1 It stops Green .*Red played this.* From game 1", answers)
    assert "club.kgn" not in answers
    answers = Page(booklet(WON + puzzles)).text.split("Answers")[1]
    assert "From turn" in answers and "game 1" not in answers


@pytest.mark.optimised_only
def test_on_paper_the_answers_start_a_page():
    puzzles = run("puzzles", "-", stdin='[Game "Teen Goti"] a1 b2 c1 a3 *').stdout
    assert printed_sides(booklet(puzzles)) == 2


@pytest.mark.optimised_only
def test_a_booklet_fits_a_phone():
    html = run("convert", SAMPLES / "annotated", "--to", "booklet").stdout
    assert 0 < max(box["right"] for box in boxes_on_a_phone(html, "figure > svg, .turn")) <= PHONE


def test_the_explorer_leaves_puzzles_out():
    puzzles = run("puzzles", "-", stdin='[Game "Teen Goti"] a1 b2 c1 a3 *').stdout
    assert "b1" in puzzles
    assert run("explore", "-", stdin=WON + puzzles).stdout == run("explore", "-", stdin=WON).stdout


def test_a_faulty_game_is_printed_up_to_its_fault():
    assert re.search(r'1\. b2 .*has an error at "b2"', Page(booklet(FAULTY, code=1)).text)


@pytest.mark.parametrize("game", GAMES)
def test_each_sample_has_diagrams_and_no_faulty_drawing(game):
    html = booklet((SAMPLES / f"annotated/{game}.kgn").read_text())
    assert len(captions(html)) > 1 and "cannot be drawn" not in html
    assert html.count("<div") == html.count("</div>")


def test_a_booklet_never_replaces_records():
    run("convert", write("won.kgn", WON), "--to", "booklet", "-o", "won.kgn", code=2)
    assert Path("won.kgn").read_text() == WON


def test_a_page_shows_its_first_games_where_no_script_runs():
    shown = preview(run("convert", "-", "--to", "html", stdin=LESSON + WON * 6).stdout)
    assert captions(shown) == captions(booklet(LESSON + WON * 4))
    assert "to see 2 games more" in shown
    assert Page(preview(run("page").stdout)).text == ""
