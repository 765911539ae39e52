import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, faultsOf, overflowOf, startGame } from "./fixtures.mjs";

const PAIR = { puzzle: { board: "1 2 7 8/5 6 4 11/9 10 3 12/13 14 15 0" } };

const tilesWith = (tab, mark) =>
  tab.page
    .locator(`#board .tile.${mark}`)
    .evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.tile)));

test("the coach names the goal, shows the move and plays it, on a phone and by ear", async (t) => {
  const { ana, ben } = await startGame(t, { settings: PAIR, device: PHONE });
  await ana.press("Coach");
  const words = "Bring 3 and 4 in as a pair. Put 4 where 3 belongs, keeping 3 out of the way.";
  await ana.seesText("#coach-line", words);
  await eventually(async () => (await ana.announcements()).slice(-2), ["You asked the coach.", words]);
  assert.deepEqual(
    [await tilesWith(ana, "coached"), await tilesWith(ana, "finished")],
    [
      [3, 4],
      [1, 2],
    ],
  );
  assert.equal(await ana.page.locator("#board .aim").count(), 1);
  assert.deepEqual(await faultsOf(ana), []);
  assert.deepEqual(await overflowOf(ana), [0, 0]);

  await ana.press("Show");
  await ben.sees((state) => state.coach?.next);
  const { tile, direction } = ben.state.coach.next;
  await eventually(() => tilesWith(ana, "next"), [tile]);
  await eventually(async () => (await ana.announcements()).at(-1), `Slide ${tile} ${direction}.`);
  await ana.press("Play it");
  await ana.seesLog([`Ana ${tile} ${direction}`]);
  await ben.sees((state) => state.hints === 3 && state.turn.left === 2);

  await ana.press("Pass");
  await ana.seesText("#message", /^You passed/);
  const [news, advice] = [ana.page.locator("#message"), ana.page.locator("#coach-line p")];
  const [above, below] = [await ana.boxOf(news), await ana.boxOf(advice)];
  assert.ok(
    (await news.isVisible()) && above.y + above.height <= below.y + 1,
    "the news has a line of its own",
  );
  await ana.press("Hide coach");
  assert.deepEqual([await advice.isVisible(), await tilesWith(ana, "coached")], [false, []]);
  await ben.do("coach", { show: "play" });
  await ben.do("pass");
  await ana.press("Coach");
  await advice.waitFor();
});

test("followed by hand, the coach says each step once, and that the goal is reached", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, `${server.url}/?board=1,2,4,8,5,6,0,3,9,10,7,11,13,14,15,12`, PHONE);
  await solo.press("Coach");
  await solo.seesText("#coach-line", "Bring 3 and 4 in as a pair. Now put 3 just below 4.");
  for (const [tile, words] of [
    [3, "Take the gap to the end of the row, leaving both alone."],
    [8, "Two moves settle both: 4 right, 3 up."],
    [4, "One move settles both: 3 up."],
    [3, "3 and 4 are home. Ask again for the next goal."],
  ]) {
    await solo.clickTile(tile);
    await eventually(async () => (await solo.announcements()).at(-1), words);
  }
  assert.equal((await asHostOf(solo, server)).state.hints, 1);
  await solo.press("Coach");
  await solo.seesText("#coach-line", /^Bring 7 and 8 /);
});

test("a finished tile that is moved becomes the goal, which can be asked for, until a hint", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, `${server.url}/?board=1,2,4,8,5,6,0,3,9,10,7,11,13,14,15,12`, PHONE);
  await solo.press("Coach");
  const host = await asHostOf(solo, server);
  await host.sees((state) => state.coach);
  for (const tile of [6, 2]) await solo.clickTile(tile);
  await solo.seesText("#coach-line", /That was finished, so put it back first\./);
  assert.match((await host.do("ask", { question: "goal" })).text, /put it back first/);
  await solo.press("Hide coach");
  await solo.press("Hint");
  await host.sees((state) => state.hints === 2 && !state.coach);
});

test("the pair drill says when the pair is in", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, `${server.url}/learn`);
  await solo.page.locator('#drills form[data-puzzle="pair"][data-size="4"] button').click();
  await solo.seesText("#message", /^Drill: bring/);
  const host = await asHostOf(solo, server);
  while (`${host.state.board.slice(0, 4)}` !== "1,2,3,4")
    await host.do("coach", { helper: true, show: "play" });
  await solo.seesText("#message", /^The pair is in!/);
  await solo.press("New puzzle");
  await solo.seesText("#message", /^Drill: bring/);
});

test("with the coach off there is no button for it", async (t) => {
  const { ana } = await startGame(t, { settings: { coach: false } });
  assert.deepEqual(
    [await ana.button("Hint").isVisible(), await ana.button("Coach").isVisible()],
    [true, false],
  );
});
