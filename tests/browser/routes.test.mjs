import assert from "node:assert/strict";
import test from "node:test";
import { eventually, INSECURE_HOST, PHONE } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { startGame } from "./fixtures.mjs";

test("hints pressed while one is being worked out are shown as waiting, and played in order", async (t) => {
  let proxy;
  const via = async ({ server, room }) => {
    proxy = await ReverseProxy.start(t, server);
    return `${proxy.url}/r/${room.code}`;
  };
  const settings = { size: 4, puzzle: { slides: [15, 11, 10] } };
  const { ana } = await startGame(t, { settings, others: [], via });
  proxy.hold("page");
  await ana.button("Hint").click({ clickCount: 3 });
  await ana.page.locator("#working", { hasText: "Working out 3 hints…" }).waitFor();
  proxy.release("page");
  await ana.seesLog(["Ana 10 left", "Ana 11 up", "Ana 15 left"]);
  await ana.seesText("#result-note", "That is the shortest possible.");
  assert.equal(await ana.page.locator("#working").isVisible(), false);
});

test("a round stopped on a far 5×5 board gets a range on the best route, shown and spoken", async (t) => {
  const puzzle = { board: "0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1" };
  const { ana, host } = await startGame(t, { settings: { puzzle }, others: [] });
  await host.do("stop");
  await host.sees(({ result }) => result?.bounds);
  await ana.seesText("#result-note", "1 of 24 tiles made it home.");
  await host.do("reveal");
  const { atLeast, atMost } = host.state.result.bounds;
  const range = `The best route takes between ${atLeast} and ${atMost} moves.`;
  await ana.seesText("#look-back-caption", range);
  await ana.seesTurn(/^Best route/);
  await eventually(async () => (await ana.announcements()).some((text) => text.includes(range)), true);
});

test("the start, the position and the standing moves copy out, never falsely, and a failed download says so in view", async (t) => {
  const via = ({ room }) => room.url.replace("127.0.0.1", INSECURE_HOST);
  const { ana } = await startGame(t, { settings: { slides: "line" }, others: [], device: PHONE, via });
  await ana.page.keyboard.type("5\n6\n2\n4\n");
  await ana.press("Undo");
  await ana.page.keyboard.type("1\n");
  await ana.seesText("#log .move:last-child .number", "9");
  await ana.page.reload();
  await ana.press("Players and moves");
  await ana.press("Export");
  assert.deepEqual(
    await ana.page.locator("#export-dialog input").evaluateAll((fields) => fields.map(({ value }) => value)),
    [
      `${new URL(ana.page.url()).origin}/?board=2,3,6,1,0,5,4,7,8`,
      "2 3 6/1 0 5/4 7 8",
      "3x3:2,3,6,1,0,5,4,7,8",
      "1 2 3/0 5 6/4 7 8",
      "3x3:1,2,3,0,5,6,4,7,8",
      "LDR2U",
      "5, 6, 3, 2, 1",
    ],
  );
  await ana.page.route("**/log.csv*", (route) => route.abort());
  await ana.press("Download CSV");
  await ana.seesText("#export-dialog .copy-outcome", /cannot be reached/);
  const isOnTop = (line) => {
    const { x, y, height } = line.getBoundingClientRect();
    return document.elementFromPoint(x + 1, y + height / 2) === line;
  };
  assert.ok(await ana.page.locator("#export-dialog .copy-outcome").evaluate(isOnTop));
  assert.equal(JSON.parse(await ana.download("Download JSON")).rounds[0].moves.length, 9);

  await ana.press("Copy the moves for slidysim");
  await ana.seesText("#export-dialog .copy-outcome", "Copied the moves for slidysim.");

  await ana.page.evaluate("document.execCommand = () => false");
  await ana.press("Copy the start for slidysim");
  await ana.seesText("#export-dialog .copy-outcome", /selected/);
  assert.equal(await ana.page.evaluate(() => String(getSelection())), "2 3 6/1 0 5/4 7 8");
  await ana.press("Close");
  await ana.press("Rename me");
  await ana.page.keyboard.press("ControlOrMeta+V");
  assert.equal(await ana.page.getByRole("textbox", { name: "Your name" }).inputValue(), "LDR2U");
});
