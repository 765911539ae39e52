import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@formatjs/icu-messageformat-parser";
import { catalogues, directionOf, english } from "../words/catalogues.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Messages are parsed here, since the parser weighs more than all of them. @param {[string, string][]} messages */
export const parsed = (messages) =>
  Object.fromEntries(messages.map(([key, message]) => [key, parse(message)]));

/** A key is always written whole, between quotes. @param {string} source */
const keysIn = (source) => new Set(source.match(/(?<=")\w+(\.\w+)+(?=")/g));

/** What the server can send to any page. */
const SERVER_KEYS = keysIn(
  ["common", "protocol", "server"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(ROOT, folder, String(path))),
    )
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join(""),
);

/** @param {Record<string, string>} catalogue @param {Set<string>} keys */
const partOf = (catalogue, keys) => parsed(Object.entries(catalogue).filter(([key]) => keys.has(key)));

/**
 * Says where a page's languages are. Each other language is the page's own words, and the server's, which all pages
 * share. A page that has an `opening` waits for no more than its words before it starts.
 * @param {{name: string, source: string, opening?: string}} page Both texts are markup and script.
 * @param {(path: string, make: () => string) => string} addAsset Gives the file's address.
 */
export function languagesFor({ name, source, opening }, addAsset) {
  const first = keysIn(opening ?? "");
  const own = new Set([...keysIn(source)].filter((key) => !first.has(key)));
  const whole = { [`page-${basename(name, ".html")}`]: own, server: SERVER_KEYS };
  const stages = opening ? [{ opening: first }, whole] : [whole, {}];
  const languages = Object.entries(catalogues).map(([tag, catalogue]) => {
    const [addresses, later] = stages.map((parts) =>
      Object.entries(tag === "en" ? {} : parts).map(([part, keys]) =>
        addAsset(`assets/words/${tag}/${part}.json`, () => JSON.stringify(partOf(catalogue, keys))),
      ),
    );
    const ownName = tag === "en-XA" ? "" : (catalogue["language.name"] ?? tag);
    return [tag, { name: ownName, dir: directionOf(tag), addresses, later }];
  });
  return `globalThis.bundledLanguages=${JSON.stringify(Object.fromEntries(languages))};\n`;
}

/** What goes ahead of a script: its English, unless one that ran `earlier` has it. @param {string} script */
export function englishFor(script, earlier = "") {
  const keys = keysIn(script);
  for (const key of keysIn(earlier)) keys.delete(key);
  return `globalThis.bundledEnglish=Object.assign(globalThis.bundledEnglish||{},${JSON.stringify(partOf(english, keys))});\n`;
}
