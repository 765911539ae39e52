import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Browser, eventually, LAPTOP } from "../support/browser.mjs";
import { Server } from "../support/server.mjs";
import { PROXY_NAMES, startProxy } from "../support/services.mjs";
import { PlainClient } from "../support/terminal.mjs";

const browser = new Browser();
after(() => browser.close());

for (const name of PROXY_NAMES) {
  test(`behind ${name}, with TLS and a sub-path: the page, invitation, QR, terminal and kit`, async (t) => {
    const server = await Server.start(t, ["--trusted-proxy", "127.0.0.1"]);
    const { url, certificate } = await startProxy(t, name, [server.port]);
    const { code, hostToken } = await server.createRoom({ rules: "tabletop" });
    const hana = await browser.visit(t, url, { ...LAPTOP, ignoreHTTPSErrors: true });
    const { page } = hana;
    await page.locator("#home").waitFor();
    assert.equal(page.url(), `${url}/`);

    await page.goto(`${url}/r/${code}#host=${hostToken}`);
    await page.locator("#lobby .qr[src]").evaluate((image) => image.decode());
    const invitation = await page.locator("#lobby .link").inputValue();
    assert.equal(invitation, `${url}/r/${code}`);
    const ben = new PlainClient(t, ["join", invitation, "--name", "Ben"], {
      env: { SSL_CERT_FILE: certificate },
    });
    await ben.says("Players:");
    await hana.press("Start");
    await ben.says("Your turn");
    ben.type("5");
    await hana.seesLog(["Ben 5 up"]);

    await page.goto(`${url}/kit`);
    await eventually(async () => (await page.locator(".kit-sheet").count()) > 0, true);
    const statusOf = (path) => page.evaluate(async (each) => (await fetch(each)).status, `${url}/${path}`);
    assert.deepEqual([await statusOf("healthz"), await statusOf("metrics")], [200, 404]);
  });
}
