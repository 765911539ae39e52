import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { startCoachedRound } from "./coached-round.mjs";
import { browser, focusedId, LONGER, overflowOf, startGame } from "./fixtures.mjs";

const CAPTION = "#look-back-caption";

const visitAsHost = async (t, { url, hostToken }) => {
  const tab = await browser.visit(t, `${url}#host=${hostToken}`);
  await tab.atTable();
  return tab;
};

test("a spectator steps back while play goes on, and returns by a press, by Escape or with a new round", async (t) => {
  const { room, host, play } = await startCoachedRound(t, { privateLogs: true });
  const tab = await browser.watch(t, room.url, PHONE);
  const lookBack = async () => {
    await tab.press("Players and moves");
    await tab.press("Look back");
    await tab.seesTurn("Looking back, not live");
  };
  await play(2);
  const earlier = [...host.state.board];
  await play(1);
  await tab.seesBoard(host.state.board);
  await lookBack();
  await tab.hears(/not live\. Play goes on\..* Step 2 of 3\. .*Ana/);
  await play(2);
  await tab.seesText(CAPTION, /^Play goes on, with 2 new moves\. Ben’s turn/);
  assert.deepEqual(await tab.board(), earlier);
  await tab.page.keyboard.press("ArrowLeft");
  await tab.seesStep(/^Step 1 of 5/);
  assert.deepEqual(await overflowOf(tab), [0, 0]);
  await tab.press("Back to live");
  await tab.seesBoard(host.state.board);

  await lookBack();
  await tab.page.keyboard.press("Escape");
  await tab.hears("The board is live.");
  assert.equal(await focusedId(tab), "board");

  // The log is private, so there is no story, but the steps are all here.
  await host.do("stop");
  await tab.press("Look back");
  await tab.page.keyboard.press("End");
  await tab.seesStep(/^Step 5 of 5/);
  assert.equal(await tab.page.locator(":is(#review, #stops, #routes):visible").count(), 0);
  assert.equal(host.state.walk, null);
  await host.do("newPuzzle");
  await tab.seesTurn("Waiting for the host to start");
});

test("the steps work before the story comes, and every screen follows the host to a milestone and the shortest route", async (t) => {
  const { room, host, play } = await startCoachedRound(t);
  await play();
  const [hana, eve] = [await visitAsHost(t, room), await browser.watch(t, room.url)];
  assert.doesNotMatch(await eve.text("#result"), /fewer|route/);
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await eve.page.route("**/review.json*", (route) => released.then(() => route.continue()));
  await eve.press("Look back");
  await eve.press("Step forward");
  await eve.seesStep(/^Step 1 of \d+\. .*Ana/);
  release();
  await eve.press("First column");
  await eve.seesText(CAPTION, /^First column: \d+ moves in 0:\d\d\. By /);
  assert.equal(host.state.walk, null);

  await hana.press("Look back");
  await eve.seesStep(/^The start/);
  await eve.seesText(CAPTION, /^Solved together in \d+ moves\./);
  await hana.press("First row");
  await eventually(async () => (await eve.board()).slice(0, 4), [1, 2, 3, 4]);
  await eve.hears(/First row: \d+ moves/);
  assert.match(await eve.page.locator("#review:visible").getAttribute("href"), /\/review\/\w+\?round=1$/);
  const { step, board } = host.state.walk;
  await eve.press("Step back");
  await eve.seesTurn("Looking back, on your own");
  await eve.seesStep(new RegExp(`^Step ${step - 1} of`));
  await eve.press("Rejoin the others");
  await eve.seesBoard(board);
  await hana.press("Shortest route");
  await eve.seesText(CAPTION, /^The shortest route takes \d+, which is \d+ fewer\.$/);
  await hana.press("Done");
  await eve.seesTurn("Solved!");
});

test("while time can still be added, nothing that helps is shown, and giving that up asks first", async (t) => {
  const { server, room, ana, host } = await startGame(t, { settings: { timeLimit: 4, hints: false } });
  await ana.clickTile(5);
  const hana = await visitAsHost(t, room);
  await host.sees(({ result }) => result?.shortest === 8);
  await hana.press("Look back");
  await ana.seesBoard(LONGER);
  await ana.seesText(CAPTION, /^More time can still be added/);
  assert.equal(await ana.page.locator("#review").isVisible(), false);
  assert.doesNotMatch(await ana.text("#result"), /route/);
  const tab = await browser.visit(t, `${server.url}/review/${room.code}?round=1`);
  await tab.seesText("#refused-title", "Nothing to review yet");

  for (const name of ["Best finish", "Cancel"]) await hana.press(name);
  assert.ok(host.can.includes("extend"));
  for (const name of ["Shortest route", "Show the key"]) await hana.press(name);
  await ana.seesText(CAPTION, "The shortest route takes 8 moves.");
  await ana.page.locator("#review").waitFor();
  await tab.press("Try again");
  await tab.seesText("#title", "How far we came");
});

test("the moves and the result credit another's plan, and say whose slide was taken back", async (t) => {
  const { ana, host, players } = await startGame(t, { others: ["Ben", "Cleo"] });
  const [ben, cleo] = players;
  await host.do("skip");
  await ben.do("suggest", { tiles: [5, 6] });
  await ben.do("slide", { tile: 5 });
  await cleo.do("suggest", { tiles: [6] });
  await ben.do("slide", { tile: 6 });
  await ben.do("pass");
  await cleo.do("undo");
  await host.do("stop");
  await ana.seesText("#result-note", /1 move followed a teammate.s plan\.$/);
  await ana.seesText("#shares li:last-child .amount", "1 move · 1 planned");
  await ana.seesText("#log", /1Ben5left[\d:]+2Ben6down[\d:]+suggested by Cleo.*took back Ben’s slide/);
});
