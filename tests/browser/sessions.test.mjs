import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE, TABLET } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, EASY, hostFromPage, LONGER, roomOf, setMinutes } from "./fixtures.mjs";

const TARGET = [1, 2, 3, 4, 5, 6, 7, 8, 0];

const nextTile = (tab) => tab.page.locator("#board .next").getAttribute("data-tile");

test("a facilitator on a call runs easy and then longer, through time-up to the walk-through", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("I’m playing too").uncheck();
    await page.getByLabel("Tabletop").check();
  });
  await hana.seesText("#lobby-settings", "Easy layout · 3×3 · 3 moves a turn · 15 minutes");
  const ana = await browser.join(t, await hana.page.locator("#lobby .link").inputValue(), "Ana", PHONE);
  const ben = await browser.join(t, room.url, "Ben");
  const everyone = (check) => Promise.all([hana, ana, ben].map(check));

  await hana.press("Preview");
  assert.deepEqual(await hana.board("dialog[open]"), EASY);
  assert.deepEqual(await ana.board(), []);
  await hana.press("Close");
  await hana.press("Start");
  await ana.press("Slide 5 up");
  await hana.press("Pause");
  await ben.seesTurn("Paused");
  await hana.press("Resume");
  await ana.press("Slide 8 left");
  await everyone((tab) => tab.seesTurn("Solved!"));

  for (const name of ["Look back", "Shortest route"]) await hana.press(name);
  await everyone((tab) => tab.seesBoard(EASY));
  assert.equal(await nextTile(ana), "5");
  await hana.press("Play");
  await everyone((tab) => tab.seesStep("Step 2 of 2: 8 left. Solved!"));
  await ben.hears("Step 1 of 2: 5 up. Next: 8 left.");

  await hana.choose("Change puzzle");
  await hana.press("Deal the puzzle");
  await hana.press("Time");
  await setMinutes(hana.page, "0.02");
  await hana.press("Save");
  await hana.press("Start");
  await everyone((tab) => tab.seesTurn("That’s time"));
  await ana.seesText("#result-title", "Let’s look at it together");
  await ana.seesText("#result-next", "The host can add time, or show the way on every screen.");
  await hana.press("Add time");
  await hana.press("5 minutes");
  await ben.press("Slide 5 left");
  await hana.choose("Skip turn");
  await ana.press("Slide 8 up");
  await hana.choose("Stop the round");
  await hana.press("Stop the round");

  for (const name of ["Look back", "Shortest route"]) await hana.press(name);
  await everyone((tab) => tab.seesTurn("Shortest route, 8 moves"));
  await everyone((tab) => tab.seesBoard(LONGER));
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
    await hana.page.keyboard.press(key);
  await everyone((tab) => tab.seesStep("Step 2 of 8: 6 down. Next: 3 right."));
  await ana.page.reload();
  await ana.seesBoard([2, 3, 0, 1, 5, 6, 4, 7, 8]);
  await hana.press("Best finish");
  await everyone((tab) => tab.seesStep("Where play stopped. Next: 8 down."));
  await hana.press("Last step");
  await everyone((tab) => tab.seesBoard(TARGET));
  await hana.press("As played");
  await hana.page.getByRole("slider").press("End");
  await everyone((tab) => tab.seesStep(/^Step 2 of 2\. (Ana|You) slid 8 up/));
  await hana.press("Done");
  await ana.page.locator("#result").waitFor();
  assert.equal(await hana.button("Add time").count(), 0);

  await hana.press("Export");
  const rows = (await hana.download("Download CSV")).trim().split(/\r?\n/).slice(1);
  assert.deepEqual(
    rows.map((row) => row.split(",").slice(0, 6).join(" ")),
    ["1 1 slide 5 up Ana", "1 2 slide 8 left Ana", "2 1 slide 5 left Ben", "2 2 slide 8 up Ana"],
  );
});

test("an activity leader seats four residents round one tablet, and the log credits each", async (t) => {
  const server = await Server.start(t);
  const lena = await browser.visit(t, server.url, TABLET);
  await lena.press("Share one tablet");
  await lena.press("Take your seats");
  await lena.seesText("dialog[open] .problem", "Type at least one player’s name.");
  await lena.page.getByLabel("Player 1").focus();
  await lena.page.keyboard.type("Edith\nFrank\nGwen\nHarold\nLena\n");
  await eventually(
    () => lena.page.locator("#roster .name").allTextContents(),
    ["Edith", "Frank", "Gwen", "Harold"],
  );

  await lena.press("Start");
  await lena.seesTurn("Edith’s turn, 3 moves left");
  assert.equal(await lena.text("#clock-label"), "Time left");
  assert.ok((await lena.boxOf("#turn-name")).height >= 44, "the name is large");
  for (const name of ["Slide 5 up", "Slide 8 left", "Next: longer"]) await lena.press(name);

  await lena.seesTurn("Frank’s turn, 3 moves left");
  for (const name of ["Slide 5 left", "Slide 6 down", "Slide 3 right"]) await lena.press(name);
  await lena.seesTurn("Gwen’s turn, 3 moves left");
  await lena.press("Try moves on a copy");
  await lena.seesText("#copy-label", "Not the real board");
  await lena.press("Close your copy");
  await lena.press("Pause");
  await lena.page.reload();
  for (const name of ["Resume", "Slide 2 right", "Hint", "Slide 4 up", "Slide 7 left", "Pass"])
    await lena.press(name);
  await lena.seesTurn("Edith’s turn, 3 moves left");
  await lena.press("Slide 8 left");
  await lena.seesText("#result-title", "Solved together");
  for (const name of ["Look back", "Shortest route"]) await lena.press(name);
  await lena.press("Step forward");
  await lena.seesStep("Step 1 of 8: 5 left. Next: 6 down.");
  await lena.clickTile(6);
  await lena.seesStep("Step 2 of 8: 6 down. Next: 3 right.");

  const { names, rounds } = await (
    await server.fetch(`/api/rooms/${roomOf(lena, server).code}/log.json`)
  ).json();
  assert.deepEqual(
    rounds[1].moves.map(({ player }) => names[player]),
    ["Frank", "Frank", "Frank", "Gwen", "Gwen", "Gwen", "Harold", "Edith"],
  );
  assert.ok(rounds[1].moves.every(({ helper }) => names[helper] === "Lena"));
  await lena.seesText("#log .move >> nth=0 >> .remarks", "moved by Lena");
});

test("people round the tablet take turns with someone far away, and the helper sits in later", async (t) => {
  const server = await Server.start(t);
  const lena = await browser.visit(t, server.url);
  await lena.press("Share one tablet");
  await lena.page.keyboard.type("Edith");
  await lena.page.locator("[name=puzzle]").selectOption("longer");
  await lena.press("Take your seats");
  await lena.seesText("#roster .name", "Edith");
  const sam = await browser.join(t, roomOf(lena, server).url, "Sam", PHONE);
  await lena.press("Start");
  await sam.seesTurn("Edith’s turn, 3 moves left");
  await sam.press("Suggest 5 left");
  await lena.press(/^Slide 5 left, suggested by .Sam/);
  await lena.press("Pass");
  await sam.seesTurn(/^Your turn/);
  // Sam has only just suggested, so the turn's first moment takes no press.
  await eventually(() => sam.clickTile(6).then(() => sam.text("#moves")), "2");
  await lena.seesLog(["Edith 5 left", "Sam 6 down"]);
  assert.equal(await lena.button("Slide 3 right").count(), 0);

  await lena.press("Take a seat");
  await lena.page.keyboard.type("Lena\n");
  await lena.seesText("#players li:last-child .name", "Lena");
  await sam.press("Pass");
  await lena.seesTurn("Your turn, 3 moves left");
  await lena.press("Slide 3 right");
  await sam.seesLog(["Edith 5 left", "Sam 6 down", "Lena 3 right"]);
});
