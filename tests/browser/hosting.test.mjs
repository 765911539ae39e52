import assert from "node:assert/strict";
import test from "node:test";
import { PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, EASY, hostFromPage, openRoom, startGame } from "./fixtures.mjs";

test("the host starts, pauses, skips, deals again and removes a player, on a phone", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, (page) => page.getByLabel("Tabletop").check(), PHONE);
  const ben = await Member.player(room, "Ben");
  const fromPanel = async (name) => {
    await hana.press("Players and moves");
    await hana.press(name);
  };
  await hana.press("Start");
  await hana.page.reload();
  await fromPanel("Pause");
  await ben.sees(({ phase }) => phase === "paused");
  await hana.press("Resume");
  await fromPanel("Skip turn");
  await hana.seesTurn("Ben’s turn, 3 moves left");

  await hana.press("New puzzle");
  await hana.press("Deal the puzzle");
  await hana.press("Cancel");
  await hana.page.locator("#settings-dialog").waitFor({ state: "hidden" });
  await ben.do("slide", { tile: 5 });
  await hana.press("Size");
  await hana.press("4×4");
  await hana.page.locator("#confirm-dialog").waitFor();
  await hana.press("End the round");
  await ben.sees(({ round, phase, settings }) => round === 2 && phase === "lobby" && settings.size === 4);
  await hana.seesLog([]);

  await fromPanel(/Remove .Ben/);
  await hana.press("Remove");
  await ben.sees(({ players }) => players.length === 1);
});

test("at the time limit the host can add time, and play reopens", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("Tabletop").check();
    await page.getByLabel("Time limit, minutes").fill("0.02");
  });
  await hana.press("Start");
  await hana.seesTurn("That’s time");
  await hana.seesText("#result-note", "6 of 8 tiles made it home. The shortest route takes 2 moves.");
  await hana.clickTile(5);
  assert.deepEqual(await hana.board(), EASY);
  await hana.press("Add 5 minutes");
  await hana.press("Slide 5 up");
  await hana.seesLog(["Hana 5 up"]);
});

test("players may start once the host is away, and see an absent mover's countdown", async (t) => {
  const { room, host } = await openRoom(t, { puzzle: "easy", grace: 1 });
  const ben = await Member.player(room, "Ben");
  const ana = await browser.join(t, room.url, "Ana");
  await host.do("newPuzzle", { settings: { grace: 600 } });
  await host.do("start");
  assert.equal(await ana.button("New puzzle").count(), 0);
  await ben.close();
  await ana.seesTurn(/^Ben is away, turn passes in 5\d\d s$/);

  await host.do("newPuzzle", { settings: { grace: 1 } });
  await ana.seesTurn("Waiting for the host to start");
  await host.close();
  await ana.press("Start");
  await ana.press("Slide 5 up");
  await ana.press("Slide 8 left");
  await ana.button("Next puzzle").waitFor();
});

test("a player resumes once the host has gone, and deals without a say in the grace", async (t) => {
  const { ana, host } = await startGame(t, { settings: { puzzle: "easy", grace: 1 } });
  await host.do("pause");
  await ana.seesText("#paused-text", /until the host resumes/);
  assert.equal(await ana.button("Resume").count(), 0);
  await host.close();
  await ana.seesText("#paused-text", /The host has gone/);
  for (const name of ["Resume", "Slide 5 up", "Slide 8 left", "Next puzzle"]) await ana.press(name);
  await ana.page.getByText("More settings").click();
  assert.equal(await ana.page.getByLabel("absent player").isVisible(), false);
  await ana.press("Deal the puzzle");
  await ana.button("Start").waitFor();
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
  await hana.seesTurn("Move for Gran, 9 moves left");
  for (const name of ["Slide 4 right", "Undo", "Hint", "Pass"]) await hana.press(name);
  await hana.seesText("#message", "Gran passed.");
  await hana.seesLog(["Gran 4 right", "Gran 4 left", "Gran 5 up"]);
  await ben.sees(({ turn }) => turn.player === ben.you);
  assert.ok(ben.moves.every(({ helper }) => ben.state.names[helper] === "Hana"));
});
