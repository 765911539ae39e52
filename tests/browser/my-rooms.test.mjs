import assert from "node:assert/strict";
import test from "node:test";
import { eventually, INSECURE_HOST, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { bearer, erase, Server } from "../support/server.mjs";
import { browser, EASY, hostFromPage, roomOf } from "./fixtures.mjs";
import { everythingOn, openWorkshop, play } from "./workshop-fixtures.mjs";

const seesTitles = ({ page }, titles) =>
  eventually(() => page.locator(".hosted h2").allTextContents(), titles);
const settled = ({ page }) => page.locator("#room-list:not([aria-busy])").waitFor({ state: "attached" });
const follow = ({ page }, name) => page.getByRole("link", { name, exact: true }).first().click();

async function pick(tab, title, action) {
  await tab.page.locator(".hosted", { hasText: title }).locator(".icon-more").click();
  await tab.press(action);
}

async function chooseFile(tab, text) {
  await tab.page
    .locator("[type=file]")
    .setInputFiles({ name: "x", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a released page's rooms are listed without its games and tables, and what has gone is asked about once", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ title: "Chess club" });
  const solo = await server.createRoom({ startOn: "firstMove" });
  const workshop = await server.createWorkshop({ tables: 2, title: "7B" });
  const lapsed = Array.from({ length: 25 }, (_, index) => ({
    code: `ZZZZ${"23456"[index % 5]}${"ABCDE"[Math.floor(index / 5)]}`,
    hostToken: `${index}`,
  }));
  const seats = [...lapsed, room, solo, workshop, workshop.tables[0]].map(({ code, hostToken }) => [
    code,
    { hostToken },
  ]);
  const tab = await browser.visit(t, `${server.url}/learn`);
  await tab.page.evaluate((text) => localStorage.setItem("tileturn.seats", text), JSON.stringify(seats));
  const asked = [];
  tab.page.on(
    "request",
    (request) => request.url().includes("/api/rooms/") && asked.push(request.url().slice(-6)),
  );
  await tab.page.goto(`${server.url}/rooms`);
  await tab.seesText("#trouble p", /5 more are still to be checked/);
  await seesTitles(tab, ["7B", "Chess club"]);
  await tab.press("Check more");
  await tab.seesText("#unsorted", "");

  await server.stop();
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.seesText("#trouble p", /cannot be reached/);
  assert.equal(await tab.page.locator(".lost").count(), 0);
  await server.start();
  await erase(server, room, room.hostToken);
  await tab.press("Try again");
  await tab.seesText(".lost .fate", /No longer on the server/);
  await settled(tab);
  assert.equal(asked.filter((code) => code.startsWith("ZZZZ")).length, 25);
  asked.length = 0;
  await tab.page.reload();
  await eventually(() => asked, [workshop.code]);
  await tab.press("Remove from the list");
  await seesTitles(tab, ["7B"]);
});

test("a class is renamed, kept, run again behind a password, and deleted", async (t) => {
  const server = await Server.start(t, ["--password", "chalk", "--keep-days", "5"]);
  const body = JSON.stringify({ tables: 3, seats: 2, title: "7B", series: [{ size: 3 }, { size: 4 }] });
  const first = await (
    await server.fetch("/api/workshops", { method: "POST", body, ...bearer("chalk") })
  ).json();
  const tab = await browser.visit(t, `${server.url}/rooms`, PHONE);
  await tab.press("Add saved rooms");
  await tab.page
    .getByLabel("Or paste the link")
    .fill(`${server.url}/r/${first.code}#host=${first.hostToken}.`);
  await tab.press("Add");
  await tab.seesText(".standing", "Nobody yet · Round 1 of 2 · Not started");
  await tab.seesText(".fate", /Will be deleted in \d days/);
  await tab.press("Keep longer");
  await tab.seesText(".outcome", /kept/i);

  await pick(tab, "7B", "Rename");
  await tab.page.getByLabel("Title").fill("<b>7A</b>");
  await tab.press("Save");
  await seesTitles(tab, ["<b>7A</b>"]);
  await pick(tab, "7A", "Run again with a new class");
  await tab.page.getByLabel("Title").fill("8C");
  await tab.press("Set it up");
  await tab.page.locator("[type=password]").fill("chalk");
  await tab.page.keyboard.press("Enter");
  await tab.page.waitForURL(/\/w\/\w{6}$/);
  const { state } = await Member.spectator(roomOf(tab, server));
  assert.deepEqual([state.settings.seats, state.series, state.workshop.tables], [2, { step: 1, of: 2 }, 3]);

  await tab.page.goto(server.url);
  await tab.page.locator(".masthead #my-rooms").click();
  await seesTitles(tab, ["8C", "<b>7A</b>"]);
  await pick(tab, "7A", "Delete");
  await tab.press("Delete the workshop");
  await seesTitles(tab, ["8C"]);
  assert.equal((await server.fetch(`/api/rooms/${first.code}`)).status, 404);
});

test("the offer comes until a saved copy has the room, and the copy carries it to another browser", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server);
  await hana.seesText("#table .keep-offer p", /Only this browser/);
  await hana.press("Not now");
  await hana.press("Start");
  await hana.choose("Stop the round");
  await hana.press("Stop the round");
  await hana.press("Save my rooms");
  const file = await hana.download("Save as a file");
  const [link] = file.match(/\S+#list-\S+/);
  assert.ok(!(await everythingOn(hana)).includes("#list-"));
  await hana.press("Close");
  await hana.page.locator("#table .keep-offer").waitFor({ state: "detached" });

  const other = await browser.visit(t, `${link}.`);
  await other.seesText("#news", "Added 1 room.");
  await other.seesText(".standing", "1 person · Round 1 · Finished");
  assert.equal(other.page.url(), `${server.url}/rooms`);
  await other.press("Add saved rooms");
  await chooseFile(other, "round,table");
  await other.seesText("dialog .problem", /no saved rooms/);
  await chooseFile(other, `${room.url}#host=wrong`);
  await other.seesText("#news", /No new rooms/);
  await follow(other, "Open");
  await other.button("Next puzzle").waitFor();

  // The other way round, the good token takes a refused one's place. Notepad's "Unicode" is UTF-16.
  const third = await browser.visit(t, `${server.url}/rooms#${room.url}`);
  await third.seesText("#link-problem", /invitation/);
  await third.page.evaluate(
    (code) =>
      localStorage.setItem("tileturn.rooms", `[{"code":"${code}","hostToken":"wrong","kind":"room"}]`),
    room.code,
  );
  await third.page.reload();
  await third.seesText(".fate", /does not accept/);
  await third.press("Add saved rooms");
  await chooseFile(third, Buffer.from(`\ufeff${file}`, "utf16le"));
  await third.seesText(".fate", /Kept until/);

  // At another address, no token is sent until the host says that it is the same server.
  await third.page.goto(`http://${INSECURE_HOST}:${server.port}/rooms`);
  await third.press("Add saved rooms");
  await chooseFile(third, file);
  await third.press("Cancel");
  await third.seesText("dialog .problem", /Nothing was added/);
  await chooseFile(third, file);
  await third.press("Add it here");
  await third.seesText(".fate", /Kept until/);

  await hana.page.goto(server.url);
  await hana.press("Play alone");
  await hana.atTable();
  await hana.page.goto(server.url);
  await hana.press("Start a room");
  await hana.press("Open the room");
  await hana.seesText("#table .keep-offer p", "Your saved copy does not have this room yet.");
  await hana.page.goto(`${server.url}/rooms`);
  await hana.seesText("#saved", "Your saved copy lacks 1 of these.");
  assert.equal(await hana.page.locator(".hosted").count(), 2);
});

test("a phone's lobby has room for the offer, and a room deleted there leaves the list", async (t) => {
  const server = await Server.start(t);
  const { hana } = await hostFromPage(t, server, (page) => page.getByLabel("Title").fill("Club"), PHONE);
  for (const part of [".local-only", ".keep-offer"]) await hana.page.locator(`#lobby ${part}`).waitFor();
  await hana.drawn();
  assert.equal(
    await hana.page.locator("#lobby").evaluate((card) => card.scrollHeight - card.clientHeight),
    0,
  );

  // The answer never comes, so the socket's news is first.
  await hana.page.route("**/api/rooms/*", (route) =>
    route.request().method() === "DELETE" ? route.fetch() : route.continue(),
  );
  await hana.choose("Delete the room");
  await hana.page.getByRole("button", { name: "Delete the room" }).click();
  await hana.seesText("#invitation-title", /deleted/);
  await hana.page.goto(`${server.url}/rooms`);
  await settled(hana);
  await seesTitles(hana, []);
});

test("results are by name, over all rounds, and lead to a table's review in another browser", async (t) => {
  const { server, workshop, host } = await openWorkshop(t, { tables: 1, title: "7B", puzzle: "easy" });
  const pupils = [];
  for (const name of ["Zoë", "émile", "Ana"]) pupils.push(await Member.player(workshop, name));
  await host.do("start");
  await play(pupils, [5, 8]);
  await host.do("newPuzzle", { settings: { puzzle: "longer" } });
  await host.do("start");
  await pupils[0].sees(({ round, phase }) => round === 2 && phase === "playing");
  await pupils.find(({ you }) => you === pupils[0].state.turn.player).do("hint");

  const tab = await browser.visit(t, `${server.url}/results/${workshop.tables[0].code}`);
  await tab.seesText("#refused-title", "These results are for the host");
  await tab.press("Use a saved file or link");
  await chooseFile(tab, `${workshop.url}#host=${workshop.hostToken}`);
  await tab.seesText("#title", "7B");
  const rows = await tab.page
    .locator("#sheet tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.deepEqual(
    rows.map(([name]) => name),
    ["Ana", "émile", "Zoë"],
  );
  assert.deepEqual(rows[2].slice(5, 10), ["1 ✓", "2", "0", "0", "1 …"]);
  assert.deepEqual(
    [2, 3].map((column) => rows.reduce((sum, row) => sum + Number(row[column]), 0)),
    [3, 1],
  );
  assert.match(await tab.download("People CSV"), /round,table,person,name.*émile/s);
  assert.match(await tab.download("Tables CSV"), /table,code,round/);

  await tab.page.emulateMedia({ media: "print" });
  assert.match(await tab.page.locator("table:visible thead").innerText(), /^\s*7B\s.*\d{4}.*3.people/s);
  await tab.page.emulateMedia({ media: "screen" });
  await follow(tab, "Table 1, round 1, solved: review");
  await tab.page.locator("#review").waitFor();
  await follow(tab, "Results by person");
  await tab.seesText("#title", "7B");
});

test("a board, a review, a kit and the saved rooms are shared by the invitation's address", async (t) => {
  const address = "https://school.example/puzzles";
  const server = await Server.start(t, ["--public-url", address]);
  const room = await server.createRoom({ puzzle: "easy", size: 3 });
  const ana = await Member.host(room, "Ana");
  await ana.do("start");
  await play([ana], [5, 8]);
  const device = { permissions: ["clipboard-read", "clipboard-write"] };
  const tab = await browser.visit(t, `${room.url}#host=${room.hostToken}`, device);
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.press("Export");
  await eventually(() => tab.page.locator("#start-link").inputValue(), `${address}/?board=${EASY}`);
  await tab.page.goto(`${server.url}/review/${room.code}`);
  await tab.press("Copy link");
  await eventually(copied, `${address}/review/${room.code}?round=1`);
  await tab.page.goto(`${server.url}/kit?large=1`);
  await tab.press("Copy link");
  await eventually(copied, `${address}/kit?large=1`);
  await tab.page.goto(`${server.url}/w`);
  const series = new URL(await tab.page.getByRole("link", { name: "Print" }).getAttribute("href"));
  await tab.page.goto(series.href);
  await tab.press("Copy link");
  await eventually(copied, `${address}/kit${series.hash}`);
  await tab.page.goto(`${server.url}/rooms`);
  await tab.press("Save my rooms");
  await tab.press("Copy without showing");
  await eventually(copied, /^https:\/\/school\.example\/puzzles\/rooms#list-/);
});

test("a board that came by link outlasts a failed request, and a reload", async (t) => {
  const server = await Server.start(t);
  const tab = await browser.visit(t, server.url, PHONE);
  await tab.page.route("**/api/rooms", (route) => route.abort());
  await tab.page.goto(`${server.url}/?board=${EASY}`);
  await tab.seesText("#linked-game p", /has not opened yet/);
  await tab.page.reload();
  await tab.seesText("#linked-game p", /cannot be reached/);
  await tab.page.unroute("**/api/rooms");
  await tab.press("Try again");
  await tab.seesBoard(EASY);
  await tab.page.goBack();
  await tab.page.locator("#home").waitFor();
  assert.equal(tab.page.url(), `${server.url}/`);
});
