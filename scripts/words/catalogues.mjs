/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { readdirSync, readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

/** @typedef {Record<string, string>} Catalogue ICU messages by their keys. */

const FOLDER = new URL("../../words/", import.meta.url);

/** A language is `words/TAG.json`, or the files in `words/TAG/`. */
export const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".json"))
  .map((path) => ({ language: path.split(/[./]/)[0], text: readFileSync(new URL(path, FOLDER), "utf8") }));

/** @param {{language: string, text: string}[]} files */
export function cataloguesOf(files) {
  /** @type {Record<string, Catalogue>} */
  const all = { en: {} };
  for (const { language, text } of files) all[language] = { ...all[language], ...JSON.parse(text) };
  return all;
}

const written = cataloguesOf(files);
export const english = written.en;

export const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const MARKED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** @param {MessageFormatElement} part */
function markLetters(part) {
  if (part.type === TYPE.literal)
    part.value = part.value.replace(/[a-z]/gi, (letter) => MARKED[PLAIN.indexOf(letter)]);
  if ("children" in part) part.children.forEach(markLetters);
  if ("options" in part) for (const option of Object.values(part.options)) option.value.forEach(markLetters);
}

/** @param {string} message */
function marked(message) {
  const parts = parse(message);
  parts.forEach(markLetters);
  return printAST(parts);
}

/**
 * By language tag, English first. In `en-XA` every letter is accented, so a plain one on a screen is a literal.
 * @type {Record<string, Catalogue>}
 */
export const catalogues = {
  ...written,
  "en-XA": Object.fromEntries(Object.entries(english).map(([key, message]) => [key, marked(message)])),
};
