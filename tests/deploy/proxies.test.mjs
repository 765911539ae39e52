import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { connect } from "node:tls";
import { Browser, eventually, LAPTOP } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { PROXY_NAMES, startProxy } from "../support/services.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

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

    await server.stop();
    const { errors } = await PlainClient.run(t, ["join", invitation], "", {
      env: { SSL_CERT_FILE: certificate },
    });
    assert.match(errors, /the server is not answering its proxy \(HTTP 50[23]\)/);
  });

  test(`behind ${name} on loopback, with no flag, neither a header nor a trailer escapes the limits`, async (t) => {
    const server = await Server.start(t);
    const { url, certificate } = await startProxy(t, name, [server.port]);
    const { code } = await server.createRoom();
    const { host, port, pathname } = new URL(url);
    const download = async (count) => {
      const socket = connect({
        host: "127.0.0.1",
        port,
        servername: "localhost",
        ca: readFileSync(certificate),
      });
      const forged = `X-Forwarded-For: 198.51.100.${count % 256}\r\n`;
      const headers = `Host: ${host}\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n${forged}`;
      socket.write(
        `GET ${pathname}/api/rooms/${code}/log.csv HTTP/1.1\r\n${headers}\r\n1\r\n \r\n0\r\n${forged}\r\n`,
      );
      return (await text(socket)).split(" ")[1];
    };
    let allowed = 0;
    while (allowed < 1000 && (await download(allowed)) === "200") allowed++;
    assert.ok(allowed >= 200 && allowed < 1000, `${allowed}`);
  });
}

test("a player who thinks for longer than nginx bears silence keeps the same socket", async (t) => {
  const server = await Server.start(t, ["--trusted-proxy", "127.0.0.1"]);
  const { url, certificate } = await startProxy(t, "nginx", [server.port], "/games/tiles", "12s");
  const room = await server.createRoom({ puzzle: "easy", startOn: "firstMove" });
  const socketUrl = `${url.replace("https", "wss")}${new URL(room.socketUrl).pathname}`;
  const ana = await Member.join(
    { socketUrl },
    { name: "Ana", role: "player" },
    { ca: readFileSync(certificate) },
  );
  let pings = 0;
  ana.socket.on("ping", () => pings++);

  // Each follows five seconds of silence, so four outlast both nginx's limit and the server's own.
  for (const count of [1, 2, 3, 4]) {
    await until(() => pings >= count || ana.closeCode, "a ping");
    assert.equal(ana.closeCode, null);
  }
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  assert.equal(ana.state.outcome, "solved");
});
