import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, hostFromPage } from "./fixtures.mjs";

const chosenPuzzle = (tab) => tab.text("[name=puzzle] option:checked");

/** The size of the board at `version`, which rises with each deal, and the length of its key. */
async function dealt(host, version) {
  await host.sees((state) => state.version === version);
  return [host.state.settings.size, (await host.do("key")).tiles.length];
}

test("alone, a level is one tap, and lasts through new puzzles, a reload and other sizes", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url, PHONE);
  await solo.press("Play alone");
  await solo.press("Size");
  const host = await asHostOf(solo, server);
  await solo.press("Gentle 10 moves");
  assert.deepEqual(await dealt(host, 1), [4, 10]);
  await solo.seesBoard(host.state.board);
  await solo.press("New puzzle");
  assert.deepEqual(await dealt(host, 2), [4, 10]);

  await solo.page.reload();
  await solo.press("Size");
  const current = solo.page.locator("#size-dialog [aria-current=true]");
  assert.deepEqual(await current.allTextContents(), ["4×4", "Gentle 10 moves"]);
  await solo.press("3×3");
  assert.deepEqual(await dealt(host, 3), [3, 6]);
});

test("the form deals a level or an exact distance, and starts from the last one dealt", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, async (page) => {
    await page.locator("[name=puzzle]").selectOption({ label: "Tough: 40 moves" });
    await page.locator("[name=size]").selectOption("3");
  });
  const host = await asHostOf(hana, server);
  assert.deepEqual(await dealt(host, 0), [3, 22]);

  await hana.press("Puzzle");
  assert.equal(await chosenPuzzle(hana), "Tough: 22 moves");
  await hana.page.locator("[name=puzzle]").selectOption("distance");
  const distance = hana.page.getByLabel("Moves in the shortest route, 1 to 31");
  await distance.fill("32");
  assert.equal(await distance.evaluate((field) => field.validity.rangeOverflow), true);
  await distance.fill("17");
  await hana.press("Deal the puzzle");
  assert.deepEqual(await dealt(host, 1), [3, 17]);
  await hana.press("Puzzle");
  assert.equal(await chosenPuzzle(hana), "An exact number");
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
  await solo.press("Size");
  const board = await solo.board();
  await solo.press("Fiendish 55 moves");
  await solo.page.locator("#working", { hasText: "Dealing a puzzle…" }).waitFor();
  await eventually(() => Boolean(refuse), true);
  refuse();
  await solo.page.locator("#message", { hasText: "Try again." }).waitFor();
  assert.deepEqual(await solo.board(), board);
  await solo.press("Size");
  await solo.seesText(".level[aria-current=true]", /^Shuffle/);
});
