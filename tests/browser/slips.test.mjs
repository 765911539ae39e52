import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { browser, dealSize, hostFromPage, pauseTimers, setMinutes } from "./fixtures.mjs";

/** Taps a button, and the same spot again once `replacement` shows. The page's timers stand still between. */
async function doubleTap(tab, name, replacement) {
  const { clock, touchscreen } = tab.page;
  const { x, y, width, height } = await tab.boxOf(tab.button(name));
  await pauseTimers(tab);
  await touchscreen.tap(x + width / 2, y + height / 2);
  await tab.page.locator(replacement).waitFor();
  await clock.runFor(120);
  await touchscreen.tap(x + width / 2, y + height / 2);
  await clock.resume();
  await tab.settled();
}

test("the second half of a double tap does not press what the first put there", async (t) => {
  const { hana, room } = await hostFromPage(t, await Server.start(t), undefined, PHONE);
  const ben = await Member.player(room, "Ben");
  await hana.page.clock.install();
  await hana.page.reload();
  await doubleTap(hana, "Start", "#pass");
  assert.equal(await hana.page.locator("dialog[open]").count(), 0);
  await doubleTap(hana, "More", ".menu");
  assert.equal(await hana.page.locator(".menu").isVisible(), true);
  assert.deepEqual([ben.moves, ben.state.turn.player], [[], ben.state.players[0].id]);
});

test("a tap or a click on the backdrop closes the dialog, and presses nothing beneath", async (t) => {
  const { hana, room } = await hostFromPage(t, await Server.start(t), undefined, PHONE);
  const ben = await Member.player(room, "Ben");
  const { clock, mouse, touchscreen } = hana.page;
  const { x, y, width, height } = await hana.boxOf(hana.button("Start"));
  const overStart = [x + width / 2, y + height / 2];
  const dialog = hana.dialog("Time for this round");
  await clock.install();
  await hana.page.reload();

  await hana.press("Time");
  await pauseTimers(hana);
  await touchscreen.tap(...overStart);
  await dialog.waitFor({ state: "hidden" });
  await touchscreen.tap(...overStart);
  await clock.resume();

  await hana.press("Time");
  await dialog.getByRole("heading").hover();
  await mouse.down();
  await mouse.move(...overStart);
  await mouse.up();
  assert.ok(await dialog.isVisible(), "a drag out of a dialog leaves it open");
  await hana.settled();
  await mouse.click(...overStart);
  await dialog.waitFor({ state: "hidden" });
  assert.equal(await hana.page.locator(":focus").textContent(), "Time");

  // Commands are carried out in order, so any Start would come before this.
  await hana.choose("Lock the room");
  await ben.sees(({ locked }) => locked);
  assert.equal(ben.state.phase, "lobby");
});

test("alone, a new puzzle or size asks first once there are moves to lose", async (t) => {
  const solo = await browser.visit(t, (await Server.start(t)).url);
  await solo.press("Play alone");
  await solo.atTable();
  const keys = (await solo.board()).indexOf(0) < 4 ? ["ArrowUp", "ArrowDown"] : ["ArrowDown", "ArrowUp"];
  for (let move = 0; move < 11; move++) await solo.page.keyboard.press(keys[move % 2]);
  await solo.press("New puzzle");
  await solo.seesText("dialog[open] p.muted", /^You are 11 moves in/);
  await solo.press("Cancel");
  assert.equal(await solo.text("#moves"), "11");
  await dealSize(solo, 3);
  await solo.press("Deal a new one");
  await eventually(async () => (await solo.board()).length, 9);
});

test("the chosen rule card follows the fields, and a name typed once is used alone", async (t) => {
  const ida = await browser.visit(t, (await Server.start(t)).url);
  await ida.press("Start a room");
  await ida.page.keyboard.type("Ida");
  await ida.seesText(".choices span >> nth=0", "4×4. Push whole lines, with no time limit.");
  await ida.page.locator("[name=size]").selectOption("5");
  await setMinutes(ida.page, "2");
  await ida.seesText(".choices span >> nth=0", "5×5. Push whole lines, in 2 minutes.");
  await ida.seesText(".choices span >> nth=1", "5×5. One tile at a time, in 2 minutes.");
  await ida.press("Close");
  await ida.press("Play alone");
  await ida.seesText("#players .name", "Ida");
});
