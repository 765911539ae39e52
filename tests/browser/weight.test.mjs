import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { AHEAD } from "../../scripts/page/bundling.mjs";
import { eventually, WEB } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { browser } from "./fixtures.mjs";

test("each page is a few files and under 100 KB, and a returning visit fetches none of them", async (t) => {
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server);
  const { code } = await server.createRoom();
  const pageFilesFetched = () => proxy.answers.splice(0).filter(({ path }) => !path.startsWith("/api/"));
  for (const path of [
    "/",
    `/r/${code}`,
    "/w",
    `/p/${code}`,
    `/review/${code}`,
    "/learn",
    "/kit",
    "/rooms",
    `/results/${code}`,
  ]) {
    const { page } = await browser.visit(t, proxy.url + path);
    await page.waitForLoadState("networkidle");
    const first = pageFilesFetched();
    const bytes = first.reduce((sum, answer) => sum + answer.bytes, 0);
    assert.ok(first.length <= 8 && bytes > 5000 && bytes < 100_000, JSON.stringify(first));
    t.diagnostic(`${path}: ${bytes} bytes`);

    await page.goto("about:blank");
    await page.goto(proxy.url + path);
    assert.deepEqual(pageFilesFetched(), [{ path, status: 304, bytes: 0 }]);
  }
});

test("an invitation asks about its room once, and takes a name before the other screens have come", async (t) => {
  const room = await (await Server.start(t)).createRoom();
  const tab = await browser.visit(t, "about:blank");
  const asked = [];
  tab.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await tab.page.route("**/assets/screens.js*", (route) => route.abort());
  await tab.page.goto(room.url);
  await tab.page.locator("#name").fill("Ana");
  assert.equal(asked.filter((path) => path.startsWith("/api/")).length, 1);
  await tab.page.keyboard.press("Enter");
  await tab.seesText("#waiting-reason", /reach/);

  await tab.page.unroute("**/assets/screens.js*");
  await tab.atTable();
  await tab.seesText("#roster", /Ana/);
});

test("an invitation in another language opens with its own words alone, and a refusal waits for the rest", async (t) => {
  const room = await (await Server.start(t)).createRoom({ seats: 1 });
  const tab = await browser.visit(t, "about:blank", { locale: "de" });
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  let failures = 2; // The request made ahead, and the page's own.
  await tab.page.route("**/words/de/server.json*", (route) =>
    failures-- > 0 ? route.abort() : route.continue(),
  );
  await tab.page.route("**/words/de/page-*", (route) => held.then(() => route.continue()));
  await tab.page.goto(room.url);
  await tab.page.getByRole("textbox", { name: "Dein Name" }).fill("\u200b");
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("#waiting").waitFor();
  release();
  await tab.seesText("#join-problem", "Der Name ist leer.");
  assert.equal(await tab.page.locator("#invite").textContent(), "Einladen");
});

test("a fault in the other screens' script is an error, and not a server out of reach", async (t) => {
  const room = await (await Server.start(t)).createRoom();
  const { page } = await browser.visit(t, "about:blank");
  await page.addInitScript(() => {
    addEventListener("error", (event) => event.preventDefault());
    addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      window.fault = event.reason.message;
    });
  });
  const fault = { contentType: "text/javascript", body: 'throw new TypeError("Planted")' };
  await page.route("**/assets/screens.js*", (route) => route.fulfill(fault));
  await page.goto(room.url);
  await eventually(() => page.evaluate("window.fault"), "Planted");
  assert.doesNotMatch(await page.locator("#waiting-reason").textContent(), /reach/);
});

test("an asset is kept for good only under the address of its own content", async (t) => {
  const server = await Server.start(t);
  const [address] = (await (await server.fetch("/")).text()).match(/assets\/main\.js\?v=\w+/);
  const caching = async (path) => (await server.fetch(`/${path}`)).headers.get("cache-control");
  assert.match(await caching(address), /immutable/);
  assert.equal(await caching("assets/main.js?v=older"), "no-cache");
});

test("every source is used by some page", () => {
  const files = readdirSync(WEB, { recursive: true });
  const read = (path) => readFileSync(join(WEB, path), "utf8");
  const pages = files.filter((path) => path.endsWith(".html"));
  const used = new Set(pages.flatMap((page) => read(page).match(/(?<="assets\/)[^"]+/g) ?? []));
  used.delete("shared.js"); // The build makes it.
  for (const source of AHEAD) used.add(source);
  for (const source of used) {
    for (const [, path] of read(source).matchAll(/^(?:@?import|export) (?:[^;"]*? from )?"(\.[^"]+)";/gm)) {
      used.add(join(dirname(source), path));
    }
    for (const [asset] of read(source).matchAll(/(?<="assets\/)[^"]+\.(css|js|svg)/g)) used.add(asset);
  }
  const isLoaded = (path) => /\.(js|css|svg)$/.test(path) && !path.endsWith("types.js");
  assert.deepEqual(
    files.filter((path) => isLoaded(path) && !used.has(path)),
    [],
  );
});
