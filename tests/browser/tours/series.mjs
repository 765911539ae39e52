import { Server } from "../../support/server.mjs";
import { browser } from "../fixtures.mjs";
import { closeDialogs, DIALOG, seeDialog } from "./steps.mjs";

export async function series(t, device, see) {
  const server = await Server.start(t);
  const hana = await browser.visit(t, `${server.url}/w#series=cut`, device);
  await see("damaged link", hana, "#link-news:text('link')");
  await seeDialog(see, "a round", hana, "Add a round");
  await seeDialog(see, "saving", hana, "Save");
  await seeDialog(see, "sharing", hana, "Share");
  await hana.press("Remove round 1");
  await see("a round removed", hana, ".planner .icon-undo:visible");
  await hana.page.locator("[name=rounds]").selectOption({ index: 0 });
  await hana.page.locator("#one-room").check();
  await see("one room, one round", hana, "#of-room");

  await hana.page.locator("[name=rounds]").selectOption({ index: 4 });
  const kit = await hana.page.locator(".planner .icon-print").getAttribute("href");
  await hana.page.locator("#of-room input").first().fill("Hana");
  await hana.press("Open the room");
  await hana.atTable();
  await hana.choose("Series of rounds");
  await see("choosing in a room", hana, `${DIALOG} .icon-edit`);
  await closeDialogs(hana);
  await hana.page.goto(kit);
  await see("its kit", hana, ".round-start");
}
