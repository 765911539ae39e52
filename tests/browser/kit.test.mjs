import assert from "node:assert/strict";
import test from "node:test";
import { eventually, LAPTOP, PHONE, TABLET } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { browser, EASY, faultsOf, LONGER, openRoom } from "./fixtures.mjs";
import { printed } from "./kit-pdf.mjs";

const PLAYERS_SHEETS = ["How to play", "Mat", "Tiles", "Move log"];
const TARGET = [1, 2, 3, 4, 5, 6, 7, 8, 0];

const seesSheets = ({ page }, titles) =>
  eventually(() => page.locator(".kit-sheet h2").allTextContents(), titles);
const previewOf = ({ page }) => page.locator("#preview").textContent();
const queryOf = ({ page }) => Object.fromEntries(new URL(page.url()).searchParams);
const keyBox = ({ page }) => page.getByRole("checkbox", { name: "Host key" });
const idle = ({ page }) => page.locator("#choices:not([aria-busy])").waitFor();

/** The starts, and then the target. */
const layoutsOf = ({ page }) =>
  page
    .locator(".layouts table")
    .evaluateAll((tables) =>
      tables.map((table) => [...table.querySelectorAll("td")].map((cell) => Number(cell.textContent) || 0)),
    );

/** Opens the kit of a room in a browser that keeps `hostToken` for it. */
async function visitAsHost(t, server, { code, hostToken }) {
  const tab = await browser.visit(t, `${server.url}/kit`);
  const keyRequests = [];
  tab.page.on("request", (request) => request.url().endsWith("/key") && keyRequests.push(request.url()));
  await tab.page.evaluate(
    (seats) => localStorage.setItem("tileturn.seats", seats),
    JSON.stringify([[code, { hostToken }]]),
  );
  await tab.page.goto(`${server.url}/kit?room=${code.toLowerCase()}`);
  await seesSheets(tab, PLAYERS_SHEETS);
  return { tab, keyRequests };
}

/** Replaces the print dialog with a note of what it would have printed. */
const watchPrinting = ({ page }) =>
  page.evaluate(() => {
    window.prints = [];
    window.print = () => window.prints.push(document.querySelector(".log-start").textContent);
  });

test("the plain kit is complete at once, with its key covered on screen", async (t) => {
  const tab = await browser.visit(t, `${(await Server.start(t)).url}/kit`);
  assert.deepEqual(await layoutsOf(tab), [EASY, LONGER, TARGET]);
  await seesSheets(tab, [...PLAYERS_SHEETS, "Host key"]);
  const key = tab.page.getByText("Longer: 8 moves, the shortest");
  assert.equal(await key.isVisible(), false);
  await tab.button("Show the key").click();
  assert.equal(await key.isVisible(), true);

  await keyBox(tab).uncheck();
  await tab.page.reload();
  await seesSheets(tab, PLAYERS_SHEETS);
});

test("a reload and a shared link give the same kit, under a proxy's sub-path too", async (t) => {
  const proxy = await ReverseProxy.start(t, await Server.start(t));
  const tab = await browser.visit(t, `${proxy.url}/kit`);
  await tab.page.getByLabel("Another size or puzzle").check();
  await tab.page.locator("[name=size]").selectOption("4");
  await tab.page.getByLabel("Gentle").check();
  await tab.page.locator("#paper").selectOption("letter");
  await tab.page.getByLabel("Large print").check();
  await idle(tab);
  const [start] = await layoutsOf(tab);
  const { board, ...others } = queryOf(tab);
  assert.deepEqual(board.split(/[ /]/).map(Number), start);
  assert.deepEqual(others, { size: "4", paper: "letter", large: "1" });
  const kit = await previewOf(tab);
  assert.match(kit, /10 moves, the shortest possible/);
  assert.ok(kit.includes(`${proxy.url}/kit#replay`));

  await tab.page.getByRole("link", { name: "Replay a log" }).click();
  assert.equal(await tab.page.locator("#typed-start").inputValue(), board);
  await tab.page.getByRole("link", { name: "Print" }).click();
  await tab.page.reload();
  await eventually(() => previewOf(tab), kit);
  const colleague = await browser.visit(t, tab.page.url(), PHONE);
  await eventually(() => previewOf(colleague), kit);
  assert.equal(await colleague.page.locator("#paper").inputValue(), "letter");
  assert.deepEqual(proxy.strays, []);
});

test("Print waits for a board just typed, and never prints the one before in its place", async (t) => {
  const tab = await browser.visit(t, `${(await Server.start(t)).url}/kit`);
  await watchPrinting(tab);
  await tab.page.getByLabel("Another size or puzzle").check();
  await tab.page.locator("[name=puzzle]").selectOption("board");
  const field = tab.page.locator("[name=board]");
  await field.fill("1 2 3/4 5 5/7 8 0");
  await tab.page.locator("#print").click();
  await tab.seesText("#kit-problem", /5 .*twice.* 6 /);
  assert.equal(await field.inputValue(), "1 2 3/4 5 5/7 8 0");

  await field.fill("1 2 3\n4 5 6\n_ 7 8");
  await tab.page.locator("#print").click();
  await eventually(() => tab.page.evaluate("prints"), ["Start1 2 3/4 5 6/0 7 8"]);
  await tab.seesText("#kit-problem", "");
});

test("a link that is wrong says why, and is kept so that it can be put right", async (t) => {
  const server = await Server.start(t);
  for (const [name, value, reason] of [
    ["board", "1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0", /cannot be solved|unsolvable/i],
    ["size", "7", /size/i],
    ["room", "<img src=x>", /^“<img src=x>” is not a room code/],
    ["room", "ZZZZZZ", /no room/i],
  ]) {
    const tab = await browser.visit(t, `${server.url}/kit?${new URLSearchParams({ [name]: value })}`);
    await tab.seesText("#kit-problem", reason);
    await seesSheets(tab, []);
    assert.deepEqual(queryOf(tab), { [name]: value });
    await tab.page.getByLabel("easy and longer").check();
    await seesSheets(tab, [...PLAYERS_SHEETS, "Host key"]);
  }
});

test("a room's host gets the start in the lobby, and the key only by asking", async (t) => {
  const { server, room } = await openRoom(t, { puzzle: "longer" });
  const { tab, keyRequests } = await visitAsHost(t, server, room);
  assert.deepEqual(await layoutsOf(tab), [LONGER, TARGET]);
  await tab.page.locator("#paper").selectOption("a4");
  assert.deepEqual(keyRequests, []);

  await keyBox(tab).check();
  await seesSheets(tab, [...PLAYERS_SHEETS, "Host key"]);
  assert.match((await printed(tab))[4].text, /^Host key.*8 moves, the shortest possible/);
  assert.deepEqual(queryOf(tab), { room: room.code, paper: "a4" });

  await tab.page.reload();
  await seesSheets(tab, PLAYERS_SHEETS);
  assert.equal(keyRequests.length, 1);
});

test("a workshop's host prints its puzzle in the same way", async (t) => {
  const server = await Server.start(t);
  const body = JSON.stringify({ tables: 3, puzzle: "easy" });
  const workshop = await (await server.fetch("/api/workshops", { method: "POST", body })).json();
  const { tab } = await visitAsHost(t, server, workshop);
  await tab.seesText("#room-name", `The puzzle of workshop ${workshop.code}`);
  await keyBox(tab).check();
  await seesSheets(tab, [...PLAYERS_SHEETS, "Host key"]);
  assert.deepEqual(await layoutsOf(tab), [EASY, TARGET]);
});

test("anyone else gets a room's kit with no key, and no start until it is public, and is told why", async (t) => {
  const { server, room, host } = await openRoom(t, { puzzle: "longer" });
  const guest = await browser.visit(t, `${server.url}/kit?room=${room.code}`);
  await guest.seesText("#kit-note", /start is hidden until the round begins.*only this room’s host/);
  assert.deepEqual(await layoutsOf(guest), [Array(9).fill(0), TARGET]);

  await host.do("start");
  await guest.page.reload();
  await guest.seesText("#kit-note", /^There is no key page, because only this room’s host/);
  assert.deepEqual(await layoutsOf(guest), [LONGER, TARGET]);
  assert.equal(await keyBox(guest).isDisabled(), true);
  assert.equal((await printed(guest)).length, PLAYERS_SHEETS.length);
});

test("the token of another room gets no key, and the reason", async (t) => {
  const { server, room } = await openRoom(t, { puzzle: "longer" });
  const { hostToken } = await server.createRoom();
  const { tab } = await visitAsHost(t, server, { code: room.code, hostToken });
  await keyBox(tab).click();
  await tab.seesText("#kit-problem", /token/);
  assert.equal(await keyBox(tab).isChecked(), false);
  await seesSheets(tab, PLAYERS_SHEETS);
});

for (const device of [PHONE, TABLET, LAPTOP]) {
  test(`at ${device.viewport.width} px each paper fills its place, and the key passes axe`, async (t) => {
    const tab = await browser.visit(t, `${(await Server.start(t)).url}/kit`, device);
    await tab.page.getByLabel("Another size or puzzle").check();
    await idle(tab);
    await tab.button("Show the key").click();
    assert.deepEqual(await faultsOf(tab), []);
    const widths = await tab.page
      .locator(".page, .paper")
      .evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().width)));
    assert.equal(new Set(widths).size, 1, `${widths}`);
  });
}
