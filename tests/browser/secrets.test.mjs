import assert from "node:assert/strict";
import test from "node:test";
import { eventually, INSECURE_HOST, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, hostFromPage, keptSeat, openRoom, startGame } from "./fixtures.mjs";

const LONGER_KEY = "5, 6, 3, 2, 1, 4, 7, 8";

/** All that a shared screen could show: the address, the markup, and what its fields hold. */
const screenOf = ({ page }) =>
  page.evaluate(() => {
    const fields = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
    return [location.href, document.documentElement.outerHTML, ...fields].join("\n");
  });

async function showPrivateLink(tab) {
  await tab.press("Show the link");
  await tab.page.locator("dialog[open] .qr").evaluate((image) => image.decode());
  const link = await tab.page.getByLabel("Private link", { exact: true }).inputValue();
  await tab.press("Close");
  return link;
}

async function hostLonger(t, server, more = () => {}) {
  return hostFromPage(t, server, async (page) => {
    await page.getByLabel("Tabletop").check();
    await page.locator("[name=puzzle]").selectOption("longer");
    await more(page);
  });
}

test("a shared screen shows no key and no token until the host asks, nor afterwards", async (t) => {
  const { hana, room } = await hostLonger(t, await Server.start(t));
  const ben = await Member.player(room, "Ben");
  const { token, hostToken } = await keptSeat(hana, room.code);
  const traffic = [];
  hana.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => traffic.push(payload)));
  const addresses = [];
  hana.page.on("request", (request) => addresses.push(request.url()));
  const showsNothing = async () => {
    const screen = await screenOf(hana);
    for (const secret of [token, hostToken, LONGER_KEY])
      assert.ok(secret && !screen.includes(secret), secret);
  };
  await hana.page.reload();
  await hana.press("Start");
  await hana.choose("Host link");
  await hana.page.getByText("Sharing or projecting your screen?").waitFor();
  await showsNothing();
  assert.equal(await showPrivateLink(hana), `${room.url}#host=${hostToken}&seat=${token}`);

  await hana.choose("Show the key");
  await hana.page.getByText("the others are told that you looked").waitFor();
  await showsNothing();
  assert.ok(traffic.length > 0 && !traffic.some((message) => message.includes('"tiles"')));
  await hana.press("Show the key");
  await hana.seesText(".key-tiles", `8 moves, the shortest possible: ${LONGER_KEY}`);
  await hana.page.keyboard.press("ArrowRight");
  await hana.seesStep("Step 1 of 8: 5 left. Next: 6 down.");
  await hana.press("Close");
  await showsNothing();
  await eventually(() => ben.log.at(-1).type, "keySeen");
  assert.deepEqual([ben.moves, ben.state.walk], [[], null]);
  assert.ok(!addresses.some((address) => address.includes(hostToken) || address.includes(token)));
});

test("the host's laptop shuts: play goes on, and the host link restores control elsewhere", async (t) => {
  const { hana, room } = await hostLonger(t, await Server.start(t), async (page) => {
    await page.getByLabel("I’m playing too").uncheck();
    await page.getByLabel("absent player").fill("1");
  });
  const ben = await Member.player(room, "Ben");
  await hana.choose("Host link");
  const link = await showPrivateLink(hana);
  await hana.press("Start");
  await hana.page.close();
  await ben.sees(({ hostAway }) => hostAway);
  await ben.do("slide", { tile: 5 });
  assert.equal((await ben.send("key")).code, "not_allowed");

  const phone = await browser.visit(t, link, PHONE);
  await phone.seesLog(["Ben 5 left"]);
  assert.equal(phone.page.url(), room.url);
  await phone.page.reload();
  await phone.press("Pause");
  await ben.sees(({ phase, hostAway }) => phase === "paused" && !hostAway);
  assert.ok(!JSON.stringify(ben.received).includes('"tiles"'));
});

test("a seat link gets a player whose device died back into their seat, mid-turn", async (t) => {
  const { room, ana, ben } = await startGame(t);
  await ana.press("Slide 5 left");
  await ana.seesLog(["Ana 5 left"]);
  await ana.page.close();
  const hana = await browser.visit(t, `${room.url}#host=${room.hostToken}`);
  await hana.choose("Lock the room");
  await hana.press(/^Options for .Ana/);
  await hana.press("Seat link");
  const link = await showPrivateLink(hana);

  const spare = await browser.visit(t, new URL("..", room.url).href, PHONE);
  await spare.page.locator("#code").fill(link);
  await spare.page.keyboard.press("Enter");
  await spare.seesTurn("Your turn, 2 moves left");
  assert.equal(spare.page.url(), room.url);
  assert.equal(await spare.button("More").count(), 0);
  assert.equal(ben.state.players.length, 2);
});

test("a link pasted over an open room is taken up, and a bad one costs no seat", async (t) => {
  const { room, ana } = await startGame(t);
  const paste = (fragment) => ana.page.evaluate((link) => location.assign(link), room.url + fragment);
  const kept = await keptSeat(ana, room.code);
  for (const fragment of ["#seat=cut-short", "#host=cut-short"]) {
    await Promise.all([ana.page.waitForEvent("load"), paste(fragment)]);
    await ana.seesText("#message", /^That private link does not open this room/);
    await ana.seesTurn("Your turn, 3 moves left");
    assert.equal(ana.page.url(), room.url);
    assert.deepEqual(await keptSeat(ana, room.code), kept);
  }

  await Promise.all([ana.page.waitForEvent("load"), paste(`#host=${room.hostToken}`)]);
  await ana.button("More").waitFor();
  await ana.seesTurn("Your turn, 3 moves left");
  assert.equal(ana.page.url(), room.url);

  const stranger = await browser.visit(t, `${room.url}#host=guess`);
  await stranger.seesText("#join-problem", /^That private link does not open this room/);
  assert.equal(stranger.page.url(), room.url);
});

test("a private log downloads for a player, and not by the code alone", async (t) => {
  const { server, room, host } = await openRoom(t, { puzzle: "easy", privateLogs: true });
  const ana = await browser.join(t, room.url, "Ana");
  await host.do("start");
  await ana.press("Slide 5 up");
  await ana.seesLog(["Ana 5 up"]);
  await ana.press("Export");
  assert.match(await ana.download("Download CSV"), /1,1,slide,5,up,Ana/);
  assert.equal((await server.fetch(`/api/rooms/${room.code}/log.csv`)).status, 401);
});

test("a seated host's link takes the seat along", async (t) => {
  const { hana, room } = await hostLonger(t, await Server.start(t));
  const ben = await Member.player(room, "Ben");
  await hana.press("Start");
  await hana.choose("Host link");
  await hana.page.getByText("Your seat moves there too.").waitFor();
  const phone = await browser.visit(t, await showPrivateLink(hana), PHONE);
  await hana.button("Play here").waitFor();
  await phone.press("Slide 5 left");
  await phone.choose("Pause");
  await ben.sees(({ phase, players }) => phase === "paused" && players.every(({ present }) => present));
  await phone.seesLog(["Hana 5 left"]);
});

for (const hostname of ["127.0.0.1", INSECURE_HOST]) {
  test(`a seat link is copied without being shown, at ${hostname}`, async (t) => {
    const { room } = await openRoom(t);
    await Member.player(room, "Pat");
    const hana = await browser.visit(t, `${room.url.replace("127.0.0.1", hostname)}#host=${room.hostToken}`);
    for (const name of [/^Options for .Pat/, "Seat link", "Copy without showing"]) await hana.press(name);
    await hana.seesText(".unseen-copy p", "Link copied.");
    assert.ok(!(await screenOf(hana)).includes("#seat="));

    await hana.page.goto(new URL("..", hana.page.url()).href);
    await hana.page.locator("#code").click();
    await hana.page.keyboard.press("Control+V");
    await eventually(() => hana.page.locator("#code").inputValue(), new RegExp(`/r/${room.code}#seat=.+`));
  });
}
