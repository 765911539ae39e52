import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, cutShort, hostFromPage, overflowOf } from "./fixtures.mjs";

/** What the playing screen showed before plans and signals, on a phone and on a laptop, with three players. */
const MOST_CONTROLS = {
  player: [8, 14],
  host: [10, 20],
  spectator: [5, 9],
  "spectator at a full table": [4, 8],
  solo: [10, 18],
};

const NARROWEST = { width: 320, height: 568 };

/** Tiles aside, and the field that shows only while it is typed in. */
const controlsOf = ({ page }) =>
  page
    .locator("a, button:not(.tile), input, select, summary")
    .evaluateAll((all) =>
      all
        .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest("#typed-tile"))
        .map((each) => each.id || each.ariaLabel || each.textContent),
    );

test("the playing screen keeps to its budget of controls at its busiest, and fits a phone", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server);
  const ana = await browser.join(t, room.url, "Ana");
  const ben = await Member.player(room, "Ben");
  const sam = await browser.watch(t, room.url);
  const faults = [];

  async function check(role, tab, ready) {
    await tab.page.locator(ready).waitFor();
    for (const [index, viewport] of [PHONE.viewport, LAPTOP.viewport, NARROWEST].entries()) {
      await tab.page.setViewportSize(viewport);
      await tab.page.locator("#table > #panel").waitFor({ state: index === 1 ? "attached" : "detached" });
      const controls = await controlsOf(tab);
      const where = `${role} with ${ready} at ${viewport.width} px`;
      if (controls.length > MOST_CONTROLS[role][index % 2]) faults.push(`${where} has ${controls}`);
      if (Math.max(...(await overflowOf(tab))) > 0) faults.push(`${where} overflows`);
      if ((await cutShort(tab, ".toolbar, .tool")).length) faults.push(`${where} cuts its tools short`);
    }
  }

  async function checkWithCopy(role, tab, ready) {
    await check(role, tab, ready);
    await tab.page.keyboard.press("w");
    await check(role, tab, "#real-board");
    await tab.page.keyboard.press("Escape");
  }

  await hana.press("Start");
  await ben.sees(({ board }) => board);
  const { board } = ben.state;
  const tile = board[board.indexOf(0) + (board.indexOf(0) < 4 ? 4 : -4)];
  await ben.do("suggest", { tiles: [tile, tile, tile] });
  await ana.page.keyboard.type(`?plan ${tile}\n`);
  await hana.press("Coach");
  await checkWithCopy("host", hana, "#hide-coach");
  await checkWithCopy("player", ana, "#withdraw");
  await checkWithCopy("spectator", sam, "#hide-coach");
  await hana.press("Pass");
  await check("host", hana, "#point");
  await checkWithCopy("player", ana, "#pass");
  await Member.player(room, "Cleo");
  await checkWithCopy("spectator at a full table", sam, "#watching");

  await sam.page.goto(server.url);
  await sam.press("Play alone");
  await check("solo", sam, "#try");
  assert.deepEqual(faults, []);
});
