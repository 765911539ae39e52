import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { asHostOf, browser, EASY, LONGER, roomOf, setMinutes } from "./fixtures.mjs";
import { printed } from "./kit-pdf.mjs";
import { everythingOn, openConsole, openWorkshop, seesTables, tabOpenedBy } from "./workshop-fixtures.mjs";

const OWN = "4 1 3/7 2 6/0 5 8";

const rounds = ({ page }) => page.getByLabel("Rounds", { exact: true });
const seesRounds = ({ page }, names) =>
  eventually(() => page.locator(".round-list .icon-edit").allTextContents(), names);
const focused = ({ page }) => page.evaluate(() => document.activeElement.ariaLabel);

async function paste(within, board) {
  await within.locator("[name=puzzle]").selectOption("board");
  await within.locator("[name=board]").fill(board);
}

test("a series is edited, saved and shared, and its link opens a class that follows it", async (t) => {
  const server = await Server.start(t, ["--public-url", "http://school.example/tiles"]);
  const hana = await browser.visit(t, `${server.url}/w`, PHONE);
  await seesRounds(hana, ["Easy layout", "Longer layout"]);
  await hana.press("Add a round");
  const form = hana.dialog("Round 3");
  await paste(form, "1 2 3/4 5 6/8 7 0");
  await hana.press("Add the round");
  await hana.seesText("dialog .problem", /unsolvable/);
  await paste(form, "3x3:4,1,3,7,2,6,0,5,8");
  await form.getByLabel("Allow hints").uncheck();
  await hana.press("Add the round");
  await hana.press("Move round 3 earlier");
  await hana.hears("Your own puzzle is now round 2 of 3.");
  assert.equal(await focused(hana), "Move round 2 earlier");
  await hana.press("Remove round 2");
  await hana.press("Put it back");

  // Neither another choice, nor a reload, nor a damaged link loses the draft.
  const edited = ["Easy layout", "Your own puzzle", "Longer layout"];
  await rounds(hana).selectOption({ label: "\u2068Three sprints\u2069" });
  await hana.press("Remove round 1");
  await rounds(hana).selectOption({ index: 1 });
  await hana.page.goto(`${server.url}/w#series=WyJ4Il0.zz`);
  await hana.seesText("#link-news", /can’t be read/);
  await seesRounds(hana, edited);

  await hana.press("Save");
  await hana.page.getByLabel("Name", { exact: true }).fill("<b>Tuesday");
  await hana.press("Save");
  await hana.hears("Saved as “<b>Tuesday”.");
  await hana.press("Share");
  await eventually(
    () => hana.page.locator("dialog .link").inputValue(),
    /^http:\/\/school\.example\/tiles\/w#series=[\w.-]{1,200}$/,
  );
  const { hash } = new URL(await hana.page.locator("dialog .link").inputValue());
  await hana.press("Close");
  await hana.press("Delete");
  await hana.press("Delete");
  await eventually(() => hana.page.evaluate(() => localStorage["tileturn.series"]), "[]");

  const ivo = await browser.visit(t, `${server.url}/w${hash}`);
  await seesRounds(ivo, edited);
  assert.equal(ivo.page.url(), `${server.url}/w`);
  assert.doesNotMatch(await everythingOn(ivo), /4.1.3.7.2.6/);
  await ivo.page.getByLabel("Title").fill("7B");
  await ivo.page.getByLabel("People").fill("5");
  await ivo.page.getByLabel("Tables of").selectOption("2");
  await ivo.page.route("**/api/workshops", (route) => route.abort(), { times: 1 });
  await ivo.press("Open the workshop");
  await ivo.seesText("#setup .sheet-foot .problem", /server/);
  await ivo.press("Open the workshop");
  await seesTables(ivo, [1, 2, 3]);

  const host = await asHostOf(ivo, server);
  assert.deepEqual([host.state.settings.title, host.state.settings.seats], ["7B", 2]);
  await Member.player(roomOf(ivo, server), "Ana");
  await host.do("start");
  await host.do("stop");
  await ivo.press("Next round");
  await host.sees(({ series, settings }) => series.step === 2 && series.of === 3 && !settings.hints);
  await host.do("start");
  await host.sees(({ start }) => String(start) === "4,1,3,7,2,6,0,5,8");
});

test("a class begins a series between rounds, changes its tables' size, and ends the series", async (t) => {
  const setup = await openWorkshop(t, { people: 2 });
  const teacher = await openConsole(t, setup);
  await teacher.press("Change puzzle");
  await rounds(teacher).selectOption({ label: "\u2068Gentle to tough\u2069" });
  await teacher.page.getByLabel("Tables of").selectOption("1");
  await teacher.press("Deal the puzzle");
  await setup.host.sees(
    ({ series, settings, round }) => series?.of === 3 && settings.seats === 1 && round === 1,
  );
  await teacher.press("Change puzzle");
  await rounds(teacher).selectOption({ label: "\u2068The rest of this series\u2069" });
  await seesRounds(teacher, ["Solvable in 6", "Solvable in 14", "Solvable in 22"]);
  await rounds(teacher).selectOption({ label: "A single round" });
  await teacher.page.getByLabel("End the series").check();
  await teacher.press("Deal the puzzle");
  await setup.host.sees(({ series }) => series === null);
});

test("a room follows its series with one press, and its host can begin or end another", async (t) => {
  const server = await Server.start(t);
  const hana = await browser.visit(t, `${server.url}/w?room`);
  await hana.page.getByLabel("Your name").fill("Hana");
  await hana.page.getByLabel("Seats").selectOption("2");
  await hana.press("Open the room");
  await hana.atTable();
  const host = await asHostOf(hana, server);
  assert.equal(host.state.settings.seats, 2);
  await hana.press("Start");
  await hana.seesBoard(EASY);
  await host.do("stop");
  await hana.press("Next: 2 of 2");
  await hana.seesBoard(LONGER);
  await hana.hears("Round 2 of 2");
  await host.do("stop");
  await hana.button("Next puzzle").waitFor();

  await hana.choose("Series of rounds");
  await hana.press("Three sprints");
  await host.sees(({ series, settings }) => series.of === 3 && settings.timeLimit === 120);
  await hana.choose("Series of rounds");
  await hana.press("End the series");
  await host.sees(({ series }) => series === null);
});

test("choosing the rules loses nothing that the host has chosen, in the form or in the lobby", async (t) => {
  const server = await Server.start(t);
  const hana = await browser.visit(t, server.url);
  const { page } = hana;
  await hana.press("Start a room");
  await page.getByRole("textbox", { name: "Your name" }).fill("Hana");
  await page.locator("[name=size]").selectOption("3");
  await page.locator("[name=puzzle]").selectOption("slides");
  await page.locator('.builder [data-tile="8"]').click();
  await page.getByRole("radio", { name: "Tabletop" }).check();
  for (const size of ["4", "3"]) await page.locator("[name=size]").selectOption(size);
  assert.equal(await page.locator(".builder .series").inputValue(), "8");

  await paste(page, OWN);
  await setMinutes(page, "7");
  await page.getByText("More settings").click();
  await page.getByLabel("Title").fill("Club");
  await page.getByLabel("Seats").selectOption("3");
  await page.getByLabel("Allow the coach").uncheck();
  for (const allowed of [false, true]) await page.getByLabel("Allow hints").setChecked(allowed);
  await page.getByRole("radio", { name: "Classic" }).check();
  await hana.press("Open the room");
  await hana.atTable();
  const host = await asHostOf(hana, server);
  const { title, seats, timeLimit, coach, slides } = host.state.settings;
  assert.deepEqual([title, seats, timeLimit, coach, slides], ["Club", 3, 420, false, "line"]);

  // As on another device, which does not know what kind of puzzle "as before" is.
  await page.evaluate(() => localStorage.removeItem("tileturn.puzzles"));
  await hana.press("Puzzle");
  await page.getByText("More settings").click();
  await page.getByRole("radio", { name: "Tabletop" }).check();
  await page.getByLabel("Seats").selectOption("2");
  await hana.press("Deal the puzzle");
  await host.sees(
    ({ settings }) => settings.rules === "tabletop" && settings.seats === 2 && settings.timeLimit === 420,
  );
  await hana.press("Start");
  await hana.seesBoard([4, 1, 3, 7, 2, 6, 0, 5, 8]);
});

test("a series prints as one kit, from the editor and from a room, whose own start it has", async (t) => {
  const server = await Server.start(t, ["--public-url", "http://school.example"]);
  const hana = await browser.visit(t, `${server.url}/w`);
  const kit = await tabOpenedBy(hana, () => hana.page.getByRole("link", { name: "Print" }).click());
  await kit.button("Print 7 pages").waitFor();
  assert.equal(kit.page.url(), `${server.url}/kit`);
  await kit.page.reload();
  await kit.seesText("#series-name", "First lesson: 2 rounds");

  const series = [
    { puzzle: "easy" },
    { puzzle: { distance: 20 } },
    { size: 4, puzzle: { distance: 30 } },
    { puzzle: "longer" },
  ];
  const room = await server.createRoom({ rules: "tabletop", series });
  const host = await Member.host(room);
  await host.do("newPuzzle");
  await hana.page.goto(`${room.url}#host=${room.hostToken}`);
  await hana.atTable();
  await hana.page.goto(`${server.url}/kit?room=${room.code}`);
  await hana.seesText("#drawn-note", /^Round 3 is drawn afresh/);
  const starts = () => hana.page.locator(".round-start .written").allTextContents();
  const before = await starts();
  await hana.page.getByLabel("Host key").check();
  await hana.button("Print 9 pages").waitFor();
  assert.deepEqual(await starts(), before);
  assert.deepEqual(before[0].split(/\D/).map(Number), (await host.do("preview")).start);

  const pages = await printed(hana);
  const titles = ["How to play", "Mat", "Tiles", "Mat", "Tiles", "Round 2", "Round 3", "Round 4", "Host key"];
  assert.deepEqual(
    pages.map(({ text }) => text.split(" Tileturn")[0]),
    titles,
  );
  assert.match(pages[5].text, /school\.example\/kit#replay/);
  assert.match(pages[8].text, /Round 2: 20 moves.*Round 3: 30 moves.*Round 4: 8 moves/);
  await hana.page.getByLabel("With the rounds still to come").uncheck();
  await hana.button("Print 5 pages").waitFor();
});

test("without the server's password, a room's kit has its own round and says why not the rest", async (t) => {
  const server = await Server.start(t, ["--password", "sesame"]);
  const hana = await browser.visit(t, `${server.url}/w`);
  await rounds(hana).selectOption({ label: "\u2068Three sprints\u2069" });
  await hana.press("Open the workshop");
  await hana.dialog("password").getByLabel("Password").fill("sesame");
  await hana.press("Continue");
  await hana.page.waitForURL(/\/w\/\w+$/);
  await hana.page.evaluate(() => localStorage.removeItem("tileturn.password"));
  await hana.page.goto(`${server.url}/kit?room=${roomOf(hana, server).code}`);
  await hana.dialog("password").waitFor();
  await hana.press("Close");
  await hana.seesText("#kit-problem", /^Round 2: .*password/);
  await hana.button("Print 4 pages").waitFor();
});
