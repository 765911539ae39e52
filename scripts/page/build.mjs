// build.mjs FILE.cpp          writes the C++ source that defines pageFiles().
// build.mjs --to DIR [--watch] writes the same files into a folder, for `tileturn-server --page DIR`.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { SOURCE } from "./bundling.mjs";
import { digestOf, pageFiles } from "./files.mjs";

/** @param {Buffer} bytes */
const stringView = (bytes) => `{"${bytes.toString("hex").replace(/../g, "\\x$&")}", ${bytes.length}}`;

/** At its best it is slow, and the languages are most of the bytes. @param {string} path @param {string} content */
const brotli = (path, content) =>
  brotliCompressSync(content, {
    params: { [constants.BROTLI_PARAM_QUALITY]: path.endsWith(".json") ? 10 : 11 },
  });

/** @param {string} output */
function writeSource(output) {
  const entries = [...pageFiles()].map(([path, content]) => {
    const forms = [Buffer.from(content), gzipSync(content, { level: 9 }), brotli(path, content)].map(
      stringView,
    );
    return `      {"${path}", ${forms.join(", ")}, "${digestOf(content)}"},\n`;
  });
  writeFileSync(
    output,
    `#include "server/net/page.hpp"

std::span<const tileturn::net::PageFile> tileturn::net::pageFiles() {
  static const std::vector<PageFile> files{
${entries.join("")}  };
  return files;
}
`,
  );
}

/** @param {string} folder */
function writeFolder(folder) {
  for (const [path, content] of pageFiles()) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Each build is a new process, which reads the catalogue afresh and may fail by itself. @param {string} folder */
function keepWriting(folder) {
  const rebuild = () => spawnSync(process.execPath, [process.argv[1], "--to", folder], { stdio: "inherit" });
  /** @type {NodeJS.Timeout | undefined} */
  let settling;
  for (const root of [SOURCE, join(SOURCE, "../../words")]) {
    const paths = readdirSync(root, { recursive: true }).map((path) => join(root, String(path)));
    for (const each of [root, ...paths.filter((path) => statSync(path).isDirectory())]) {
      watch(each, () => {
        clearTimeout(settling);
        settling = setTimeout(rebuild, 50);
      });
    }
  }
  rebuild();
}

const { values, positionals } = parseArgs({
  options: { to: { type: "string" }, watch: { type: "boolean" } },
  allowPositionals: true,
});
if (!values.to) writeSource(positionals[0]);
else if (values.watch) keepWriting(values.to);
else writeFolder(values.to);
