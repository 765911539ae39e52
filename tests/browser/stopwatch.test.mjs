import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Tab } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, dealSize, EASY, goOffline, LONGER, pauseTimers } from "./fixtures.mjs";

/** A solo game by way of a proxy, on a page whose clock can be moved. */
async function playAlone(t, query = "") {
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server);
  const solo = await browser.visit(t, "about:blank", PHONE);
  await solo.page.clock.install();
  await solo.page.goto(`${proxy.url}/${query}`);
  if (!query) await solo.press("Play alone");
  await solo.seesTurn("Slide a tile to begin");
  return { server, proxy, solo, clock: solo.page.clock };
}

test("a solve made offline gets the time played, without the wait before it or the outage after", async (t) => {
  const { proxy, solo, clock } = await playAlone(t, `?board=${EASY}`);
  const goOnline = await goOffline(solo, proxy);
  await pauseTimers(solo);
  await clock.fastForward("05:00");
  await solo.clickTile(5);
  await solo.seesTurn("Put the tiles in order");
  await clock.fastForward(42_500);
  await solo.seesText("#clock", "0:42");
  await solo.clickTile(8);
  await solo.seesTurn("Solved!, not sent yet");
  await clock.fastForward("10:00");
  await solo.seesText("#clock", "0:42");
  await clock.resume();
  await goOnline();
  await solo.seesText("#result-time", "0:42.5");
});

test("the clock stops while the page is closed, and goes on from there", async (t) => {
  const { server, solo, clock } = await playAlone(t, `?board=${EASY}`);
  const [url, context] = [solo.page.url(), solo.page.context()];
  await pauseTimers(solo);
  await solo.clickTile(5);
  await solo.seesLog(["Player 5 up"]);
  await clock.fastForward(20_000);
  await solo.page.goto(server.url);
  await clock.fastForward("30:00");

  const again = await Tab.open(context, url);
  await again.seesText("#clock", "0:20");
  assert.equal(await again.turnLine(), "Put the tiles in order");
  await clock.fastForward(3_000);
  await again.clickTile(8);
  await again.seesText("#result-time", "0:23.0");
});

test("a restart puts the clock back to wait for the first move", async (t) => {
  const { solo, clock } = await playAlone(t, `?board=${LONGER}`);
  await solo.clickTile(5);
  await clock.fastForward("02:00");
  await solo.seesText("#clock", /^2:/);
  await solo.page.locator("#board").press("r");
  await solo.seesText("#message", "The same board is back at its start.");
  await clock.fastForward("02:00");
  assert.equal(await solo.text("#clock"), "0:00");
  assert.equal(await solo.turnLine(), "Slide a tile to begin");
});

test("a kept best that nobody could have made gives way, and a real one stands", async (t) => {
  const { server, solo } = await playAlone(t);
  await solo.page.evaluate(() => localStorage.setItem("tileturn.bests", '{"3 line hinted":31}'));
  const host = await asHostOf(solo, server);
  await dealSize(solo, 3);
  for (const [elapsedMs, verdict] of [
    [40_000, /Your best yet with hints: 0:40\.0\.$/],
    [200, /too quick to count as a best\.$/],
    [50_000, /Your best with hints: 0:40\.0\.$/],
  ]) {
    await host.sees(({ phase, settings }) => phase === "playing" && settings.size === 3);
    await solo.seesBoard(host.state.start);
    while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs });
    await solo.seesText("#result-pace", verdict);
    await solo.page.locator("#board").press("n");
  }
});

test("the clock stands still while the seat is empty, and goes on from there", async (t) => {
  const { solo, clock } = await playAlone(t, `?board=${EASY}`);
  await pauseTimers(solo);
  await solo.clickTile(5);
  await solo.seesLog(["Player 5 up"]);
  await clock.fastForward(20_000);
  await solo.page.locator("#leave").dispatchEvent("click");
  await solo.page.locator("#players li").waitFor({ state: "detached" });
  await clock.fastForward("05:00");
  assert.equal(await solo.text("#clock"), "0:20");
  await solo.page.locator("#host-sit").dispatchEvent("click");
  await solo.page.keyboard.press("Enter");
  await solo.page.locator("#players li").waitFor({ state: "attached" });
  await clock.fastForward(3_000);
  await solo.seesText("#clock", "0:23");
});
