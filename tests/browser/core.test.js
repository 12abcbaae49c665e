// The three fronts give the same answers: the command line, Python, and the core as WebAssembly,
// asked only what the page asks it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { ask, commandLine, jsonLines, run } from "./fronts.js";

const data = new URL("../data/", import.meta.url).pathname;
const samples = new URL("../../samples/", import.meta.url).pathname;

/** The page's script decodes UTF-16 before the core sees it. */
function textOf(path) {
  const saved = readFileSync(path);
  const bytes = saved[0] === 0xff ? new TextDecoder("utf-16le").decode(saved) : saved;
  return ask("file", { bytes }).texts[0].text;
}

/** Runs a script that has `kavade` and `given`, and gives back its `answer`. */
function python(script, given) {
  const whole = `import json, sys, kavade\ngiven = json.load(sys.stdin)\n${script}\nprint(json.dumps(answer))`;
  const done = run(process.env.PYTHON, ["-W", "ignore", "-c", whole], JSON.stringify(given));
  assert.equal(done.status, 0, done.stderr);
  return JSON.parse(done.stdout);
}

function vectors(kind, atLeast) {
  const all = readdirSync(data + "vectors")
    .filter((name) => name.endsWith(kind))
    .flatMap((name) => jsonLines(readFileSync(`${data}vectors/${name}`, "utf8")));
  assert.ok(all.length >= atLeast, `only ${all.length} vectors of ${kind}`);
  return all;
}

const startingAt = ({ game, rules, position }) => ({
  text: `[Game "${game}"] [Rules "${rules}"] [Setup "${position}"] *`,
  step: 0,
});
/** The vectors leave out the moves that a person may make before a throw that is owed. */
function sceneAt(at) {
  const scene = ask("scene", at);
  return { ...scene, choices: scene.choices.filter(({ kind }) => kind === scene.choices[0].kind) };
}

const after = (at, moves) => ask("try", { ...at, moves });

test("each position has its actions and their successors, in the page's core and in Python", () => {
  const all = vectors("positions.jsonl", 1392);
  for (const vector of all) {
    const start = startingAt(vector);
    const { position, choices } = sceneAt(start);
    assert.equal(position, vector.position);
    assert.deepEqual(
      Object.fromEntries(choices.map(({ text }) => [text, sceneAt(after(start, text)).position])),
      vector.actions,
    );
  }
  assert.deepEqual(
    python(
      `states = [kavade.State(one["game"], one["rules"], one["position"]) for one in given]
answer = [{action: str(state.after(action)) for action in state.actions()} for state in states]`,
      all,
    ),
    all.map(({ actions }) => actions),
  );
});

test("perft counts agree, as deep as is quick", () => {
  const perft = (place, depth) => {
    const { choices } = sceneAt(place);
    return depth === 1
      ? choices.length
      : choices.reduce((sum, { text }) => sum + perft(after(place, text), depth - 1), 0);
  };
  for (const vector of vectors("perft.jsonl", 48)) {
    const counts = vector.counts.filter(
      (_, depth) => depth < 6 && (vector.counts[depth - 1] ?? 0) < 60,
    );
    assert.ok(counts.length > 0);
    assert.deepEqual(
      counts.map((_, depth) => perft(startingAt(vector), depth + 1)),
      counts,
    );
  }
});

for (const folder of ["records/", "records/ordinary/", "sheets/"]) {
  test(`${folder} has the same findings and the same games on every front`, () => {
    const paths = readdirSync(data + folder)
      .filter((name) => /\.(kgn|txt|csv)$/.test(name))
      .map((name) => data + folder + name);
    const inPython = python(
      `answer = [[[[[each.line, each.column, each.code] for each in game.findings], game.is_valid and game.to_kgn()]
    for game in kavade.read(path)] for path in given]`,
      paths,
    );
    assert.ok(paths.length >= 4);
    for (const [index, path] of paths.entries()) {
      const brief = ({ line, column, code }) => [line, column, code];
      const findings = jsonLines(commandLine("validate", "--json", path))
        .slice(0, -1)
        .map(brief);
      const checked = ask("check", { names: [path], texts: [textOf(path)] });
      assert.deepEqual(checked.findings.map(brief), findings, path);
      assert.deepEqual(
        inPython[index].flatMap(([each]) => each),
        findings,
        path,
      );
      if (findings.length > 0) continue;
      assert.equal(checked.games.join(""), commandLine("fmt", path), path);
      assert.deepEqual(
        inPython[index].map(([, kgn]) => kgn),
        checked.games,
        path,
      );
    }
  });
}

test("the command line and Python rule alike", () => {
  const path = `${data}records/illegal.kgn`;
  const rulings = jsonLines(commandLine("adjudicate", "--json", "--illegal", "forfeit", path));
  assert.ok(rulings.length > 40);
  assert.deepEqual(
    python(
      "answer = [[game.ruling('forfeit')[key] for key in ('result', 'reason')] for game in kavade.read(given)]",
      path,
    ),
    rulings.map(({ result, reason }) => [result, reason]),
  );
});

test("the page and the command line explore alike", () => {
  const round = `${samples}tournament/round1.kgn`;
  assert.match(ask("explore", { texts: [textOf(round)] }), /"count": \d/);
  assert.equal(ask("explore", { texts: [textOf(round)] }), commandLine("explore", "--json", round));
});

test("the page and the terminal throw, pass and take back alike", () => {
  const seed = "7";
  let game = ask("begin", { game: "chowka-bara", seed });
  const typed = [];
  const playForProgram = () => {
    while (ask("awaited", game) !== "choice") game = ask("advance", game);
  };
  for (playForProgram(); typed.length < 30; playForProgram()) {
    const action = typed.length % 7 === 6 ? "undo" : sceneAt(game).choices[0].text;
    typed.push(action);
    game = action === "undo" ? ask("undo", game) : ask("play", { ...game, action });
  }
  const played = run(
    process.env.KAVADE,
    ["play", "--game", "chowka-bara", "--seed", seed, "-o", "-"],
    typed.join("\n"),
  ).stdout;
  assert.equal(game.text.split("\n\n")[1], played.split("\n\n")[1]);
});

test("a refusal has its code, and the limits hold", () => {
  assert.throws(() => ask("begin", { game: "talluka", rules: "rim=shut" }), {
    code: "bad-option-value",
  });
  assert.throws(() => ask("begin", { game: "talluka", rule: "" }), /no field "rule"/);
  const codesIn = (text) => ask("check", { texts: [text] }).findings.map(({ code }) => code);
  const nested = (depth) => `[Game "Teen Goti"] b2 ${"(a1 ".repeat(depth)}${")".repeat(depth)}`;
  assert.deepEqual(codesIn(nested(256)), []);
  assert.deepEqual(codesIn(nested(257)), ["nesting-too-deep"]);
  assert.deepEqual(codesIn(`{"game": "talluka", "actions": ${"[".repeat(5000)}}`), [
    "nesting-too-deep",
  ]);
});
