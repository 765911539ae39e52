/** Lets the tours, which name things in English, find them in the pseudo-language. */
import { MARKED, PLAIN } from "../../../scripts/words/catalogues.mjs";
import { Tab } from "../../support/browser.mjs";

const unmarked = (text) => text.replace(/./gu, (sign) => PLAIN[MARKED.indexOf(sign)] ?? sign);

function accentedPattern(text, exact) {
  const signs = [...text].map((sign) =>
    PLAIN.includes(sign) ? `[${sign}${MARKED[PLAIN.indexOf(sign)]}]` : sign.replace(/[.?()+*'"]/, "."),
  );
  return exact ? `^${signs.join("")}$` : signs.join("");
}

let patternFor = accentedPattern;

const eitherWay = (text, exact) =>
  typeof text === "string" ? new RegExp(patternFor(text, exact), "i") : text;

/** Each gives the arguments with which to call Playwright's method of that name. */
const FINDERS = {
  getByRole: (role, options) => [role, { ...options, name: eitherWay(options?.name, options?.exact) }],
  getByLabel: (text, options) => [eitherWay(text, options?.exact)],
  getByText: (text, options) => [eitherWay(text, options?.exact)],
  locator: (selector, options) => [
    selector.replace(
      /:text(-is)?\((["'])(.*?)\2\)/g,
      (_, is, __, text) => `:text-matches("${patternFor(text, is)}", "i")`,
    ),
    options,
  ],
};

let overlooks = false;

/** This changes every page of the process. Any one of them leads to Playwright's classes. */
export function overlookAccents(page, patterns = accentedPattern) {
  patternFor = patterns;
  if (overlooks) return;
  overlooks = true;
  for (const prototype of [page, page.locator("html")].map(Object.getPrototypeOf)) {
    for (const [name, adapt] of Object.entries(FINDERS)) {
      const find = prototype[name];
      prototype[name] = function (...parts) {
        return find.call(this, ...adapt(...parts));
      };
    }
  }
  const { turnLine } = Tab.prototype;
  Tab.prototype.turnLine = async function () {
    return unmarked(await turnLine.call(this));
  };
}
