import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../support/server.mjs";

const WEB = join(ROOT, "client/web");
const files = readdirSync(WEB, { recursive: true });
const pages = files.filter((path) => path.endsWith(".html"));

const read = (path) => readFileSync(join(WEB, path), "utf8");
const namedBy = (page) => [...new Set(read(page).match(/(?<="assets\/)[^"]+/g))];

/** A module, and all that it imports however indirectly. */
function modulesFrom(entry) {
  const modules = new Set([entry]);
  for (const module of modules) {
    for (const [, path] of read(module).matchAll(/^(?:import|export) (?:[^;"]*? from )?"(\.[^"]+)";/gm)) {
      modules.add(join(dirname(module), path));
    }
  }
  return modules;
}

for (const page of pages) {
  test(`${page} names every module that it needs, so that none waits for another to arrive`, () => {
    const [, entry] = read(page).match(/<script type="module" src="assets\/([^"]+)"/);
    assert.deepEqual(new Set(namedBy(page).filter((path) => path.endsWith(".js"))), modulesFrom(entry));
  });

  test(`${page} is under 100 KB compressed, with all that it loads`, () => {
    const sizes = [page, ...namedBy(page)].map((path) => gzipSync(read(path)).length);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total < 100_000, `${total} bytes`);
  });
}

test("every asset is used by some page", () => {
  const used = new Set(pages.flatMap(namedBy));
  const isLoaded = (path) => /\.(js|css|svg)$/.test(path) && !path.endsWith("types.js");
  assert.deepEqual(
    files.filter((path) => isLoaded(path) && !used.has(path)),
    [],
  );
});
