import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { WebSocket, WebSocketServer } from "ws";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { makeCertificate } from "../support/services.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

/** A server behind TLS and a sub-path, whose own certificate is for `names`. `env` makes a client trust it. */
async function serveAs(t, names) {
  const cert = makeCertificate(scratchFolder(t), names);
  const server = await Server.start(t);
  const proxy = await ReverseProxy.start(t, server, { key: readFileSync(cert), cert: readFileSync(cert) });
  return { server, proxy, env: { SSL_CERT_FILE: cert } };
}

test("over TLS it makes a room, plays, comes back after a cut, and reviews", async (t) => {
  const { proxy, env } = await serveAs(t, "DNS:localhost");
  const url = proxy.url.replace("127.0.0.1", "localhost");
  const ana = new PlainClient(t, ["play", "--server", url, "--solo", "--puzzle", "easy", "--name", "Ana"], {
    env,
  });
  ana.type("5");
  await ana.says("Ana slid 5 up.");
  proxy.cut();
  await ana.says("Reconnected.");
  ana.type("8", "review");
  await ana.says("Nobody could have done it in fewer.");
  assert.deepEqual(proxy.strays, []);
});

test("a plain address that redirects to https is followed, and is sent no secret", async (t) => {
  const { proxy, env } = await serveAs(t, "IP:127.0.0.1");
  let destination = proxy.url;
  const secrets = [];
  const plain = createServer(({ url, headers }, response) => {
    secrets.push(headers.authorization);
    response.writeHead(308, { location: destination + url }).end();
  }).listen(0, "127.0.0.1");
  t.after(() => plain.close());
  await once(plain, "listening");
  const flags = [
    "--server",
    `127.0.0.1:${plain.address().port}`,
    "--password",
    "hush",
    "--solo",
    "--puzzle",
    "easy",
  ];
  assert.match((await PlainClient.run(t, ["play", ...flags], "5\n8\n", { env })).output, /Solved/);
  assert.deepEqual(secrets, [undefined]);

  destination = "https://elsewhere.test";
  assert.match(
    (await PlainClient.run(t, ["play", ...flags], "", { env })).errors,
    /redirects to https:\/\/elsewhere.test/,
  );
});

test("it leaves with a close frame", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const closeCodes = [];
  const relay = createServer(async ({ url }, response) =>
    response.end(await (await server.fetch(url)).text()),
  );
  new WebSocketServer({ server: relay }).on("connection", (client) => {
    const onward = new WebSocket(server.room(code).socketUrl).on("message", (text) =>
      client.send(String(text)),
    );
    const opened = once(onward, "open");
    client.on("message", (text) => opened.then(() => onward.send(String(text))));
    client.on("close", (closeCode) => closeCodes.push(closeCode) && onward.close());
  });
  t.after(() => relay.close());
  await once(relay.listen(0, "127.0.0.1"), "listening");
  await PlainClient.run(t, ["join", `127.0.0.1:${relay.address().port}/r/${code}`, "--watch"], "");
  assert.equal(await until(() => closeCodes[0]), 1000);
});

test("a certificate must be trusted, and for the host that was asked for", async (t) => {
  const watch = (url, env) => PlainClient.run(t, ["join", url, "--watch"], "", { env });
  const { server, proxy, env } = await serveAs(t, "IP:127.0.0.1");
  const { code } = await server.createRoom();
  assert.equal((await watch(`${proxy.url.replace("https", "wss")}/ws/${code}`, env)).status, 0);
  proxy.answers.length = 0;

  const other = await serveAs(t, "DNS:tiles.test");
  for (const [url, trust, cause] of [
    [proxy.url, {}, /certificate is not trusted \(self.signed certificate\)/],
    [proxy.url, other.env, /certificate is not trusted/],
    [proxy.url.replace("127.0.0.1", "localhost"), env, /certificate is for another host/],
    [other.proxy.url, other.env, /certificate is for another host/],
  ]) {
    const { status, errors } = await watch(`${url}/r/${code}`, trust);
    assert.equal(status, 1);
    assert.match(errors, cause);
  }
  assert.deepEqual([...proxy.answers, ...other.proxy.answers], []);
});
