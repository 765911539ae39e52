/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { english } from "../words/catalogues.mjs";
import { tooOldNotice } from "./too-old.mjs";
import { wordsFor } from "./words.mjs";

export const SOURCE = fileURLToPath(new URL("../../client/web", import.meta.url));

/** @param {string} content */
export const digestOf = (content) => createHash("sha1").update(content).digest("hex").slice(0, 16);

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} key */
function englishMarkup(key) {
  if (!Object.hasOwn(english, key)) throw new Error(`The catalogue has no ${key}`);
  /** @param {MessageFormatElement} part @returns {string} */
  const markup = (part) => {
    if (part.type === TYPE.literal) return escaped(part.value);
    if (part.type === TYPE.tag) return `<${part.value}>${part.children.map(markup).join("")}</${part.value}>`;
    throw new Error(`${key} has an argument, so a script must say it`);
  };
  return parse(english[key]).map(markup).join("");
}

/** @param {string} html */
const withEnglish = (html) =>
  html
    .replace(
      /data-say-([\w-]+)="([^"]+)"/g,
      (source, name, key) => `${source} ${name}="${englishMarkup(key)}"`,
    )
    .replace(/(data-say="([^"]+)"[^>]*>)\s*(<\/)?/g, (_, opening, key, closing) => {
      if (!closing) throw new Error(`The element that says ${key} must be empty`);
      return opening + englishMarkup(key) + closing;
    });

/** The oldest browsers that the page supports. theme/too-old.css turns away the rest. */
export const OLDEST = { safari: 15, chrome: 100, firefox: 102 };

/** Some of those know these only with -webkit-, which Debian's esbuild is too old to add. */
export const PREFIXED = ["appearance", "mask", "mask-image", "print-color-adjust", "user-select"];

/** Puts an older form ahead of each declaration that needs one. @param {string} css Minified. */
const withOlderForms = (css) =>
  css
    .replace(new RegExp(`(?<=[{;])(${PREFIXED.join("|")}):[^;}]+`, "g"), "-webkit-$&;$&")
    .replace(/(?<=[{;])(content:[^;}]+?) ?\/ ?""/g, "$1;$&");

/** These run ahead of every page's own script. */
export const AHEAD = ["browser/shims.js", "browser/layout.js"];

const PARSER = "@formatjs/icu-messageformat-parser";
const FLAGS = [
  ...["--bundle", "--minify", "--format=esm", "--charset=utf8", "--log-level=warning"],
  `--alias:${PARSER}=${PARSER}/no-parser.js`,
  `--target=${Object.entries(OLDEST).map((browser) => browser.join(""))}`,
];

/**
 * Joins a script or style sheet with all that it imports, since on a slow link a hundred requests take seconds.
 * @param {string} path
 */
export function bundle(path) {
  const ahead = path.endsWith(".js") ? AHEAD.map((script) => `--inject:./${script}`) : [];
  return execFileSync("esbuild", [path, ...FLAGS, ...ahead], { cwd: SOURCE, encoding: "utf8" });
}

/** @param {string} path */
const readSource = (path) => readFileSync(join(SOURCE, path), "utf8");

const ICON_FRAME =
  "xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='black' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'";

/** A class `icon-NAME` for each stroke in icons.json. */
const ICON_RULES = Object.entries(JSON.parse(readSource("theme/icons.json")))
  .map(
    ([name, d]) =>
      `.icon-${name}{--icon:url("data:image/svg+xml,<svg ${ICON_FRAME}><path d='${d}'/></svg>")}`,
  )
  .join("");

/** A page, with each `<!-- include PATH -->` replaced by that file. @param {string} name */
const readPage = (name) => readSource(name).replace(/<!-- include (\S+) -->/g, (_, path) => readSource(path));

/** All that the server sends of the page, by path. */
export function pageFiles() {
  /** @type {Map<string, string>} */
  const files = new Map();

  /**
   * An address that changes with the content can be cached for good.
   * @param {string} path
   * @param {() => string} make
   */
  function addAsset(path, make) {
    const content = files.get(path) ?? make();
    files.set(path, content);
    return `${path}?v=${digestOf(content)}`;
  }

  /** @param {string} path @param {string} name Of the page that asks for it. */
  function assetAt(path, name) {
    if (path.endsWith(".css")) return withOlderForms(bundle(path)) + ICON_RULES;
    if (!path.endsWith(".js")) return readSource(path);
    const script = bundle(path).replace(/(?<=")assets\/([^"]+\.svg)(?=")/g, (address, source) =>
      addAsset(address, () => readSource(source)),
    );
    return wordsFor({ name, markup: readPage(name), script }, addAsset) + script;
  }

  for (const name of readdirSync(SOURCE).filter((name) => name.endsWith(".html"))) {
    const html = withEnglish(readPage(name))
      .replace(/<body[^>]*>/, (body) => body + tooOldNotice(escaped))
      .replace(/(?<=")assets\/([^"]+)/g, (address, path) => addAsset(address, () => assetAt(path, name)));
    files.set(name, html);
    // Again for one level down, as at /r/CODE. Addresses are relative so that they work under a proxy's sub-path,
    // which the server never sees.
    files.set(`nested/${name}`, html.replace('<base href="./">', '<base href="../">'));
  }
  return files;
}
