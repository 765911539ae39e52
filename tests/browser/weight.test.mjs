import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { AHEAD } from "../../scripts/page/files.mjs";
import { WEB } from "../support/browser.mjs";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server } from "../support/server.mjs";
import { browser } from "./fixtures.mjs";

test("each page is four files and under 100 KB, and a returning visit fetches none of them", async (t) => {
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
    const first = pageFilesFetched();
    const bytes = first.reduce((sum, answer) => sum + answer.bytes, 0);
    assert.ok(first.length <= 4 && bytes > 5000 && bytes < 100_000, JSON.stringify(first));
    t.diagnostic(`${path}: ${bytes} bytes`);

    await page.goto("about:blank");
    await page.goto(proxy.url + path);
    assert.deepEqual(pageFilesFetched(), [{ path, status: 304, bytes: 0 }]);
  }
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
  for (const source of AHEAD) used.add(source);
  for (const source of used) {
    for (const [, path] of read(source).matchAll(/^(?:@?import|export) (?:[^;"]*? from )?"(\.[^"]+)";/gm)) {
      used.add(join(dirname(source), path));
    }
    for (const [drawing] of read(source).matchAll(/(?<="assets\/)[^"]+\.svg/g)) used.add(drawing);
  }
  const isLoaded = (path) => /\.(js|css|svg)$/.test(path) && !path.endsWith("types.js");
  assert.deepEqual(
    files.filter((path) => isLoaded(path) && !used.has(path)),
    [],
  );
});
