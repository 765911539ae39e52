/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { recallPreference, rememberPreference } from "../browser/storage.js";

/**
 * @typedef {Record<string, MessageFormatElement[]>} Catalogue The build has parsed its messages.
 * @typedef {{name: string, dir: string, addresses: string[]}} Language One with no name is for developers.
 */

/**
 * The build puts this ahead of each page's script: the English that it uses, and where to find the rest.
 * @type {{english: Catalogue, languages: Record<string, Language>}}
 */
export const { english, languages } = Reflect.get(globalThis, "bundledWords");

const PATIENCE_MS = 10_000;

/** The language of that tag, or else one that begins as it does: `pt` for `pt-BR`. @param {unknown} wish */
function closestTo(wish) {
  const wanted = String(wish).toLowerCase();
  const stemOf = (/** @type {string} */ tag) => tag.split(/[-_]/)[0];
  const tags = Object.keys(languages);
  return (
    tags.find((tag) => tag.toLowerCase() === wanted) ??
    tags.find((tag) => languages[tag].name && stemOf(tag) === stemOf(wanted))
  );
}

/** Null if any part fails to come. @param {string[]} addresses @returns {Promise<Catalogue | null>} */
async function download(addresses) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const parts = addresses.map(async (address) => {
      const response = await fetch(address, { signal: stop.signal });
      if (!response.ok) throw new Error(`${address} is not there`);
      return response.json();
    });
    return Object.assign({}, ...(await Promise.all(parts)));
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

const asked = closestTo(new URLSearchParams(location.search).get("lang"));
// The page's own addresses do not carry it on.
if (asked) rememberPreference("language", asked);
const wanted =
  asked ??
  closestTo(recallPreference("language")) ??
  navigator.languages.map(closestTo).find((tag) => tag && languages[tag].name) ??
  "en";
const downloaded = await download(languages[wanted].addresses);

export const language = downloaded ? wanted : "en";
export const translated = downloaded ?? {};
