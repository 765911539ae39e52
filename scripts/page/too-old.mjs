import { catalogues } from "../words/catalogues.mjs";

/**
 * What theme/too-old.css shows. It is in every language at once, since no script may run to choose one.
 * @param {(text: string) => string} escaped
 */
export function tooOldNotice(escaped) {
  const lines = Object.entries(catalogues)
    .map(([tag, catalogue]) => [tag, catalogue["home.tooOld"]])
    .filter(([tag, text]) => text && !tag.includes("-X"))
    .map(([tag, text]) => `<p lang="${tag}" dir="auto">${escaped(text)}</p>`);
  return `<div id="too-old">${lines.join("")}</div>`;
}
