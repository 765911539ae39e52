import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { eventually, LAPTOP, PHONE, TABLET } from "../support/browser.mjs";
import { CLIENT_BINARY, Server } from "../support/server.mjs";
import { browser, EASY, faultsOf, overflowOf, roomOf, stopClock } from "./fixtures.mjs";

await import("../page/globals.mjs");
const { LESSONS } = await import("../../client/web/learn/lessons.js");

const targetOf = (squares) => Array.from({ length: squares }, (_, square) => (square + 1) % squares);

async function openLessons(t, device) {
  const server = await Server.start(t);
  const tab = await browser.visit(t, `${server.url}/learn`, device);
  return { server, tab, lessons: LESSONS };
}

/** One of the page's boards. */
function exercise(tab, id) {
  const figure = tab.page.locator(`#${id}`);
  const tile = (number) => figure.locator(`[data-tile="${number}"]`);
  return {
    tile,
    board: () => tab.board(`#${id}`),
    says: (expected) => tab.seesText(`#${id} .status`, expected),
    press: (name) => figure.getByRole("button", { name, exact: true }).click(),
    focus: () => figure.getByRole("group").focus(),
    async tap(...tiles) {
      await tab.drawn();
      // Forced, so that a tile which cannot move is tapped too.
      for (const number of tiles) await tile(number).tap({ force: true });
    },
  };
}

const lastSaid = async (tab) => (await tab.announcements()).at(-1);

/** The distance of every reachable 3×3 board, by a search that shares nothing with the product. */
function allDistances() {
  const distances = new Map([["123456780", 0]]);
  for (const [board, distance] of distances) {
    const gap = board.indexOf("0");
    for (const square of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
      const tile = board[square];
      const next = tile && board.replace(tile, "_").replace("0", tile).replace("_", "0");
      if (next && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test("the boards, routes and numbers that the page states are right", async (t) => {
  const { server, tab, lessons } = await openLessons(t);
  for (const [id, { start }] of Object.entries(lessons))
    assert.deepEqual(await tab.board(`#${id}`), start, id);

  const distances = allDistances();
  const distanceOf = (id) => distances.get(lessons[id].start.join(""));
  assert.equal(distances.size, 181_440);
  assert.match(await tab.text("#impossible"), /181,440 of 362,880/);
  assert.equal(distanceOf("swapped"), undefined);
  assert.deepEqual(
    new Set([...distances].filter(([, distance]) => distance >= 31).map(([board]) => board)),
    new Set(["farthest-one", "farthest-other"].map((id) => lessons[id].start.join(""))),
  );
  const lengths = {
    "two-moves": 2,
    "small-loop": 4,
    "wide-loop": 6,
    "farthest-one": 31,
    "farthest-other": 31,
  };
  for (const [id, length] of Object.entries(lengths)) {
    assert.deepEqual([distanceOf(id), lessons[id].route.length], [length, length], id);
  }

  async function check(id, moves = lessons[id].route) {
    const body = JSON.stringify({ board: lessons[id].start, moves });
    const headers = { "content-type": "application/json" };
    return (await server.fetch("/api/check", { method: "POST", headers, body })).json();
  }
  for (const id of [...Object.keys(lengths), "farthest-large"])
    assert.equal((await check(id)).solved, true, id);
  assert.equal((await check("two-lines", [1, 2, 3, 4, 8, 12])).solved, true);
  const { route } = lessons["last-pair"];
  const ready = (await check("last-pair", route.slice(0, -2))).board;
  assert.deepEqual([ready.slice(0, 4), ready[6], route.slice(-2)], [[1, 2, 4, 0], 3, [4, 3]]);

  const large = lessons["farthest-large"];
  assert.equal(large.route.length, 80);
  const proof = execFileSync(CLIENT_BINARY, ["solve", "--thorough", large.start.join(" ")], {
    encoding: "utf8",
  });
  assert.match(proof, /\b80 moves, proven shortest/);
});

test("Show me reaches every goal, and Reset goes back", async (t) => {
  const { tab, lessons } = await openLessons(t);
  await stopClock(tab);
  for (const id of Object.keys(lessons)) await exercise(tab, id).press("Show me");
  await tab.page.clock.runFor(60_000);
  for (const [id, { start }] of Object.entries(lessons)) {
    const lesson = exercise(tab, id);
    assert.equal(await tab.page.locator(`#${id}.reached`).count(), 1, id);
    const squares = { "last-pair": 4, swapped: 0 }[id] ?? start.length;
    assert.deepEqual((await lesson.board()).slice(0, squares), targetOf(start.length).slice(0, squares), id);
    if (id === "farthest-large") await lesson.says("Solved in 80 moves. Nobody can do better.");
    await lesson.press("Reset");
    assert.deepEqual(await lesson.board(), start, id);
  }
  assert.equal(await tab.page.locator(".reached").count(), 0);
});

test("Show me pauses, goes on, gives way to a touch, and starts again from off its route", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const loop = exercise(tab, "small-loop");
  await stopClock(tab);
  await loop.press("Show me");
  assert.equal(await tab.text("#small-loop .next"), "6");
  await tab.page.clock.runFor(1_000);
  await eventually(() => lastSaid(tab), "6 right.");
  await loop.press("Pause");
  await tab.page.clock.runFor(10_000);
  await loop.says("1 move");
  await loop.press("Show me");
  assert.equal(await tab.text("#small-loop .next"), "8");
  await loop.tap(6);
  await tab.page.clock.runFor(10_000);
  await loop.says("2 moves");
  await loop.press("Show me");
  await loop.says("0 moves");
});

test("by touch: taps, a flick, line slides, and the reason when a tile stays put", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const first = exercise(tab, "two-moves");
  await first.tap(1);
  await first.says("1 is not in line with the gap.");
  async function flick(number, right, down) {
    await first.tile(number).hover();
    const { x, y, width, height } = await tab.boxOf(first.tile(number));
    await tab.page.mouse.down();
    await tab.page.mouse.move(x + width / 2 + right, y + height / 2 + down);
    await tab.page.mouse.up();
  }
  await flick(5, 30, 0);
  await first.says("5 can only go up.");
  await flick(5, 0, -30);
  await first.tap(8);
  await first.says("Solved! That is the whole game.");

  const lines = exercise(tab, "two-lines");
  await lines.tap(3);
  await eventually(() => lastSaid(tab), "You slid 3 left, 3 tiles.");
  await lines.tap(12);
  await lines.says("Neat: six moves in two slides.");

  const loop = exercise(tab, "small-loop");
  await loop.tap(7);
  await loop.says("7 is finished: leave it be.");
});

test("a finger drawn up a board scrolls the page, and pushes no tile", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const first = exercise(tab, "two-moves");
  await first.tile(5).hover();
  const { x, y } = await tab.boxOf(first.tile(5));
  const before = await tab.page.evaluate("scrollY");
  const device = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 30, y: y + 30 });
  for (const way of [20, 50, 90]) await touch("touchMove", { x: x + 30, y: y + 30 - way });
  await touch("touchEnd");
  await tab.page.waitForFunction((from) => scrollY > from, before);
  await first.says("0 moves");
});

test("the pair trick names each step as it comes, and the trap", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const pair = exercise(tab, "last-pair");
  await pair.says("First put 4 where 3 belongs.");
  for (const [tiles, words] of [
    [[8, 4], "Now bring 3 just below 4."],
    [[7, 8, 3], /^Take the gap to the top right corner/],
    [[11, 8, 7], "Slide 4 right, then 3 up."],
    [[4], "Last of all, slide 3 up."],
    [[3], /^Both in at once/],
  ]) {
    await pair.tap(...tiles);
    await pair.says(words);
  }
  await pair.press("Reset");
  await pair.tap(3, 11, 7, 3, 8, 4, 3);
  await pair.says(/^3 is trapped/);
});

test("arrows move only the focused board, and the count of pairs is heard to stay odd", async (t) => {
  const { tab } = await openLessons(t);
  const { keyboard } = tab.page;
  const [first, swapped] = [exercise(tab, "two-moves"), exercise(tab, "swapped")];
  await eventually(async () => {
    await keyboard.press("ArrowDown");
    return tab.page.evaluate(() => scrollY > 0);
  }, true);

  await swapped.focus();
  await keyboard.press("ArrowUp");
  await eventually(() => lastSaid(tab), "No tile can go up.");
  await keyboard.press("ArrowDown");
  await eventually(() => lastSaid(tab), "You slid 6 down. 3 pairs out of order: odd.");
  assert.deepEqual(await tab.page.locator("#swapped dd").allTextContents(), ["1 2 3 4 5 8 7 6", "1, 3"]);
  for (const way of ["Down", "Right", "Up", "Right", "Up", "Left"]) {
    await keyboard.press(`Arrow${way}`);
    const tiles = (await swapped.board()).filter(Boolean);
    let count = 0;
    for (let a = 0; a < 8; a++) for (let b = a + 1; b < 8; b++) count += tiles[a] > tiles[b];
    await swapped.says(`${count} pairs out of order: odd.`);
  }
  await keyboard.press("ArrowLeft");
  await eventually(() => lastSaid(tab), /still odd\. It’s not you/);
  assert.deepEqual(await first.board(), EASY);

  await first.tile(5).press("Enter");
  await keyboard.press("ArrowLeft");
  await eventually(() => lastSaid(tab), "You slid 8 left. Solved! That is the whole game.");
});

test("each drill starts solo play on the board that it promises", async (t) => {
  const { server, tab } = await openLessons(t);
  for (const size of [4, 5]) {
    const finished = {
      pair: (square) => square < size - 2,
      ending: (square) => Math.min(square % size, Math.floor(square / size)) < size - 3,
    };
    for (const [drill, isFinished] of Object.entries(finished)) {
      await tab.page.goto(`${server.url}/learn#drills`);
      await tab.press(`${size}×${size} ${drill}`);
      await tab.atTable();
      await eventually(async () => (await tab.board()).length, size * size);
      const board = await tab.board();
      const isHome = (square) => board[square] === square + 1;
      assert.ok([...board.keys()].filter(isFinished).every(isHome), `${drill}: ${board}`);
      assert.notDeepEqual(board, targetOf(size * size));
      if (drill === "pair") assert.ok(!isHome(size - 2) && !isHome(size - 1), String(board));
      const { settings, players } = await (
        await server.fetch(`/api/rooms/${roomOf(tab, server).code}`)
      ).json();
      assert.deepEqual([settings.startOn, players], ["firstMove", ["Player"]]);
    }
  }
});

test("with the server gone the boards still move, and a drill says why it cannot start", async (t) => {
  const { server, tab } = await openLessons(t, PHONE);
  await server.stop();
  await exercise(tab, "two-moves").tap(5, 8);
  await exercise(tab, "two-moves").says(/^Solved!/);
  await tab.press("4×4 pair");
  await tab.seesText("#drill-problem", /cannot be reached/);
  await eventually(() => lastSaid(tab), /cannot be reached/);
});

for (const [name, device] of Object.entries({
  "a phone": PHONE,
  "a dark tablet": { ...TABLET, colorScheme: "dark" },
  "a laptop in forced colours": { ...LAPTOP, forcedColors: "active" },
  "a narrow window at 200% zoom": { viewport: { width: 320, height: 400 }, deviceScaleFactor: 2 },
})) {
  test(`on ${name} the page fits, and axe finds nothing`, async (t) => {
    const { tab } = await openLessons(t, device);
    for (const tile of [5, 8]) await exercise(tab, "two-moves").tile(tile).click();
    assert.deepEqual(await faultsOf(tab), []);
    assert.equal((await overflowOf(tab))[0], 0);
  });
}

test("a phone's first screen holds a whole board", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const { y, height } = await tab.boxOf("#two-moves .board");
  assert.ok(y + height <= PHONE.viewport.height, `it ends at ${y + height} px`);
});

test("the list of lessons is folded on a phone, and open once there is room", async (t) => {
  const { tab } = await openLessons(t, PHONE);
  const link = tab.page.getByRole("navigation", { name: "Lessons" }).getByRole("link", { name: "Drills" });
  const fold = tab.page.getByText("All lessons");
  assert.equal(await link.isVisible(), false);
  await fold.tap();
  await link.waitFor();
  await fold.tap();
  await link.waitFor({ state: "hidden" });
  await tab.page.setViewportSize(LAPTOP.viewport);
  await link.waitFor();
  assert.equal(await fold.isVisible(), false);
});
