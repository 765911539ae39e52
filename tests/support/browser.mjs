import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { bundle } from "../../scripts/page/bundling.mjs";
import { ROOT } from "./server.mjs";
import { PATIENCE_MS, until } from "./wait.mjs";

export const WEB = join(ROOT, "client/web");

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** Leads to loopback but is not a secure context, like an address on the local network. */
export const INSECURE_HOST = "tileturn.test";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
];

export function findProgram(variable, names) {
  const folders = [join(ROOT, "build/browsers/launchers"), ...(process.env.PATH ?? "").split(delimiter)];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  return (
    process.env[variable] ?? found ?? assert.fail(`No ${names[0]} on PATH: install it, or set ${variable}`)
  );
}

function launchChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return chromium.launch({ executablePath: findProgram("CHROMIUM", names), args: FLAGS });
}

/** Text as a person reads it: without the marks that isolate names, or the markup's spacing. */
const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();

function askForLanguage(lang) {
  if (!location.host) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", lang);
  history.replaceState(history.state, "", address);
}

/** A headless Chromium, started on first use. The caller closes it, as in `after(() => browser.close())`. */
export class Browser {
  #launched;

  /**
   * Opens `url` on a device of its own, which lasts as long as test `t`. Its `lang` is put in every address.
   * The test fails if any of the device's pages throws, or breaks the content security policy.
   */
  async visit(t, url, { lang, ...device } = LAPTOP) {
    this.#launched ??= launchChromium();
    const context = await (await this.#launched).newContext({ reducedMotion: "reduce", ...device });
    if (lang) await context.addInitScript(askForLanguage, lang);
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    return Tab.open(context, url);
  }

  /** Follows an invitation and takes a seat. */
  async join(t, url, name, device) {
    const tab = await this.visit(t, url, device);
    await tab.joinAs(name);
    return tab;
  }

  /** Follows an invitation as a spectator. */
  async watch(t, url, device) {
    const tab = await this.visit(t, url, device);
    await tab.page.locator("#watch").click();
    await tab.atTable();
    return tab;
  }

  async close() {
    await (await this.#launched)?.close();
  }
}

/** The page in one tab. `page` is Playwright's, for anything not covered here. */
export class Tab {
  static async open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    return new Tab(page);
  }

  constructor(page) {
    this.page = page;
  }

  /** Lets the page import any module in client/web, with all that it needs, from /sources/. */
  offerSources() {
    return this.page.route("**/sources/**", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: bundle(route.request().url().split("/sources/")[1]),
      }),
    );
  }

  atTable() {
    return this.page.locator("#table").waitFor();
  }

  async joinAs(name) {
    await this.page.locator("#name").fill(name);
    await this.page.keyboard.press("Enter");
    await this.atTable();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks the button of that name, in the topmost dialog if one is open. */
  async press(name) {
    // One selector for both, since a form may close while the click waits.
    const layer = this.page.locator("dialog[open]:has(#announcer), body:not(:has(dialog[open]))");
    await this.settled();
    await layer.getByRole("button", { name, exact: true }).click();
    await this.settled();
  }

  /** Picks something from the host's menu. */
  async choose(name) {
    await this.press("More");
    await this.press(name);
  }

  dialog(name) {
    return this.page.getByRole("dialog", { name });
  }

  /** The text of the file that a button downloads. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** Waits until a click would no longer pass for the second half of a double tap. */
  settled() {
    return this.page.locator("html:not([data-settling])").waitFor();
  }

  /** Waits for the next frame: only then does a board take the size of its space. */
  drawn() {
    // Not requestAnimationFrame, which an installed clock may have stopped.
    return this.page.evaluate(
      () =>
        new Promise((resolve) =>
          new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body),
        ),
    );
  }

  /** Where the element of a selector or a locator is drawn. */
  async boxOf(target) {
    const element = typeof target === "string" ? this.page.locator(target) : target;
    await element.waitFor({ state: "attached" });
    await this.drawn();
    return element.boundingBox();
  }

  tile(number) {
    return this.page.locator(`#board [data-tile="${number}"]`);
  }

  /** Clicks a tile whether or not it can move. In a shared turn, the same tile twice at once counts once. */
  async clickTile(number) {
    await this.page.mouse.click(...(await this.centreOf(number)));
  }

  async centreOf(number) {
    await this.tile(number).waitFor();
    const { x, y, width, height } = await this.boxOf(this.tile(number));
    return [x + width / 2, y + height / 2];
  }

  /** The position as a flat array, with 0 for the gap. It includes this tab's unanswered slides. */
  async board(within = "#board") {
    const cells = await this.page.locator(`${within} td`).allTextContents();
    return cells.map((cell) => Number.parseInt(cell, 10) || 0);
  }

  /** As "Your turn, 3 moves left" or "Ana’s turn, 1 move left". */
  async turnLine() {
    const parts = await this.page.locator("#turn-line :is(.whose, #turn-detail)").allTextContents();
    return parts.map(plain).filter(Boolean).join(", ");
  }

  /** The moves that the server has confirmed, oldest first, as "Ana 5 up". */
  log() {
    return this.page
      .locator("#log .move")
      .evaluateAll((rows) =>
        rows.map((row) =>
          [".name", ".chip", ".direction"].map((part) => row.querySelector(part).textContent).join(" "),
        ),
      );
  }

  /** The live region's latest announcements, oldest first. */
  async announcements() {
    return (await this.page.locator("#announcer p").allTextContents()).map(plain);
  }

  /** Waits until one announcement equals a string, or all of them, read in a row, match a pattern. */
  hears(expected) {
    return eventually(async () => {
      const lines = await this.announcements();
      return expected instanceof RegExp
        ? lines.join(" ")
        : (lines.find((line) => line === expected) ?? lines);
    }, expected);
  }

  async text(selector) {
    return plain(await this.page.locator(selector).textContent());
  }

  /** Waits until the element's text equals a string or matches a pattern. */
  seesText(selector, expected) {
    return eventually(() => this.text(selector), expected);
  }

  seesBoard(expected) {
    return eventually(() => this.board(), expected);
  }

  seesTurn(expected) {
    return eventually(() => this.turnLine(), expected);
  }

  /** Waits for the walk-through's step, as "Step 1 of 2: 5 up. Next: 8 left." */
  seesStep(expected) {
    return this.seesText(".walk-text:visible", expected);
  }

  seesLog(expected) {
    return eventually(() => this.log(), expected);
  }
}

/** Waits until `read` gives a value equal to `expected`, or text that matches it. */
export function eventually(read, expected) {
  const fits = (value) =>
    expected instanceof RegExp ? expected.test(value) : isDeepStrictEqual(value, expected);
  return until(
    async () => fits(await read()),
    async () => `${expected}, and saw ${JSON.stringify(await read())}`,
  );
}
