import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.mjs";

const bench = (...flags) => JSON.parse(execFileSync(join(ROOT, "scripts/bench"), [...flags, "--json"]));

test("the solver and the baseline prove the same lengths on seeded 4×4 boards", () => {
  const { tileturn, baseline } = bench("solver", "--count", "50", "--runs", "1");
  assert.deepEqual([tileturn.proven, tileturn.moves], [50, baseline.moves]);
  assert.deepEqual([typeof tileturn.seconds, typeof baseline.seconds], ["number", "number"]);
});

test("following hints on 5×5 is no longer than the first route", () => {
  const moves = (...flags) => bench("solver", "--size", "5", "--count", "1", ...flags).tileturn.moves;
  assert.ok(moves("--follow") <= moves());
});
