import json

import jsonschema
import pytest

from program import (FAULTY, RECORDS, ROOT, SAMPLES, WON, WON_CANONICAL, games_in, json_lines, run,
                     write)

SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "grammar/kgn.schema.json").read_text()))
NOTED = ('[Game "singhasan"]\n[Board "7"]\n[Light "North"]\n{first} 1. 3: P3! {good} (S3) '
         '2. {then} 3: P3 * {last}')


def test_a_whole_game_in_json():
    assert games_in("-", stdin=NOTED) == [{
        "version": 1, "game": "singhasan", "rules": {"path": 24, "offset": 0, "entry": "any"},
        "tags": {"Player1": "North", "Board": "7"}, "start": "- 1 ?", "comments": ["first"],
        "actions": [
            {"turn": 1, "seat": 1, "throw": 3},
            {"turn": 1, "seat": 1, "move": "P3", "piece": "LP", "from": "Start", "to": "3",
             "captured": [], "position": "3=LP 2 ?", "marks": [1], "comments": ["good"],
             "variations": [[{"turn": 1, "seat": 1, "move": "S3", "piece": "LS", "from": "Start",
                              "to": "3", "captured": [], "position": "3=LS 2 ?"}]]},
            {"turn": 2, "seat": 2, "throw": 3, "comments_before": ["then"]},
            {"turn": 2, "seat": 2, "move": "P3=LP/DP", "piece": "DP", "from": "Start", "to": "3",
             "captured": [], "position": "3=LP/DP 1 ?"}],
        "result": "*", "closing_comments": ["last"], "termination": None,
        "position": "3=LP/DP 1 ?"}]


def test_real_output_fits_the_schema():
    SCHEMA.check_schema(SCHEMA.schema)
    inputs = [RECORDS / "annotated.kgn", SAMPLES / "annotated", write("noted.kgn", NOTED)]
    SCHEMA.validate(json.loads(run("convert", "--to", "json", *inputs).stdout))
    for game in games_in(RECORDS / "legal.kgn")[:14]:
        SCHEMA.validate(game)


def test_the_schema_refuses_what_is_wrong():
    game, = games_in("-", stdin=WON)
    assert not SCHEMA.is_valid({**game, "result": "won"})
    assert not SCHEMA.is_valid({**game, "actions": [{"turn": 1, "seat": 1, "throw": 7}]})
    assert not SCHEMA.is_valid({**game, "actions": [{"turn": 1, "seat": 1, "move": "b2"}]})


@pytest.mark.parametrize("restyle", [
    lambda games: json.dumps({"version": 1, "games": games}),
    lambda games: json.dumps({"version": 1, "games": games}, indent=2, sort_keys=True),
    lambda games: json.dumps(games, indent=0).replace("\n", "\r\n"),
    lambda games: "\n\n".join(json.dumps(game, ensure_ascii=False) for game in games),
    lambda games: "\ufeff" + "".join(json.dumps(game, indent="\t") for game in games),
])
def test_json_as_other_programs_write_it_gives_the_canonical_kgn(restyle):
    inputs = [RECORDS / "annotated.kgn", RECORDS / "ordinary/clean.kgn"]
    done = run("convert", "--to", "kgn", "-", stdin=restyle(games_in(*inputs)))
    assert (done.stdout, done.stderr) == (run("fmt", *inputs).stdout, "")


def test_every_way_of_saving_gives_the_same_games():
    clean = games_in(RECORDS / "ordinary/clean.kgn")
    assert games_in(RECORDS / "ordinary") == clean * 9


def test_a_finding_in_json_names_the_game_and_the_action():
    good, = games_in("-", stdin=WON)
    bad = {"game": "teen-goti", "actions": [{"move": "b2"}, {"move": "b2"}]}
    text = json.dumps(good) + "\n" + json.dumps(bad)
    finding, _ = json_lines(run("validate", "--json", "-", stdin=text, code=1).stdout)
    assert (finding["number"], finding["line"], finding["column"]) == (2, 2, 60)
    assert finding["message"].startswith("actions[1]: b2 already holds")


def test_a_later_version_is_refused():
    done = run("validate", "-", stdin='{"version": 2, "games": [{"actions": []}]}', code=1)
    assert done.stdout.count("error") == 1 and "[unknown-version]" in done.stdout


def test_a_faulty_game_is_left_out_of_json_and_said_to_be():
    done = run("convert", "--to", "json", "-", stdin=WON + FAULTY + WON, code=1)
    assert len(json.loads(done.stdout)["games"]) == 2
    assert done.stderr.endswith("kavade: left out 1 game with errors\n")


def test_the_output_may_be_an_input():
    path = write("games.kgn", WON * 3000)
    run("convert", path, "--to", "jsonl", "-o", path)
    run("convert", path, "--to", "kgn", "-o", path)
    assert path.read_text() == WON_CANONICAL * 3000


def test_an_input_is_not_replaced_by_less_than_itself():
    path = write("games.kgn", WON + FAULTY)
    assert "left as it was" in run("convert", path, "--to", "json", "-o", path, code=1).stderr
    assert path.read_text() == WON + FAULTY


def test_a_missing_input_leaves_the_output_alone():
    out = write("out.json", "precious")
    run("convert", "absent.kgn", write("won.kgn", WON), "--to", "json", "-o", out, code=2)
    assert out.read_text() == "precious"
