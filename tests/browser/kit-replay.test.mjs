import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, EASY, focusedId, LONGER } from "./fixtures.mjs";

const TARGET = [1, 2, 3, 4, 5, 6, 7, 8, 0];

async function openReplay(t, device) {
  const server = await Server.start(t);
  return { server, tab: await browser.visit(t, `${server.url}/kit#replay`, device) };
}

async function typeLog(tab, start, moves) {
  if (start) await tab.page.getByLabel("Start, row by row").fill(start);
  await tab.page.getByLabel("Moves: the tiles’ numbers").fill(moves);
  await tab.button("Replay").click();
}

/** As it is drawn, since a style gives the verdict its capital. */
const seesDrawn = ({ page }, selector, expected) =>
  eventually(async () => (await page.locator(selector).innerText()).replace(/\s+/g, " "), expected);

const turnsOf = ({ page }) =>
  page
    .locator("#played li")
    .evaluateAll((turns) => turns.map((turn) => [...turn.children].map((move) => move.textContent)));

test("a log typed as it stands on paper is replayed forwards, back and by itself", async (t) => {
  const { tab } = await openReplay(t, PHONE);
  await tab.button("Longer layout").click();
  await typeLog(tab, null, "1. 5 6 3\n2. 2 1 4\n3. 7 8");
  await tab.seesText("#verdict", "Solved in 8 moves");
  assert.equal(await focusedId(tab), "verdict");
  assert.deepEqual(await turnsOf(tab), [
    ["5", "6", "3"],
    ["2", "1", "4"],
    ["7", "8"],
  ]);
  await tab.seesBoard(LONGER);

  await tab.button("Step forward").click();
  await tab.seesBoard([2, 3, 6, 1, 5, 0, 4, 7, 8]);
  await tab.page.keyboard.press("ArrowLeft");
  await tab.seesBoard(LONGER);
  await tab.button("Move 6, tile 4").click();
  await tab.seesBoard([1, 2, 3, 4, 5, 6, 0, 7, 8]);
  await tab.button("Play").click();
  await tab.seesBoard(TARGET);
  await eventually(async () => (await tab.announcements()).at(-1), /Step 8 of 8/);
});

test("a log in the sheet's grid keeps its turns after a pass, and a line passed over is named", async (t) => {
  const { tab } = await openReplay(t, PHONE);
  await tab.button("Longer layout").click();
  await typeLog(tab, null, "Round 2\n1 Ana 5\n2 Ben 6 3 2\n3 Cy 8");
  await tab.seesText("#verdict-note", /"round 2" was taken for a name or title/);
  assert.deepEqual(await turnsOf(tab), [["5"], ["6", "3", "2"], ["Move 5, impossible"]]);

  await tab.page.getByLabel("Type into a grid").check();
  await tab.page.getByLabel("Turn 1, player").focus();
  await tab.page.keyboard.type("L\n5\n\n\nBen\n\n\n\n\n6\n3\n2\nCy\n1\n4\n7\nL\n8");
  await tab.button("Replay").click();
  await tab.seesText("#verdict", "Solved in 8 moves");
  assert.deepEqual(await turnsOf(tab), [
    ["L", "5"],
    ["Ben", "Pass"],
    ["6", "3", "2"],
    ["Cy", "1", "4", "7"],
    ["L", "8"],
  ]);
});

test("the first impossible move is named with its reason, and the replay stops before it", async (t) => {
  const { tab } = await openReplay(t);
  await typeLog(tab, "2–3–6, 1–blank–5, 4–7–8", "5, 6, 3, 2, 8, 4, 7");
  await tab.seesText("#verdict-title", "Move 5 is impossible");
  await seesDrawn(tab, "#verdict-text", /^Tile 8 is not beside the gap\..* only 1 or 2 can move\.$/);
  await tab.seesBoard([0, 2, 3, 1, 5, 6, 4, 7, 8]);
  assert.deepEqual(await turnsOf(tab), [
    ["5", "6", "3"],
    ["2", "Move 5, impossible"],
  ]);
  await tab.button("First step").click();
  await tab.seesBoard(LONGER);

  await typeLog(tab, "1 2 3/4 0 6/7 5 8", "9");
  await seesDrawn(tab, "#verdict", /^Move 1 is impossible There is no tile 9/);
  await tab.seesBoard(EASY);
  await typeLog(tab, null, "down right");
  await tab.seesText("#verdict", /^Not solved.*the gap's directions/);
});

test("what cannot be read is refused with the cause, and stays as it was typed", async (t) => {
  const { server, tab } = await openReplay(t);
  await typeLog(tab, "1 2 3/4 0 6/7 5 8", "5 8");
  await tab.seesText("#verdict", "Solved in 2 moves");
  await typeLog(tab, null, "5 <eight");
  await tab.seesText("#log-problem", /<eight.* is not a move/);
  assert.equal(await tab.page.locator("#replay-result").isVisible(), false);
  await typeLog(tab, "1 2 3/4 5 5/7 8 0", "5 8");
  await tab.seesText("#log-problem", /5 .*twice/);

  await server.stop();
  await tab.button("Replay").click();
  await tab.seesText("#log-problem", /cannot be reached/);
  await tab.page.getByRole("link", { name: "Print" }).click();
  await tab.page.goBack();
  assert.equal(await tab.page.locator("#typed-start").inputValue(), "1 2 3/4 5 5/7 8 0");
  assert.equal(await tab.page.locator("#typed-moves").inputValue(), "5 8");
});

test("a refusal goes once the fields change, and a board in a verdict breaks only between rows", async (t) => {
  const { tab } = await openReplay(t, PHONE);
  await typeLog(tab, "easy", "5 8");
  await tab.seesText("#log-problem", /"easy"/);
  await typeLog(tab, "2 3 6/1 0 5/4 7 8", "");
  await tab.seesText("#log-problem", "");
  await typeLog(tab, null, "8");
  await eventually(
    () => tab.page.locator("#verdict .board-row").allTextContents(),
    ["2 3 6/", "1 0 5/", "4 7 8"],
  );
});
