/** Leaves a sheet for each screen in build/screens: three widths, each in light and dark. Takes --lang, and tours' names. */
import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { parseArgs } from "node:util";
import { LAPTOP, PHONE, TABLET } from "../../support/browser.mjs";
import { ROOT } from "../../support/server.mjs";
import { browser } from "../fixtures.mjs";
import { overlookAccents } from "./accents.mjs";
import { TOURS } from "./index.mjs";
import { patternsIn } from "./translations.mjs";

const SCALES = new Map([
  [PHONE, 1],
  [TABLET, 0.625],
  [LAPTOP, 0.585],
]);
const SHEET = { viewport: { width: 1720, height: 600 } };

const MOST_WINDOWS_TALL = 3.5;

async function picturesOf({ page }, selector, device) {
  const width = device.viewport.width * SCALES.get(device);
  const windows = await page.evaluate(() => document.body.scrollHeight / innerHeight);
  const isLong = windows > MOST_WINDOWS_TALL;
  const fullPage = !isLong && (await page.locator("dialog[open]").count()) === 0;
  if (isLong) await page.locator(selector).first().scrollIntoViewIfNeeded();
  else if (fullPage) await page.evaluate("scrollTo(0, 0)");
  await page.mouse.move(0, 0);
  const images = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const png = (await page.screenshot({ fullPage })).toString("base64");
    images.push(`<img width="${width}" src="data:image/png;base64,${png}">`);
  }
  return images;
}

const { values, positionals } = parseArgs({ options: { lang: { type: "string" } }, allowPositionals: true });
const { lang } = values;
const names = positionals.length > 0 ? positionals : Object.keys(TOURS);
for (const name of names) {
  assert.ok(name in TOURS, `There is no tour '${name}'. The tours are: ${Object.keys(TOURS).join(" ")}`);
  test(name, async (t) => {
    if (lang) overlookAccents((await browser.visit(t, "about:blank")).page, patternsIn(lang));
    const sheets = new Map();
    for (const device of SCALES.keys()) {
      await t.test(`${device.viewport.width} px`, (visit) =>
        TOURS[name](visit, { ...device, lang }, async (screen, tab, selector) => {
          await tab.page.locator(selector).first().waitFor();
          sheets.set(screen, [...(sheets.get(screen) ?? []), ...(await picturesOf(tab, selector, device))]);
        }),
      );
    }
    const { page } = await browser.visit(t, "about:blank", SHEET);
    const style = "display: flex; flex-wrap: wrap; gap: 8px; align-items: start; background: gray";
    for (const [screen, images] of sheets) {
      await page.setContent(`<body style="${style}">${images.join("")}`);
      const path = join(ROOT, "build/screens", lang ?? "", name, `${screen.replace(/\W+/g, "-")}.png`);
      await page.screenshot({ path, fullPage: true });
    }
  });
}
