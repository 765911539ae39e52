import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { until } from "../support/wait.mjs";
import { browser, focusedId, hostFromPage, LONGER, openRoom, roomOf, startGame } from "./fixtures.mjs";
import { openConsole, openWorkshop } from "./workshop-fixtures.mjs";

const focusedName = ({ page }) =>
  page.evaluate(() => {
    const { ariaLabel, firstElementChild, textContent } = document.activeElement;
    const hasNote = document.activeElement.matches("button[aria-describedby]") && firstElementChild;
    return ariaLabel ?? (hasNote ? firstElementChild.textContent : textContent).trim();
  });

/** Presses Tab until the control of that name has the focus, and then Enter. */
async function tabTo(tab, name) {
  await tab.page
    .getByText(name, { exact: true })
    .or(tab.page.getByLabel(name))
    .locator("visible=true")
    .first()
    .waitFor();
  for (let presses = 0; (await focusedName(tab)) !== name; presses++) {
    assert.ok(presses < 60, `Tab never reaches ${name}`);
    await tab.page.keyboard.press("Tab");
  }
  await tab.page.keyboard.press("Enter");
}

async function asks(tab, question, answer) {
  const before = await tab.page.evaluateHandle(() => document.activeElement);
  await tab.page.keyboard.type(`?${question}\n`);
  await eventually(async () => (await tab.announcements()).at(-1), answer);
  assert.ok(await before.evaluate((element) => element === document.activeElement));
}

test("by keyboard and ear alone: making a room, the lobby, play, a pause, the walk-through and the review", async (t) => {
  const server = await Server.start(t);
  const hana = await browser.visit(t, server.url);
  const { keyboard } = hana.page;
  await tabTo(hana, "Start a room");
  await keyboard.type("Hana");
  await until(async () => {
    await keyboard.press("Tab");
    return hana.page.locator("[type=radio]:focus").count();
  });
  await keyboard.press("ArrowRight");
  await tabTo(hana, "Open the room");
  await hana.atTable();
  await hana.hears(/You are in room (\w ){5}\w\.$/);
  const ben = await Member.player(roomOf(hana, server), "Ben");
  await hana.hears(/Ben (joined|took a seat)/);
  await asks(hana, "board", "The board is hidden until the round starts.");
  await asks(hana, "time", "15 minutes left, and the clock has not started.");

  await tabTo(hana, "Start");
  await hana.hears(/Your turn, 3 moves left\.$/);
  assert.equal(await focusedId(hana), "board");
  await asks(hana, "board", "Row 1: 1, 2, 3. Row 2: 4, gap, 6. Row 3: 7, 5, 8.");
  await asks(hana, "where 5", "5 is at row 3, column 2. Its home is row 2, column 2.");
  await asks(hana, "where 12", /a tile from 1 to 8/);
  await keyboard.type("1\n");
  await hana.hears(/1 is not beside the gap\. Try 2, 4, 5 or 6\.$/);
  await keyboard.press("ArrowRight");
  await hana.hears(/You slid 4 right\. Your turn, 2 moves left\.$/);
  await tabTo(hana, "More");
  await tabTo(hana, "Pause");
  await hana.page.locator("#paused").waitFor();
  await asks(hana, "last", "Hana slid 4 right.");
  await tabTo(hana, "Resume");
  await hana.seesTurn(/^Your turn/);
  await keyboard.type("4\n");
  await tabTo(hana, "Slide 5 up");
  await hana.hears(/You slid 5 up\. Ben’s turn, 3 moves left\.$/);
  await asks(hana, "turn", "Ben's turn, 3 moves left.");
  await ben.do("slide", { tile: 8 });
  await hana.hears(/Ben slid 8 left\..*4 moves in/);

  const review = await hana.page.locator("#review").getAttribute("href");
  await tabTo(hana, "Look back");
  await tabTo(hana, "Shortest route");
  await hana.hears(/Shortest route The start\. Next: 5 up\./);
  await keyboard.press("ArrowRight");
  await hana.hears(/Step 1 of 2/);
  await asks(hana, "row 2", "Row 2: 4, 5, 6.");
  await hana.page.getByRole("slider").focus();
  await asks(hana, "last", "Step 1 of 2: 5 up.");
  await tabTo(hana, "Done");
  await hana.hears(/Back at the result\.$/);

  await hana.page.goto(review);
  await tabTo(hana, "Compare with the shortest route");
  await keyboard.press("End");
  await keyboard.press("ArrowLeft");
  await hana.hears(/Ben slid 8 left\. That went closer/);
});

test("a host who rearranges the room hears each change, and keeps the focus", async (t) => {
  const { hana, room } = await hostFromPage(t, await Server.start(t), undefined, PHONE);
  await Member.player(room, "Ben");
  const seatOption = async (name, option) => {
    await hana.page.getByRole("button", { name: new RegExp(`^Options for .${name}.$`) }).press("Enter");
    await tabTo(hana, option);
  };
  await hana.choose("Lock the room");
  await hana.hears(/The room is locked\.$/);
  await hana.choose("Unlock the room");
  await hana.hears(/The room is unlocked\.$/);
  await hana.choose("Players");
  await seatOption("Ben", "Play earlier");
  await hana.hears(/Ben is now player 1\.$/);
  assert.match(await focusedName(hana), /^Options for .Ben.$/);
  await seatOption("Ben", "Rename");
  await hana.page.keyboard.type("Benny\n");
  await hana.hears(/Ben is now Benny\.$/);
  assert.equal(await focusedName(hana), "Close");
  await seatOption("Benny", "Remove");
  await tabTo(hana, "Remove");
  await hana.hears(/The host removed Benny from the table\.$/);
  assert.equal(await focusedName(hana), "Close");
  await tabTo(hana, "Rename me");
  await hana.page.keyboard.type("Hanna\n");
  await hana.hears(/You are now Hanna\.$/);

  await hana.choose("Players");
  await hana.page.locator("#add-seat").focus();
  for (const name of ["Cleo", "Dev", "Ema"]) await Member.player(room, name);
  await hana.page.locator("#add-seat").waitFor({ state: "hidden" });
  assert.equal(await focusedName(hana), "Close");
});

test("a workshop's host hears what each action at a table did, and keeps the focus", async (t) => {
  const setup = await openWorkshop(t, { people: 3 });
  const teacher = await openConsole(t, setup);
  const { keyboard } = teacher.page;
  assert.equal(await focusedId(teacher), "stage-title");
  await setup.host.do("start");
  await teacher.press("Table 1");
  await tabTo(teacher, "Skip turn");
  await teacher.hears(/Turn skipped\./);
  await tabTo(teacher, "Rename: Ben");
  await keyboard.type("Benny\n");
  await teacher.hears(/Ben is now Benny\./);
  await teacher.button("Move: Benny").waitFor();
  assert.equal(await focusedName(teacher), "Close");
  await tabTo(teacher, "Remove: Cleo");
  await tabTo(teacher, "Remove");
  await teacher.hears(/Cleo is removed\./);
  await keyboard.press("Escape");

  await setup.host.do("stop");
  await tabTo(teacher, "Next round");
  await tabTo(teacher, "Deal the puzzle");
  await teacher.hears(/A new puzzle is ready\./);
  await eventually(() => focusedId(teacher), "stage-title");
});

test("digits and ? can be kept to the board", async (t) => {
  const { ana } = await startGame(t);
  await ana.press("Target and options");
  await ana.page.getByLabel("Digit, letter and ? keys work away from the board").uncheck();
  await ana.press("Close");
  await ana.button("Undo").press("5");
  assert.equal(await focusedId(ana), "undo");
  await ana.page.locator("#board").focus();
  await ana.page.keyboard.type("5\n");
  await ana.seesLog(["Ana 5 left"]);
});

test("by touch alone: from the invitation to a solved board, with taps and flicks", async (t) => {
  const { room } = await openRoom(t, { puzzle: "longer", startOn: "firstMove" });
  const ana = await browser.visit(t, room.url, PHONE);
  await ana.page.locator("#name").tap();
  await ana.page.keyboard.insertText("Ana");
  await ana.button("Join").tap();
  await ana.seesBoard(LONGER);
  await ana.settled();

  const device = await ana.page.context().newCDPSession(ana.page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const flick = async (tile, right, down) => {
    const [x, y] = await ana.centreOf(tile);
    await touch("touchStart", { x, y });
    for (const way of [20, 50]) await touch("touchMove", { x: x + way * right, y: y + way * down });
    await touch("touchEnd");
  };
  const tap = async (tile) => ana.page.touchscreen.tap(...(await ana.centreOf(tile)));
  await tap(5);
  await flick(6, 0, 1);
  await tap(2);
  await flick(4, 0, -1);
  await tap(8);
  await ana.seesText("#result-title", "Nicely done");
  await ana.seesText("#result-moves", "8");
  assert.equal(await ana.page.evaluate("scrollY"), 0);
});
