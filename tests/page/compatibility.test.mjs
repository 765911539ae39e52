// Holds the page to its oldest browsers, by MDN's data. Syntax needs no check, since esbuild lowers it.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { SOURCE } from "../../scripts/page/bundling.mjs";
import { featuresOfScripts } from "./compatibility/scripts.mjs";
import { featuresOfStyles } from "./compatibility/styles.mjs";
import { lacking } from "./compatibility/support.mjs";

/** What some of those browsers lack, by why the page may use it. Each covers its parts, in the file named or in all. */
const EXCUSED = {
  "browser/shims.js supplies it": [
    "javascript.builtins.Array.at",
    "javascript.builtins.Object.hasOwn",
    "api.HTMLDialogElement",
    "css.selectors.backdrop",
  ],
  "the script asks first": [
    "javascript.builtins.Intl.Segmenter in words/names.js",
    "javascript.builtins.Intl.Segmenter in entrance/head-start.js",
    "api.Navigator.vibrate in table/status/chime.js",
    "api.Navigator.wakeLock in projector/frame.js",
    "api.WakeLock in projector/frame.js",
    "api.Document.fullscreenEnabled in projector/frame.js",
    "api.Document.fullscreenElement in projector/frame.js",
    "api.Document.fullscreenchange_event in projector/frame.js",
    "api.Document.exitFullscreen in projector/frame.js",
    "api.Element.requestFullscreen in projector/frame.js",
  ],
  "the next rule stands in": ["css.properties.-webkit-text-security in secrets/secrets.css"],
  "the browser draws its own focus ring": ["css.selectors.focus-visible"],
  "a browser that lacks it has no use for it": [
    "css.at-rules.media.forced-colors",
    "css.properties.forced-color-adjust",
    "css.properties.cursor",
    "css.properties.-webkit-touch-callout",
    "css.properties.text-size-adjust",
    "css.properties.-webkit-text-size-adjust",
    "css.properties.-webkit-tap-highlight-color",
    "css.properties.touch-action",
    "css.properties.resize",
    "css.selectors.-moz-progress-bar",
    "css.selectors.-webkit-progress-bar",
    "css.selectors.-webkit-progress-value",
  ],
  "the print dialog can set the paper": ["css.at-rules.page", "css.properties.page", "css.properties.size"],
  "it works in a grid, and in a flex box it only aligns": [
    "align-content",
    "align-items",
    "align-self",
    "place-self",
  ].flatMap((what) => ["start", "end"].map((side) => `css.properties.${what}.${side}`)),
  "it is only polish": [
    "api.CanvasRenderingContext2D.imageSmoothingQuality",
    "css.properties.accent-color",
    "css.properties.align-content.safe",
    "css.properties.appearance.auto",
    "css.properties.font-family.ui-monospace",
    "css.properties.contain-intrinsic-size",
    "css.properties.content-visibility",
    "css.properties.overscroll-behavior",
    "css.properties.scrollbar-width",
    "css.properties.text-wrap",
    "css.properties.text-wrap-style",
    "css.properties.user-select.all",
    "css.properties.zoom",
    "css.selectors.selection",
  ],
};

const isExcused = ({ place, feature }) =>
  Object.values(EXCUSED)
    .flat()
    .map((excuse) => excuse.split(" in "))
    .some(([family, file = ""]) => `${feature}.`.startsWith(`${family}.`) && place.startsWith(file));

const tooNew = (uses) => uses.filter((use) => !isExcused(use) && lacking(use.feature, use.prefix).length);

const complaints = (uses) =>
  tooNew(uses).map(
    ({ place, feature, prefix }) => `${place}: no ${feature} in ${lacking(feature, prefix).join(", ")}`,
  );

test("the scripts need nothing that the oldest browsers lack", () => {
  assert.equal(complaints(featuresOfScripts(join(SOURCE, "../.."), SOURCE)).join("\n"), "");
});

test("the style sheets need nothing that the oldest browsers lack", () => {
  const sheets = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith(".css"));
  const uses = sheets.flatMap((path) => featuresOfStyles(path, readFileSync(join(SOURCE, path), "utf8")));
  assert.equal(complaints(uses).join("\n"), "");
});

/** The lines that are complained of. */
const linesFound = (lines, uses) =>
  lines.filter((_, index) => tooNew(uses).some(({ place }) => place.endsWith(`:${index + 1}`)));

test("what is planted in a script is found, and its namesakes are not", (t) => {
  const planted = [
    "AbortSignal.timeout(1);",
    "[1].findLast(Boolean);",
    "'text'.at(-1);",
    "structuredClone(1);",
    "document.body.checkVisibility();",
    "document.body.inert = true;",
    "document.body.ariaHidden;",
    "document.body.onscrollend = null;",
    "new URLSearchParams().size;",
    "crypto.randomUUID();",
    "new BroadcastChannel('a');",
    "new Intl.Segmenter();",
    "navigator.wakeLock;",
    "Object.groupBy([], String);",
    "/(?<=a)b/;",
    "document.querySelector('a:has(b)');",
  ];
  const lines = [...planted, "new Set().size;", "({ inert: 1, timeout: 2 }).inert;", "[1].at(-1);"];
  const folder = mkdtempSync(join(tmpdir(), "tileturn-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const compilerOptions = { allowJs: true, noEmit: true, lib: ["esnext", "dom"], types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, "planted.js"), lines.join("\n"));
  assert.deepEqual(linesFound(lines, featuresOfScripts(folder, folder)), planted);
});

test("what is planted in a style sheet is found, unless it is guarded", () => {
  const planted = [
    "a { container-type: size }",
    "a { --side: 100cqmin }",
    "a { height: calc(100dvh - 1rem) }",
    "a { translate: 1px }",
    "a { overflow: clip }",
    "a { mask-size: 1px }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a:not(:has(b)) { color: red }",
    "a { & b { color: red } }",
    "@layer base { a { color: red } }",
    "@container (min-width: 1px) { a { color: red } }",
    "@media (width > 1px) { a { color: red } }",
  ];
  const lines = [
    ...planted,
    "a { mask: none; inset: 0 }",
    "@supports (height: 1dvh) { a { height: 1dvh } }",
    "/* Optional: a nicety. */ a:has(b) { color: red }",
  ];
  assert.deepEqual(linesFound(lines, featuresOfStyles("planted.css", lines.join("\n"))), planted);
});
