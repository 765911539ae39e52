import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { startCoachedRound } from "./coached-round.mjs";
import { browser, faultsOf, LONGER, openRoom, overflowOf, startGame } from "./fixtures.mjs";

const TARGET = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/** The longer layout's key, with a slip at move 2 and a detour over moves 6 to 9. */
const WANDERING = [5, 8, 8, 6, 3, 5, 6, 6, 5, 2, 1, 4, 7, 8];

const reviewOf = ({ server, room }, query = "") => `${server.url}/review/${room.code}${query}`;

/** Ana and Ben take three moves each in turn, and Ben suggests her first. A round left unsolved is stopped. */
async function playRound(t, tiles, settings = {}) {
  const game = await openRoom(t, { rules: "tabletop", puzzle: "longer", ...settings });
  const players = [await Member.player(game.room, "Ana"), await Member.player(game.room, "<b>Ben")];
  await game.host.do("start");
  if (tiles.length) await players[1].do("suggest", { tile: tiles[0] });
  for (const [index, tile] of tiles.entries()) await players[Math.floor(index / 3) % 2].do("slide", { tile });
  await game.host.send("stop");
  return game;
}

async function openReview(t, game, device) {
  const tab = await browser.visit(t, reviewOf(game), device);
  await tab.page.locator("#review").waitFor();
  return tab;
}

const reviewJson = async ({ server, room }) =>
  (await server.fetch(`/api/rooms/${room.code}/review.json`)).json();

const compare = ({ page }) => page.getByText("Compare with the shortest route").click();

async function pointOnChart(tab, fraction) {
  const { x, y, width, height } = await tab.boxOf("#plot");
  return [x + width * fraction, y + height / 2];
}

test("a solved round is told, marked and shared out, and its link names the round", async (t) => {
  const game = await playRound(t, WANDERING);
  const tab = await openReview(t, game, { permissions: ["clipboard-read", "clipboard-write"] });
  const { story, sentences } = await reviewJson(game);
  assert.equal(await tab.text("#story"), story.join(" "));
  assert.doesNotMatch(
    await tab.page.locator("#review").innerText(),
    /wrong|farther|detour|Shorter|Milestones/,
  );
  await compare(tab);
  assert.equal(await tab.text("#sentences"), sentences.join(" "));
  assert.equal(await tab.page.locator("#estimate").isVisible(), false);
  assert.deepEqual((await tab.page.locator(".move").allTextContents()).slice(0, 4), [
    "1 Ana 5 left helps",
    "2 Ana 8 up exploring",
    "3 Ana 8 down helps",
    "4 <b>Ben 6 down helps",
  ]);
  assert.deepEqual(await tab.page.locator("#share-list p").allTextContents(), [
    "Ana 57% of the moves",
    "8 moves",
    "<b>Ben 43% of the moves",
    "6 moves · 1 move planned for others",
  ]);
  await tab.seesText(".deed", "Ana slid 5 left, as <b>Ben suggested.");
  assert.deepEqual(await faultsOf(tab), []);

  await tab.press("Copy link");
  await tab.seesText("#copy-outcome", "Link copied.");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), reviewOf(game, "?round=1"));
  assert.equal(tab.page.url(), reviewOf(game, "?round=1"));
  await tab.page.getByRole("link", { name: "Back to the room" }).click();
  await tab.page.waitForURL(game.room.url);
});

test("a 4×4 round is told by its milestones, under a watch code too, and the coach's way is never marked down", async (t) => {
  const game = await startCoachedRound(t);
  await game.play();
  const { code } = await game.host.do("watchLink");
  const tab = await openReview(t, { ...game, room: { code } }, PHONE);
  const { marks, milestones } = await reviewJson(game);
  const [row, column, last] = milestones.map(({ moves }) => moves);
  await tab.seesText(
    "#milestone-list li:nth-child(1)",
    new RegExp(`^First row ${row} moves · 0:\\d\\d By Ana and Ben.$`),
  );
  await tab.seesText("#milestone-list li:nth-child(2)", new RegExp(`^First column ${column} moves`));
  await tab.seesText("#milestone-list li:nth-child(3)", new RegExp(`^Last 3×3 ${last} moves`));
  await tab.page.locator(".milestone").first().click();
  await eventually(async () => (await tab.board()).slice(0, 4), [1, 2, 3, 4]);

  await tab.page.locator(".walk-scrubber").fill(String(marks.findIndex(({ closer }) => !closer)));
  await tab.seesText(".lesson", "That is the coach’s method.");
  assert.equal(await tab.page.locator(".exploring, .better").count(), 0);
  await compare(tab);
  await tab.seesText(".lesson", /^This move had its purpose, though .* first left the shortest route/);
  assert.ok(!`${await tab.page.content()} ${tab.page.url()}`.includes(game.room.code));
});

test("with an undo and the coach's words, the review counts as the result does", async (t) => {
  const game = await startGame(t, { settings: { undo: "rewind" }, others: [] });
  const { ana, host } = game;
  for (const tile of [5, 6]) await ana.clickTile(tile);
  for (const button of ["Undo", "Hint", "Coach"]) await ana.press(button);
  await host.sees(({ hints }) => hints === 2);
  await host.do("stop");
  await ana.seesText("#result-moves", "2");
  await ana.seesText("#result-hints", "2");
  const tab = await openReview(t, game);
  assert.match(await tab.text("#figures"), /^2 moves · [\d:]+ · 2 hints$/);
  assert.deepEqual(await tab.page.locator("#share-list p").allTextContents(), [
    "Ana 100% of the moves",
    "2 moves · 2 hints",
  ]);
  assert.equal(await tab.page.locator(".move").count(), 4);
  assert.doesNotMatch(await tab.text("#review"), /\b4 moves/);
  assert.equal(await tab.text("#moves-title"), "Steps");
});

test("? asks about the position on show, and gives the keys back to the replay", async (t) => {
  const tab = await openReview(t, await playRound(t, WANDERING));
  const { keyboard } = tab.page;
  await keyboard.press("ArrowRight");
  await keyboard.type("?row 2\n");
  await tab.seesText("#answer", "Row 2: 1, 5, gap.");
  await tab.hears("Row 2: 1, 5, gap.");
  await keyboard.press("ArrowRight");
  await tab.seesText("#answer", "");
  await keyboard.type("?last\n");
  await tab.seesText("#answer", "Move 2 of 14: Ana slid 8 up.");
  await keyboard.type("?row 9\n");
  await tab.seesText("#answer", /from 1 to 3/);
});

test("on a phone on its side, a jump shows the board, its controls and the note together", async (t) => {
  const tab = await openReview(t, await playRound(t, WANDERING), { viewport: { width: 740, height: 360 } });
  await compare(tab);
  await tab.press("First wrong turn");
  for (const part of ["#board", ".walk-buttons", "#note"]) {
    const { y, height } = await tab.boxOf(part);
    assert.ok(y >= 0 && y + height <= 360, part);
  }
  await tab.press("Longest detour");
  await tab.press("Longest detour");
  await eventually(
    async () => (await tab.announcements()).slice(-2).join("\n"),
    /^(.*The longest detour runs from here.*)\n\1$/,
  );
});

test("a player keeps the colour of their seat, whoever moved first", async (t) => {
  const game = await startGame(t, { others: ["Ben", "Cleo"] });
  await game.host.do("skip");
  await game.host.do("skip");
  await game.players[1].do("slide", { tile: 5 });
  await game.host.do("stop");
  await game.ana.page.goto(reviewOf(game));
  for (const part of [".deed .avatar", '#share-list li:has-text("Cleo") .share-bar'])
    assert.equal(await game.ana.page.locator(part).getAttribute("data-seat"), "2");
});

test("the chart, the board, the list and the keys all follow one another", async (t) => {
  const tab = await openReview(t, await playRound(t, WANDERING));
  const { mouse, keyboard } = tab.page;
  await compare(tab);
  await tab.press("First wrong turn");
  await tab.seesBoard([2, 3, 6, 1, 5, 0, 4, 7, 8]);
  assert.equal(await tab.text("#board .tile.next"), "8");
  assert.equal(await tab.text("#board .tile.marked"), "6Shorter");
  assert.equal(await tab.text("#cursor"), "7");
  await eventually(
    async () => (await tab.announcements()).at(-1),
    "7 moves from the target. Step 2: Ana slid 8 up. That went farther. 6 down was the shorter way. This was the first wrong turn.",
  );
  await tab.press("Longest detour");
  await tab.seesText(".lesson", "2 right was the shorter way. The longest detour runs from here to step 9.");

  await mouse.move(...(await pointOnChart(tab, 0.5)));
  await mouse.down();
  await tab.seesStep(/^Step 7 of 14/);
  await mouse.move(...(await pointOnChart(tab, 1.1)));
  await mouse.up();
  await tab.seesBoard(TARGET);
  await keyboard.press("ArrowLeft");
  await tab.seesText('.move[aria-current="step"]', /^14 Ana 8 left/);
  await tab.press("Earlier steps");
  await tab.page.locator(".move").first().click();
  await tab.seesBoard(LONGER);
  await tab.press("Play");
  await tab.seesStep(/^Step [1-9]/);
});

test("what is not proven is called an estimate, on a dark phone too", async (t) => {
  const board = "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1";
  const game = await playRound(t, [24, 24], { size: 5, puzzle: { board } });
  const tab = await openReview(t, game, { ...PHONE, colorScheme: "dark" });
  const { atLeast, atMost } = (await reviewJson(game)).distances[0];
  await compare(tab);
  assert.ok(await tab.page.locator("#estimate").isVisible());
  assert.ok(await tab.page.locator("#bounds").isVisible());
  assert.equal(await tab.text("#cursor"), `≈${atMost}`);
  await tab.hears(new RegExp(`${atLeast} to ${atMost} moves .* probably`));
  await tab.page.locator("#plot").scrollIntoViewIfNeeded();
  await tab.page.touchscreen.tap(...(await pointOnChart(tab, 1)));
  await tab.seesText(".deed", "Play stopped here.");
  assert.deepEqual(await faultsOf(tab), []);
  assert.equal((await overflowOf(tab))[0], 0);
});

test("a long wait shows progress, a lost server can be retried, and 5000 moves make a small page", async (t) => {
  const game = await playRound(t, [5, 5]);
  const tab = await openReview(t, game);
  // Playing so many would take a minute at the server's rate limit, so a real review is repeated.
  const short = await reviewJson(game);
  const repeated = (pair) => Array(2500).fill(pair).flat();
  const distances = [...repeated(short.distances.slice(0, 2)), short.distances[0]];
  const { names, milestones, story, storyKeyed } = short;
  const outline = { names, milestones, story, storyKeyed };
  let answer = (route) => route.fulfill({ status: 202, json: { done: 2000, total: 5001, outline } });
  await tab.page.route("**/review.json*", (route) => answer(route));
  await tab.page.reload();
  await tab.seesText("#progress-text", "2000 of 5001 positions measured.");
  assert.deepEqual(await faultsOf(tab), []);
  await tab.seesText("#outline strong", story.join(" "));
  answer = (route) => route.abort();
  await tab.seesText("#refused-text", /cannot be reached/);
  const json = { ...short, moves: repeated(short.moves), marks: repeated(short.marks), distances };
  answer = (route) => route.fulfill({ json });
  await tab.press("Try again");
  await tab.press("Last step");
  await tab.seesText("#moves-title", "Steps 4993–5000 of 5000");
  assert.ok((await tab.page.locator("body *").count()) < 400);
});

test("a private review opens for its player, and for no stranger", async (t) => {
  const game = await startGame(t, { settings: { privateLogs: true } });
  await game.host.do("stop");
  await game.ana.page.goto(reviewOf(game));
  await game.ana.page.locator("#review").waitFor();
  const stranger = await browser.visit(t, reviewOf(game));
  await stranger.seesText("#refused-title", "This review is private");
  assert.deepEqual(await faultsOf(stranger), []);
});

test("a round with no moves, a missing round and a missing room each say so", async (t) => {
  const game = await playRound(t, []);
  const tab = await browser.visit(t, reviewOf(game, "?round=7"), PHONE);
  await tab.seesText("#refused-text", /^Round 7 /);
  await tab.page.goto(reviewOf(game, "?round=soon"));
  await tab.seesText("#refused-title", "No such round to review");
  await tab.page.evaluate((code) => {
    localStorage["tileturn.seats"] = JSON.stringify([[code, { token: "lapsed" }]]);
  }, game.room.code);
  await tab.page.getByRole("link", { name: "Review the latest round" }).click();
  await tab.page.locator("#review").waitFor();
  await tab.seesText("#title", "No moves this round");
  await tab.seesBoard(LONGER);
  assert.deepEqual(await faultsOf(tab), []);

  await tab.page.goto(`${game.server.url}/review/ZZZZZZ`);
  await tab.seesText("#refused-title", "No such room");
  await eventually(() => tab.page.locator("#to-room").isVisible(), false);
});
