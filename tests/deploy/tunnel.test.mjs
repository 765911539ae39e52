import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Browser, LAPTOP } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { freePort, startTunnel } from "../support/services.mjs";
import { PlainClient } from "../support/terminal.mjs";

const browser = new Browser();
after(() => browser.close());

test("friends come through an SSH tunnel, by the address in the invitation, and within an address's limits", async (t) => {
  const farPort = await freePort();
  const url = `http://127.0.0.1:${farPort}`;
  const server = await Server.start(t, ["--public-url", url]);
  await startTunnel(t, farPort, server.port);
  const { code, hostToken } = await server.createRoom({ rules: "tabletop" });

  const hana = await browser.visit(t, `${server.url}/r/${code}#host=${hostToken}`, LAPTOP);
  await hana.page.locator("#lobby .qr[src]").evaluate((image) => image.decode());
  const invitation = await hana.page.locator("#lobby .link").inputValue();
  assert.equal(invitation, `${url}/r/${code}`);
  const ben = new PlainClient(t, ["join", invitation, "--name", "Ben"]);
  await ben.says("Players:");
  await hana.page.goto(`${invitation}#host=${hostToken}`);
  await hana.press("Start");
  await ben.says("Your turn");
  ben.type("5");
  await hana.seesLog(["Ben 5 up"]);

  const isServed = async () => {
    const response = await fetch(`${url}/api/rooms/${code}/log.csv`, { headers: { connection: "close" } });
    await response.text();
    return response.ok;
  };
  let allowed = 0;
  while (allowed < 1000 && (await isServed())) allowed++;
  assert.ok(allowed >= 200 && allowed < 1000, `${allowed}`);
});
