import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { faultsOf, overflowOf } from "./fixtures.mjs";
import { SCROLLING, TOURS } from "./tours/index.mjs";

const LOOKS = { "a phone in light": PHONE, "a laptop in dark": { ...LAPTOP, colorScheme: "dark" } };

for (const [name, tour] of Object.entries(TOURS)) {
  for (const [look, device] of Object.entries(LOOKS)) {
    test(`the ${name} tour's screens pass axe and fit, on ${look}`, async (t) => {
      const faults = [];
      await tour(t, device, async (screen, tab, selector) => {
        await tab.page.locator(selector).first().waitFor();
        const [sideways, down] = await overflowOf(tab);
        const found = await faultsOf(tab);
        if (sideways > 0) found.push(`${sideways} px too wide`);
        if (down > 0 && !SCROLLING.has(name)) found.push(`${down} px too tall`);
        faults.push(...found.map((fault) => `${screen}: ${fault}`));
      });
      assert.deepEqual(faults, []);
    });
  }
}
