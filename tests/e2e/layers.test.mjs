import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../support/server.mjs";

const PUZZLE = ["common/base/", "common/words/", "common/puzzle/", "fmt/"];
const MESSAGE_TYPES = ["client_messages", "http_bodies", "choices", "review", "room_code", "limits"].map(
  (name) => `protocol/${name}.hpp`,
);
const ENGINE = [...PUZZLE, "protocol/", "server/room/", "server/engine/", "spdlog/"];
const CLIENT = [...PUZZLE, "common/notation/", "protocol/", "client/core/"];

/** What each folder may include besides itself and the system's headers: the table in docs/architecture.md. */
const MAY_INCLUDE = {
  "common/base": ["fmt/", "unicode/"],
  "common/words": ["common/base/", "unicode/"],
  "common/url": ["common/base/", "curl/"],
  "common/flags": ["common/base/", "fmt/", "CLI/"],
  "common/puzzle": PUZZLE,
  "common/notation": [...PUZZLE, "unicode/"],
  "common/solver": [...PUZZLE, "xxhash"],
  protocol: [...PUZZLE, "common/notation/", "nlohmann/"],
  "server/room": [...PUZZLE, ...MESSAGE_TYPES],
  "server/engine": [...ENGINE, "openssl/", "turbojpeg"],
  "server/store": [...ENGINE, "nlohmann/"],
  "server/store/sqlite": [...ENGINE, "server/store/", "sqlite3"],
  "server/store/postgres": [...ENGINE, "server/store/", "libpq"],
  "server/solving": [...ENGINE, "common/solver/"],
  "server/net": [...ENGINE, "common/notation/", "common/url/", "curl/", "boost/", "openssl/", "qrcodegen"],
  "server/app": [...ENGINE, "common/", "server/", "CLI/", "openssl/"],
  "client/core": [...CLIENT, "common/url/", "curl/", "boost/", "openssl/"],
  "client/terminal": [...CLIENT, "curses", "ncurses", "unicode/"],
  "client/tools": [...PUZZLE, "common/notation/", "common/solver/"],
  "client/app": [...CLIENT, "client/", "common/flags/", "CLI/"],
};

const LIBRARY =
  /^(boost|CLI|curl|fmt|libpq|nlohmann|openssl|spdlog|sqlite3|qrcodegen|turbojpeg|unicode|xxhash|n?curses)/;

function sourcesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? sourcesUnder(path) : /\.[ch]pp$/.test(path) ? [path] : [];
  });
}

/** The innermost of those folders that holds it. */
const layerOf = (source) => Object.keys(MAY_INCLUDE).findLast((folder) => source.startsWith(`${folder}/`));

test("each folder includes only what its layer may", () => {
  const sources = ["common", "protocol", "server", "client"].flatMap(sourcesUnder);
  assert.deepEqual([...new Set(sources.map(layerOf))].sort(), Object.keys(MAY_INCLUDE).sort());
  const trespasses = sources.flatMap((source) => {
    const allowed = [`${layerOf(source)}/`, ...MAY_INCLUDE[layerOf(source)]];
    return [...readFileSync(join(ROOT, source), "utf8").matchAll(/^#include (["<])(.*)[">]/gm)]
      .filter(([, opener, header]) => opener === '"' || LIBRARY.test(header))
      .filter(([, , header]) => !allowed.some((prefix) => header.startsWith(prefix)))
      .map(([, , header]) => `${source} includes ${header}`);
  });
  assert.deepEqual(trespasses, []);
});
