import { Member } from "../../support/member.mjs";
import { Server } from "../../support/server.mjs";
import { startCoachedRound } from "../coached-round.mjs";
import { browser, openRoom } from "../fixtures.mjs";
import { play } from "../workshop-fixtures.mjs";
import { pressInPanel } from "./steps.mjs";

export async function review(t, device, see) {
  const { server, room, host } = await openRoom(t, { rules: "tabletop", puzzle: "longer" });
  const players = [await Member.player(room, "Ana"), await Member.player(room, "Ben")];
  const tab = await browser.visit(t, `${server.url}/review/${room.code}`, device);
  await see("too early", tab, "#refused");
  await host.do("start");
  await play(players, [5, 8, 8, 6, 3, 5, 6, 6, 5, 2, 1, 4, 7, 8]);
  await tab.page.reload();
  await see("story", tab, "#review");
  await tab.page.locator("#analysis summary").click();
  await tab.press("First wrong turn");
  await see("exact", tab, "#chart");

  await host.do("newPuzzle", { settings: { size: 5, puzzle: "uniform", turnLength: 1000 } });
  await host.do("start");
  for (const direction of "up left down right ".repeat(8).trim().split(" ")) {
    await players.find(({ you }) => you === host.state.turn.player).send("slide", { direction });
  }
  await host.do("stop");
  await tab.page.goto(`${server.url}/review/${room.code}`);
  await see("milestones", tab, ".milestone");
  await tab.page.locator("#analysis summary").click();
  await see("estimated", tab, "#estimate");

  await tab.page.route("**/review.json*", (route) =>
    route.fulfill({ status: 202, json: { done: 20, total: 51 } }),
  );
  await tab.page.reload();
  await see("progress", tab, "#progress[value]");
}

export async function lookBack(t, device, see) {
  const { room, host, players, play } = await startCoachedRound(t);
  const tab = await browser.watch(t, room.url, device);
  await players[1].do("suggest", { tiles: [7] });
  await players[0].do("slide", { tile: 7 });
  await play(4);
  await tab.press("Hide coach");
  await tab.press("Look back");
  await play(2);
  await see("behind live play", tab, "[data-behind]");
  await tab.press("Back to live");
  await play();
  await see("result", tab, "#result");
  await tab.press("Look back");
  await see("story", tab, "#stops .button");
  await host.do("walk", { route: "key", step: 0 });
  await tab.page.locator("#look-back").waitFor({ state: "hidden" });
  await tab.press("Step forward");
  await see("apart from the host's steps", tab, "#look-back.primary");
  await host.do("closeWalk");

  await tab.page.goto("about:blank");
  await tab.page.goto(`${room.url}#host=${room.hostToken}`);
  await tab.press("Look back");
  await tab.press("First row");
  await see("a milestone", tab, "#stops .passed");
  await tab.press("Shortest route");
  await see("the shortest route", tab, "#routes > :nth-child(2)[aria-pressed=true]");
  await pressInPanel(tab, "Export");
  await see("export", tab, "#export-dialog");
}

export async function learn(t, device, see) {
  const tab = await browser.visit(t, `${(await Server.start(t)).url}/learn`, device);
  for (const tile of [5, 8]) await tab.page.locator(`#two-moves [data-tile="${tile}"]`).click();
  await see("introduction", tab, "h1");
  for (const id of await tab.page.locator(".lesson").evaluateAll((all) => all.map((lesson) => lesson.id)))
    await see(id, tab, `#${id}`);
}

export async function kit(t, device, see) {
  const tab = await browser.visit(t, `${(await Server.start(t)).url}/kit`, device);
  await see("printed layouts", tab, "#preview .page");
  await tab.page.getByLabel("Another size or puzzle").check();
  await see("another puzzle", tab, "#choices:not([aria-busy]) #chosen");
  await tab.page.getByRole("link", { name: "Replay a log" }).click();
  await see("empty replay", tab, "#typed-log");
  await tab.page.locator("#typed-start").fill("2 3 6/1 0 5/4 7 8");
  await tab.page.locator("#typed-moves").fill("5 6 3 2 8");
  await tab.press("Replay");
  await see("a log with a slip", tab, "#verdict");
  await tab.page.locator("#in-grid").check();
  await see("a log in a grid", tab, "#log-grid");
}
