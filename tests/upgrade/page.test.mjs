import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { browser, LONGER } from "../browser/fixtures.mjs";
import { seesCardBoard, seesNames } from "../browser/workshop-fixtures.mjs";
import { Member } from "../support/member.mjs";
import { OLD, OldTab, startOld, upgrade } from "./release.mjs";
import { finish, rejoin } from "./rooms.mjs";

const AFTER_5 = [2, 3, 6, 1, 5, 0, 4, 7, 8];
const AFTER_5_6 = [2, 3, 0, 1, 5, 6, 4, 7, 8];

const photograph = ({ page }, name) => page.screenshot({ path: join(OLD, `screens/${name}.png`) });

const scriptsOf = ({ page }) => page.evaluate(() => [...document.scripts].map(({ src }) => src));

/** A plain reload must bring the new page, whatever the browser has cached. */
async function reload(tab) {
  const before = await scriptsOf(tab);
  await tab.page.reload();
  assert.notDeepEqual(await scriptsOf(tab), before);
}

test("a player's old page carries on, and a reload keeps the seat", async (t) => {
  const server = await startOld(t);
  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer" });
  const tab = await browser.visit(t, room.url);
  const old = new OldTab(tab.page);
  await old.joinAs("Ana");
  room.members = [await Member.host(room, "Ben")];
  await room.members[0].do("start");
  await old.seesTurn(/^Your turn/);
  await old.clickTile(5);
  await old.seesLog(["Ana 5 left"]);

  await upgrade(server);
  await old.hears(/Connected again/);
  const [ben] = await rejoin(server, room);
  await ben.do("suggest", { tiles: [6, 3, 2] });
  await ben.do("point", { tile: 6 });
  await ben.do("react", { reaction: "help" });
  await ben.do("adjust", { title: "4B" });
  await old.hears(/Ben suggest\w+ 6/);
  await old.clickTile(6);
  await old.seesLog(["Ana 5 left", "Ana 6 down"]);
  await photograph(tab, "player-old");

  await reload(tab);
  await tab.seesTurn("Your turn, 1 move left");
  await tab.seesBoard(AFTER_5_6);
  await tab.clickTile(3);
  await tab.seesLog(["Ana 5 left", "Ana 6 down", "Ana 3 right"]);
  await ben.sees(({ moves, players }) => moves === 3 && players.length === 2);
  await photograph(tab, "player-new");
});

test("a workshop's old console and projector carry on, and a reload keeps the host", async (t) => {
  const server = await startOld(t);
  const workshop = await server.createWorkshop({ rules: "tabletop", puzzle: "longer", tables: 2 });
  workshop.members = [await Member.host(workshop), await Member.player(workshop, "Di")];
  const teacher = await browser.visit(t, `${server.url}/w/${workshop.code}#host=${workshop.hostToken}`);
  const wall = await browser.visit(t, `${server.url}/p/${workshop.code}`);
  const old = new OldTab(teacher.page);
  await old.press("Start all tables");
  await seesCardBoard(teacher, 1, LONGER);
  await seesNames(wall, 1, ["Di"]);

  await upgrade(server);
  const [host, di] = await rejoin(server, workshop);
  await di.do("slide", { tile: 5 });
  await seesCardBoard(teacher, 1, AFTER_5);
  await old.press("Pause all tables");
  await di.sees(({ phase }) => phase === "paused");
  await wall.page.getByText("Paused").first().waitFor();
  await host.do("addTables", { count: 1 });
  await host.do("moveSeat", { table: 1, player: di.you, to: 3 });
  for (const tab of [teacher, wall]) await seesNames(tab, 3, ["Di"]);
  await photograph(teacher, "console-old");
  await photograph(wall, "projector-old");

  for (const tab of [teacher, wall]) {
    await reload(tab);
    await seesNames(tab, 3, ["Di"]);
  }
  await teacher.press("Resume all tables");
  await finish([di]);
});
