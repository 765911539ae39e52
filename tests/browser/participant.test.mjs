import assert from "node:assert/strict";
import test from "node:test";
import { PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, faultsOf, overflowOf } from "./fixtures.mjs";

async function openWorkshop(t) {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ rules: "tabletop", tables: 3 });
  return { server, workshop, tables: workshop.tables, host: await Member.host(workshop) };
}

test("a pupil is seated by the invitation, is moved, keeps the seat, and asks for help", async (t) => {
  const { workshop, tables, host } = await openWorkshop(t);
  const ana = await browser.visit(t, workshop.url, PHONE);
  await ana.seesText("#invitation-text", /^This workshop has 3 tables/);
  await ana.joinAs("Ana");
  await ana.seesText("#gathering-title", "Table 1");
  const [first, , third] = await Promise.all(tables.map((table) => Member.spectator(table)));

  await host.do("moveSeat", { table: 1, player: first.state.players[0].id, to: 3 });
  await ana.seesText("#message", "You have been moved to Table 3.");
  assert.equal(ana.page.url(), tables[2].url);
  for (const address of [tables[2].url, tables[0].url, workshop.url]) {
    await ana.page.goto(address);
    await ana.seesText("#table-number", "Table 3");
  }
  assert.deepEqual([first.state.players.length, third.state.players.length], [0, 1]);

  await host.do("start");
  await ana.press("Ask for help");
  await third.sees(({ help }) => help);
  assert.deepEqual([await faultsOf(ana), await overflowOf(ana)], [[], [0, 0]]);
  await ana.press("Cancel help");
  await third.sees(({ help }) => !help);
  await ana.press("Slide 5 up");
  await ana.press("Slide 8 left");
  await ana.seesText("#result-next", /the host will say what’s next/);
  await host.do("reveal");
  await ana.seesStep("The start. Next: 5 up.");
});

test("a table's own code leads to it, and its host answers a call and goes back", async (t) => {
  const { server, workshop, tables } = await openWorkshop(t);
  const ben = await browser.visit(t, tables[1].url, PHONE);
  await ben.seesText("#invitation-title", "Join Table 2");
  await ben.joinAs("Ben");
  await ben.press("Ask for help");

  const hana = await browser.visit(t, `${tables[1].url}#host=${workshop.hostToken}`, PHONE);
  await hana.button("Help given").waitFor();
  assert.deepEqual([await faultsOf(hana), await overflowOf(hana)], [[], [0, 0]]);
  await hana.press("Help given");
  await ben.button("Ask for help").waitFor();
  const host = await Member.host(workshop);
  await host.do("start");
  for (const name of ["React", "Help"]) await ben.press(name);
  await hana.button("Help given").waitFor();

  const { code } = await host.do("watchLink");
  await ben.page.goto(`${server.url}/w/${code}`, { waitUntil: "commit" });
  await ben.page.waitForURL(`${server.url}/p/${code}`);
  await hana.page.getByRole("link", { name: "Back to the workshop" }).click();
  await hana.page.waitForURL(`${server.url}/w/${workshop.code}`);
  await hana.page.goto(workshop.url, { waitUntil: "commit" });
  await hana.page.waitForURL(`${server.url}/w/${workshop.code}`);
});

test("a workshop's code takes a watcher to the projector view, and its host link to the overview", async (t) => {
  const { server, workshop } = await openWorkshop(t);
  const guest = await browser.visit(t, workshop.url);
  await guest.button("Watch instead").click();
  await guest.page.waitForURL(`${server.url}/p/${workshop.code}`);
  await guest.page.goto(`${workshop.url}#host=${workshop.hostToken}`, { waitUntil: "commit" });
  await guest.page.waitForURL(`${server.url}/w/${workshop.code}`);
});
