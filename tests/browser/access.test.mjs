import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { browser, faultsOf, focusedId, LONGER, overflowOf, startGame } from "./fixtures.mjs";
import { openWorkshop } from "./workshop-fixtures.mjs";

const AWKWARD_NAMES = ["<img src=x>", "\u202eمرحبا بالعالم", `👩‍👩‍👧${"W".repeat(30)}`];

/** Controls and lines of text that run off the side of the window, or out of their own box. */
const lostOn = ({ page }) =>
  page.locator(".button, .code, #typed-tile:focus-within label, #coach-line").evaluateAll((all) =>
    all
      .filter((each) => {
        const { left, right, height } = each.getBoundingClientRect();
        const tooTall = !each.matches(".button, .code") && height > each.parentElement.clientHeight;
        const tooWide = each.scrollWidth > each.clientWidth + 1;
        return each.checkVisibility() && (left < 0 || right > innerWidth || tooWide || tooTall);
      })
      .map((each) => each.outerHTML),
  );

const styleOf = ({ page }, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property);

test("in forced colours, at 200% zoom and at 320 px, nothing is lost and axe finds nothing", async (t) => {
  const { server, workshop } = await openWorkshop(t, { people: 2 });
  const hana = await browser.visit(t, server.url, { forcedColors: "active" });
  const check = async (screen) => {
    await hana.page.locator(screen).first().waitFor();
    // The second is a 1280×720 window at 200%.
    for (const size of [
      { width: 320, height: 568 },
      { width: 640, height: 360 },
    ]) {
      await hana.page.setViewportSize(size);
      // Boards follow a new size a frame later.
      await eventually(
        async () => [screen, (await overflowOf(hana))[0], await lostOn(hana)],
        [screen, 0, []],
      );
    }
    assert.deepEqual(await faultsOf(hana), [], screen);
  };
  const differ = async (one, other, property) =>
    assert.notEqual(await styleOf(hana, one, property), await styleOf(hana, other, property), one);

  await check("#home");
  await hana.press("Play alone");
  await check("#board .tile");
  await hana.choose("Change puzzle");
  await differ(".level-choice input:checked", ".level-choice input:not(:checked)", "borderWidth");

  const room = await server.createRoom({ puzzle: { board: "1 2 4 3/5 6 7 8/9 10 11 12/13 15 14 0" } });
  await hana.page.goto(`${room.url}#host=${room.hostToken}`);
  await hana.atTable();
  const players = [await Member.player(room, "Ana"), await Member.player(room, "Ben")];
  await hana.page.keyboard.press("?");
  await check("#typed-tile:focus-within");
  await hana.press("Start");
  await hana.seesTurn(/^Ana/);
  await players[0].do("coach", { show: "play" });
  await check("#board .next");
  await differ("#board .next .face", "#board .tile:not(.next) .face", "borderColor");
  await differ("#turn-pips .spent", "#turn-pips i:not(.spent)", "backgroundColor");
  await differ("#seat-strip .moving", "#seat-strip li:not(.moving)", "outlineStyle");
  await (await Member.host(room)).do("stop");
  await check("#result");
  await hana.press("Look back");
  await check(".walk-buttons");

  for (const [path, screen] of [
    [`review/${room.code}`, "#analysis"],
    ["learn", ".exercise .tile"],
    [`w/${workshop.code}#host=${workshop.hostToken}`, ".table-view"],
  ]) {
    await hana.page.goto(`${server.url}/${path}`);
    await check(screen);
  }
});

test("an answer in the walk-through lasts only until the next step", async (t) => {
  const { ana, host } = await startGame(t);
  await host.do("stop");
  await host.do("reveal");
  await ana.seesStep(/^The start/);
  await ana.page.keyboard.type("?row 2\n");
  await ana.seesText("#message", "Row 2: 1, gap, 5.");
  await host.do("walk", { step: 1 });
  await ana.seesStep(/^Step 1/);
  assert.equal(await ana.text("#message"), "");
});

test("an answer too long for its two lines is shown whole, and the board stays put", async (t) => {
  const { ana } = await startGame(t, { settings: { size: 5, puzzle: "shuffle" }, device: PHONE });
  const before = await ana.boxOf("#board");
  await ana.page.keyboard.type("?board\n");
  await ana.seesText("#message", /Row 5/);
  assert.ok(
    await ana.page.locator("#message").evaluate((line) => line.scrollHeight <= line.clientHeight + 2),
  );
  assert.deepEqual(await ana.boxOf("#board"), before);
  await ana.press("Pass");
  await ana.page.locator("#figures").waitFor();
});

test("awkward names stay text, and neither they nor messages shift the board", async (t) => {
  const settings = { rules: "classic", size: 5, puzzle: "shuffle" };
  const { ana, host, players } = await startGame(t, { settings, others: AWKWARD_NAMES, device: PHONE });
  const boardBox = () => ana.boxOf("#board");
  const before = await boardBox();
  await ana.page.keyboard.type("99\n");
  assert.deepEqual(await boardBox(), before);

  for (const player of players) {
    await host.do("skip");
    const gap = host.state.board.indexOf(0);
    await player.do("slide", { direction: gap < 5 ? "up" : "down" });
    await ana.seesTurn(`${player.state.names[player.you]}’s turn, 2 moves left`);
    assert.deepEqual(await boardBox(), before);
    assert.deepEqual(await overflowOf(ana), [0, 0]);
  }
  assert.match((await ana.log())[0], /^<img src=x> /);
  assert.equal(await ana.page.locator('img[src="x"]').count(), 0);
  assert.equal(await ana.page.locator("#seat-strip .avatar").last().getAttribute("data-initial"), "👩‍👩‍👧");
});

test("another's move is announced once, and leaves the focus where it was", async (t) => {
  const { ana, ben } = await startGame(t);
  await ana.button("Slide 5 left").press("Enter");
  assert.equal(await ana.page.evaluate(() => document.activeElement.ariaLabel), "Slide 5 right");
  await ana.press("Pass");
  await ana.seesTurn(/^Ben/);
  await ana.page.getByLabel("Tile number or question", { exact: true }).focus();
  await ana.page.keyboard.type("3");
  await ben.do("slide", { tile: 6 });
  await ana.seesLog(["Ana 5 left", "Ben 6 down"]);

  await eventually(
    async () => (await ana.announcements()).slice(-2),
    ["You passed. Ben’s turn, 3 moves left.", "Ben slid 6 down."],
  );
  assert.equal(await ana.page.locator("[aria-live]").count(), 1);
  assert.equal(await ana.page.locator("#typed-tile input:focus").inputValue(), "3");
  const firstRow = ana.page.getByRole("table", { name: "Position, 3 by 3" }).getByRole("row").first();
  assert.deepEqual(await firstRow.getByRole("cell").allTextContents(), ["2", "3", "gap"]);
});

test("arrow keys never scroll the page, and in a field they only move the caret", async (t) => {
  const { ana } = await startGame(t, { others: [], device: { viewport: { width: 320, height: 300 } } });
  await ana.press("Players and moves");
  await ana.press("Rename me");
  await ana.page.keyboard.press("End");
  await ana.page.keyboard.press("ArrowLeft");
  await ana.page.keyboard.type("n\n");
  await ana.seesText("#seat-strip .name", "Anna");
  assert.deepEqual(await ana.board(), LONGER);

  await ana.page.locator("#board").focus();
  assert.equal(await focusedId(ana), "board");
  const scrolled = await ana.page.evaluate("scrollY");
  for (let presses = 0; presses < 3; presses++) await ana.page.keyboard.press("ArrowDown");
  await ana.seesLog(["Anna 3 down"]);
  assert.ok((await overflowOf(ana))[1] > 0, "the page is taller than this window");
  assert.equal(await ana.page.evaluate("scrollY"), scrolled);
});
