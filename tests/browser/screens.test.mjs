import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, faultsOf, overflowOf } from "./fixtures.mjs";
import { overlookAccents } from "./tours/accents.mjs";
import { SCROLLING, TOURS } from "./tours/index.mjs";
import { literalsOn } from "./tours/literals.mjs";

const LOOKS = {
  "a phone in light": PHONE,
  "a laptop in dark, with no literals": { ...LAPTOP, colorScheme: "dark", lang: "en-XA" },
};

test("a literal is noticed wherever it is seen or heard", async (t) => {
  const tab = await browser.visit(t, (await Server.start(t)).url, { ...PHONE, lang: "en-XA" });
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

for (const [look, device] of Object.entries(LOOKS)) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`the ${name} tour's screens pass axe and fit, on ${look}`, async (t) => {
      if (device.lang) overlookAccents((await browser.visit(t, "about:blank")).page);
      const faults = [];
      await tour(t, device, async (screen, tab, selector) => {
        await tab.page.locator(selector).first().waitFor();
        const [sideways, down] = await overflowOf(tab);
        const found = await faultsOf(tab);
        if (sideways > 0) found.push(`${sideways} px too wide`);
        if (down > 0 && !SCROLLING.has(name)) found.push(`${down} px too tall`);
        if (device.lang) found.push(...(await literalsOn(tab)));
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }
}
