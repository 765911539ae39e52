import test from "node:test";
// Playwright drives only the newest unpatched Firefox, and Debian may have an older one.
import puppeteer from "puppeteer-core";
import { eventually, findProgram } from "../support/browser.mjs";
import { PATIENCE_MS } from "../support/wait.mjs";
import { LONGER, openRoom } from "./fixtures.mjs";

test("in Firefox, a player joins, reloads, solves the board and opens its review", async (t) => {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: PATIENCE_MS,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const textsOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
  const sees = (selector, expected) =>
    eventually(async () => (await textsOf(selector)).at(-1) ?? "", expected);
  const seesBoard = (expected, within = "#board") =>
    eventually(
      async () => (await textsOf(`${within} td`)).map((cell) => Number.parseInt(cell, 10) || 0),
      expected,
    );
  const click = async (selector) => {
    await page.waitForSelector("html:not([data-settling])");
    await page.click(selector);
  };
  const clickTile = (number) => click(`#board [data-tile="${number}"]`);

  const { server, room, host } = await openRoom(t, { puzzle: "longer" });
  await page.goto(room.url);
  await (await page.waitForSelector("#name", { visible: true })).type("Ana");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#table", { visible: true });
  await host.do("start");
  await seesBoard(LONGER);
  await clickTile(5);
  for (const key of ["ArrowDown", "2", "Enter"]) await page.keyboard.press(key);
  await eventually(() => textsOf("#log .move .chip"), ["5", "6", "3", "2"]);
  await host.sees(({ moves }) => moves === 4);

  await page.reload();
  await seesBoard(host.state.board);
  await server.restart();
  await sees("#announcer p", /^Connected again/);
  await clickTile(4);
  await click("#hint");
  await sees("#moves", "7");
  await clickTile(8);
  await sees("#result-title", "Nicely done");

  await page.goto(await page.$eval("#review", (link) => link.href));
  await sees("main", /Every move brought you closer\./);
  await seesBoard(LONGER, "main");
});
