import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../support/server.mjs";

const WEB = join(ROOT, "client/web");
const TYPES_ONLY = "model/types.js";
const assets = readdirSync(WEB, { recursive: true }).filter(
  (path) => /\.(js|css|svg)$/.test(path) && path !== TYPES_ONLY,
);

test("the markup names every asset, so that none waits for another to arrive", () => {
  const named = readFileSync(join(WEB, "index.html"), "utf8").match(/(?<="assets\/)[^"]+/g);
  assert.deepEqual(new Set(named), new Set(assets));
});

test("the whole page is under 100 KB compressed", () => {
  const sizes = ["index.html", ...assets].map((path) => gzipSync(readFileSync(join(WEB, path))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 100_000, `${total} bytes`);
});
