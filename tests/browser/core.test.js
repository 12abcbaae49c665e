// The shared vectors and records, through the core as it is built for WebAssembly.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { loadCore } from "../../src/page/wasm/core.js";

const ask = await loadCore(readFileSync(process.env.KAVADE_WASM));
const data = new URL("../data/", import.meta.url).pathname;
const jsonLines = (text) => text.split("\n").filter(Boolean).map((line) => JSON.parse(line));
const vectors = (kind) => readdirSync(data + "vectors").filter((name) => name.endsWith(kind))
  .flatMap((name) => jsonLines(readFileSync(`${data}vectors/${name}`, "utf8")));
const commandLine = (...words) =>
  spawnSync(process.env.KAVADE, words, { encoding: "utf8", maxBuffer: 1e8 }).stdout;

test("each position has its result, its actions and their successors", () => {
  assert.ok(vectors("positions.jsonl").length >= 998);
  for (const { game, rules, position, result, actions } of vectors("positions.jsonl")) {
    const seen = ask("position", game, rules, position);
    assert.deepEqual([seen.position, seen.result, seen.actions], [position, result, actions]);
  }
});

test("perft counts agree", () => {
  for (const { game, rules, position, counts } of vectors("perft.jsonl")) {
    assert.deepEqual(counts.map((_, depth) => ask("perft", game, rules, position, `${depth + 1}`)), counts);
  }
});

test("the model's records end as it says, and its illegal moves are found", () => {
  const [legal, illegal] = ["legal", "illegal"].map((name) => [
    ask("read", readFileSync(`${data}records/${name}.kgn`)),
    jsonLines(readFileSync(`${data}records/${name}.jsonl`, "utf8"))]);
  assert.deepEqual(legal[0].map(({ valid, ruling }) => [valid, ruling.result, ruling.position]),
    legal[1].map(({ result, position }) => [true, result, position]));
  assert.deepEqual(illegal[0].map(({ findings: [{ line, column }] }) => [line, column]),
    illegal[1].map(({ line, column }) => [line, column]));
});

for (const folder of ["records/", "records/ordinary/", "sheets/"]) {
  test(`${folder} reads as it does on the command line`, () => {
    for (const name of readdirSync(data + folder).filter((each) => /\.(kgn|txt|csv)$/.test(each))) {
      const path = data + folder + name;
      const games = ask("read", readFileSync(path));
      const brief = ({ line, column, code }) => [line, column, code];
      assert.deepEqual(games.flatMap((game) => game.findings).map(brief),
        jsonLines(commandLine("validate", "--json", path)).slice(0, -1).map(brief), name);
      if (name !== "title.kgn") {
        assert.equal(games.map((game) => game.kgn).join(""), commandLine("fmt", path), name);
      }
    }
  });
}

test("a refusal has its code, and the limits hold", () => {
  assert.throws(() => ask("position", "talluka", "rim=shut", ""), { code: "bad-option-value" });
  const nested = (depth) => `[Game "Teen Goti"] b2 ${"(a1 ".repeat(depth)}${")".repeat(depth)}`;
  assert.ok(ask("read", nested(256))[0].valid);
  assert.equal(ask("read", nested(257))[0].findings[0].code, "nesting-too-deep");
  assert.equal(ask("read", `{"game": "talluka", "actions": ${"[".repeat(5000)}}`)[0].valid, false);
});
