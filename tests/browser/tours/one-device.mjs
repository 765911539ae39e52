import { Server } from "../../support/server.mjs";
import { asHostOf, browser } from "../fixtures.mjs";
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
  await ana.press("Size");
  await see("size and level", ana, "#size-dialog");
  await ana.press("5×5");
  await ana.tile(24).waitFor();
  await ana.press("Coach");
  await ana.press("Show");
  await see("coach", ana, "#board .next");
  await ana.page.keyboard.type("?board");
  await see("typing a question", ana, "#typed-tile:focus-within");
  await ana.page.keyboard.press("Enter");
  await see("the answer", ana, "#message:text('Row 1')");
  await pressInPanel(ana, "Copy the board or moves");
  await see("copying", ana, "#copy-dialog");
  await closeDialogs(ana);
  await seeDialog(see, "invitation", ana, "Invite");

  await ana.page.goto(`${server.url}/?board=1 2 3/4 0 6/7 5 8`);
  // Until then, the first screen's practice board offers the same slides.
  await ana.atTable();
  for (const name of ["Slide 5 up", "Slide 8 left"]) await ana.press(name);
  await see("solved", ana, "#result");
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
  await seeDialog(see, "giving up", lena, "Look together");
}
