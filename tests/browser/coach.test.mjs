import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { faultsOf, overflowOf, startGame } from "./fixtures.mjs";

const PAIR = { puzzle: { board: "1 2 7 8/5 6 4 11/9 10 3 12/13 14 15 0" } };

const tilesWith = (tab, mark) =>
  tab.page
    .locator(`#board .tile.${mark}`)
    .evaluateAll((tiles) => tiles.map((tile) => Number(tile.dataset.tile)));

test("the coach names the goal, shows the move and plays it, on a phone and by ear", async (t) => {
  const { ana, ben } = await startGame(t, { settings: PAIR, device: PHONE });
  await ana.press("Coach");
  const words = "Bring 3 and 4 in as a pair. First put 4 where 3 belongs.";
  await ana.seesText("#coach-line", words);
  assert.deepEqual((await ana.announcements()).slice(-2), ["You asked the coach.", words]);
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
  assert.equal((await ana.announcements()).at(-1), `Slide ${tile} ${direction}.`);
  await ana.press("Play it");
  await ana.seesLog([`Ana ${tile} ${direction}`]);
  await ben.sees((state) => state.hints === 3 && state.turn.left === 2);
});

test("with the coach off there is no button for it", async (t) => {
  const { ana } = await startGame(t, { settings: { coach: false } });
  assert.deepEqual(
    [await ana.button("Hint").isVisible(), await ana.button("Coach").isVisible()],
    [true, false],
  );
});
