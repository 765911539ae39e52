import { Server } from "../../support/server.mjs";
import { asHostOf, browser, offers } from "../fixtures.mjs";
import { closeDialogs, DIALOG, pressInPanel, runOutOfTime, seeDialog } from "./steps.mjs";

export async function alone(t, device, see) {
  const server = await Server.start(t);
  const ana = await browser.visit(t, server.url, device);
  await see("first screen", ana, "#home");
  await ana.page.locator("#code").fill("BBBBBB");
  await ana.press("Join");
  await see("unknown code", ana, "#home-problem:text('No room')");
  await ana.press("Play alone");
  await see("fresh board", ana, "#board .tile");
  await ana.choose("Change puzzle");
  await see("size and level", ana, ".level-choice");
  await ana.page.locator("[name=size]").selectOption("5");
  await ana.press("Deal the puzzle");
  await ana.tile(24).waitFor();
  await ana.choose("Change picture");
  await see("choosing a picture", ana, `${DIALOG} .picture-choices`);
  await closeDialogs(ana);
  await ana.press("Coach");
  await ana.press("Show");
  await see("coach", ana, "#board .next");
  await ana.page.keyboard.type("?board");
  await see("typing a question", ana, "#typed-tile:focus-within");
  await ana.page.keyboard.press("Enter");
  await see("the answer", ana, "#message:text('Row 1')");
  await pressInPanel(ana, "Export");
  await see("copying", ana, "#export-dialog");
  await closeDialogs(ana);
  await seeDialog(see, "invitation", ana, "Invite");

  await ana.press((await offers(ana))[0]);
  await ana.page.goto(server.url);
  await see("a game to go back to", ana, "#games a");

  await ana.page.goto(`${server.url}/?daily=3`);
  await ana.atTable();
  const host = await asHostOf(ana, server);
  while (host.state.phase === "playing") await host.do("hint", { helper: true, elapsedMs: 83_000 });
  await see("solved", ana, "#result");
  await seeDialog(see, "times", ana, "Your times");
  if (await ana.button("Players and moves").isVisible()) await ana.press("Players and moves");
  await see("rounds", ana, "#round-list li");
}

export async function tablet(t, device, see) {
  const server = await Server.start(t);
  const lena = await browser.visit(t, server.url, device);
  await lena.press("Share one tablet");
  await lena.press("Take your seats");
  await see("form with no names", lena, `${DIALOG} .problem:text('name')`);
  await lena.page.getByLabel("Player 1").focus();
  await lena.page.keyboard.type(`Edith\n<img src=x>\n\u202eمرحبا بالعالم\n👩‍👩‍👧${"W".repeat(30)}\nLena\n`);
  await see("lobby", lena, "#roster li >> nth=3");
  await lena.press("Start");
  await see("playing", lena, "#turn-line.calling");
  await lena.press("Pause");
  await see("paused", lena, "#paused");
  await runOutOfTime(await asHostOf(lena, server));
  await lena.page.reload();
  await see("time up", lena, "#result");
  await seeDialog(see, "adding time", lena, "Add time");
  await seeDialog(see, "giving up", lena, "Look back");
}
