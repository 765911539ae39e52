/** @import { Phrase } from "../../../protocol/generated/types.js" */
import { IntlMessageFormat } from "intl-messageformat";
import { offerLanguages } from "./chooser.js";
import { downloadRest, english, language, translated } from "./language.js";
import { questionExamples } from "./questions.js";
import { keepVerbatim } from "./verbatim.js";
import { languages } from "./wish.js";

/**
 * @typedef {Record<string, unknown>} Facts Numbers, names, flags, enums, phrases, nodes, or lists. A function makes the
 *   element for the tag of its name, from that tag's children.
 */

/** The English is British: the day comes before the month, and a list has no comma before its last item. */
const BRITISH = "en-GB";

/** Digits are those on the tiles, since counts and tiles share sentences. */
export const locale = language.startsWith("en") ? BRITISH : `${language}-u-nu-latn`;
const { dir } = languages[language];

/** No style of list is commas alone in every language: some add "and", and some have no mark. So this borrows the mark. */
const [COMMA] = /** @type {const} */ (["conjunction", "unit"])
  .map((type) => new Intl.ListFormat(locale, { type, style: "short" }).format(["1", "2", "3"]))
  .join("")
  .match(/\p{P} ?/u) ?? [", "];

/** A board, an address or a flag: text with spaces or signs that a right-to-left sentence would reorder. */
const NOTATION = /^(?=.*[ /(-])[ -~]+$/;

const formatters = {
  /** @param {string | string[]} [locale] @param {Intl.NumberFormatOptions} [options] */
  getNumberFormat: (locale, options) => new Intl.NumberFormat(locale, { ...options, useGrouping: false }),
  /** @param {ConstructorParameters<typeof Intl.DateTimeFormat>} parts */
  getDateTimeFormat: (...parts) => new Intl.DateTimeFormat(...parts),
  /** @param {ConstructorParameters<typeof Intl.PluralRules>} parts */
  getPluralRules: (...parts) => new Intl.PluralRules(...parts),
};

const TAGS = Object.fromEntries(
  ["b", "bdi", "code", "em", "i", "kbd", "small", "span", "strong"].map((tag) => [
    tag,
    (/** @type {(string | Node)[]} */ children) => {
      const element = document.createElement(tag);
      element.append(...children);
      return element;
    },
  ]),
);

/** @param {string} name Says how a list is joined. @param {any} fact @returns {any} */
function worded(name, fact) {
  if (dir === "rtl" && typeof fact === "string" && NOTATION.test(fact)) return `\u2066${fact}\u2069`;
  if (!Array.isArray(fact)) return fact?.key ? say(fact.key, fact.args) : fact;
  const items = fact.map((item) => String(worded(name, item)));
  if (name.startsWith("each")) return items.join(COMMA);
  return new Intl.ListFormat(locale, { type: name.startsWith("any") ? "disjunction" : "conjunction" }).format(
    items,
  );
}

/** @type {Map<string, IntlMessageFormat>} */
const messages = new Map();

/**
 * A message whose tags, such as `<kbd>`, become elements. Its facts may be nodes.
 * @param {string} key
 * @param {Facts} [facts]
 * @returns {(string | Node)[]}
 */
export function sayNodes(key, facts = {}) {
  const [parts, rules] = key in translated ? [translated[key], locale] : [english[key], BRITISH];
  const message = messages.get(key) ?? new IntlMessageFormat(parts, rules, {}, { formatters });
  messages.set(key, message);
  const values = Object.entries(facts).map(([name, fact]) => [name, worded(name, fact)]);
  return /** @type {(string | Node)[]} */ (
    [message.format({ ...TAGS, ...Object.fromEntries(values) })].flat()
  );
}

/** @param {string} key @param {Facts} [facts] */
export const say = (key, facts) =>
  sayNodes(key, facts)
    .map((part) => (typeof part === "string" ? part : part.textContent))
    .join("");

/**
 * Runs sentences together. A full-width mark, as in Chinese, brings its own space.
 * @param {...(string | false | null | undefined)} sentences Those that are not text are left out.
 */
export const prose = (...sentences) =>
  sentences
    .filter(Boolean)
    .map((sentence) => (/[。！？]$/.test(`${sentence}`) ? sentence : `${sentence} `))
    .join("")
    .trimEnd();

/** A sentence from the server. @param {Phrase | undefined} phrase @param {string} inEnglish */
export function sayKeyed(phrase, inEnglish) {
  if (!phrase || !(phrase.key in translated)) return inEnglish;
  // The server lists its English questions, and the page has its own words for them.
  if (phrase.key === "answer.questions") return say("help.ask", { anyQuestion: questionExamples() });
  try {
    return say(phrase.key, phrase.args);
  } catch {
    return inEnglish; // A phrase inside it has no translation, or a newer server gives other facts.
  }
}

/**
 * A refusal from the server, with its message in the page's language.
 * @template {{message: string}} Refused
 * @param {Refused} refusal
 */
export const translatedRefusal = (refusal) => ({
  ...refusal,
  message: sayKeyed(/** @type {Refused & Phrase} */ (refusal), refusal.message),
});

/**
 * The build has filled in English: `data-say` names an element's content, and `data-say-title` its `title`.
 * @param {(key: string) => boolean} isNew
 */
function translateMarkup(isNew) {
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (!isNew(value)) continue;
      if (name === "data-say") element.replaceChildren(...sayNodes(value));
      else if (name.startsWith("data-say-")) element.setAttribute(name.slice("data-say-".length), say(value));
    }
  }
}

if (language !== "en") translateMarkup((key) => key in translated);

/** An invitation opens before this has settled. The server's words are among those that it brings. */
export const allWords = downloadRest().then((rest) => {
  const keys = new Set(Object.keys(rest).filter((key) => !(key in translated)));
  Object.assign(translated, rest);
  if (keys.size > 0) translateMarkup((key) => keys.has(key));
});

Object.assign(document.documentElement, { lang: language, dir });
offerLanguages(say("language.label"));
keepVerbatim();
