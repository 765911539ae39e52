import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import {
  asHostOf,
  browser,
  cutShort,
  EASY,
  hostFromPage,
  openRoom,
  setMinutes,
  startGame,
} from "./fixtures.mjs";
import { tabOpenedBy } from "./workshop-fixtures.mjs";

test("the host starts, pauses, skips, deals again and removes a player, on a phone", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, (page) => page.getByLabel("Tabletop").check(), PHONE);
  const ben = await Member.player(room, "Ben");
  await hana.press("Start");
  await hana.page.reload();
  await hana.choose("Pause");
  await ben.sees(({ phase }) => phase === "paused");
  await hana.press("Resume");
  await hana.choose("Skip turn");
  await hana.seesTurn("Ben’s turn, 3 moves left");

  await hana.choose("Change puzzle");
  await hana.page.locator("[name=size]").selectOption("4");
  await hana.press("Deal the puzzle");
  // The form stays up, with what was chosen.
  await hana.press("Cancel");
  await ben.do("slide", { tile: 5 });
  await hana.press("Deal the puzzle");
  await hana.press("End the round");
  await ben.sees(({ round, phase, settings }) => round === 2 && phase === "lobby" && settings.size === 4);
  await hana.seesLog([]);

  for (const name of ["Players and moves", /^Options for .Ben/, "Remove", "Remove"]) await hana.press(name);
  await ben.sees(({ players }) => players.length === 1);
});

test("the host adds, renames and reorders players, and locks the room", async (t) => {
  const { hana, room } = await hostFromPage(t, await Server.start(t));
  const ben = await Member.player(room, "Bne");
  const seesSeats = (names) => eventually(() => ben.state.players.map(({ name }) => name), names);
  await hana.press("Add a player");
  await hana.page.keyboard.type("Gran\n");
  await seesSeats(["Hana", "Bne", "Gran"]);
  await hana.press(/^Options for .Bne/);
  await hana.press("Rename");
  await hana.page.keyboard.type("Ben\n");
  for (const name of [/^Options for .Gran/, "Play earlier", /^Options for .Hana/, "Play later"])
    await hana.press(name);
  await seesSeats(["Gran", "Hana", "Ben"]);

  const eve = await browser.visit(t, room.url);
  await eve.page.locator("#name").fill("Eve");
  await hana.choose("Lock the room");
  await ben.sees(({ locked }) => locked);
  await eve.press("Join");
  await eve.seesText("#invitation-title", "This room is locked");
  await hana.choose("Unlock the room");
  await ben.sees(({ locked }) => !locked);
  await eve.press("Try again");
  await eve.press("Join");
  await seesSeats(["Gran", "Hana", "Ben", "Eve"]);

  await hana.press("More");
  const href = (name) => hana.page.getByRole("link", { name }).getAttribute("href");
  assert.equal(await href("Projector view"), room.url.replace("/r/", "/p/"));
  assert.equal(await href("Print this puzzle"), room.url.replace("/r/", "/kit?room="));
  const projector = await tabOpenedBy(hana, () =>
    hana.page.getByRole("link", { name: "Projector view" }).click(),
  );
  await projector.page.waitForURL(room.url.replace("/r/", "/p/"));
});

test("the host builds a puzzle by sliding tiles, and a new limit keeps it", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server);
  const host = await asHostOf(hana, server);
  await hana.press("Puzzle");
  await hana.page.locator("[name=size]").selectOption("3");
  await hana.page.locator("[name=puzzle]").selectOption("slides");
  const series = hana.page.getByLabel("Tiles slid");
  await hana.press("Deal the puzzle");
  assert.match(await series.evaluate((field) => field.validationMessage), /Slide a tile first/);
  for (const name of ["Slide 8 right", "Slide 7 right", "Undo"]) await hana.press(name);
  await hana.page.keyboard.press("ArrowDown");
  assert.equal(await series.inputValue(), "8, 5");
  await hana.press("Deal the puzzle");
  await hana.seesText("#lobby-settings", /^Your own puzzle/);

  await hana.press("Time");
  await hana.page.getByLabel("15 minutes").check();
  await hana.press("Save");
  await hana.press("Start");
  await hana.seesBoard(EASY);
  assert.deepEqual([host.state.round, host.state.settings.timeLimit], [1, 900]);
  assert.deepEqual((await host.do("key")).tiles, [5, 8]);
});

test("at the time limit the host can add time, and play reopens", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("Tabletop").check();
    await setMinutes(page, "0.02");
  });
  await hana.press("Start");
  await hana.seesTurn("That’s time");
  await hana.seesText("#result-note", "6 of 8 tiles made it home.");
  await hana.clickTile(5);
  assert.deepEqual(await hana.board(), EASY);
  await hana.press("Add time");
  await hana.press("5 minutes");
  await hana.press("Slide 5 up");
  await hana.seesLog(["Hana 5 up"]);
});

test("players may start and steer once the host is away, and see an absent mover's countdown", async (t) => {
  const { room, host } = await openRoom(t, { puzzle: "easy", grace: 1 });
  const ben = await Member.player(room, "Ben");
  const ana = await browser.join(t, room.url, "Ana");
  await host.do("newPuzzle", { settings: { grace: 600 } });
  await host.do("start");
  assert.equal(await ana.button("More").count(), 0);
  await ben.close();
  await ana.seesTurn(/^Ben is away, turn passes in 5\d\d s$/);

  await host.do("newPuzzle", { settings: { grace: 1 } });
  await ana.seesTurn("Waiting for the host to start");
  await host.close();
  await ana.press("Start");
  await ana.press("Slide 5 up");
  await ana.press("Slide 8 left");
  for (const name of ["Look back", "Shortest route"]) await ana.press(name);
  await ana.page.keyboard.press("ArrowRight");
  await ana.seesStep("Step 1 of 2: 5 up. Next: 8 left.");
  await ana.press("More");
  assert.deepEqual(await ana.page.locator(".menu .button").allTextContents(), [
    "Free absent players’ seats",
    "Change puzzle",
    "Try this board again",
  ]);
});

test("a player resumes once the host has gone, and deals without a say in the grace", async (t) => {
  const { ana, host } = await startGame(t, { settings: { puzzle: "easy", grace: 1 } });
  await host.do("pause");
  await ana.seesText("#paused-text", /until the host resumes/);
  assert.equal(await ana.button("Resume").count(), 0);
  await host.close();
  await ana.seesText("#paused-text", /The host has gone/);
  for (const name of ["Resume", "Slide 5 up", "Slide 8 left", "Change puzzle"]) await ana.press(name);
  await ana.page.getByText("More settings").click();
  assert.equal(await ana.page.getByLabel("absent player").isVisible(), false);
  await ana.press("Deal the puzzle");
  await ana.button("Start").waitFor();
});

test("the invitation to a full table that everyone has left says so, and leads to a seat", async (t) => {
  const { room, host } = await openRoom(t, { grace: 1 });
  const players = [];
  for (const name of ["Ana", "Ben", "Cleo", "Dev"]) players.push(await Member.player(room, name));
  await host.do("start");
  const eye = await Member.spectator(room);
  for (const member of [...players, host]) await member.close();
  await eye.sees(({ hostAway }) => hostAway);
  const eve = await browser.visit(t, room.url);
  await eve.seesText("#invitation-title", "Everyone has gone");
  await eve.press("Go in");
  await eve.button("Take a seat").waitFor();
});

test("at the time limit a player is told that the host can add time", async (t) => {
  const { room, host } = await openRoom(t, { timeLimit: 1 });
  const ana = await browser.join(t, room.url, "Ana");
  await host.do("start");
  await ana.page.locator("#result").getByText("The host can add time").waitFor();
});

test("a host with no seat moves, undoes, hints and passes for a seat with no device", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("I’m playing too").uncheck();
    await page.getByLabel("Tabletop").check();
    await page.getByLabel("Moves a turn").fill("9");
  });
  await (await asHostOf(hana, server)).do("addSeat", { name: "Gran" });
  const ben = await Member.player(room, "Ben");
  await hana.press("Start");
  await hana.seesTurn("Gran’s turn, 9 moves left");
  for (const name of ["Slide 4 right", "Undo", "Hint", "Pass"]) await hana.press(name);
  await hana.seesText("#message", "Gran passed.");
  await hana.seesLog(["Gran 4 right", "Gran 4 left", "Gran 5 up"]);
  await ben.sees(({ turn }) => turn.player === ben.you);
  assert.ok(ben.moves.every(({ helper }) => ben.state.names[helper] === "Hana"));
});

test("a lobby stops naming its puzzle once another device has dealt one", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, (page) =>
    page.locator("[name=puzzle]").selectOption("longer"),
  );
  await hana.seesText("#lobby-settings", /^Longer layout/);
  await (await asHostOf(hana, server)).do("newPuzzle", { settings: { puzzle: "easy" }, replace: true });
  await hana.seesText("#lobby-settings", /^3×3/);
});

test("at time-up the key is shown only after a question, and no time at all is explained", async (t) => {
  const { room, host } = await openRoom(t, { rules: "tabletop" });
  await Member.player(room, "Ben");
  const hana = await browser.visit(t, `${room.url}#host=${room.hostToken}`);
  await hana.press("Time");
  await setMinutes(hana.page, "0");
  const minutes = hana.page.getByLabel("Minutes", { exact: true });
  assert.match(await minutes.evaluate((field) => field.validationMessage), /For no limit, choose None/);
  await minutes.fill("0.02");
  for (const name of ["Save", "Start", "Look back"]) await hana.press(name);
  await hana.seesText("dialog[open] p.muted", /no more time can be added/);
  await hana.press("Cancel");
  assert.equal(host.state.revealed, false);
  for (const name of ["Look back", "Show the key"]) await hana.press(name);
  await host.sees(({ revealed }) => revealed);
});

test("four names are whole on a phone, and the mover's is beside a shared tablet's board", async (t) => {
  const { room, host } = await openRoom(t, { rules: "tabletop" });
  for (const name of ["Margaret", "Harold", "Yusuf", "Latisha"]) await host.do("addSeat", { name });
  await host.do("start");
  const sue = await browser.visit(t, `${room.url}#host=${room.hostToken}`, PHONE);
  await sue.seesTurn(/^Margaret/);
  assert.deepEqual(await cutShort(sue, "#seat-strip .name, #turn-name"), []);
  await sue.page.setViewportSize({ width: 1024, height: 768 });
  await sue.button("Rename the helper").waitFor();
  assert.deepEqual(await cutShort(sue, "#players .name"), []);
});
