import assert from "node:assert/strict";
import test from "node:test";
import { stored } from "./globals.mjs";

const { distinctInitials, isolated, withShortNames } = await import("../../client/web/words/names.js");
const { clockText, durationText } = await import("../../client/web/words/figures.js");
const { prose, say, sayKeyed } = await import("../../client/web/words/say.js");

test("a list is joined as its argument's name says, and numbers are not grouped", () => {
  const tiles = [2, 4, 6];
  assert.equal(
    say("slide.notBeside", { tile: 1, anyTile: tiles }),
    "1 is not beside the gap. Try 2, 4 or 6.",
  );
  assert.equal(say("answer.row", { number: 1, eachTile: tiles }), "Row 1: 2, 4, 6.");
  assert.equal(say("news.slid", { you: true, tiles, direction: "up" }), "You slid 2, 4 and 6 up.");
  assert.equal(say("turn.left", { left: 1000 }), "1000 moves left");
});

test("a phrase can be an argument, and a name is never read as a message", () => {
  const duration = { key: "duration.seconds", args: { seconds: 1 } };
  assert.equal(say("news.extended", { duration }), "The host added 1 second.");
  assert.equal(say("turn.theirs", { name: "<b>{name}</b>" }), "<b>{name}</b>’s turn");
});

test("sentences have a space between them, except after a full-width mark", () => {
  assert.equal(prose("", "Ana passed.", false, "Your turn.", undefined), "Ana passed. Your turn.");
  assert.equal(
    prose("小明把 5 向左滑了。", "拼好了！", "Ana passed.", "轮到你了。"),
    "小明把 5 向左滑了。拼好了！Ana passed. 轮到你了。",
  );
});

test("the server's English stands where there is no translation", () => {
  assert.equal(sayKeyed({ key: "from.newerServer", args: {} }, "As sent."), "As sent.");
  assert.equal(sayKeyed(undefined, "As sent."), "As sent.");
});

let loads = 0;

/** The language of a page that is opened with that query, in a browser that prefers those languages. */
async function languageWith(query, ...preferred) {
  location.search = query;
  navigator.languages = preferred;
  return (await import(`../../client/web/words/language.js?${++loads}`)).language;
}

test("the language is the one asked for, else the one remembered, else the browser's", async (t) => {
  for (const tag of ["de", "pt", "zh-Hans", "en-XA"])
    bundledLanguages[tag] = { name: tag === "en-XA" ? "" : tag, addresses: [tag] };
  const fetch = t.mock.method(globalThis, "fetch", async () => new Response("{}"));
  stored.clear();
  for (const [preferred, expected] of [
    [["sv", "pt-BR", "de"], "pt"],
    [["zh-CN"], "zh-Hans"],
    [["zh"], "zh-Hans"],
    [["en-US", "de"], "en"],
    [["en-XA"], "en"],
    [["constructor"], "en"],
  ])
    assert.equal(await languageWith("", ...preferred), expected);

  const chosen = [];
  for (const query of ["lang=DE", "", "lang=xx", "lang=en", "", "lang=de"])
    chosen.push(await languageWith(query, "pt"));
  assert.deepEqual(chosen, ["de", "de", "de", "en", "en", "de"]);

  fetch.mock.mockImplementation(async () => new Response("{}", { status: 404 }));
  assert.equal(await languageWith(""), "en");
  fetch.mock.mockImplementation(async () => new Response("{}"));
  assert.equal(await languageWith(""), "de");
});

test("times read as on a clock, and durations in their largest whole unit", () => {
  assert.deepEqual([999, 245_000, 3_723_000].map(clockText), ["0:00", "4:05", "1:02:03"]);
  assert.deepEqual([1, 60, 90, 900].map(durationText), ["1 second", "1 minute", "90 seconds", "15 minutes"]);
});

test("everyone at a table gets a different mark", () => {
  assert.deepEqual(distinctInitials(["Ana", "Abe Lin", "Ben", "🇫🇷 Zoë"]), ["An", "AL", "B", "🇫🇷"]);
  assert.deepEqual(distinctInitials(["Ana", "Ana (3)", "A"]), ["An", "A3", "A1"]);
});

test("a name that is cut keeps a namesake's number", () => {
  assert.equal(withShortNames(isolated(`${"W".repeat(17)} (2)`)), isolated(`${"W".repeat(15)}… (2)`));
});

test("a name cannot turn its sentence round, and is cut on the screen", () => {
  assert.equal(isolated("\u202eAna\u2069"), "\u2068Ana\u2069");
  assert.equal(
    withShortNames(`${isolated("W".repeat(17))} left.`),
    `${isolated(`${"W".repeat(15)}…`)} left.`,
  );
});
