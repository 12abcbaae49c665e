// The folders of the page's script are layers, and no files import each other in a circle.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const script = new URL("../../src/page/script/", import.meta.url).pathname;
const layers = "text core state ui library frame board files events games sheets study".split(" ");

const imports = new Map(
  readdirSync(script, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [
      file.replace(/\.tsx?$/, ""),
      [...readFileSync(script + file, "utf8").matchAll(/ from "(\..*)";/g)].map(([, path]) =>
        join(dirname(file), path),
      ),
    ]),
);

test("a file imports only from its own layer and from those under it", () => {
  // The files that start the page are in no folder, and stand above all.
  const level = (file) => layers.indexOf(file.split("/")[0]) >>> 0;
  assert.ok(imports.size > 50);
  for (const [file, others] of imports) {
    assert.ok(!file.includes("/") || level(file) < layers.length, `${file} is in no layer`);
    for (const other of others) assert.ok(level(other) <= level(file), `${file} imports ${other}`);
  }
});

test("there is no circle of imports", () => {
  const cleared = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), [...path, file].join(" imports "));
    if (!cleared.has(file)) for (const other of imports.get(file)) visit(other, [...path, file]);
    cleared.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
});
