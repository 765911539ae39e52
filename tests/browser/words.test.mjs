import assert from "node:assert/strict";
import test from "node:test";
import { PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser } from "./fixtures.mjs";
import { overlookAccents } from "./tours/accents.mjs";
import { TOURS } from "./tours/index.mjs";
import { PUPILS } from "./workshop-fixtures.mjs";

const DEVICE = { ...PHONE, lang: "en-XA" };

const NAMES = [...PUPILS, "Hana", "Edith", "Host", "Tileturn", "slidysim", "CSV", "JSON"];

/** What is the same in every language, or comes from the browser's own locale data. */
const NOT_WORDS = [
  /\u2068[^\u2069]*\u2069/g, // A name in a sentence.
  new RegExp(`(?<!\\p{L})(${NAMES.join("|")})(?!\\p{L})`, "gu"),
  /(https?:\/\/|127\.0\.0\.1)\S+/g,
  /\b[A-Z\d]( ?[A-Z\d]){5}\b/g, // A room's code, written or spelt out.
  /\d+\s[A-Z][a-z]{2,3}\s\d{4}/g, // A date.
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
  const elements = document.querySelectorAll(":not(script, noscript, .name, .avatar, code, kbd)");
  return [...elements].flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
    element.matches("meta[name=description]") ? element.content : "",
    element.validity?.customError ? element.validationMessage : "",
    ...["::before", "::after"].map(
      (part) => getComputedStyle(element, part).content.match(/^"(.*?)"/)?.[1] ?? "",
    ),
  ]);
}

async function literalsOn({ page }) {
  const texts = new Set(await page.evaluate(textsOnPage));
  const wordsOf = (text) => NOT_WORDS.reduce((rest, pattern) => rest.replace(pattern, " "), text);
  return [...texts].filter((text) => /[a-z]/i.test(wordsOf(text)));
}

test("a literal is noticed wherever it is seen or heard", async (t) => {
  const tab = await browser.visit(t, (await Server.start(t)).url, DEVICE);
  await tab.page.locator("#home").waitFor();
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "en-XA");
  assert.deepEqual(await literalsOn(tab), []);
  await tab.page.evaluate(() => {
    document.title = "Tab";
    document.querySelector("h1").append("Seen");
    document.querySelector("#code").placeholder = "Hinted";
    document.querySelector("#practice-board").ariaLabel = "Named";
    document.querySelector("#announcer").append("Ana spoke");
    document.styleSheets[0].insertRule('#home::after { content: "Styled" }');
  });
  assert.deepEqual((await literalsOn(tab)).sort(), ["Ana spoke", "Hinted", "Named", "Seen", "Styled", "Tab"]);
});

test("every word on the tours comes from the catalogue", async (t) => {
  overlookAccents((await browser.visit(t, "about:blank")).page);
  for (const [name, tour] of Object.entries(TOURS)) {
    await t.test(name, async (visit) => {
      const literals = new Set();
      await tour(visit, DEVICE, async (_, tab, selector) => {
        await tab.page.locator(selector).first().waitFor();
        for (const text of await literalsOn(tab)) literals.add(text);
      });
      assert.deepEqual([...literals], []);
    });
  }
});
