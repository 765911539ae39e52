import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, Tab } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, dealSize, faultsOf, LONGER, startGame } from "./fixtures.mjs";

const bestsOf = (tab) => tab.page.evaluate(() => JSON.parse(localStorage["tileturn.bests"] ?? "{}"));

test("a hinted solve is a best of its own kind, and a second try is none", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url, PHONE);
  await solo.press("Play alone");
  await dealSize(solo, 3);
  const host = await asHostOf(solo, server);
  await host.sees((state) => state.settings.size === 3);
  const { start } = host.state;
  const solve = async () => {
    await solo.seesBoard(start);
    while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs: 12_300 });
  };

  // Before any move there is nothing to try again, so this stays a first try.
  await solo.seesBoard(start);
  await solo.page.locator("#board").press("r");
  await solo.seesText("#message", "The board is already at its start.");
  await solve();
  await solo.seesText("#result-pace", /^[\d.]+ moves a second\. Your best yet with hints: 0:\d\d\.\d\.$/);
  const bests = { "3 line hinted": host.state.result.elapsedMs };
  assert.deepEqual(await bestsOf(solo), bests);
  assert.deepEqual(await faultsOf(solo), []);

  await solo.page.locator("#board").press("r");
  await solo.seesText("#message", "The same board is back at its start.");
  await host.sees((state) => state.phase === "playing");
  await solve();
  await solo.seesText("#result-pace", /^[\d.]+ moves a second\. Only a shuffle’s first try sets a best\.$/);
  assert.deepEqual(await bestsOf(solo), bests);
  await solo.page.locator("#board").press("n");
  await host.sees((state) => state.phase === "playing" && `${state.start}` !== `${start}`);
  await solo.seesText("#message", "A new puzzle is ready.");

  // Neither the retry before it nor an undo keeps this one from being weighed.
  await host.do("hint", { helper: true, elapsedMs: 12_300 });
  await host.do("undo", { helper: true });
  while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs: 12_300 });
  await solo.seesText("#result-pace", /Your best/);
});

test("stopping alone speaks of nobody else", async (t) => {
  const solo = await browser.visit(t, (await Server.start(t)).url, PHONE);
  await solo.press("Play alone");
  await solo.choose("Stop the round");
  await solo.seesText(
    "dialog[open]",
    /It cannot go on afterwards\. You can then walk through the solution\./,
  );
});

test("a link gives a friend the same board, and a bad one says what is wrong", async (t) => {
  const { ana, server } = await startGame(t);
  await ana.clickTile(5);
  await ana.press("Export");
  const friend = await browser.visit(t, await ana.page.getByLabel("Link for a friend").inputValue());
  await friend.seesBoard(LONGER);
  await friend.seesText("#message", /^This board came with your link/);
  assert.notEqual(friend.page.url(), ana.page.url());
  const host = await asHostOf(friend, server);
  await friend.page.locator("#board").press("n");
  await host.sees((state) => state.start && `${state.start}` !== `${LONGER}`);
  await friend.page.goto(`${server.url}/?board=2,1,3,4,5,6,7,8,0`);
  await friend.seesText("#home-problem", /unsolvable/);
});

test("at 20 moves a second over a 200 ms link, each shows within its own key press and none is lost", async (t) => {
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server);
  proxy.delayMs = 100;
  const solo = await browser.visit(t, `${proxy.url}/?board=2,3,6,1,0,5,4,7,8`);
  await solo.seesBoard(LONGER);
  await solo.page.evaluate(() => {
    window.counts = [];
    addEventListener("keydown", () =>
      window.counts.push(Number(document.querySelector("#moves").textContent)),
    );
  });
  const directions = Array.from({ length: 100 }, (_, index) => ["Left", "Up", "Right", "Down"][index % 4]);
  for (const direction of directions)
    await Promise.all([solo.page.keyboard.press(`Arrow${direction}`), sleep(50)]);

  assert.deepEqual(
    await solo.page.evaluate("counts"),
    directions.map((_, index) => index + 1),
  );
  const host = await asHostOf(solo, server);
  await host.sees((state) => state.moves === directions.length);
  assert.deepEqual(
    host.moves.map((move) => move.direction),
    directions.map((name) => name.toLowerCase()),
  );
  await solo.seesBoard(host.state.board);

  await solo.page.evaluate("counts.length = 0");
  for (const key of ["r", "ArrowLeft", "ArrowUp", "r", "ArrowUp", "ArrowRight"])
    await solo.page.keyboard.press(key);
  assert.deepEqual(await solo.page.evaluate("counts"), [0, 1, 2, 0, 1, 2]);
  await host.sees((state) => state.round === 3 && state.moves === 2);
  await solo.seesBoard(host.state.board);
  await solo.button("More").press("n");
  await host.sees((state) => state.moves === 0);
});

test("times are listed and set bests, after the browser has opened another game too, until they are cleared", async (t) => {
  const server = await Server.start(t);
  const solo = await browser.visit(t, server.url);
  await solo.page.evaluate(() => localStorage.setItem("tileturn.bests", '{"5 single":654300}'));
  await solo.press("Play alone");
  await dealSize(solo, 3);
  const host = await asHostOf(solo, server);
  await host.sees((state) => state.settings.size === 3);
  await solo.seesBoard(host.state.start);
  const other = await Tab.open(solo.page.context(), server.url);
  await other.press("Play alone");
  await other.atTable();
  await other.page.close();

  for (const elapsedMs of [40_000, 30_000]) {
    await host.sees((state) => state.phase === "playing");
    await solo.seesBoard(host.state.start);
    while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs });
    await solo.seesText("#result-pace", new RegExp(`Your best yet with hints: 0:${elapsedMs / 1000}`));
    if (elapsedMs === 40_000) await solo.press("Next puzzle");
  }

  await solo.page.reload();
  await solo.press("Your times");
  assert.deepEqual(await solo.page.locator("#time-list strong").allTextContents(), ["0:30.0", "0:40.0"]);
  await solo.seesText("#bests", "Best with hints: 0:30.0");
  await solo.page.getByLabel("5×5").check();
  await solo.seesText("#bests", "Best, one tile at a time: 10:54.3");
  for (const name of ["Clear all times", "Cancel"]) await solo.press(name);
  assert.equal(Object.keys(await bestsOf(solo)).length, 2);
  for (const name of ["Clear all times", "Clear all times"]) await solo.press(name);
  await solo.hears("Your times are cleared.");
  await solo.page.reload();
  await solo.choose("Your times");
  await solo.page.getByText("No times on this size yet").waitFor();
  assert.deepEqual(await bestsOf(solo), {});
});

test("a solve worked out on the copy before the clock began is not listed, after a reload either", async (t) => {
  const solo = await browser.visit(t, `${(await Server.start(t)).url}/?board=1,2,3,4,0,6,7,5,8`);
  await solo.press("Try moves on a copy");
  for (const tile of [5, 8]) await solo.clickTile(tile);
  await solo.press("Play 2 moves");
  await solo.page.locator("#result").waitFor();
  await solo.page.reload();
  await solo.choose("Your times");
  await solo.page.getByText("No times on this size yet").waitFor();
});
