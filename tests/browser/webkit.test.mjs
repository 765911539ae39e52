import assert from "node:assert/strict";
import test from "node:test";
import { eventually } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { KEYS, WebKit } from "../support/webkit.mjs";
import { LONGER, openRoom } from "./fixtures.mjs";

test("in WebKit, a player joins, shares a whole game and opens its review", async (t) => {
  const webkit = await WebKit.start(t);
  const sees = (selector, expected) =>
    eventually(async () => (await webkit.texts(selector)).join(" "), expected);
  const seesBoard = (expected) =>
    eventually(
      async () => (await webkit.texts("#board td")).map((cell) => Number.parseInt(cell, 10) || 0),
      expected,
    );
  const clickTile = (number) => webkit.click(`#board [data-tile="${number}"]`);

  const { room, host } = await openRoom(t, { rules: "tabletop", puzzle: "longer" });
  await webkit.command("window/rect", { width: 768, height: 1024 });
  await webkit.command("url", { url: room.url });
  await webkit.click("#name");
  await webkit.type(`Ana${KEYS.enter}`);
  await host.sees(({ players }) => players.length === 1);
  const ben = await Member.player(room, "Ben");
  await host.do("start");
  await seesBoard(LONGER);

  await clickTile(5);
  const { side, mask } = await webkit.evaluate(() => ({
    side: document.querySelector("#board").offsetWidth,
    mask: getComputedStyle(document.querySelector("#hint"), "::before").webkitMaskImage,
  }));
  assert.ok(side > 400, `The board is ${side} px wide`);
  assert.match(mask, /^url/);
  await webkit.type(`${KEYS.down}3${KEYS.enter}`);
  await ben.sees(({ moves }) => moves === 3);

  await webkit.click("#open-panel");
  await sees("dialog[open] #log .chip", "5 6 3");
  await webkit.type(KEYS.escape);
  await sees("dialog[open]", "");

  for (const tile of [2, 1, 4]) await ben.do("slide", { tile });
  await sees("#turn-line", /^Your turn/);
  await clickTile(7);
  await clickTile(8);
  await sees("#result-title", "Solved together");

  await webkit.command("url", { url: await webkit.evaluate(() => document.querySelector("#review").href) });
  await sees("main", /Every move brought you closer\./);
  await seesBoard(LONGER);
});
