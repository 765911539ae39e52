import { Member } from "../../support/member.mjs";
import { erase } from "../../support/server.mjs";
import { browser } from "../fixtures.mjs";
import { openWorkshop } from "../workshop-fixtures.mjs";

export async function comingBack(t, device, see) {
  const { server, workshop, host } = await openWorkshop(t, { people: 7, title: "7" });
  const [room, doomed] = [await server.createRoom(), await server.createRoom()];
  await Member.player(room, "Ana");
  for (let round = 1; round <= 4; round++) {
    if (round > 1) await host.do("newPuzzle");
    await host.do("start");
    await host.do("stop");
  }
  const tab = await browser.visit(t, `${server.url}/results/${workshop.code}`, device);
  await see("results with no token", tab, "#refused");
  await tab.page.goto(`${server.url}/rooms`);
  await see("no rooms", tab, "#empty");
  await tab.press("Add saved rooms");
  await see("adding rooms", tab, "dialog");
  const links = [workshop, room, doomed].map(({ url, hostToken }) => `${url}#host=${hostToken}`);
  await tab.page.locator(".masked").fill(links.join(" "));
  await tab.press("Add");
  await tab.page.locator(".hosted").nth(2).waitFor();
  await erase(server, doomed, doomed.hostToken);
  await tab.page.reload();
  await see("rooms", tab, ".lost");
  await tab.page.locator(".icon-more:visible").last().click();
  await see("a room's menu", tab, ".menu");
  await tab.press("Run again with a new class");
  await see("running again", tab, "dialog input");
  await tab.press("Close");
  await tab.press("Save my rooms");
  await see("saving", tab, ".secret");
  await tab.page.goto(`${server.url}/results/${workshop.code}`);
  await tab.page.locator("#paging select").selectOption({ index: 1 });
  await see("results", tab, "#sheet a");
}
