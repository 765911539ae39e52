import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, faultsOf, focusedId, LONGER, startGame } from "./fixtures.mjs";

const bestsOf = (tab) => tab.page.evaluate(() => JSON.parse(localStorage["tileturn.bests"] ?? "{}"));

test("a hinted solve is a best of its own kind, and a second try is none", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url, PHONE);
  await solo.press("Play alone");
  await solo.press("Size");
  const host = await asHostOf(solo, server);
  await solo.press("3×3");
  await host.sees((state) => state.settings.size === 3);
  const { start } = host.state;
  const solve = async () => {
    await solo.seesBoard(start);
    while (host.state.phase === "playing") await host.do("hint", { helper: true });
  };

  await solve();
  await solo.seesText("#result-pace", /^[\d.]+ moves a second\. Your best yet with hints: 0:\d\d\.\d\.$/);
  const bests = { "3 line hinted": host.state.result.elapsedMs };
  assert.deepEqual(await bestsOf(solo), bests);
  assert.deepEqual(await faultsOf(solo), []);

  await solo.page.locator("#board").press("r");
  await host.sees((state) => state.phase === "playing");
  await solve();
  await solo.seesText("#result-pace", /^[\d.]+ moves a second\.$/);
  assert.deepEqual(await bestsOf(solo), bests);
  await solo.page.locator("#board").press("n");
  await host.sees((state) => state.phase === "playing" && `${state.start}` !== `${start}`);
});

test("a link gives a friend the same board, and a bad one says what is wrong", async (t) => {
  const { ana, server } = await startGame(t);
  await ana.clickTile(5);
  await ana.press("Copy the board or moves");
  const friend = await browser.visit(t, await ana.page.getByLabel("Link for a friend").inputValue());
  await friend.seesBoard(LONGER);
  assert.notEqual(friend.page.url(), ana.page.url());
  await friend.page.goto(`${server.url}/?board=2,1,3,4,5,6,7,8,0`);
  await friend.seesText("#home-problem", /unsolvable/);
});

test("a typed question is answered aloud, and the keyboard goes back to the board", async (t) => {
  const { ana } = await startGame(t);
  for (const [question, answer] of [
    ["row 2", "Row 2: 1, gap, 5."],
    ["where 12", /a tile from 1 to 8/],
  ]) {
    await ana.page.keyboard.type(`?${question}\n`);
    await eventually(async () => (await ana.announcements()).at(-1), answer);
    assert.equal(await focusedId(ana), "board");
  }
});
