import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, EASY, LONGER } from "./fixtures.mjs";
import {
  everythingOn,
  PUPILS,
  play,
  seesCard,
  seesCardBoard,
  seesNames,
  seesTables,
  tabOpenedBy,
} from "./workshop-fixtures.mjs";

const SOLVED = [1, 2, 3, 4, 5, 6, 7, 8, 0];
const LONGER_KEY = [5, 6, 3, 2, 1, 4, 7, 8];
const TABLES = [1, 2, 3, 4, 5, 6, 7, 8];

const namesAt = (table) => PUPILS.slice(table * 4 - 4, table * 4);

/** Types the code off the wall, wrongly at first. */
async function joinFromPhone(t, server, code, name) {
  const phone = await browser.visit(t, server.url, PHONE);
  const wrong = `${code[0] === "B" ? "C" : "B"}${code.slice(1)}`;
  await phone.page.locator("#code").fill(wrong);
  await phone.press("Join");
  await phone.seesText("#home-problem", new RegExp(`No room has the code ${wrong}`));
  await phone.page.locator("#code").fill(code.toLowerCase());
  await phone.press("Join");
  await phone.joinAs(name);
  return phone;
}

async function mistype(server) {
  const stray = await Member.connect(server.room("BBBBBB"));
  const answer = await stray.request({ type: "join", protocol: 1, name: "Lost", role: "player" });
  assert.equal(answer.code, "no_such_room");
}

test("a teacher takes 32 pupils at 8 tables through two timed rounds", async (t) => {
  const server = await Server.start(t);
  const teacher = await browser.visit(t, server.url);
  await teacher.page.getByRole("link", { name: "Class or workshop" }).click();
  const nextAction = (label) => teacher.seesText("#actions .primary", label);
  const sockets = [];
  teacher.page.on("websocket", (socket) => sockets.push(socket));

  // The form's defaults are the class's.
  await teacher.press("Open the workshop");
  await seesTables(teacher, TABLES);
  await teacher.seesText("#round", /Round 1 of 2 · Easy layout 3×3 · 3 moves a turn · 5 minutes$/);
  const code = await teacher.text("#invitation-card .code");
  const workshop = server.room(code);
  assert.equal(teacher.page.url(), `${server.url}/w/${code}`);

  await nextAction("Open the projector");
  const wall = await tabOpenedBy(teacher, () => teacher.press("Open the projector"));
  await wall.seesText("#code", code);

  // Table 1 is on phones, and the others are bare protocol clients.
  const phones = [];
  for (const name of namesAt(1)) phones.push(await joinFromPhone(t, server, code, name));
  let pupils = [];
  for (const [index, name] of PUPILS.slice(4).entries()) {
    if (index % 3 === 0) await mistype(server);
    pupils.push(await Member.player(workshop, name));
  }
  const at = (table) => pupils.slice(table * 4 - 8, table * 4 - 4);
  const [ana, ben] = phones;
  const rejoin = () => Promise.all(pupils.map(({ token }) => Member.join(workshop, { token })));
  await teacher.seesText("#stage-text", /^32 people at 8 tables/);
  for (const table of TABLES) {
    await seesNames(teacher, table, namesAt(table));
    await seesNames(wall, table, namesAt(table));
  }

  // Round one: everyone solves the easy layout.
  await nextAction("Start all tables");
  await teacher.press("Start all tables");
  await ana.seesBoard(EASY);
  await wall.seesText("#clock", /^[0-4]:\d\d$/);
  await ana.clickTile(5);
  await seesCard(teacher, 1, ".progress", "1 from the target");
  await ana.clickTile(8);
  await seesCardBoard(teacher, 1, SOLVED);
  for (const table of TABLES.slice(1)) await play(at(table), [5, 8]);
  await teacher.seesText("#stage-title", "Every table has finished");
  await teacher.press("Stop and show the key");
  for (const screen of [teacher, wall, ben]) await screen.seesBoard(EASY);
  await teacher.press("Step forward");
  for (const screen of [teacher, wall, ben]) await screen.seesBoard([1, 2, 3, 4, 5, 6, 7, 0, 8]);
  await at(8)[3].sees(({ walk }) => walk?.step === 1);

  // Round two: the longer layout is next in the series.
  await teacher.press("Step forward");
  await nextAction("Next round");
  await teacher.press("Next round");
  await teacher.press("Start all tables");
  await ben.seesBoard(LONGER);
  await ben.seesTurn(/^Your turn/);
  await ben.clickTile(5);
  await play(at(2), LONGER_KEY);
  await play(at(3), [5, 6]);
  await at(4)[2].do("help", { wanted: true });
  await seesCard(teacher, 2, ".progress", /^Solved in \d+:\d\d$/);
  await seesCard(teacher, 3, ".table-figures", "6 from the target 2 moves, 0 hints");
  await seesCard(teacher, 4, ".flags", /^Asks for help/);
  await seesCard(wall, 2, ".table-status", "Solved");

  await teacher.press("Pause all tables");
  await teacher.seesText("#report", /^Paused\. Not at table 2: \w+/);
  await ana.seesTurn("Paused");
  assert.equal(sockets.length, 1);

  // Everyone reconnects at once.
  await Promise.all(pupils.map((pupil) => pupil.close()));
  await seesCard(teacher, 5, ".flags", /4 are away$/);
  [pupils] = await Promise.all([rejoin(), ...[...phones, teacher, wall].map(({ page }) => page.reload())]);
  await teacher.press("Resume all tables");
  await ben.seesTurn("Your turn, 2 moves left");

  // The server is killed in mid-round.
  await server.stop("SIGKILL");
  for (const { page } of [teacher, wall]) await page.locator("#reconnecting").waitFor();
  await server.start();
  pupils = await rejoin();
  for (const { page } of [teacher, wall, ...phones])
    await page.locator("#reconnecting").waitFor({ state: "hidden" });
  await eventually(() => teacher.page.locator("#tables .away").count(), 0);
  for (const table of TABLES) await seesNames(teacher, table, namesAt(table));
  await seesCard(teacher, 4, ".flags", /^Asks for help/);
  await ben.clickTile(6);
  await seesCard(teacher, 1, ".table-figures", "6 from the target 2 moves, 0 hints");

  await teacher.press("Add time");
  await teacher.press("5 minutes");
  await at(8)[0].sees(({ clock }) => clock.limitMs === 900_000);
  await teacher.press("Stop");
  await teacher.press("Stop the round");
  await teacher.seesText("#stage-text", /^1 of 8 tables solved it/);
  await teacher.press("Show everyone the key");
  await teacher.press("Last step");
  for (const screen of [teacher, wall, ana]) await screen.seesBoard(SOLVED);

  const results = await tabOpenedBy(teacher, () =>
    teacher.page.getByRole("link", { name: "Results" }).click(),
  );
  const [header, ...rows] = (await results.download("Tables CSV")).trimEnd().split("\r\n");
  assert.match(header, /^\ufefftable,code,round,extra,table_round,players,/);
  assert.equal(rows.length, 16);
  assert.equal(rows.filter((row) => row.includes(",solved,")).length, 9);
  for (const name of PUPILS) assert.equal(rows.filter((row) => row.includes(name)).length, 2, name);

  const seats = await teacher.page.evaluate(() => JSON.parse(localStorage["tileturn.seats"]));
  const { hostToken } = new Map(seats).get(code);
  for (const screen of [teacher, wall]) assert.ok(!(await everythingOn(screen)).includes(hostToken));
});
