import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { CHOICES } from "../../protocol/generated/choices.js";
import { generatedFiles } from "../../scripts/protocol/generate.mjs";
import { assertValid } from "../support/schemas.mjs";
import { ROOT, SERVER_BINARY, Server } from "../support/server.mjs";

test("no generated file is stale", () => {
  const files = generatedFiles(join(dirname(SERVER_BINARY), "describe-protocol"));
  const stale = files.filter(([path, text]) => readFileSync(join(ROOT, path), "utf8") !== text);
  assert.deepEqual(
    stale.map(([path]) => path),
    [],
    "Run scripts/generate.",
  );
});

test("the server publishes the choices that the page is built with, and deals each", async (t) => {
  const server = await Server.start(t);
  const choices = await (await server.fetch("/api/puzzles")).json();
  assertValid("http.schema.json#/$defs/choices", choices);
  assert.deepEqual(choices, CHOICES);

  const deal = async (settings) =>
    (await server.fetch("/api/puzzles", { method: "POST", body: JSON.stringify(settings) })).json();
  const { size, levels, farthest } = choices.sizes[0];
  for (const distance of [...Object.values(levels), farthest]) {
    assert.equal((await deal({ size, puzzle: { distance } })).tiles.length, distance);
  }
  assert.equal(
    (await deal({ size, puzzle: { distance: farthest + 1 } })).error.key,
    "refusal.settings.distance",
  );
  for (const { name, start } of choices.puzzles.filter(({ start }) => start)) {
    assert.deepEqual((await deal({ puzzle: name })).start, start);
  }
});
