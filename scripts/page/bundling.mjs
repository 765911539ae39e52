// Joins scripts and style sheets with all that they import, since on a slow link a hundred requests take seconds.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SOURCE = fileURLToPath(new URL("../../client/web", import.meta.url));

/** The oldest browsers that the page supports. theme/too-old.css turns away the rest. */
export const OLDEST = { safari: 15, chrome: 100, firefox: 102 };

/** These run ahead of every page's own script. */
export const AHEAD = ["browser/shims.js", "browser/layout.js"];

const PARSER = "@formatjs/icu-messageformat-parser";
const FLAGS = [
  ...["--bundle", "--minify", "--charset=utf8", "--log-level=warning"],
  `--alias:${PARSER}=${PARSER}/no-parser.js`,
  `--target=${Object.entries(OLDEST).map((browser) => browser.join(""))}`,
];
const AS_MODULE = ["--format=esm", ...AHEAD.map((script) => `--inject:./${script}`)];

/** @param {string[]} args */
const esbuild = (...args) => execFileSync("esbuild", [...args, ...FLAGS], { cwd: SOURCE, encoding: "utf8" });

/** A module or a style sheet. @param {string} path */
export const bundle = (path) => esbuild(path, ...(path.endsWith(".js") ? AS_MODULE : []));

/** For a plain `<script>`. @param {string} path */
export const bundleClassic = (path) => esbuild(path, "--format=iife");

/**
 * Two modules at the top of client/web, and then what they share, which each imports as `./shared.js`.
 * @param {string[]} paths
 */
export function bundleSharing(...paths) {
  const folder = mkdtempSync(join(tmpdir(), "tileturn-page-"));
  try {
    esbuild(...paths, ...AS_MODULE, "--splitting", "--chunk-names=shared", `--outdir=${folder}`);
    return [...paths, "shared.js"].map((path) => readFileSync(join(folder, path), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
