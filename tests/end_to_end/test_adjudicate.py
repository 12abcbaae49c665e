from program import FAULTY, RECORDS, WON, json_lines, run


def rulings(*words, **options):
    return json_lines(run("adjudicate", "--json", *words, **options).stdout)


def test_the_whole_text_report():
    wrong_claim = WON.replace("1-0", "0-1").replace("]", ']\n[Green "North"]\n[Red "South"]')
    assert run("adjudicate", "-", stdin=wrong_claim + FAULTY + '[Game "Ludo"]', code=1).stdout == (
        "-: game 1, Teen Goti, North v South\n"
        "  1-0: Green has won\n"
        "  the record claims 0-1\n"
        "-: game 2, Teen Goti, Green v Red\n"
        "  *: Red's action is illegal: b2 already holds Green's token, and a token goes only on an "
        "empty point\n"
        "-: game 3\n"
        '  no ruling: unknown game "Ludo"; the games are Singhasan Sangram, '
        "Teen Goti, Chowka Bara and Talluka\n")


def test_the_whole_json_object():
    assert rulings("-", stdin=WON) == [
        {"file": "-", "number": 1, "result": "1-0", "termination": "normal",
         "reason": "Green has won", "position": ".gr/.g./rg. 2", "claimed": "1-0",
         "offender": None, "counts": "1-0"}]


def test_an_illegal_action_forfeits_only_on_request():
    for words, result, termination in [([], "*", None),
                                       (["--illegal", "forfeit"], "1-0", "illegal move")]:
        ruling, = rulings(*words, "-", stdin=FAULTY, code=1)
        assert (ruling["result"], ruling["termination"]) == (result, termination)
        assert (ruling["offender"], ruling["position"]) == (2, ".../.g./... 2")


def test_an_unreadable_game_has_no_result():
    ruling, = rulings("-", stdin=WON.replace("a1", "aa"), code=1)
    assert (ruling["result"], ruling["termination"], ruling["claimed"]) == (None, None, "1-0")


def test_json_records_get_the_same_rulings():
    as_json = run("convert", "--to", "json", RECORDS / "legal.kgn").stdout
    assert rulings("-", stdin=as_json) == rulings("-", stdin=(RECORDS / "legal.kgn").read_text())
