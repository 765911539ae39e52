import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.mjs";
import { PLANTED } from "./planted.mjs";

test("each bug still has exactly one place to be planted", () => {
  for (const [bug, file, right] of PLANTED) {
    assert.equal(readFileSync(join(ROOT, file), "utf8").split(right).length, 2, bug);
  }
});
