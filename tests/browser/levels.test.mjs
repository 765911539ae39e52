import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, dealSize, hostFromPage } from "./fixtures.mjs";

const chosenPuzzle = (tab) =>
  tab.text(".level-choice label:has(:checked), [name=puzzle] option:checked:enabled");

/** The size of the board at `version`, which rises with each deal, and the length of its key. */
async function dealt(host, version) {
  await host.sees((state) => state.version === version);
  return [host.state.settings.size, (await host.do("key")).tiles.length];
}

/** Deals one of the plain levels. */
async function dealLevel(tab, level) {
  await tab.choose("Change puzzle");
  await tab.page.getByLabel(level).check();
  await tab.press("Deal the puzzle");
}

test("alone, a level lasts through new puzzles, a reload and other sizes, and the first screen keeps the size", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url, PHONE);
  await solo.press("Play alone");
  await dealLevel(solo, "Gentle");
  const host = await asHostOf(solo, server);
  assert.deepEqual(await dealt(host, 1), [4, 10]);
  await solo.seesBoard(host.state.board);
  await solo.press("New puzzle");
  assert.deepEqual(await dealt(host, 2), [4, 10]);

  await solo.seesBoard(host.state.board);
  await solo.page.reload();
  await dealSize(solo, 3);
  assert.deepEqual(await dealt(host, 3), [3, 6]);

  await solo.page.goto(server.url);
  await solo.press("Start a room");
  assert.equal(await solo.page.locator("[name=size]").inputValue(), "3");
  const levels = await solo.page.locator(".level-choice label").allTextContents();
  assert.deepEqual(levels, ["Gentle", "Steady", "Tough", "Shuffle", "Daily"]);
  for (const name of ["Close", "Play alone"]) await solo.press(name);
  await eventually(async () => (await solo.board()).length, 9);
});

test("the form deals a level or an exact distance, and starts from the last one dealt", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, async (page) => {
    await page.getByLabel("Tough").check();
    await page.locator("[name=size]").selectOption("3");
  });
  const host = await asHostOf(hana, server);
  assert.deepEqual(await dealt(host, 0), [3, 22]);

  await hana.press("Puzzle");
  assert.equal(await chosenPuzzle(hana), "Tough");
  await hana.seesText(".level-choice p", "It can be solved in 22 moves.");
  await hana.page.locator("[name=puzzle]").selectOption("distance");
  const distance = hana.page.getByLabel("Moves in the shortest route, 1 to 31");
  await distance.fill("32");
  assert.equal(await distance.evaluate((field) => field.validity.rangeOverflow), true);
  await distance.fill("17");
  await hana.press("Deal the puzzle");
  assert.deepEqual(await dealt(host, 1), [3, 17]);
  await hana.press("Puzzle");
  assert.equal(await chosenPuzzle(hana), "An exact number of moves");
  assert.equal(await distance.inputValue(), "17");
});

test("a slow deal says so, and one refused as busy leaves the board and the level alone", async (t) => {
  const solo = await browser.visit(t, (await Server.start(t)).url);
  let refuse;
  await solo.page.routeWebSocket(/\/ws\//, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      if (type !== "newPuzzle") return server.send(text);
      refuse = () => socket.send(JSON.stringify({ type: "error", id, code: "busy", message: "Try again." }));
    });
  });
  await solo.page.reload();
  await solo.press("Play alone");
  await solo.atTable();
  const board = await solo.board();
  await dealLevel(solo, "Tough");
  await solo.page.locator("#working", { hasText: "Dealing a puzzle…" }).waitFor();
  await eventually(() => Boolean(refuse), true);
  refuse();
  await solo.seesText("dialog[open] .problem", "Try again.");
  assert.deepEqual(await solo.board(), board);
  await solo.press("Close");
  await solo.choose("Change puzzle");
  assert.equal(await chosenPuzzle(solo), "Shuffle");
});
