// What the client says of answers that come from a proxy, and not from the server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { PlainClient } from "../support/terminal.mjs";

/** The address of a site that answers with `respond`, and what `play` and `join` each say there. */
async function complaintsAt(t, respond) {
  const site = createServer(respond).listen(0, "127.0.0.1");
  t.after(() => site.close());
  await once(site, "listening");
  const url = `http://127.0.0.1:${site.address().port}`;
  const complaints = [];
  for (const command of [
    ["play", "--solo", "--server", url],
    ["join", `${url}/r/BCDF23`],
  ]) {
    const { status, errors } = await PlainClient.run(t, command, "");
    assert.equal(status, 1);
    complaints.push(errors);
  }
  return { url, complaints };
}

test("a redirect that is not followed names the server's new address, whole", async (t) => {
  for (const [prefix, expected] of [
    ["https://elsewhere.test/tiles", () => "https://elsewhere.test/tiles"],
    ["//elsewhere.test", () => "http://elsewhere.test"],
    ["/games", (url) => `${url}/games`],
    ["../../../games", (url) => `${url}/games`],
  ]) {
    const { url, complaints } = await complaintsAt(t, (request, response) =>
      response.writeHead(308, { location: prefix + request.url }).end(),
    );
    for (const complaint of complaints)
      assert.ok(complaint.includes(`${url} redirects to ${expected(url)}. `), complaint);
  }
});

test("a redirect that leads to no other server is not called a move", async (t) => {
  for (const divert of [
    (path) => `/login?next=${path}`,
    (path) => `${path}/`,
    () => "other/",
    (path) => path,
  ]) {
    const { complaints } = await complaintsAt(t, (request, response) =>
      response.writeHead(308, { location: divert(request.url) }).end(),
    );
    for (const complaint of complaints)
      assert.match(complaint, /redirects to ".+"\. A sign-in page or a rule/);
  }
});

test("a 503 is the proxy's, even in JSON, unless it holds the server's own refusal", async (t) => {
  const proxys = /not answering its proxy \(HTTP 503\)/;
  for (const [body, expected] of [
    [{ message: "Down for maintenance" }, proxys],
    [{ error: "Service Unavailable" }, proxys],
    [{ error: null }, proxys],
    [{ error: { code: 503, message: "No backend" } }, proxys],
    [{ error: { code: "unavailable", message: "The server is full." } }, /The server is full\./],
  ]) {
    const { complaints } = await complaintsAt(t, (_request, response) =>
      response.writeHead(503, { "content-type": "application/json" }).end(JSON.stringify(body)),
    );
    for (const complaint of complaints) assert.match(complaint, expected);
  }
});
