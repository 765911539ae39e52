import assert from "node:assert/strict";
import test from "node:test";
import { PHONE } from "../support/browser.mjs";
import { EASY, focusedId, LONGER, offers, startGame } from "./fixtures.mjs";

/** Drags a finger from the middle of a tile. */
async function flick(tab, tile, right, down) {
  const [x, y] = await tab.centreOf(tile);
  const input = await tab.page.context().newCDPSession(tab.page);
  await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await input.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x: x + right, y: y + down }],
  });
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a tap, a flick, an arrow key and a typed number each slide a tile", async (t) => {
  const { ana } = await startGame(t, { others: [], device: PHONE });
  assert.equal(await focusedId(ana), "board");
  await ana.page.touchscreen.tap(...(await ana.centreOf(5)));
  await ana.seesLog(["Ana 5 left"]);
  await flick(ana, 6, 0, -40);
  await ana.seesText("#message", "6 can only go down.");
  await flick(ana, 6, 0, 40);
  await ana.page.keyboard.press("ArrowRight");
  await ana.page.keyboard.type("2\n");
  await ana.seesLog(["Ana 5 left", "Ana 6 down", "Ana 3 right", "Ana 2 right"]);
  assert.equal(await focusedId(ana), "board");
  assert.equal(await ana.text("#moves"), "4");
  assert.equal(await ana.text("#tiles-home"), "4/8");
  assert.deepEqual(await ana.page.locator("#board .tile.home").allTextContents(), ["2", "3", "5", "6"]);

  await ana.clickTile(8);
  await ana.seesText("#message", "8 is not beside the gap. Try 1 or 2.");
  await ana.page.keyboard.type("12\n");
  await ana.seesText("#message", "The tiles go from 1 to 8.");
});

test("input does not wait for a glide, and reduced motion has none", async (t) => {
  const { ana } = await startGame(t, { others: [], device: { ...PHONE, reducedMotion: "no-preference" } });
  const squares = [await ana.centreOf(5), await ana.centreOf(1)];
  await ana.page.locator("#board").evaluate((board) => board.style.setProperty("--glide", "600s"));
  const centre = squares[0].map((value, axis) => (value + squares[1][axis]) / 2);
  // Tile 5 has hardly left the right-hand square when it is tapped on the one it is going to.
  for (const square of [squares[0], centre]) await ana.page.touchscreen.tap(...square);
  await ana.seesLog(["Ana 5 left", "Ana 5 right"]);

  const glide = () => ana.tile(5).evaluate((tile) => getComputedStyle(tile).transitionDuration);
  assert.equal(await glide(), "600s");
  await ana.page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await glide(), "0s");
});

test("the turn passes after three moves, and a tap out of turn is a suggestion", async (t) => {
  const { ana, ben } = await startGame(t);
  assert.equal(await ana.page.title(), "● Your turn · Tileturn");
  await ben.do("suggest", { tile: 5 });
  await ana.tile(5).locator('[data-initial="B"]').waitFor();
  for (const tile of [5, 6, 3]) await ana.clickTile(tile);
  await ana.seesTurn("Ben’s turn, 3 moves left");
  await ana.seesText("#message", "You slid 3 right. Tap a tile to suggest it.");
  await ana.page
    .locator("#log")
    .getByText(/suggested by .Ben/)
    .waitFor();
  assert.equal(await ana.page.locator("#board.your-turn").count(), 0);
  assert.deepEqual(await offers(ana), ["Suggest 2 right", "Suggest 3 left", "Suggest 5 up"]);

  assert.equal(await ana.button("Pass").isVisible(), false);

  await ana.clickTile(2);
  await ben.sees(({ suggestions }) => suggestions[0]?.tile === 2);
  assert.equal(ben.moves.length, 3);
  await ben.do("pass");
  await ana.page.locator("#board.your-turn").waitFor();
  await ana.press("Pass");
  await ben.sees(({ turn }) => turn.player === ben.you);
});

test("only the line slides that fit the turn are offered", async (t) => {
  const puzzle = { board: "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15" };
  const { ana } = await startGame(t, { settings: { rules: "classic", puzzle } });
  assert.equal((await offers(ana)).length, 6);
  await ana.clickTile(5);
  await ana.seesLog(["Ana 9 down", "Ana 5 down"]);
  assert.deepEqual(await offers(ana), ["Slide 1 down", "Slide 5 up", "Slide 6 left"]);
  await ana.clickTile(8);
  await ana.seesText("#message", "Sliding 8 takes 3 moves, and this turn has 1 move left.");
});

test("a held key and a trembling tap spend one move each of a shared turn", async (t) => {
  const { ana, ben } = await startGame(t, { settings: { turnLength: 9 } });
  await ana.clickTile(5);
  for (let repeats = 0; repeats < 3; repeats++) await ana.page.keyboard.down("ArrowRight");
  await ana.page.keyboard.up("ArrowRight");
  await ana.seesBoard(LONGER);
  await ana.tile(7).evaluate((tile) => {
    tile.click();
    tile.click();
  });
  await ana.press("Pass");
  await ben.sees(({ turn }) => turn.player === ben.you);
  assert.deepEqual(
    ben.moves.map(({ tile }) => tile),
    [5, 5, 7],
  );
});

test("4, undo, 5, 8 shows four moves and two net, and the log downloads", async (t) => {
  const { ana } = await startGame(t, { settings: { puzzle: "easy" }, others: [] });
  await ana.clickTile(4);
  await ana.press("Undo");
  await ana.seesBoard(EASY);
  for (const tile of [5, 8]) await ana.clickTile(tile);
  await ana.seesTurn("Solved!");
  assert.equal(await ana.text("#result-moves"), "4");
  assert.equal(await ana.text("#result-net"), "(2 net)");
  await ana.seesText("#result-note", "No hints needed.");

  await ana.press("Export");
  assert.match(await ana.download("Download CSV"), /^\ufeffround,move,kind.*\r?\n1,1,slide,4,right,Ana/);
  assert.equal(JSON.parse(await ana.download("Download JSON")).rounds[0].moves.length, 4);
});

test("a hint says that it is proven shortest, and the result gives each share", async (t) => {
  const { ana, ben } = await startGame(t, { settings: { puzzle: "easy", turnLength: 1 }, device: PHONE });
  await ana.press("Hint");
  await ana.seesText("#message", /^You took a hint and slid 5 up, proven shortest/);
  await ben.do("slide", { tile: 8 });
  await ana.seesText("#result-title", "Solved together");
  assert.equal(await ana.text("#result-hints"), "1");
  assert.deepEqual(await ana.page.locator("#shares .amount").allTextContents(), ["1 move, 1 hint", "1 move"]);
  await ana.press("See board");
  assert.equal(await ana.page.locator("#result").isVisible(), false);
});

test("the clock ignores the device's time of day, and speaks at one minute", async (t) => {
  const { ana, host } = await startGame(t, { settings: { timeLimit: 290 } });
  await ana.page.clock.install({ time: Date.now() + 300_000 });
  await ana.page.reload();
  await ana.seesText("#clock", /^4:/);

  await ana.page.clock.fastForward(231_000);
  await ana.hears("1 minute left.");
  await host.do("pause");
  const seconds = Math.ceil(290 - host.state.clock.elapsedMs / 1000);
  await ana.seesText("#clock", `4:${String(seconds - 240).padStart(2, "0")}`);
});

test("the chime is off until asked for, and then marks the turn's arrival", async (t) => {
  const { ana, ben } = await startGame(t);
  await ana.page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  const notesAfterALap = async () => {
    await ana.page.keyboard.press("ArrowLeft");
    await ana.page.keyboard.press("ArrowRight");
    await ana.page.keyboard.press("ArrowLeft");
    await ben.sees(({ turn }) => turn.player === ben.you);
    await ana.page.evaluate("notes = 0");
    await ben.do("slide", { tile: 5 });
    await ben.do("pass");
    await ana.seesTurn(/^Your turn/);
    return ana.page.evaluate("notes");
  };
  assert.equal(await notesAfterALap(), 0);
  await ana.press("Target and options");
  await ana.page.getByLabel("Chime on your turn").check();
  await ana.press("Close");
  assert.equal(await notesAfterALap(), 2);
  await ben.do("react", { reaction: "wait" });
  await ana.seesText("#message", "Ben asks you to wait.");
  assert.equal(await ana.page.evaluate("notes"), 5);
});
