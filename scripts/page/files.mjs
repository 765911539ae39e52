/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { english } from "../words/catalogues.mjs";
import { bundle, bundleClassic, bundleSharing, SOURCE } from "./bundling.mjs";
import { tooOldNotice } from "./too-old.mjs";
import { englishFor, languagesFor } from "./words.mjs";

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

/** Some of the oldest browsers know these only with -webkit-, which Debian's esbuild is too old to add. */
export const PREFIXED = ["appearance", "mask", "mask-image", "print-color-adjust", "user-select"];

/** Puts an older form ahead of each declaration that needs one. @param {string} css Minified. */
const withOlderForms = (css) =>
  css
    .replace(new RegExp(`(?<=[{;])(${PREFIXED.join("|")}):[^;}]+`, "g"), "-webkit-$&;$&")
    .replace(/(?<=[{;])(content:[^;}]+?) ?\/ ?""/g, "$1;$&");

/** @param {string} path */
const readSource = (path) => readFileSync(join(SOURCE, path), "utf8");

const ICON_FRAME =
  "xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='black' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'";

/** A class `icon-NAME` for each stroke in icons.json. An invitation has only the language's. */
const ICON_RULES = Object.fromEntries(
  Object.entries(JSON.parse(readSource("theme/icons.json"))).map(([name, d]) => [
    name,
    `.icon-${name}{--icon:url("data:image/svg+xml,<svg ${ICON_FRAME}><path d='${d}'/></svg>")}`,
  ]),
);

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

  /** @param {string} text A page or a script. @param {(path: string) => string} make */
  const withAddresses = (text, make) =>
    text.replace(/(?<=")assets\/([^"]+\.(?:css|js|svg))(?=")/g, (address, path) =>
      addAsset(address, () => make(path)),
    );

  /** @param {string} path @param {string} name Of the page that asks for it. */
  function assetAt(path, name) {
    if (path.endsWith(".css"))
      return (
        withOlderForms(bundle(path)) +
        (path === "main.css" ? ICON_RULES.globe : Object.values(ICON_RULES).join(""))
      );
    if (!path.endsWith(".js")) return readSource(path);
    const script = withAddresses(bundle(path), readSource);
    return languagesFor({ name, source: readPage(name) + script }, addAsset) + englishFor(script) + script;
  }

  /** The main page's script comes in parts, so that an invitation opens before the rest is there. */
  function addMainScripts() {
    const [main, screens, shared] = bundleSharing("main.js", "screens.js");
    const opening = readSource("entrance/screens.html") + main + shared;
    const page = { name: "index.html", source: readPage("index.html") + screens, opening };
    const languages = languagesFor(page, addAsset);
    /** @param {string} path @param {string} script */
    const add = (path, script) =>
      addAsset(`assets/${path}`, () => withAddresses(script, (asset) => assetAt(asset, page.name)));
    const sharedAt = add("shared.js", englishFor(shared) + shared).replace("assets", ".");
    for (const [path, script] of Object.entries({ "screens.js": screens, "main.js": main }))
      add(path, englishFor(script, shared) + script.replaceAll("./shared.js", sharedAt));
    add("entrance/head-start.js", languages + bundleClassic("entrance/head-start.js"));
  }

  addMainScripts();
  for (const name of readdirSync(SOURCE).filter((name) => name.endsWith(".html"))) {
    const page = withEnglish(readPage(name)).replace(/<body[^>]*>/, (body) => body + tooOldNotice(escaped));
    const html = withAddresses(page, (path) => assetAt(path, name));
    files.set(name, html);
    // Again for one level down, as at /r/CODE. Addresses are relative so that they work under a proxy's sub-path,
    // which the server never sees.
    files.set(`nested/${name}`, html.replace('<base href="./">', '<base href="../">'));
  }
  return files;
}
