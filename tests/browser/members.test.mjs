import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, hostFromPage, openRoom, startGame } from "./fixtures.mjs";
import { openConsole, openWorkshop } from "./workshop-fixtures.mjs";

const nameField = (tab) => tab.dialog("Take a seat").getByLabel("Your name");

async function sitAs(tab, name) {
  await tab.press("Take a seat");
  await nameField(tab).fill(name);
  await tab.press("Join");
}

test("someone else who sits down at the same device is a new person", async (t) => {
  const { ana: device, host } = await startGame(t, { others: [] });
  await device.clickTile(5);
  await device.press("Leave seat");
  await sitAs(device, "Zed");
  await device.seesText("#players", /Zed.*you/);
  await device.clickTile(6);
  await device.seesLog(["Ana 5 left", "Zed 6 down"]);
  assert.equal(await device.page.locator("dialog[open]").count(), 0);
  assert.doesNotMatch((await device.announcements()).join(), /moved|taken back|no longer/);
  await device.page.reload();
  await device.clickTile(3);
  await device.seesLog(["Ana 5 left", "Zed 6 down", "Zed 3 right"]);
  await host.do("stop");
  assert.deepEqual(
    host.state.result.shares.map(({ player, moves }) => `${host.state.names[player]} ${moves}`).sort(),
    ["Ana 1", "Zed 2"],
  );
});

test("a name that the host gave is offered again, and another is refused with the reason", async (t) => {
  const { ana, host } = await startGame(t);
  await host.do("rename", { player: host.state.players[0].id, name: "Anabel" });
  await ana.press("Leave seat");
  await ana.press("Take a seat");
  assert.equal(await nameField(ana).inputValue(), "Anabel");
  await nameField(ana).fill("Silly");
  await ana.press("Join");
  await ana.seesText("dialog[open] .problem", /host/);
  await nameField(ana).fill("Anabel");
  await ana.press("Join");
  await ana.seesText("#players", /Anabel.*you/);
});

test("a host who has left their seat cannot pass their moves on by a rename", async (t) => {
  const { hana } = await hostFromPage(t, await Server.start(t));
  await hana.press("Leave seat");
  await hana.page.locator("#rename").waitFor({ state: "hidden" });
});

test("a full lobby gives a long-absent player's seat to a newcomer, and tells them when they return", async (t) => {
  const { server, room } = await openRoom(t, { grace: 1 });
  const ana = await browser.join(t, room.url, "Ana", PHONE);
  const others = [];
  for (const name of ["Ben", "Cleo", "Dev"]) others.push(await Member.player(room, name));
  const watcher = await browser.watch(t, room.url);
  const context = ana.page.context();
  await ana.page.close();
  const seatLapses = () =>
    eventually(async () => (await (await server.fetch(`/api/rooms/${room.code}`)).json()).seatsFree, 1);
  await seatLapses();

  const eve = await browser.visit(t, room.url, PHONE);
  await eve.seesText("#invitation-text", "You’ll get the seat of someone who has gone away.");
  assert.equal(await eve.page.locator("#invitation-seats .avatar").count(), 4);
  await eve.joinAs("Eve");
  const back = await Tab.open(context, room.url);
  const news = "While you were away, your seat went to someone else. You are watching.";
  await back.seesText("#message", news);
  await back.hears(news);
  assert.ok(await back.page.locator("#message").isVisible());

  await others[0].close();
  await seatLapses();
  await sitAs(watcher, "Wes");
  await watcher.seesText("#players", /Wes.*you/);
});

test("someone who left their seat themselves is not told that it was given away", async (t) => {
  const { room } = await openRoom(t);
  const ana = await browser.join(t, room.url, "Ana");
  await ana.press("Leave seat");
  await ana.button("Take a seat").waitFor();
  await Member.player(room, "Ben");
  await ana.page.reload();
  await ana.atTable();
  assert.equal(await ana.text("#message"), "");
});

test("a locked room's invitation names nobody, and its members still get the log and the review", async (t) => {
  const { room, host, ana } = await startGame(t);
  const watcher = await browser.watch(t, room.url);
  await ana.clickTile(5);
  await host.sees(({ moves }) => moves === 1);
  await host.do("lock", { locked: true });
  await host.do("stop");
  for (const tab of [ana, watcher]) {
    await tab.press("Export");
    assert.match(await tab.download("Download CSV"), /Ana/);
    await tab.page.goto(await tab.page.locator("#review").getAttribute("href"));
    await tab.seesText("#share-list", /Ana/);
  }
  const stranger = await browser.visit(t, room.url, PHONE);
  await stranger.seesText("#invitation-title", "This room is locked");
  assert.equal(await stranger.page.locator("#invitation-seats .avatar").count(), 0);
  await stranger.page.goto(ana.page.url());
  await stranger.seesText("#refused-text", /locked/);
});

test("a private log is offered to those who have sat there, and not to a watcher", async (t) => {
  const { room, host, ana } = await startGame(t, { settings: { privateLogs: true } });
  const watcher = await browser.watch(t, room.url);
  await ana.clickTile(5);
  await ana.press("Leave seat");
  await host.sees(({ players }) => players.length === 1);
  await host.do("stop");
  await ana.press("Export");
  assert.match(await ana.download("Download CSV"), /Ana/);
  await watcher.page.locator("#round-list li").waitFor();
  const reviews = (tab) => tab.page.locator("#round-list a:visible").count();
  assert.deepEqual([await reviews(ana), await reviews(watcher)], [1, 0]);
  await watcher.press("Export");
  assert.equal(await watcher.button("Download CSV").count(), 0);
});

test("hosts see until when a room or a workshop is kept, and players do not", async (t) => {
  const setup = await openWorkshop(t);
  const { keptUntil } = setup.host.received[0];
  const day = new Date(keptUntil).toLocaleDateString("en-GB", { day: "numeric" });
  const kept = new RegExp(`^Kept until ${day}\\s\\w+\\s\\d{4}`);
  await (await openConsole(t, setup)).seesText("#kept-until:visible", kept);

  const { hana, room } = await hostFromPage(t, setup.server);
  await hana.seesText("#kept-until:visible", kept);
  await hana.press("More");
  assert.match(await hana.button("Delete the room").getAttribute("aria-description"), kept);
  const ben = await browser.join(t, room.url, "Ben");
  const solo = await browser.visit(t, setup.server.url);
  await solo.press("Play alone");
  await solo.atTable();
  for (const tab of [ben, solo]) assert.equal(await tab.page.locator("#kept-until").isVisible(), false);
});
