import assert from "node:assert/strict";
import test, { after } from "node:test";
import { Browser, eventually, launchFirefox } from "../support/browser.mjs";
import { LONGER, openRoom } from "./fixtures.mjs";

const firefox = new Browser(launchFirefox);
after(() => firefox.close());

test("in Firefox, a player joins, reloads, solves the board and opens its review", async (t) => {
  const { server, room, host } = await openRoom(t, { puzzle: "longer" });
  const ana = await firefox.join(t, room.url, "Ana");
  await host.do("start");
  await ana.seesBoard(LONGER);
  await ana.clickTile(5);
  await ana.page.keyboard.press("ArrowDown");
  await ana.page.keyboard.type("2");
  await ana.page.keyboard.press("Enter");
  await ana.seesLog(["Ana 5 left", "Ana 6 down", "Ana 3 right", "Ana 2 right"]);

  await ana.page.reload();
  await ana.seesBoard(host.state.board);
  await server.restart();
  await eventually(async () => (await ana.announcements()).at(-1), /^Connected again/);
  await ana.clickTile(4);
  await ana.press("Hint");
  await ana.seesText("#moves", "7");
  await ana.clickTile(8);
  await ana.seesText("#result-title", "Nicely done");

  await ana.page.goto(await ana.page.locator("#review").getAttribute("href"));
  await ana.page.getByText("Every move brought you closer.").first().waitFor();
  assert.deepEqual(await ana.board("main"), LONGER);
});
