/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";

/** @typedef {Record<string, string>} Catalogue ICU messages by their keys. */

const FOLDER = new URL("../../words/", import.meta.url);

/** A language is `words/TAG.json`. */
export const files = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({ language: basename(name, ".json"), text: readFileSync(new URL(name, FOLDER), "utf8") }));

/** @param {{language: string, text: string}[]} files @returns {Record<string, Catalogue>} */
export const cataloguesOf = (files) => ({
  en: {},
  ...Object.fromEntries(files.map(({ language, text }) => [language, JSON.parse(text)])),
});

const written = cataloguesOf(files);
export const english = written.en;

const RIGHT_TO_LEFT = ["Adlm", "Arab", "Hebr", "Nkoo", "Rohg", "Syrc", "Thaa"];

/** @param {string} tag */
export const directionOf = (tag) =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script ?? "") ? "rtl" : "ltr";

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
