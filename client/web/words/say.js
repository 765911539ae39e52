/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
/** @import { Phrase } from "../../../protocol/generated/types.js" */
import { IntlMessageFormat } from "intl-messageformat";
import { recallPreference, rememberPreference } from "../browser/storage.js";

/**
 * @typedef {Record<string, MessageFormatElement[]>} Catalogue The build has parsed its messages.
 * @typedef {Record<string, unknown>} Facts Numbers, names, flags, enums, phrases, nodes, or lists. A function makes the
 *   element for the tag of its name, from that tag's children.
 */

/**
 * The build puts this ahead of each page's script: the English that it uses, and each other catalogue's address.
 * @type {{english: Catalogue, addresses: Record<string, string>}}
 */
const { english, addresses } = Reflect.get(globalThis, "bundledWords");

const asked = new URLSearchParams(location.search).get("lang");
const wanted = asked ?? String(recallPreference("language"));
const language = Object.hasOwn(addresses, wanted) ? wanted : "en";
// The page's own addresses do not carry it on.
if (asked === language) rememberPreference("language", language);
/** @type {Catalogue} */
const translated = language === "en" ? {} : await (await fetch(addresses[language])).json();

/** The English is British: the day comes before the month, and a list has no comma before its last item. */
export const locale = language.startsWith("en") ? "en-GB" : language;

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
  if (!Array.isArray(fact)) return fact?.key ? say(fact.key, fact.args) : fact;
  const items = fact.map((item) => String(worded(name, item)));
  if (name.startsWith("any")) return new Intl.ListFormat(locale, { type: "disjunction" }).format(items);
  return new Intl.ListFormat(locale, { style: name.startsWith("each") ? "narrow" : "long" }).format(items);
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
  const message =
    messages.get(key) ?? new IntlMessageFormat(translated[key] ?? english[key], locale, {}, { formatters });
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

/** A sentence from the server. @param {Phrase | undefined} phrase @param {string} inEnglish */
export const sayKeyed = (phrase, inEnglish) =>
  phrase && phrase.key in translated ? say(phrase.key, phrase.args) : inEnglish;

/**
 * A refusal from the server, with its message in the page's language.
 * @template {{message: string}} Refused
 * @param {Refused} refusal
 */
export const translatedRefusal = (refusal) => ({
  ...refusal,
  message: sayKeyed(/** @type {Refused & Phrase} */ (refusal), refusal.message),
});

/** The build has filled in English: `data-say` names an element's content, and `data-say-title` its `title`. */
function translateMarkup() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") element.replaceChildren(...sayNodes(value));
      else if (name.startsWith("data-say-")) element.setAttribute(name.slice("data-say-".length), say(value));
    }
  }
}

if (language !== "en") translateMarkup();
