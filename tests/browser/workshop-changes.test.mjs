import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { browser, cutShort } from "./fixtures.mjs";
import {
  openConsole,
  openWorkshop,
  play,
  seesCard,
  seesNames,
  seesTables,
  tabOpenedBy,
} from "./workshop-fixtures.mjs";

const project = (t, { server, workshop }) => browser.visit(t, `${server.url}/p/${workshop.code}`);
const seesTitle = ({ page }, expected) => eventually(() => page.title(), expected);
const seesRacers = ({ page }, names) =>
  eventually(() => page.locator("#racers .name").allTextContents(), names);

test("those who find the class full wait, and one press by the host seats them", async (t) => {
  const setup = await openWorkshop(t, { tables: 1, seats: 1, people: 1, title: "7B" });
  const [teacher, wall] = [await openConsole(t, setup), await project(t, setup)];
  const offer = await teacher.boxOf(".keep-offer");
  assert.ok(offer.y + offer.height <= 768, "the offer to save is in sight on a small laptop");
  const ben = await browser.visit(t, setup.workshop.url, PHONE);
  await ben.seesText("#invitation-code", /^7B · Workshop/);
  await ben.page.locator("#name").fill("Ben");
  await ben.press("Join");
  await ben.seesText("#invitation-title", "Waiting for a seat");
  await ben.page.reload();
  await ben.hears(/The host has been told, Ben/);
  await teacher.hears("The class is full: 1 person is waiting for a seat.");

  // An onlooker at a full table, like one whose seat went while their phone slept.
  const cleo = await browser.watch(t, setup.tables[0].url, PHONE);
  await cleo.press("Take a seat");
  await cleo.page.locator("#name").fill("Cleo");
  await cleo.press("Join");
  await seesTitle(teacher, "(2) Waiting for a seat · 7B · Tileturn");
  await teacher.press("Add 2 tables");
  for (const pupil of [ben, cleo]) await pupil.seesText("#gathering-rule", /board of your own/);
  await seesTitle(teacher, "7B · Tileturn");
  await teacher.press("Add a table");
  await seesTables(teacher, [1, 2, 3, 4]);

  // Tables of one race.
  await teacher.press("Start all tables");
  await seesRacers(wall, []);
  for (const slide of ["Slide 5 up", "Slide 8 left"]) await cleo.press(slide);
  await seesRacers(wall, ["Cleo"]);
  await play(setup.pupils, [5, 8]);
  for (const screen of [teacher, wall]) await seesRacers(screen, ["Cleo", "Ana"]);
  await wall.seesText("#detail", "2 of 3 people solved it");
  assert.equal(await teacher.page.getByText("Playing alone").count(), 0);
  assert.equal(await ben.page.locator(":is(#react, #point, #pass, #plans):visible").count(), 0);
});

test("a series goes on by one press, which asks before it ends an extra puzzle, and groups are mixed", async (t) => {
  const series = [{ puzzle: "easy" }, { puzzle: "longer" }];
  const setup = await openWorkshop(t, { tables: 2, seats: 2, people: 2, series });
  const { host, workshop, pupils } = setup;
  const phones = [
    await browser.join(t, workshop.url, "Cleo", PHONE),
    await browser.join(t, workshop.url, "Dev", PHONE),
  ];
  const [teacher, wall] = [await openConsole(t, setup), await project(t, setup)];
  await teacher.press("Name this class");
  await teacher.page.getByLabel("Title").fill("7B");
  await teacher.press("Save");
  await teacher.seesText("#next-round", /^Next: Longer layout/);
  await wall.seesText("#occasion", "7B · Round 1 of 2");
  await seesTitle(phones[0], /· 7B · Tileturn$/);

  await host.do("start");
  await eventually(() => teacher.text("#stage-text"), /^4 people at 2 tables/);
  await host.do("stop");
  await teacher.press("Mix the groups");
  await wall.seesText("#headline", "New groups");
  for (const phone of phones)
    await phone.seesText("dialog[open] p:not(#announcer *)", /Table \d, (now )?with (Ana|Ben)\.$/);

  await host.do("newPuzzle", { table: 1, settings: { puzzle: { distance: 6 } } });
  await host.do("start", { table: 1 });
  await seesCard(teacher, 1, ".progress", "Extra: 6 from the target");
  await teacher.press("Next round");
  await teacher.seesText("dialog[open] h2", "End the extra puzzle?");
  await teacher.press("Go on");
  await teacher.seesText("#round", /Round 2 of 2 · Longer layout/);
  await teacher.seesText("#next-round", "");
  await pupils[0].sees(({ phase }) => phase === "lobby");
  for (const phone of phones) await phone.seesText("#lobby-occasion", "7B · Round 2 of 2");
  assert.equal(await phones[0].page.getByRole("dialog").count(), 0);

  // A table that is already over is no exception to Stop, and the last round leads to the results.
  await host.do("start");
  await host.do("stop", { table: 1 });
  for (const button of ["Stop", "Stop the round"]) await teacher.press(button);
  await teacher.seesText("#report", /^Stopped[^.]*\.$/);
  const results = await tabOpenedBy(teacher, () => teacher.press("Results by person"));
  await results.seesText("#title", "7B");
});

test("replays play past an undo, a card keeps a solve during an extra, and the key is not said to be shown", async (t) => {
  const setup = await openWorkshop(t, { rules: "classic", puzzle: "easy", tables: 2, seats: 1, people: 2 });
  const { host, pupils } = setup;
  const [ana, ben] = pupils;
  const teacher = await openConsole(t, setup);
  await host.do("start");
  await play([ana], [2]);
  await ana.do("undo");
  await play([ana], [5, 8]);
  await host.do("stop");
  await teacher.press("Table replays");
  await teacher.press("Replay what they played");
  await teacher.seesText(".replay-step", /of 4$/);
  await teacher.press("Last step");
  await ana.sees(({ walk }) => walk?.step === 4);
  await teacher.press("Close");

  await host.do("newPuzzle", { table: 1, settings: { puzzle: { distance: 6 } } });
  await host.do("start", { table: 1 });
  await seesCard(teacher, 1, ".table-figures", /^Solved in 0:\d\d, 2 moves Extra: 6 from the target$/);

  await host.do("newPuzzle", { table: 2, again: true });
  await host.do("start", { table: 2 });
  await host.do("stop", { table: 1 });
  await teacher.press("Show everyone the key");
  await teacher.seesText("#report", /^Only the tables that have finished/);
  await host.do("stop");
  await teacher.press("Show everyone the key");
  await teacher.seesText("#report", /^The key is shown/);
  await ben.sees(({ walk }) => walk?.route === "key");
});

test("namesakes are told apart wherever they are named, however long the name", async (t) => {
  const name = "Maximiliana Featherstonehaugh";
  const setup = await openWorkshop(t, { tables: 2 });
  const first = await browser.join(t, setup.tables[0].url, name, PHONE);
  await Member.player(setup.tables[0], name);
  await Member.player(setup.tables[1], "Ben");
  const [teacher, wall] = [await openConsole(t, setup), await project(t, setup)];
  for (const screen of [teacher, wall]) await seesNames(screen, 1, [name, `${name} (2)`]);
  await setup.host.do("start");
  await first.press("Pass");
  await first.seesTurn(/ \(2\)’s turn/);
  await first.hears(/ \(2\)’s turn/);
  for (const screen of [teacher, wall, first]) assert.deepEqual(await cutShort(screen, ".numbered"), []);

  const helper = await browser.visit(t, `${setup.tables[0].url}#host=${setup.workshop.hostToken}`);
  await helper.press("More");
  await helper.page.getByRole("button", { name: /^Move for .* \(2\)/ }).waitFor();

  await teacher.press("Table 1");
  await teacher.press(`Rename: ${name} (2)`);
  assert.equal(await teacher.page.getByRole("textbox", { name: "Name" }).inputValue(), name);
  for (const button of ["Close", "Close", "Table 2", "Move: Ben"]) await teacher.press(button);
  assert.match(await teacher.text("dialog[open] select"), /Swap with Maximiliana Fea… \(2\), table 1/);
});
