import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { startGame } from "./fixtures.mjs";

const initials = (tab, place) =>
  tab.page.locator(`${place} .avatar`).evaluateAll((discs) => discs.map(({ dataset }) => dataset.initial));

/** Which of a tile's number and badges cover one another, or leave the tile. */
function misplacedOn(face) {
  const number = document.createRange();
  number.selectNodeContents(face.querySelector(".tile-number"));
  const { x, y, width, height } = number.getBoundingClientRect();
  // Digits fill about the middle three fifths of their line.
  const digits = new DOMRect(x, y + height / 5, width, height * 0.6);
  const boxes = [
    digits,
    ...[...face.querySelectorAll(".avatar")].map((each) => each.getBoundingClientRect()),
  ];
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const tile = face.getBoundingClientRect();
  return boxes
    .filter((box) => boxes.filter((other) => overlap(box, other)).length !== 1 || box.bottom > tile.bottom)
    .map((box) => ({ box: box.toJSON(), tileWidth: tile.width }));
}

test("a long name is cut on the screen, and spoken whole", async (t) => {
  const { ana, ben } = await startGame(t, { others: ["Benedict Cumberbatch"] });
  await ben.do("suggest", { tile: 5 });
  await ana.seesText("#message", "Benedict Cumber… suggested 5.");
  await eventually(async () => (await ana.announcements()).at(-1), "Benedict Cumberbatch suggested 5.");
});

test("three suggestions on a small tile differ in letters, and cover neither it nor each other", async (t) => {
  const settings = { size: 5, puzzle: { slides: [24, 23, 22, 21] } };
  const { ana, players } = await startGame(t, { settings, others: ["Anton", "Alex", "Amy"], device: PHONE });
  for (const player of players) await player.do("suggest", { tile: 21 });
  await eventually(() => initials(ana, "#board"), ["At", "Al", "Am"]);
  // The lowest window gives the smallest board that the page draws.
  for (const height of [640, 560, 400]) {
    await ana.page.setViewportSize({ width: 360, height });
    await ana.drawn();
    assert.deepEqual(await ana.page.locator(".marked .face").evaluate(misplacedOn), []);
  }

  for (const [seat, name] of ["Ana", "ann Lee", "Bo"].entries()) await players[seat].do("rename", { name });
  await eventually(() => initials(ana, "#seat-strip"), ["An", "A2", "AL", "B"]);
});

test("passes, skips and absences name the player, after a reload too", async (t) => {
  const { ana, host, room, players } = await startGame(t, { settings: { grace: 2 }, others: ["Bo"] });
  const long = await Member.player(room, "W".repeat(40));
  await host.do("skip");
  await players[0].do("pass");
  await ana.seesText("#message", /^Bo passed\./);
  await long.close();
  await ana.seesTurn(/^Your turn/);
  const notes = async () =>
    (await ana.page.locator("#log .note").allTextContents())
      .slice(-3)
      .join(" ")
      .replace(/\p{Cf}/gu, "");
  const told = `The host skipped your turn. Bo passed. ${"W".repeat(15)}… was away, so the turn moved on.`;
  await eventually(notes, told);
  await ana.page.reload();
  await eventually(
    async () => (await ana.text("#log")).includes("The host skipped your turn.Bo passed."),
    true,
  );
});
