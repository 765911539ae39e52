/** @import { MessageFormatElement } from "@formatjs/icu-messageformat-parser" */
import { languages, wantedLanguage } from "./wish.js";

/** @typedef {Record<string, MessageFormatElement[]>} Catalogue The build has parsed its messages. */

/** Each of a page's scripts begins by adding the English that it uses. @type {Catalogue} */
export const english = Reflect.get(globalThis, "bundledEnglish");

const PATIENCE_MS = 10_000;
const RETRY_MS = 2_000;
const MOST_TRIES = 5;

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

const wanted = wantedLanguage();
const downloaded = await download(languages[wanted].addresses);

export const language = downloaded ? wanted : "en";
export const translated = downloaded ?? {};

/** The words that the page did not wait for. In the end, a game partly in English is better than none. */
export async function downloadRest() {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const rest = await download(languages[language].later);
    if (rest) return rest;
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  return {};
}
