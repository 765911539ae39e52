// No old browser is to be had, so Chromium plays the part.
import assert from "node:assert/strict";
import test from "node:test";
import { eventually, PHONE } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { browser, focusedId, offers, startGame } from "./fixtures.mjs";

function becomeSafari15() {
  for (const name of ["showModal", "close", "open", "returnValue"]) delete HTMLDialogElement.prototype[name];
  delete window.HTMLDialogElement;
  delete HTMLElement.prototype.inert;
  delete Array.prototype.at;
  delete Object.hasOwn;
  delete AbortSignal.timeout;
}

test("with no <dialog> and none of the later calls, a host starts a room, uses its menus and moves", async (t) => {
  const server = await Server.start(t);
  const hana = await browser.visit(t, "about:blank", PHONE);
  const { page } = hana;
  await page.addInitScript(becomeSafari15);
  await page.goto(server.url);
  await hana.press("Start a room");
  await page.getByRole("textbox", { name: "Your name" }).fill("Hana");
  await hana.press("Open the room");
  await hana.press("Start");

  const dialogs = () => page.locator("dialog[open], .backdrop").count();
  await hana.press("More");
  assert.equal(await dialogs(), 2);
  await page.locator("#hint").focus();
  assert.equal(await page.locator("dialog[open] :focus").count(), 1);
  await page.keyboard.press("Escape");
  await eventually(() => focusedId(hana), "more");
  await hana.press("More");
  await page.mouse.click(2, 2);
  await eventually(dialogs, 0);

  await hana.choose("Pause");
  await page.locator("#board[inert]").waitFor();
  await page.locator("#resume").click();
  await hana.settled();
  await page.locator('#board .tile[tabindex="0"]').first().click();
  await page.locator("#log .move").first().waitFor({ state: "attached" });
});

test("with no `inert`, the keyboard is not led to a paused board", async (t) => {
  const { host, ana } = await startGame(t);
  const { page } = ana;
  await host.do("pause");
  await page.locator("#board[inert]").waitFor();
  assert.deepEqual(await offers(ana), []);

  // Chromium obeys the attribute regardless, so the attempt is what shows.
  await page.locator("#board").evaluate((board) => {
    board.focus = () => {
      window.wasLed = true;
    };
  });
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.type("?time\n");
  await eventually(() => focusedId(ana), "turn-line");
  assert.equal(await page.evaluate("window.wasLed"), undefined);
});

test("an older browser is told so, though it runs no script", async (t) => {
  const server = await Server.start(t);
  const { page } = await browser.visit(t, server.url, PHONE);
  const notice = page.getByText("This browser is too old for Tileturn.");
  assert.equal(await notice.isVisible(), false);

  await page.route("**/*.js?*", (route) => route.abort());
  await page.route("**/*.css?*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("plus-lighter", "unheard-of") });
  });
  for (const path of ["/", "/w", "/p/BBBBBB", "/kit"]) {
    await page.goto(server.url + path);
    await notice.click({ trial: true });
  }
});
