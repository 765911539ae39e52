import assert from "node:assert/strict";
import test from "node:test";
import { PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, faultsOf, hostFromPage } from "./fixtures.mjs";

test("a server's password is asked for once, and a wrong one can be put right", async (t) => {
  const server = await Server.start(t, ["--password", "open sesame"]);
  const hana = await browser.visit(t, server.url, PHONE);
  await hana.press("Play alone");
  await hana.page.getByLabel("Password", { exact: true }).fill("open");
  await hana.press("Continue");
  await hana.seesText("dialog[open] .problem", "That is not this server's password.");
  assert.deepEqual(await faultsOf(hana), []);
  await hana.page.getByLabel("Password", { exact: true }).fill("open sesame");
  await hana.press("Continue");
  await hana.atTable();

  await hana.page.goto(`${server.url}/learn`);
  await hana.page.locator("#drills button").first().click();
  await hana.seesText("#message", /^Drill: /);
});

test("the host deletes the room after a question, and nobody's page keeps it", async (t) => {
  const server = await Server.start(t);
  const { hana, room } = await hostFromPage(t, server);
  const ben = await browser.join(t, room.url, "Ben", PHONE);
  await hana.choose("Delete the room");
  await hana.page.getByRole("dialog", { name: "Delete this room?" }).waitFor();
  await hana.settled();
  await hana.button("Delete the room").click();
  for (const tab of [hana, ben]) {
    await tab.page.locator("#back-home").waitFor();
    assert.equal(await tab.page.evaluate(() => localStorage["tileturn.seats"]), "[]");
  }
});
