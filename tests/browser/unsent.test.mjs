import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import {
  asHostOf,
  browser,
  faultsOf,
  goOffline,
  keptSeat,
  LONGER,
  overflowOf,
  startProxiedGame,
} from "./fixtures.mjs";
import { openWorkshop } from "./workshop-fixtures.mjs";

const unsentOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage["tileturn.unsent"] ?? "[]"));

/** Ana slides 5 and 6 offline, and closes the tab. Gives what opens the room again. */
async function slideOfflineAndClose({ ana, proxy }) {
  const [url, context] = [ana.page.url(), ana.page.context()];
  const goOnline = await goOffline(ana, proxy);
  for (const tile of [5, 6]) await ana.clickTile(tile);
  await ana.seesText("#reconnecting", "Reconnecting… 2 slides kept");
  await ana.page.close();
  return async () => {
    await goOnline();
    return Tab.open(context, url);
  };
}

test("slides made offline outlast the tab, and are sent once", async (t) => {
  const game = await startProxiedGame(t);
  const ana = await (await slideOfflineAndClose(game))();
  await ana.seesLog(["Ana 5 left", "Ana 6 down"]);
  assert.deepEqual(await unsentOf(ana), []);
  await ana.page.reload();
  await ana.clickTile(3);
  await ana.seesLog(["Ana 5 left", "Ana 6 down", "Ana 3 right"]);
});

const MEANWHILE = {
  "Someone else moved.": async ({ host, ben }) => {
    await host.do("skip");
    await ben.do("slide", { tile: 7 });
  },
  "The turn passed.": ({ host }) => host.do("skip"),
  "The round was paused.": ({ host }) => host.do("pause"),
  "The round was stopped.": ({ host }) => host.do("stop"),
  "A new round began.": ({ host }) => host.do("newPuzzle"),
  "You no longer have a seat.": ({ host }) => host.do("remove", { player: host.state.players[0].id }),
  "Time ran out.": ({ host }) => host.sees(({ outcome }) => outcome === "timeUp"),
  // These get the ids that the slides had.
  "You moved in another tab or on another device.": async ({ room, token }) => {
    const elsewhere = await Member.join(room, { token });
    for (const tile of [7, 8]) await elsewhere.do("slide", { tile });
  },
};

for (const [reason, happen] of Object.entries(MEANWHILE)) {
  test(`slides that cannot be sent are counted, with the reason: ${reason}`, async (t) => {
    const settings = reason === "Time ran out." ? { timeLimit: 6 } : {};
    const game = await startProxiedGame(t, { device: PHONE, settings });
    const { token } = await keptSeat(game.ana, game.room.code);
    const reopen = await slideOfflineAndClose(game);
    await happen({ ...game, token });
    const ana = await reopen();
    await ana.seesText("#message", `2 slides were taken back. ${reason}`);
    await ana.hears(`2 slides were taken back. ${reason}`);
    assert.ok(await ana.page.locator("#message").isVisible());
    assert.deepEqual(await overflowOf(ana), [0, 0]);
    assert.deepEqual(await unsentOf(ana), []);
    assert.ok(game.host.moves.every(({ tile }) => tile > 6));
  });
}

test("the next player's move does not wipe the reason away", async (t) => {
  const game = await startProxiedGame(t);
  const reopen = await slideOfflineAndClose(game);
  await game.host.do("skip");
  const ana = await reopen();
  await ana.seesText("#message", /taken back/);
  await game.ben.do("slide", { tile: 7 });
  await ana.hears(/Ben slid 7 up/);
  assert.match(await ana.text("#message"), /taken back/);
  await ana.clickTile(8);
  await ana.seesText("#message", "You suggested 8.");
});

test("a pupil who was moved meanwhile is told, and the new table's board is left alone", async (t) => {
  const { server, workshop, host } = await openWorkshop(t, { puzzle: "longer" });
  const proxy = await ReverseProxy.start(t, server);
  const ana = await browser.join(t, `${proxy.url}/r/${workshop.code}`, "Ana");
  await host.do("start");
  await ana.seesBoard(LONGER);
  const reopen = await slideOfflineAndClose({ ana, proxy });
  await host.seesTables(([first]) => first.players.length === 1);
  await host.do("moveSeat", { table: 1, player: host.tables[0].players[0].id, to: 2 });
  const back = await reopen();
  await back.seesText("#message", "2 slides were taken back. You were moved to another table.");
  await back.seesBoard(LONGER);
});

test("a refusal after reconnecting takes back the slides that built on it, in one message", async (t) => {
  const { ana, proxy } = await startProxiedGame(t, { others: [] });
  proxy.hold("page");
  await ana.press("Undo");
  for (const tile of [5, 6]) await ana.clickTile(tile);
  proxy.cut();
  await ana.seesText("#message", "2 slides were taken back. There is nothing to undo.");
  await ana.clickTile(5);
  await ana.seesLog(["Ana 5 left"]);
});

test("offline, an undo or a hint says that it must wait, and the board stays playable", async (t) => {
  const { ana, proxy } = await startProxiedGame(t, { others: [] });
  const goOnline = await goOffline(ana, proxy);
  await ana.press("Hint");
  await ana.page.locator("#message:text('That needs the connection')").waitFor();
  await ana.clickTile(5);
  await ana.page.locator("#reconnecting:text('1 slide kept')").waitFor();
  await goOnline();
  await ana.seesLog(["Ana 5 left"]);
});

test("a second tab sends what the first could not, and the first agrees", async (t) => {
  const { ana, ben, proxy } = await startProxiedGame(t);
  proxy.hold("page");
  for (const tile of [5, 6]) await ana.clickTile(tile);
  const second = await Tab.open(ana.page.context(), ana.page.url());
  await second.seesLog(["Ana 5 left", "Ana 6 down"]);
  await ana.press("Play here");
  await ana.seesLog(["Ana 5 left", "Ana 6 down"]);
  assert.doesNotMatch((await ana.announcements()).join(), /taken back/);
  assert.equal(ben.moves.length, 2);
});

test("700 slides made offline all arrive, within the server's rate limit", async (t) => {
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server);
  const solo = await browser.visit(t, `${proxy.url}/?board=${LONGER}`);
  await solo.seesBoard(LONGER);
  const host = await asHostOf(solo, server);
  const goOnline = await goOffline(solo, proxy);
  await solo.page.locator("#board").evaluate((board) => {
    for (let index = 0; index < 700; index++) {
      const key = `Arrow${["Left", "Up", "Right", "Down"][index % 4]}`;
      board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await solo.seesText("#moves", "700");
  const shown = await solo.board();
  await goOnline();
  await host.sees(({ moves }) => moves === 700);
  assert.deepEqual(host.state.board, shown);
});

test("where storage is blocked, the page asks to be kept open until its slides are sent", async (t) => {
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server);
  const solo = await browser.visit(t, "about:blank");
  await solo.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await solo.page.goto(`${proxy.url}/?board=${LONGER}`);
  await solo.seesBoard(LONGER);
  const goOnline = await goOffline(solo, proxy);
  await solo.clickTile(5);
  await solo.seesText("#reconnecting", "Offline: keep this page open");
  const asked = solo.page.waitForEvent("dialog");
  await solo.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await goOnline();
  await solo.seesLog(["Player 5 left"]);
});

test("the first screen leads back to a solo game's unsent slides, and waiting for it says they are kept", async (t) => {
  const proxy = await ReverseProxy.start(t, await Server.start(t));
  const solo = await browser.visit(t, `${proxy.url}/?board=${LONGER}`, PHONE);
  await solo.seesBoard(LONGER);
  const context = solo.page.context();
  const goOnline = await goOffline(solo, proxy);
  for (const tile of [5, 6]) await solo.clickTile(tile);
  await solo.seesText("#reconnecting", "Reconnecting… 2 slides kept");
  await solo.page.close();
  await goOnline();

  const back = await Tab.open(context, `${proxy.url}/`);
  await back.seesText("#unsent", "A game has 2 slides not sent yet.");
  assert.deepEqual(await faultsOf(back), []);
  let isDown = true;
  await back.page.routeWebSocket(/\/ws\//, (socket) => (isDown ? socket.close() : socket.connectToServer()));
  await back.page.getByRole("link", { name: "Back to your game" }).click();
  await back.seesText("#waiting-reason", "2 slides kept, to be sent once connected.");
  isDown = false;
  await back.seesLog(["Player 5 left", "Player 6 down"]);
  assert.deepEqual(await unsentOf(back), []);
});
