import assert from "node:assert/strict";
import test from "node:test";
import { IntlMessageFormat } from "intl-messageformat";
import { catalogues } from "../../scripts/words/catalogues.mjs";
import { eventually, PHONE } from "../support/browser.mjs";
import { browser, faultsOf, LONGER, openRoom, overflowOf } from "./fixtures.mjs";

const said = (language, key, facts) =>
  new IntlMessageFormat(catalogues[language][key], `${language}-u-nu-latn`)
    .format(facts)
    .replace(/\s+/g, " ");

const languageOf = ({ page }) =>
  page.evaluate(() => `${document.documentElement.lang} ${document.dir}`).catch(() => "reloading");

async function choose(tab, language, dir) {
  await tab.page.locator(".language:visible select").selectOption(language);
  await eventually(() => languageOf(tab), `${language} ${dir}`);
}

async function type({ page }, text) {
  await page.locator("#typed-tile input").fill(text);
  await page.keyboard.press("Enter");
}

const wordsFetchedBy = ({ page }) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ transferSize }) => transferSize > 0) // Each is asked for again, from the cache.
      .flatMap(({ name }) => name.match(/(?<=assets\/words\/)[^?]+/) ?? [])
      .sort(),
  );

test("one table mixes languages, and a change of language loses nothing", async (t) => {
  const { room, host } = await openRoom(t, { rules: "tabletop", puzzle: "longer" });
  const amal = await browser.visit(t, room.url, { ...PHONE, locale: "es-MX" });
  await amal.page.locator("#name").fill("Amal");
  assert.equal(await languageOf(amal), "es ltr");
  await eventually(() => wordsFetchedBy(amal), ["es/opening.json", "es/page-index.json", "es/server.json"]);
  await choose(amal, "ar", "rtl");
  await eventually(() => amal.page.locator("#name").inputValue(), "Amal");
  await amal.page.locator("#name").press("Enter");
  await amal.atTable();
  const bernd = await browser.join(t, `${room.url}?lang=de`, "Bernd", { ...PHONE, locale: "zh-CN" });
  await host.do("start");

  // The page is turned round, but not the board or its arrow keys.
  await amal.seesBoard(LONGER);
  const [[left], [right]] = [await amal.centreOf(1), await amal.centreOf(5)];
  assert.ok(left < right);
  await amal.page.keyboard.press("ArrowLeft");
  await bernd.seesBoard([2, 3, 6, 1, 5, 0, 4, 7, 8]);
  assert.equal(await amal.page.locator(".language:visible").count(), 0);
  assert.equal(await amal.page.locator("#seat-strip .name[translate=no]").count(), 2);
  await bernd.seesText("#message [translate=no]", "Amal");
  assert.deepEqual([await faultsOf(amal), await overflowOf(amal)], [[], [0, 0]]);

  // Each asks in their own words and digits, and the server's answers and refusals come in them too.
  await type(amal, `${said("ar", "question.word", { subject: "row" })} ٣`);
  await amal.seesText("#message", /^\p{Script=Arabic}[^a-z]*4، 7، 8/u);
  await type(bernd, `${said("de", "question.word", { subject: "row" })} 1`);
  await bernd.seesText("#message", said("de", "answer.row", { number: 1, eachTile: "2, 3, 6" }));
  await type(bernd, "Wetter");
  await bernd.seesText("#message", /: Brett, /);

  await bernd.page.locator("#open-panel").click();
  await choose(bernd, "zh-Hans", "ltr");
  await bernd.seesBoard([2, 3, 6, 1, 5, 0, 4, 7, 8]);
  assert.deepEqual(
    host.state.players.map(({ name }) => name),
    ["Amal", "Bernd"],
  );

  await bernd.page.route("**/assets/words/**", (route) => route.abort());
  await bernd.page.reload();
  await bernd.seesTurn(/^Amal’s turn/);
  assert.equal(await languageOf(bernd), "en ltr");
});
