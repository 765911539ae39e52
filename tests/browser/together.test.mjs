import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import {
  browser,
  faultsOf,
  LONGER,
  offers,
  openRoom,
  overflowOf,
  pauseTimers,
  startGame,
  startProxiedGame,
} from "./fixtures.mjs";

const planOf = ({ state }, name) =>
  state.suggestions.find(({ player }) => state.names[player] === name)?.tiles;
const tilesMoved = ({ moves }) => moves.map(({ tile }) => tile);
const noteOn = (tab, tile) => tab.tile(tile).getAttribute("aria-description");

/** Each row of the strip as "B 5 6 3", with a * on what another plan agrees with. */
const strip = ({ page }) =>
  page.locator("#plans .plan").evaluateAll((rows) =>
    rows.map((row) => {
      const steps = [...row.querySelectorAll(".step")].map(
        (step) => step.textContent + (step.matches(".agreed") ? "*" : ""),
      );
      return [row.querySelector(".avatar").dataset.initial, ...steps].join(" ");
    }),
  );

test("moves tried on a copy stay private, keep up with the board, and are offered, credited and withdrawn", async (t) => {
  const { ana, ben } = await startGame(t, { device: PHONE, settings: { turnLength: 9 } });
  const box = await ana.boxOf("#board");
  await ana.press("Pass");
  await ana.press("Try moves on a copy");
  for (const tile of [5, 6, 3, 2, 1, 4]) await ana.clickTile(tile);
  await ana.press("Back one move on your copy");
  await ana.seesBoard([1, 2, 3, 0, 5, 6, 4, 7, 8]);
  assert.deepEqual(await offers(ana), ["Try 1 down", "Try 4 up", "Try 5 left"]);
  await ana.page.getByRole("toolbar", { name: "Your copy of the board" }).waitFor();
  assert.deepEqual([await ana.board("#real-board"), ben.moves, ben.state.suggestions], [LONGER, [], []]);
  assert.deepEqual(await ana.boxOf("#board"), box);

  await ben.do("slide", { tile: 5 });
  await ana.seesText("#copy-line", "6321");
  await ben.do("slide", { tile: 8 });
  await ana.seesText("#message", "The real board went another way.");
  assert.deepEqual(
    [await ana.board(), await ana.board("#real-board")],
    [[1, 2, 3, 0, 5, 6, 4, 7, 8], ben.state.board],
  );
  await ben.do("undo");
  await ana.seesText("#copy-line", "6321");

  await ana.press("Offer plan");
  await ana.seesBoard(ben.state.board);
  await eventually(() => planOf(ben, "Ana"), [6, 3, 2, 1]);
  await ben.do("slide", { tile: 6 });
  await ana.hears(/Ben slid 6 down, as you suggested\./);
  assert.deepEqual(await strip(ana), ["A 3 2 1"]);
  const [tile, badge] = [await ana.boxOf(ana.tile(3)), await ana.boxOf(ana.tile(3).locator(".avatar"))];
  assert.ok(badge.y >= tile.y && badge.x + badge.width <= tile.x + tile.width, "a badge is inside its tile");
  assert.match(await noteOn(ana, 6), /^last moved by .Ben.$/);
  await ben.do("slide", { tile: 6 });
  await ana.seesText("#message", "The board has left your plan. Try brings it back.");
  await ben.do("undo");
  await ana.seesBoard(ben.state.board);
  await ana.press("Try moves on a copy");
  await ana.seesText("#copy-line", "321");
  const offerBox = await ana.boxOf(ana.button("Offer plan"));
  await ben.do("pass");
  await ana.button("Play 3 moves").waitFor();
  assert.deepEqual(await ana.boxOf(ana.button("Offer plan")), offerBox);
  await ana.press("Offer plan");
  await ana.press("Pass");
  await ana.press("Withdraw");
  await ben.sees(({ suggestions }) => suggestions.length === 0);
  await ana.page.keyboard.type(`${"3 ".repeat(31)}\n`);
  await ana.seesText("#message", /^The first 30 moves are offered/);
});

test("the mover sees where plans agree, watches one, and follows it a move or a turn at a time", async (t) => {
  const {
    ana,
    players: [ben, cleo],
  } = await startGame(t, { others: ["Ben", "Cleo"], device: PHONE });
  await cleo.do("suggest", { tiles: [5, 6, 3, 5] });
  await ben.do("suggest", { tiles: [5, 6, 3, 2, 1, 4, 7, 8] });
  await ana.hears(/Ben plans 5, 6, 3, 2, 1, 4 and 2 more\. That would solve it!$/);
  assert.deepEqual(await strip(ana), ["B 5* 6* 3* 2 1 4 7 8", "C 5* 6* 3* 5"]);
  await ana.press("Try moves on a copy");
  await ana.clickTile(7);
  for (let presses = 0; presses < 2; presses++) await ana.page.locator("#plans").tap();
  await ana.seesText("#copy-label", "Your copy · Cleo’s plan");
  await ana.hears("On your copy: Cleo plans 5, 6, 3, 5. Same first 3 moves as Ben.");
  await ana.seesBoard([2, 5, 3, 1, 0, 6, 4, 7, 8]);
  assert.deepEqual([ben.moves, await overflowOf(ana)], [[], [0, 0]]);

  await ana.press("Close your copy");
  await ana.seesText("#copy-line", "7");

  await ana.page.keyboard.press("w");
  await ana.press("Play next move");
  await ana.press("Play 2 moves");
  await ana.seesTurn(/^Ben/);
  await eventually(() => tilesMoved(ben), [5, 6, 3]);
  assert.deepEqual([await ana.board(), await strip(ana)], [ben.state.board, ["B 2 1 4 7 8", "C 5"]]);

  for (const player of [ben, cleo]) await player.do("pass");
  await ana.page.locator('#pass[aria-disabled="false"]').waitFor();
  await ana.page.keyboard.type("?plans\n");
  await ana.hears("Cleo plans 5. Ben plans 2, 1, 4, 7, 8.");
  await ana.page.keyboard.press("Shift+F");
  await eventually(() => tilesMoved(ben), [5, 6, 3, 2, 1, 4]);
});

test("a turn that arrives is never spent by a press meant for something else", async (t) => {
  const { ana, ben } = await startGame(t);
  const { clock, keyboard, mouse } = ana.page;
  await clock.install();
  await ana.page.reload();
  await ana.press("Pass");
  await pauseTimers(ana);
  async function lap(meanwhile, then) {
    await ana.seesTurn(/^Ben/);
    await clock.runFor(5_000);
    await meanwhile();
    await ben.do("pass");
    await ana
      .button("Pass")
      .or(ana.button(/^Play$/))
      .waitFor();
    await then();
    await clock.runFor(2_000);
    await ana.seesTurn(/^Your turn/);
    await ana.button("Pass").click();
    await ben.sees(({ turn }) => turn.player === ben.you);
  }
  const isDropped = () => ana.seesText("#message", /^Your turn has just come/);

  await lap(
    () => keyboard.press("ArrowLeft").then(() => ben.sees(({ suggestions }) => suggestions.length === 1)),
    () => keyboard.press("ArrowRight").then(isDropped),
  );
  await lap(
    () =>
      ana
        .tile(5)
        .hover()
        .then(() => mouse.down()),
    () =>
      clock
        .runFor(500)
        .then(() => mouse.up())
        .then(isDropped),
  );
  await lap(
    () => keyboard.type("5"),
    () =>
      clock
        .runFor(5_000)
        .then(() => keyboard.press("Enter"))
        .then(isDropped),
  );
  await lap(
    () => keyboard.press("t"),
    async () => {
      await ana.hears(/You are still on your copy\. Nothing is played until you press Play\.$/);
      await clock.runFor(5_000);
      await keyboard.type("5\n?board\n");
      await ana.hears("On your copy: Row 1: 2, 3, 6. Row 2: 1, 5, gap. Row 3: 4, 7, 8.");
      await keyboard.type("?row 2\n");
      await ana.hears("On your copy: Row 2: 1, 5, gap.");
      await keyboard.press("Escape");
    },
  );
  await lap(
    () => {},
    () => ana.button("Hint").click({ force: true }).then(isDropped),
  );
  await lap(
    () => {},
    () => keyboard.press("ArrowLeft").then(isDropped),
  );
  assert.deepEqual(ben.moves, []);
  await lap(
    () => {},
    async () => {
      await clock.runFor(400);
      await ana.seesTurn(/^Your turn/);
      await keyboard.press("ArrowLeft");
    },
  );
  assert.deepEqual(tilesMoved(ben), [5]);
});

test("a new round does not turn a try on the copy into a real move", async (t) => {
  const { ana, ben, host } = await startGame(t);
  await ana.page.clock.install();
  await ana.page.reload();
  await ana.press("Pass");
  await ana.press("Try moves on a copy");
  await pauseTimers(ana);
  await ana.page.keyboard.press("ArrowLeft");
  await host.do("newPuzzle");
  await host.do("start");
  await ana.button("Pass").waitFor();
  await ana.page.keyboard.press("ArrowLeft");
  await ana.seesText("#message", /^Your turn has just come/);

  await ana.page.clock.runFor(5_000);
  await ana.button("Pass").click();
  await ben.sees(({ turn }) => turn.player === ben.you);
  await ana.page.keyboard.type("t5");
  await host.do("newPuzzle");
  await host.do("start");
  await ana.button("Pass").waitFor();
  await ana.page.clock.runFor(5_000);
  await ana.page.keyboard.press("Enter");
  await ana.seesText("#message", /^Your turn has just come/);
  assert.deepEqual(ben.moves, []);
});

test("a plan that a move overtakes on its way is offered again, or comes back to the copy", async (t) => {
  const { ana, ben, proxy } = await startProxiedGame(t);
  await ana.press("Pass");
  for (const [typed, tile] of [
    ["5 6 3", 5],
    ["6 3 2", 8],
  ]) {
    await ana.seesBoard(ben.state.board);
    await ben.sees(({ turn }) => turn.player === ben.you);
    proxy.hold("server");
    await ben.do("slide", { tile });
    await ana.page.keyboard.type(`${typed}\n`);
    proxy.release("server");
    if (tile === 5) await eventually(() => planOf(ben, "Ana"), [6, 3]);
  }
  await ana.seesText("#message", "Not offered: the board went another way.");
  await ana.seesText("#copy-line", "8632");
  await ana.press("Start again from the real board");
  await ana.seesBoard(ben.state.board);
});

test("anyone seated points and reacts, by touch or by key, and a listener can mute that for good", async (t) => {
  const { ana, ben, host } = await startGame(t, { device: PHONE });
  const { keyboard, mouse } = ana.page;
  const heard = () =>
    ben.received
      .filter(({ type, from }) => type === "signal" && from !== ben.you)
      .map(({ tile, reaction }) => tile ?? reaction);
  await ana.tile(5).hover();
  await mouse.down();
  await ana.tile(5).locator(".pointing").waitFor();
  await mouse.up();
  await keyboard.press("p");
  await ana.press("Point at 7");
  await ana.press("React");
  await ana.press("Idea");
  await ana.press("Pass");
  await ana.clickTile(2);
  await keyboard.type("?point 1\n?bravo\n");
  await eventually(heard, [5, 7, "idea", 2, 1, "bravo"]);
  assert.deepEqual(ben.moves, []);

  for (const member of [ben, host]) await member.do("point", { tile: 4 });
  await ana.tile(4).locator(".pointing .avatar + .avatar").waitFor();
  await host.do("react", { reaction: "bravo" });
  await ana.seesText("#message", "Host: Bravo.");

  const bubble = ana.page.locator(`#seat-strip [data-player="${ben.you}"] .bubble`);
  await ben.do("react", { reaction: "no" });
  await ana.hears("Ben: No.");
  assert.equal(await bubble.textContent(), "No");
  await ana.press("Players and moves");
  await ana.press("Target and options");
  await ana.page.getByLabel("Mute others").check();
  await ana.page.reload();
  await ana.atTable();
  await ben.do("react", { reaction: "yes" });
  await host.do("adjust", { signals: false });
  await ana.hears("The host has turned off pointing and reactions.");
  assert.deepEqual([await bubble.count(), await ana.button("React").isVisible()], [0, false]);
});

test("a spectator tries moves and votes, and is offered a seat only if there is one to take", async (t) => {
  const { ana, host, room, server } = await startGame(t);
  const { code } = await host.do("watchLink");
  const sam = await browser.watch(t, room.url, PHONE);
  await sam.clickTile(5);
  await sam.seesText("#message", "You are watching. Take a seat to play.");
  for (const name of ["Cleo", "Dev"]) await Member.player(room, name);
  await sam.button("Take a seat").waitFor({ state: "hidden" });
  await sam.clickTile(7);
  await sam.seesText("#message", "You are watching. You can try moves on a copy.");
  await sam.press("Try moves on a copy");
  await sam.press("Try 5 left");
  assert.equal(await sam.button("Offer plan").isVisible(), false);
  await sam.press("Close your copy");

  await host.do("adjust", { votes: true });
  await sam.press("Vote for 5 left");
  await sam.hears("You voted for 5.");
  const spoken = await sam.announcements();
  await (await Member.spectator(server.room(code))).do("vote", { tile: 5 });
  await eventually(() => noteOn(sam, 5), "2 votes, with yours");
  await eventually(() => noteOn(ana, 5), "2 votes");
  assert.deepEqual([await sam.announcements(), await faultsOf(sam)], [spoken, []]);
  await ana.page.keyboard.type("?votes\n");
  await ana.hears("Votes: 2 for tile 5.");
  await ana.clickTile(7);
  await sam.page.locator(".tally").waitFor({ state: "detached" });
});

test("going back past one's own turn asks first, however fast, and everyone is told", async (t) => {
  const { ana, ben, room } = await startGame(t, { settings: { undo: "rewind" } });
  const sam = await browser.watch(t, room.url);
  await ana.press("Pass");
  await ben.sees(({ turn }) => turn.player === ben.you);
  await ben.do("slide", { tile: 5 });
  await ben.do("pass");
  await ana.press("Slide 6 down");
  await ana.press("Undo");
  await ana.press("Undo");
  await ana.press("Cancel");
  assert.deepEqual(tilesMoved(ben), [5, 6, 6]);
  await ana.press("Undo");
  await ana.press("Undo it");
  await sam.hears(/Ana undid Ben’s slide: 5 right\./);
});

test("a host moves for a player who has a device only after choosing to, and for that turn", async (t) => {
  const { room } = await openRoom(t, { rules: "tabletop", puzzle: "longer", turnLength: 1 });
  const [ben, cleo] = [await Member.player(room, "Ben"), await Member.player(room, "Cleo")];
  const hana = await browser.visit(t, `${room.url}#host=${room.hostToken}`);
  await hana.press("Start");
  await hana.seesTurn(/^Ben/);
  await hana.page.keyboard.type("12\n");
  await hana.seesText("#message", "To move for the player whose turn it is, press More.");
  await hana.press("More");
  await hana.page.getByRole("button", { name: /^Move for .?Ben/ }).click();
  await hana.press("Slide 5 left");
  await hana.seesTurn(/^Cleo/);
  assert.deepEqual(await offers(hana), []);
  await cleo.sees(({ moves }) => moves === 1);
  assert.deepEqual([cleo.moves[0].player, Boolean(cleo.moves[0].helper)], [ben.you, true]);
});

test("the target shows on request, rows get colours, both are remembered, and a click in the log keeps the arrows", async (t) => {
  const { ana } = await startGame(t, { others: [] });
  const colours = () =>
    ana.page
      .locator("#board .face")
      .evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).backgroundImage)).size);
  assert.equal(await colours(), 1);
  await ana.page.keyboard.press("g");
  await ana.press("Target and options");
  assert.deepEqual(await ana.board("#options"), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
  await ana.page.getByLabel("Colour the tiles").check();
  await ana.page.reload();
  await ana.atTable();
  assert.deepEqual([await colours(), await ana.page.locator("#board .belongs").count()], [3, 8]);

  await ana.page.locator(".scroller").click();
  await ana.page.keyboard.press("ArrowDown");
  await ana.seesLog(["Ana 3 down"]);
});
