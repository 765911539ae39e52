import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { browser, faultsOf, goOffline } from "./fixtures.mjs";
import { cardOf, openConsole, openWorkshop, play, seesNames, tabOpenedBy } from "./workshop-fixtures.mjs";

const ledBackTo = (tab, table) =>
  tab.seesText("#message", `You already have a seat at Table ${table}. To change tables, leave it first.`);

test("another table's code leads back to a pupil's seat, until they leave it", async (t) => {
  const game = await openWorkshop(t);
  const [first, second, third] = game.tables;
  const teacher = await openConsole(t, game);
  const early = await browser.visit(t, third.url);
  await early.page.locator("#name").waitFor();
  const context = early.page.context();
  await (await Tab.open(context, first.url)).joinAs("Ana");
  await early.joinAs("Twin");
  await ledBackTo(early, 1);

  const ana = await Tab.open(context, second.url);
  await ledBackTo(ana, 1);
  assert.equal(ana.page.url(), first.url);
  await ana.press("Leave seat");
  await seesNames(teacher, 1, []);
  await ana.page.goto(second.url);
  await ana.joinAs("Ana");
  await seesNames(teacher, 2, ["Ana"]);

  // She is still known at the first table, as a watcher.
  await ana.page.goto(first.url);
  await ledBackTo(ana, 2);
  await seesNames(teacher, 3, []);
});

test("a pupil who was removed while away may join another table", async (t) => {
  const { tables } = await openWorkshop(t);
  const ana = await browser.join(t, tables[0].url, "Ana", PHONE);
  await ana.page.goto("about:blank");
  const host = await Member.host(tables[0]);
  await host.do("remove", { player: host.state.players[0].id });
  await ana.page.goto(tables[1].url);
  await ana.joinAs("Ana");
  await ana.seesText("#table-number", "Table 2");
});

test("the host renames a pupil who has left, in the result and the CSV", async (t) => {
  const game = await openWorkshop(t, { people: 2 });
  const { server, workshop, host, pupils } = game;
  await host.do("start");
  await play(pupils, [5, 8]);
  await pupils[0].do("rename", { name: "PooHead" });
  await pupils[0].do("leave");
  const teacher = await openConsole(t, game);
  await cardOf(teacher, 1).locator(".opener").click();
  const table = await tabOpenedBy(teacher, () => teacher.press("Open the table"));
  await table.seesText("#shares", /PooHead/);
  await table.press("Rename someone who left");
  assert.deepEqual(await faultsOf(table), []);
  await table.settled();
  await table.page.getByRole("button", { name: "PooHead" }).click();
  await table.page.getByRole("textbox", { name: "Name", exact: true }).fill("Max");
  await table.press("Save");
  await table.seesText("#shares", /Max/);
  const headers = { authorization: `Bearer ${workshop.hostToken}` };
  const csv = await (await server.fetch(`/api/workshops/${workshop.code}/results.csv`, { headers })).text();
  assert.match(csv, /Max/);
  assert.doesNotMatch(csv, /PooHead/);
});

test("nothing goes on saying that it is not connected once it is, nor starts to", async (t) => {
  const { server, workshop, tables } = await openWorkshop(t, { people: 2 });
  const proxy = await ReverseProxy.start(t, server);
  const teacher = await openConsole(t, { server: proxy, workshop });
  const table = await Tab.open(
    teacher.page.context(),
    `${proxy.url}/r/${tables[0].code}#host=${workshop.hostToken}`,
  );
  await table.atTable();
  const complaints = ({ page }) =>
    page
      .getByText(/^Not connected/)
      .and(page.locator(":not(#announcer *)"))
      .count();

  proxy.hold("page");
  await teacher.press("Add a table");
  proxy.cut();
  await teacher.seesText("#report", "That did not reach the server. Try again.");

  const goOnline = await goOffline(teacher, proxy);
  for (const button of ["Start all tables", "Table 1", "Rename: Ana", "Save"]) await teacher.press(button);
  for (const button of ["Add a player", "Add"]) {
    await table.press(button);
    await table.page.getByRole("dialog").getByRole("textbox").fill("Cleo");
  }
  await eventually(() => Promise.all([teacher, table].map(complaints)), [2, 1]);
  await goOnline();
  await eventually(() => Promise.all([teacher, table].map(complaints)), [0, 0]);
});
