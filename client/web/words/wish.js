import { recallPreference, rememberPreference } from "../browser/storage.js";

/**
 * @typedef {object} Language
 * @property {string} name One with none is for developers.
 * @property {string} dir
 * @property {string[]} addresses Of the words that the page starts with.
 * @property {string[]} later Of the rest.
 */

/** The build puts this ahead of the script. @type {Record<string, Language>} */
export const languages = Reflect.get(globalThis, "bundledLanguages");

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

/** The one in the address, else the one remembered, else the browser's. */
export function wantedLanguage() {
  const asked = closestTo(new URLSearchParams(location.search).get("lang"));
  // The page's own addresses do not carry it on.
  if (asked) rememberPreference("language", asked);
  return (
    asked ??
    closestTo(recallPreference("language")) ??
    navigator.languages.map(closestTo).find((tag) => tag && languages[tag].name) ??
    "en"
  );
}
