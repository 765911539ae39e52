import assert from "node:assert/strict";
import test from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, hostFromPage, openRoom, pauseTimers, stopClock } from "./fixtures.mjs";

const dialogsGone = (tab) => tab.page.locator("body > #announcer").waitFor({ state: "attached" });

test("the room's code is spoken, however late the browser reports that the form closed", async (t) => {
  const hana = await browser.visit(t, (await Server.start(t)).url);
  await hana.page.evaluate(() => {
    const hold = (event) => {
      event.stopImmediatePropagation();
      window.reportClosing = () => event.target.dispatchEvent(new Event("close"));
    };
    addEventListener("close", hold, { capture: true, once: true });
  });
  await hana.press("Start a room");
  await hana.page.keyboard.type("Hana\n");
  await hana.atTable();
  await hana.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    window.reportClosing?.();
  });
  await dialogsGone(hana);
  await hana.hears(/^You are in room (\w ){5}\w\.$/);
});

test("what a form brought about is spoken once the form has closed", async (t) => {
  const { hana } = await hostFromPage(t, await Server.start(t));
  await hana.choose("Add a player");
  await hana.page.keyboard.type("Ida\n");
  await dialogsGone(hana);
  await hana.hears(/Ida took a seat\.$/);
});

test("a step of the private key is not carried out of its dialog", async (t) => {
  const { hana, room } = await hostFromPage(t, await Server.start(t));
  const { clock, keyboard } = hana.page;
  await clock.install();
  await hana.page.reload();
  await hana.choose("Show the key");
  await hana.press("Show the key");
  await hana.hears(/The start\. Next/);
  await pauseTimers(hana);
  await keyboard.press("ArrowRight");
  await hana.hears(/Step 1 of/);
  await keyboard.press("Escape");
  await clock.resume();
  await Member.player(room, "Ben");
  await hana.hears(/Ben took a seat\.$/);
  assert.deepEqual(await hana.announcements(), ["Ben took a seat."]);
});

/** An announcer that nothing else uses, on a page whose clock is stopped. */
async function announcerAlone(t) {
  const tab = await browser.visit(t, `${(await Server.start(t)).url}/learn`);
  await tab.offerSources();
  await stopClock(tab);
  const announcer = await tab.page.evaluateHandle(() => {
    document.querySelector("#announcer").remove();
    return import("/sources/browser/announcer.js");
  });
  const say = (text) => announcer.evaluate(({ announce }, said) => announce(said), text);
  const move = () => announcer.evaluate(({ moveAnnouncerTo }) => moveAnnouncerTo(document.body));
  return { tab, clock: tab.page.clock, say, move };
}

test("lines that a frame has reported are not added to, and the next ones wait and come together", async (t) => {
  const { tab, clock, say } = await announcerAlone(t);
  const slots = () => tab.page.locator("#announcer > :not(:empty)").allTextContents();
  await say("One.");
  await say("Two.");
  await clock.runFor(50);
  await say("Three.");
  await clock.runFor(50);
  await say("Four.");
  assert.deepEqual(await slots(), ["One.Two."]);
  await clock.runFor(1_000);
  assert.deepEqual(await slots(), ["One.Two.", "Three.Four."]);
});

test("a region that has just moved is empty at first, and repeats nothing that was heard", async (t) => {
  const { tab, clock, say, move } = await announcerAlone(t);
  await say("Heard.");
  await clock.runFor(1_000);
  await say("Cut off.");
  await move();
  await say("Too early.");
  assert.deepEqual(await tab.announcements(), []);
  await clock.runFor(100);
  await move();
  await clock.runFor(100);
  assert.deepEqual(await tab.announcements(), []);
  await clock.runFor(1_000);
  await say("At once.");
  assert.deepEqual(await tab.announcements(), ["Cut off.", "Too early.", "At once."]);
});

test("what Orca needs: a widget for the keys, help once, a slot for each line, and a caret that stays", async (t) => {
  const { room, host } = await openRoom(t, { rules: "tabletop", puzzle: "longer" });
  const ana = await browser.visit(t, room.url);
  const { page } = ana;
  await page.locator("#name[aria-describedby=invitation-text]:valid:focus").press("Enter");
  await page.locator("#name:invalid").waitFor();
  await ana.joinAs("Ana");
  await Member.player(room, "Ben");
  await host.do("start");
  await page.getByRole("heading", { name: "Your turn, 3 moves left", exact: true }).waitFor();
  const board = page.getByRole("toolbar", { name: "Board" }).and(page.locator(":focus"));
  assert.equal(await board.getAttribute("aria-describedby"), "board-keys");
  await ana.seesText("#board-keys", /^Use the arrow keys/);
  assert.equal(await page.locator("#arena > [aria-owns=position], #board table#position").count(), 2);

  // Until a frame has reported them, earlier lines may yet take the next slot, or share theirs.
  await ana.hears(/Your turn, 3 moves left\.$/);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const slot = await page.locator("#announcer > :empty").first().getAttribute("id");
  await page.evaluate(() =>
    addEventListener("submit", ({ target }) => {
      window.leftInField = target.elements[0].value;
    }),
  );
  await page.keyboard.type("5\n");
  await ana.seesText(`#${slot}`, /^You slid 5 left/);
  assert.equal(await page.evaluate(() => window.leftInField), "5");
  assert.equal(await board.getAttribute("aria-describedby"), null);

  // Playwright has no key for these, so the press and its text come apart.
  for (const [digit, move] of [
    ["６", /6 down/],
    ["٣", /3 right/],
  ]) {
    await page.locator("#board").dispatchEvent("keydown", { key: digit });
    await page.keyboard.type(`${digit}\n`);
    await ana.hears(move);
  }
});
