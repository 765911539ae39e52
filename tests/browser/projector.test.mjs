import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE, Tab } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { browser, cutShort, EASY, faultsOf, LONGER, openRoom, overflowOf } from "./fixtures.mjs";
import {
  everythingOn,
  openConsole,
  openWorkshop,
  play,
  seesCard,
  seesCardBoard,
  seesNames,
  seesTables,
} from "./workshop-fixtures.mjs";

const OLD_PROJECTOR = { viewport: { width: 1024, height: 768 } };
const FULL_HD = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };

const project = (t, server, { code }, device) => browser.visit(t, `${server.url}/p/${code}`, device);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The height of an element's text, or of the element itself, as a share of the screen's. */
const shareOf = ({ page }, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => Number.parseFloat(getComputedStyle(element)[name]) / innerHeight, property);

test("a room's projector follows the turn, the result and the walk-through, and takes no seat", async (t) => {
  const { server, room, host } = await openRoom(t, { rules: "tabletop", turnLength: 1 });
  const wall = await project(t, server, room);
  await wall.seesText("#code", room.code);
  await wall.seesText("#address", server.url.replace("http://", ""));
  const players = [await Member.player(room, "Ana"), await Member.player(room, "<img src=x>")];
  await eventually(() => wall.page.locator("#players .name").allTextContents(), ["Ana", "<img src=x>"]);
  assert.deepEqual(await wall.board(), []);

  await host.do("start");
  await wall.seesBoard(EASY);
  await wall.seesText("#headline", "Ana’s turn");
  await play(players, [5]);
  await wall.seesText("#headline", "<img src=x>’s turn");
  await host.do("pause");
  await wall.seesText("#headline", "Paused");
  await host.do("resume");
  await play(players, [8]);
  await wall.seesText("#headline", "Solved!");
  await wall.seesText("#caption", "That is the shortest possible.");

  await host.do("reveal");
  await wall.seesBoard(EASY);
  await host.do("walk", { step: 1 });
  await wall.seesText("#detail", /^Step 1 of 2: 5 up/);
  assert.equal(host.state.players.length, 2);

  await wall.press("Full screen");
  await eventually(() => wall.page.evaluate(() => document.fullscreenElement?.tagName), "HTML");
});

test("a locked workshop is projected from the host's browser, with only what is public", async (t) => {
  const setup = await openWorkshop(t, { people: 6, puzzle: "longer" });
  const { server, workshop, host, pupils } = setup;
  const teacher = await openConsole(t, setup);
  const sent = [];
  const wall = await Tab.open(teacher.page.context(), "about:blank");
  wall.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await wall.page.goto(`${server.url}/p/${workshop.code}`);
  await seesTables(wall, [1, 2]);
  assert.ok(!sent.join().includes(workshop.hostToken));

  await host.do("lock", { locked: true });
  await host.do("start");
  await play(pupils.slice(0, 4), [5]);
  await pupils[0].do("help", { wanted: true });
  await wall.page.reload();
  await seesNames(wall, 2, ["Ema", "Finn"]);
  await wall.seesBoard(LONGER);
  await wall.seesText("#joining-note", /^Locked/);
  const secrets = [
    workshop.hostToken,
    ...setup.tables.map(({ code }) => code),
    "from the target",
    "for help",
  ];
  const seen = await everythingOn(wall);
  for (const secret of secrets) assert.ok(!seen.includes(secret), secret);
  assert.equal(await wall.page.locator("#tables :is(.tile, .moving)").count(), 0);

  await teacher.page.getByLabel("Show the boards").check();
  await seesCardBoard(wall, 1, [2, 3, 6, 1, 5, 0, 4, 7, 8]);
  await seesCard(wall, 1, ".progress", "7 from the target");
  await teacher.page.getByLabel("Show the boards").uncheck();
  await eventually(() => wall.page.locator("#tables :is(.tile, .progress):visible").count(), 0);

  const stranger = await project(t, server, workshop);
  await stranger.seesText("#waiting-title", `Room ${workshop.code} is locked`);
  await host.do("lock", { locked: false });
  await seesTables(stranger, [1, 2]);

  await stranger.page.goto(`${server.url}/p/BBBBBB`);
  await stranger.seesText("#waiting-title", "No such room");
});

test("a projector that was let in comes back after a lock, with no host token and by the watch code too", async (t) => {
  const { server, workshop, host } = await openWorkshop(t, { people: 6 });
  const walls = [await project(t, server, workshop), await project(t, server, await host.do("watchLink"))];
  for (const wall of walls) await seesTables(wall, [1, 2]);
  await host.do("lock", { locked: true });
  for (const wall of walls) {
    await wall.page.reload();
    await seesNames(wall, 2, ["Ema", "Finn"]);
    const address = wall.page.url();
    await wall.page.goto("about:blank");
    await wall.page.goto(address);
    await wall.seesText("#joining-note", /^Locked/);
  }
});

test("more tables than can be read at once take turns", async (t) => {
  const { server, workshop, tables } = await openWorkshop(t, { tables: 20 });
  await Promise.all(tables.map((table) => Member.player(table, "Ana")));
  const wall = await project(t, server, workshop);
  await seesTables(wall, range(11, 20));

  // Under the pointer, the page turns only when asked.
  await wall.page.locator("#more-tables").hover();
  const onFirst = (await wall.text("#more-tables")) === "More tables (1/2)";
  await wall.page.locator("#more-tables").click();
  await seesTables(wall, onFirst ? range(11, 20) : range(1, 10));
});

for (const device of [OLD_PROJECTOR, FULL_HD, PHONE]) {
  const { width, height } = device.viewport;
  test(`a class fits ${width}×${height} and passes axe`, async (t) => {
    const { server, workshop, host, pupils } = await openWorkshop(t, { tables: 8, people: 32 });
    await pupils[1].do("rename", { name: "W".repeat(40) });
    const wall = await project(t, server, workshop, device);
    const least = { "#clock": 0.09, "#code": 0.05, "#address": 0.03, "#headline": 0.05 };
    const check = async (selector) => {
      await wall.page.locator(selector).first().waitFor();
      assert.deepEqual(await faultsOf(wall), [], selector);
      assert.deepEqual(await overflowOf(wall), [0, 0], selector);
      if (device === PHONE) return;
      for (const [text, share] of Object.entries(least)) {
        assert.ok((await shareOf(wall, text, "fontSize")) >= share, text);
      }
      assert.ok((await shareOf(wall, "#qr", "height")) >= 0.33);
    };
    await check("#qr[src]");
    await host.do("start");
    await play(pupils.slice(0, 4), [5, 8]);
    await check("[data-status=solved]");
    await host.do("showTables", { shown: true });
    await check("#tables .board");
    await host.do("stop");
    await host.do("reveal");
    await check("#board .next");
    if (device !== PHONE) assert.ok((await shareOf(wall, "#board", "height")) >= 0.66);
  });
}

test("at 1280×720 the invitation keeps clear of its neighbours, and an extra puzzle is labelled", async (t) => {
  const { server, workshop, host, pupils } = await openWorkshop(t, { tables: 9, people: 32 });
  await pupils[31].do("rename", { name: "Maximilian" });
  const wall = await project(t, server, workshop, { viewport: { width: 1280, height: 720 } });
  await wall.seesText("#joining-note", /^Only this computer/);
  await seesTables(wall, range(1, 8));
  const [label, qr, note, button] = await Promise.all(
    ["#clock-label", "#qr", "#joining-note", "#full-screen"].map((part) => wall.boxOf(part)),
  );
  assert.ok(label.y + label.height <= qr.y && note.y + note.height <= button.y + 1);
  assert.equal(Math.round(qr.width), Math.round(qr.height));
  assert.deepEqual(await cutShort(wall, "#tables .name"), []);

  await host.do("start");
  await play(pupils.slice(0, 4), [5, 8]);
  for (const type of ["newPuzzle", "start"]) await host.do(type, { table: 1 });
  await host.do("showTables", { shown: true });
  await seesCard(wall, 1, ".table-status", "Solved, then an extra");
  assert.deepEqual(await cutShort(wall, "#tables :is(.name, [data-extra] .table-status)"), []);
});
