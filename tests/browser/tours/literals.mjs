/** Finds the words on a page in the pseudo-language that did not come from the catalogue. */
import { PUPILS } from "../workshop-fixtures.mjs";

const NAMES = [...PUPILS, "Hana", "Edith", "Host", "Tileturn", "slidysim", "CSV", "JSON"];

/** What is the same in every language, or comes from the browser's own locale data. */
const NOT_WORDS = [
  /\u2068[^\u2069]*\u2069/g, // A name in a sentence.
  new RegExp(`(?<!\\p{L})(${NAMES.join("|")})(?!\\p{L})`, "gu"),
  /(https?:\/\/|127\.0\.0\.1)\S+/g,
  /\b[A-Z\d]( ?[A-Z\d]){5}\b/g, // A room's code, written or spelt out.
  /\d+\s[A-Z][a-z]{2,3}(\s\d{4})?/g, // A date.
  /board, row 2, where 5, turn, time, last, goal, plans or votes/g,
  /(?<=[^a-z] )(and|or)(?= [^a-z])/g, // The end of a list.
];

/** All that the page could show or speak. Hidden elements count too, which covers more than the tours stop at. */
function textsOnPage() {
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "title",
    "placeholder",
    "alt",
    "label",
  ];
  const elements = document.querySelectorAll(
    ":not(script, noscript, .name, .avatar, code, kbd, .language option, .language span, #too-old *)",
  );
  return [...elements].flatMap((element) => [
    ...(element.matches("with-names")
      ? [element]
      : [...element.childNodes].filter((node) => node instanceof Text)
    ).map((node) => node.textContent),
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
    element.matches("meta[name=description]") ? element.content : "",
    element.validity?.customError ? element.validationMessage : "",
    ...["::before", "::after"].map(
      (part) => getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1] ?? "",
    ),
  ]);
}

export async function literalsOn({ page }) {
  const texts = new Set(await page.evaluate(textsOnPage));
  const wordsOf = (text) => NOT_WORDS.reduce((rest, pattern) => rest.replace(pattern, " "), text);
  return [...texts].filter((text) => /[a-z]/i.test(wordsOf(text)));
}
