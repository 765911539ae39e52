import assert from "node:assert/strict";
import test from "node:test";
import { eventually } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { browser, LONGER } from "./fixtures.mjs";
import {
  cardOf,
  openConsole,
  openWorkshop,
  play,
  seesCard,
  seesCardBoard,
  seesNames,
  seesTables,
  tabOpenedBy,
} from "./workshop-fixtures.mjs";

const focusedText = ({ page }) => page.evaluate(() => document.activeElement.textContent);
const filter = ({ page }, name) => page.getByRole("button", { name: new RegExp(`^${name} \\d`) }).click();

test("the host moves, renames, removes and adds players, and gets one back into their seat", async (t) => {
  const setup = await openWorkshop(t, { people: 6, grace: 600 });
  const teacher = await openConsole(t, setup);
  await teacher.press("Table 1");

  await teacher.press("Move: Dev");
  await teacher.page.getByRole("dialog").getByRole("combobox").selectOption("2");
  await teacher.press("Move");
  await seesNames(teacher, 2, ["Ema", "Finn", "Dev"]);
  await setup.pupils[3].sees(({ workshop }) => workshop.table === 2);

  await teacher.press("Rename: Ben");
  await teacher.page.keyboard.type("Benedict\n");
  await teacher.press("Remove: Cleo");
  await teacher.press("Remove");
  await teacher.press("Add a seat");
  await teacher.page.keyboard.type("Maud\n");
  await seesNames(teacher, 1, ["Ana", "Benedict", "Maud"]);
  await seesCard(teacher, 1, ".flags", "Maud needs a helper");

  // A seat with no device is played from the table's own page.
  const table = await tabOpenedBy(teacher, () => teacher.press("Open the table"));
  await seesCard(teacher, 1, ".flags", "");
  assert.equal(table.page.url(), setup.tables[0].url);

  await setup.host.do("start");
  await teacher.press("Skip turn");
  await seesCard(teacher, 1, ".moving .name", "Benedict");

  await setup.pupils[1].close();
  await seesCard(teacher, 1, ".flags", /Benedict is away$/);
  await teacher.press("Seat link: Benedict");
  await teacher.press("Show the link");
  const link = await teacher.page.getByRole("textbox", { name: "Private link" }).inputValue();
  const spare = await browser.visit(t, link);
  await spare.seesTurn(/^Your turn/);
  await seesCard(teacher, 1, ".moving .status", "to move");
  await teacher.press("Close");

  await teacher.press("Skip turn");
  await table.seesTurn(/Maud/);
  await table.clickTile(5);
  await seesCard(teacher, 1, ".effort", "1 move, 0 hints");
});

test("Skip turn, pressed again before the answer comes, skips one player", async (t) => {
  const { server, workshop, host, pupils } = await openWorkshop(t, { people: 3 });
  const proxy = await ReverseProxy.start(t, server);
  const teacher = await openConsole(t, { server: proxy, workshop });
  await host.do("start");
  await teacher.press("Table 1");
  await teacher.button("Skip turn").waitFor();
  proxy.hold("server");
  for (const _ of [1, 2]) await teacher.press("Skip turn");
  // Commands are carried out in order, so a second skip would come before this.
  await teacher.press("Rename: Ana");
  await teacher.page.keyboard.type("Anya\n");
  const ben = pupils[1];
  await ben.sees(({ players }) => players[0].name === "Anya");
  assert.equal(ben.state.turn.player, ben.state.players[1].id);
  await teacher.page.keyboard.press("Escape");
  proxy.release("server");
  await teacher.hears(/Ana is now Anya/);
  assert.equal((await teacher.announcements()).filter((line) => line === "Turn skipped.").length, 1);
});

test("a move with nowhere to go says so", async (t) => {
  const teacher = await openConsole(t, await openWorkshop(t, { tables: 1, people: 2 }));
  await teacher.press("Table 1");
  await teacher.press("Move: Ana");
  await teacher.seesText(".table-sheet .problem", "This workshop has no other table.");
});

test("with every table full, two players swap", async (t) => {
  const setup = await openWorkshop(t, { tables: 2, people: 8 });
  const teacher = await openConsole(t, setup);
  await teacher.press("Table 1");
  await teacher.press("Move: Dev");
  const finn = await teacher.page.locator("option", { hasText: /Swap with .Finn/ }).getAttribute("value");
  await teacher.page.getByRole("dialog").getByRole("combobox").selectOption(finn);
  await teacher.press("Move");
  await seesNames(teacher, 1, ["Ana", "Ben", "Cleo", "Finn"]);
  await seesNames(teacher, 2, ["Ema", "Gus", "Hiba", "Dev"]);
  await teacher.hears(/Dev is now at table 2, and Finn at table 1\./);
});

test("a latecomer who is left to play alone is flagged", async (t) => {
  const setup = await openWorkshop(t, { people: 4 });
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await Member.player(setup.workshop, "Late");
  await filter(teacher, "Need you");
  await seesTables(teacher, [2]);
  await seesCard(teacher, 2, ".flags", "Playing alone");
});

test("a table that finishes early gets a puzzle that the class won't meet, on what is left of the clock", async (t) => {
  const setup = await openWorkshop(t, { people: 6 });
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await play(setup.pupils.slice(4), [5, 8]);
  await filter(teacher, "Finished");
  await seesTables(teacher, [2]);

  await teacher.press("Table 2");
  await teacher.press("Another puzzle");
  assert.equal(await teacher.page.getByRole("option", { name: /^Longer/ }).count(), 0);
  await teacher.press("Deal and start");
  await seesCard(teacher, 2, ".table-status", "Solved, then an extra");
  await setup.pupils[4].sees(
    ({ phase, round, clock }) => phase === "playing" && round === 2 && clock.limitMs <= 900_000,
  );
  const { start } = setup.pupils[4].state;
  await seesCardBoard(teacher, 2, start);
  assert.notDeepEqual(start, LONGER);
  assert.equal((await setup.host.do("key", { table: 2 })).tiles.length, 8);
  assert.equal(setup.pupils[0].state.round, 1);

  // It still counts as finished, so the last table to finish ends the wait.
  await teacher.press("Close");
  await play(setup.pupils.slice(0, 4), [5, 8]);
  await teacher.seesText("#stage-text", /2 of 2 tables solved it/);
  await teacher.press("Stop and show the key");
  await teacher.dialog("Stop every table?").waitFor();
  await teacher.press("Stop and show the key");
  await setup.pupils[4].sees(({ walk }) => String(walk?.tiles) === "5,8");
  await seesCard(teacher, 2, ".table-status", "Solved, then an extra");
});

test("calls for help, absences and idle tables are easy to find", async (t) => {
  const setup = await openWorkshop(t, { tables: 4, people: 12, puzzle: "longer" });
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await filter(teacher, "Need you");
  await teacher.seesText("#no-tables", "No table needs you just now.");

  await setup.pupils[5].do("help", { wanted: true });
  await setup.pupils[10].close();
  await seesTables(teacher, [2, 3]);
  await seesCard(teacher, 3, ".flags", "Kofi is away");
  assert.match(await teacher.page.title(), /^\(1\) Help wanted/);
  await teacher.hears("Table 2 asks for help.");

  await teacher.press("Table 2");
  await teacher.press("Help given");
  await setup.pupils[5].sees(({ help }) => !help);
  await teacher.press("Close");
  await filter(teacher, "Need you");
  await seesTables(teacher, [3]);

  // The page counts idle time on by itself. An empty table is never idle.
  await teacher.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 120_000;
  });
  await seesTables(teacher, [1, 2, 3]);
  await seesCard(teacher, 1, ".flags", /^Idle [2-9] min$/);
  await play(setup.pupils.slice(0, 4), [5]);
  await seesTables(teacher, [2, 3]);
});

test("a distance that is not proven is shown as a range", async (t) => {
  const setup = await openWorkshop(t, { tables: 1, people: 2, size: 5, puzzle: "uniform" });
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await seesCard(teacher, 1, ".progress", /^\d+–\d+ from the target$/);
});

test("at 100 tables, a move redraws its own card alone and leaves the focus where it is", async (t) => {
  const setup = await openWorkshop(t, { tables: 100, puzzle: "longer" });
  const players = await Promise.all(
    setup.tables.map((table, index) => Member.player(table, `Player ${index + 1}`)),
  );
  const teacher = await openConsole(t, setup);
  await setup.host.do("start");
  await eventually(() => teacher.page.locator(".progress:text-is('8 from the target')").count(), 100);

  await cardOf(teacher, 57).getByRole("button").focus();
  await teacher.page.evaluate(() => {
    window.touched = new Set();
    // Those that have just scrolled into sight may still be measuring their boards' spaces.
    const note = ({ target }) =>
      target.matches(".board-space") ||
      window.touched.add(target.closest(".table-view").querySelector("h2").textContent);
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(
      document.querySelector("#tables"),
      everything,
    );
  });
  await players[56].do("slide", { tile: 5 });
  await seesCard(teacher, 57, ".progress", "7 from the target");
  assert.deepEqual(await teacher.page.evaluate(() => [...window.touched]), ["Table 57"]);

  await Promise.all(players.slice(2, 50).map((player) => play([player], [5, 6, 3, 2, 1, 4, 7, 8])));
  await teacher.seesText("#stage-text", /48 of 100 tables solved it/);
  assert.equal(await focusedText(teacher), "Table 57");
  await teacher.press("Pause all tables");
  await teacher.seesText("#report", /^Paused\. Not at tables 3–50: /);
});

test("a host at a table's own page is not offered the class's next layout either", async (t) => {
  const { workshop, tables, pupils, host } = await openWorkshop(t, { people: 2 });
  await host.do("start");
  await play(pupils, [5, 8]);
  const teacher = await browser.visit(t, `${tables[0].url}#host=${workshop.hostToken}`);
  await teacher.press("Next puzzle");
  await teacher.press("Deal the puzzle");
  await pupils[0].sees(({ round }) => round === 2);
  const { start, tiles } = await host.do("key", { table: 1 });
  assert.equal(tiles.length, 8);
  assert.notDeepEqual(start, LONGER);
});
