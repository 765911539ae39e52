import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ReverseProxy } from "../support/proxy.mjs";
import { Server, scratchFolder } from "../support/server.mjs";
import { makeCertificate } from "../support/services.mjs";
import { PlainClient } from "../support/terminal.mjs";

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
