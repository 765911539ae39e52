import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { Browser, INSECURE_HOST } from "../support/browser.mjs";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

const WATCH = { type: "join", protocol: 1, role: "spectator" };
const BEHIND_A_PROXY = ["--trusted-proxy", "127.0.0.0/8"];
const from = (address) => ({ headers: { "x-forwarded-for": address } });

/** Asks until it is refused as too often, and gives how many were answered otherwise. */
async function allowanceOf(ask, most = 1000) {
  for (let count = 0; count < most; count++) {
    const answer = await ask(count);
    const body = await answer.text();
    if (answer.status !== 429) continue;
    assertValid("http.schema.json#/$defs/error", JSON.parse(body));
    assert.match(body, /rate_limited.*Too many/);
    return count;
  }
  return Number.POSITIVE_INFINITY;
}

test("a page of another site can neither open a socket nor make a room", async (t) => {
  const server = await Server.start(t, [
    "--public-url",
    "https://tiles.test/games",
    "--allow-origin",
    "https://friend.test",
  ]);
  const room = await server.createRoom();
  for (const origin of [server.url, "https://tiles.test", "https://friend.test"])
    await Member.join(room, WATCH, { origin });
  for (const origin of ["https://other.test", "http://tiles.test", "http://127.0.0.1:1", "null"]) {
    await assert.rejects(Member.connect(room, { origin }), /403/);
    assert.equal((await server.fetch("/api/rooms", { method: "POST", headers: { origin } })).status, 403);
  }
  assert.match(server.output, /refused a page at "https:..other.test".*--public-url/);
  for (const path of ["/", "/nothing"]) {
    assert.match(
      (await server.fetch(path)).headers.get("content-security-policy"),
      /^default-src 'none'; script-src 'self';/,
    );
  }
});

test("this machine has no limits, until a visitor shows that a tunnel leads to it", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const readLog = () => server.fetch(`/api/rooms/${code}/log.csv`);
  assert.equal(await allowanceOf(readLog, 400), Number.POSITIVE_INFINITY);

  const visitor = connect(server.port, "127.0.0.1");
  visitor.write("GET / HTTP/1.1\r\nHost: tiles.test:8080\r\nConnection: close\r\n\r\n");
  assert.match(await text(visitor), /^HTTP\/1.1 200/);
  await until(() => /"tiles.test:8080".*--public-url/.test(server.output));
  const allowed = await allowanceOf(readLog);
  assert.ok(allowed >= 200 && allowed < 1000, `${allowed}`);
});

test("whoever guesses at codes learns nothing more, while members and other addresses get in", async (t) => {
  const server = await Server.start(t, BEHIND_A_PROXY);
  const room = await server.createRoom();
  const guesser = from("198.51.100.1");
  const ana = await Member.player(room, "Ana");
  const answerAt = async (code, message) =>
    (await Member.connect(server.room(code), guesser)).request(message);
  // The allowance grows back, so it is used up before each look, and one look may still slip through.
  const useUp = () => allowanceOf((count) => server.fetch(`/api/rooms/A${10_000 + count}`, guesser));
  assert.ok((await useUp()) >= 200);
  assert.ok((await server.metric("guessers_requests_total")) > 0);
  await until(() => server.output.includes("198.51.100.1 has tried too many wrong codes"));

  const answers = [];
  for (const code of [room.code, "AAAAAA"]) {
    for (const message of [WATCH, "nonsense", { type: "join", protocol: 1, token: "wrong" }]) {
      await useUp();
      answers.push(await answerAt(code, message));
    }
  }
  assert.ok(
    answers.filter(({ code }) => code === "rate_limited").length >= answers.length - 1,
    JSON.stringify(answers),
  );
  await useUp();
  await Member.join(room, { token: ana.token }, guesser);
  await useUp();
  await Member.join(room, { name: "Ana's neighbour", role: "player" }, guesser);
  const asMember = { headers: { ...guesser.headers, authorization: `Bearer ${ana.token}` } };
  assert.equal((await server.fetch(`/api/rooms/${room.code}`, asMember)).status, 200);
  await Member.join(room, WATCH, from("198.51.100.1, 198.51.100.2"));
});

test("a pupil's wrong codes keep nobody from the rooms made or used at that address", async (t) => {
  const server = await Server.start(t);
  const school = from("198.51.100.1");
  const make = async (path, body) => (await server.fetch(path, { method: "POST", body, ...school })).json();
  const made = await make("/api/rooms", "{}");
  const workshop = await make("/api/workshops", '{"size":3,"tables":2}');
  const used = await server.createRoom();
  await Member.join(used, WATCH, school);
  for (const code of [made.code, workshop.code, workshop.rooms[1], used.code]) {
    await allowanceOf(() => server.fetch("/api/rooms/AAAAAA", school));
    assert.equal((await server.fetch(`/api/rooms/${code}`, school)).status, 200);
    await Member.join(server.room(code), { name: "Ben", role: "player" }, school);
  }
});

test("a class of 32 at one address mistypes the code, joins and reloads, within the default limits", async (t) => {
  const server = await Server.start(t, BEHIND_A_PROXY);
  const school = from("198.51.100.1");
  const rooms = await Promise.all(Array.from({ length: 8 }, () => server.createRoom()));
  const attend = async (room, name) => {
    assert.equal((await server.fetch("/api/rooms/BBBBBB", school)).status, 404);
    const { token } = await Member.join(room, { name, role: "player" }, school);
    const reloaded = await Member.join(room, { token }, school);
    await reloaded.sees(({ players }) => players.length === 4);
  };
  await Promise.all(rooms.flatMap((room) => ["Ana", "Ben", "Cy", "Di"].map((name) => attend(room, name))));
  assert.equal(await server.metric("turned_away_total"), 0);
});

test("a proxy on loopback is believed by default, and nobody behind it passes for this machine", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const downloads = (options) => allowanceOf(() => server.fetch(`/api/rooms/${code}/log.csv`, options), 400);
  for (const address of ["198.51.100.1", "198.51.100.2", "127.0.0.1", "::1", "unknown, 198.51.100.3"]) {
    const allowed = await downloads(from(address));
    assert.ok(allowed >= 200 && allowed < 400, `${address}: ${allowed}`);
  }
  assert.equal(await downloads({}), Number.POSITIVE_INFINITY);
});

test("whoever makes addresses up through a tunnel still runs out of guesses", async (t) => {
  const server = await Server.start(t);
  const guess = (count) =>
    fetch(`${server.url}/api/rooms/AAAAAA`, from(`198.51.${count >> 8}.${count % 256}`));
  const guesses = await allowanceOf(guess, 8000);
  assert.ok(guesses >= 4000 && guesses < 8000, `${guesses}`);
  await until(async () => (await guess(0)).text().then(() => server.output.includes("--trusted-proxy")));
  assert.equal((await server.fetch("/api/rooms/AAAAAA")).status, 404);
});

test("the trailers of a chunked request are ignored", async (t) => {
  const server = await Server.start(t, [...BEHIND_A_PROXY, "--password", "sesame"]);
  const statusWith = async (line, trailer) => {
    const socket = connect(server.port, "127.0.0.1");
    const headers =
      "Host: a\r\nConnection: close\r\nX-Forwarded-For: 198.51.100.1\r\nTransfer-Encoding: chunked";
    socket.write(`${line} HTTP/1.1\r\n${headers}\r\n\r\n2\r\n{}\r\n0\r\n${trailer}\r\n\r\n`);
    return (await text(socket)).split(" ")[1];
  };
  assert.equal(await statusWith("POST /api/rooms", "Authorization: Bearer sesame"), "401");
  const statuses = new Set();
  for (let count = 0; count < 250; count++)
    statuses.add(await statusWith("GET /api/rooms/AAAAAA", `X-Forwarded-For: 203.0.113.${count}`));
  assert.deepEqual([...statuses], ["404", "429"]);
});

for (const host of [INSECURE_HOST, "localhost"]) {
  test(`another site's page spends none of a browser's allowances at ${host}, and its links work`, async (t) => {
    const server = await Server.start(t);
    const { code } = await server.createRoom();
    const site = `http://${host}:${server.port}`;
    const other = createServer((_, response) =>
      response
        .writeHead(200, { "content-type": "text/html", "referrer-policy": "no-referrer" })
        .end(`<a href="${site}/api/rooms/${code}/log.csv">Log</a> <a href="${site}/r/${code}">Play</a>`),
    );
    await once(other.listen(0, "127.0.0.1"), "listening");
    const browser = new Browser();
    const { page } = await browser.visit(t, `http://127.0.0.1:${other.address().port}`);
    t.after(() => browser.close().then(() => other.close()));
    await Promise.all([page.waitForEvent("download"), page.getByText("Log").click()]);

    await page.evaluate(async (url) => {
      for (let count = 0; count < 220; count++) {
        await fetch(`${url}/api/rooms/A${10_000 + count}`, { mode: "no-cors" });
        await fetch(`${url}/api/rooms/B${10_000 + count}`).catch(() => {});
        await new Promise((onerror) =>
          Object.assign(new Image(), { onerror, src: `${url}/api/rooms/C${10_000 + count}` }),
        );
      }
    }, site);
    await page.getByText("Play").click();
    await page.locator("#watch").waitFor();
    const statuses = await page.evaluate(() =>
      Promise.all(
        Array.from(
          { length: 150 },
          async (_, count) => (await fetch(`/api/rooms/D${10_000 + count}`)).status,
        ),
      ),
    );
    assert.deepEqual([...new Set(statuses)], [404]);
  });
}

test("whoever poses as another site's page has limits too, apart from the address's own", async (t) => {
  const server = await Server.start(t);
  const { code } = await server.createRoom();
  const own = from("198.51.100.1");
  const posing = { headers: { ...own.headers, "user-agent": "Mozilla/5.0" } };
  for (const path of [`/api/rooms/${code}/log.csv`, "/api/rooms/AAAAAA"]) {
    assert.ok((await allowanceOf(() => server.fetch(path, posing))) < 1000);
    assert.ok((await allowanceOf(() => server.fetch(path, own))) >= 200);
  }
});

test("an exempt address has no limit but that on wrong codes", async (t) => {
  const server = await Server.start(t, [...BEHIND_A_PROXY, "--exempt-address", "198.51.100.0/25"]);
  const { code } = await server.createRoom();
  const asking = (path, address) => allowanceOf(() => server.fetch(path, from(address)));
  assert.equal(await asking(`/api/rooms/${code}/log.csv`, "198.51.100.1"), Number.POSITIVE_INFINITY);
  assert.ok((await asking(`/api/rooms/${code}/log.csv`, "198.51.100.129")) < 1000);
  assert.equal(await server.metric("turned_away_total"), 1);
  await until(() => server.output.includes("198.51.100.129 has asked for too many downloads"));
  assert.ok((await asking("/api/rooms/AAAAAA", "198.51.100.1")) < 1000);
});

test("one address can make rooms and download logs only so fast", async (t) => {
  const server = await Server.start(t, BEHIND_A_PROXY);
  const make = (tables, address) =>
    server.fetch("/api/workshops", {
      method: "POST",
      body: JSON.stringify({ size: 3, tables }),
      ...from(address),
    });
  assert.equal(await allowanceOf((count) => make(99, `2001:db8::${count + 1}`)), 3);
  const room = await server.createRoom();
  const downloads = await allowanceOf(() =>
    server.fetch(`/api/rooms/${room.code}/log.csv`, from("198.51.100.1")),
  );
  assert.ok(downloads >= 200 && downloads < 1000);
  const asHost = { headers: { ...from("198.51.100.1").headers, authorization: `Bearer ${room.hostToken}` } };
  assert.ok((await allowanceOf(() => server.fetch(`/api/rooms/${room.code}/log.csv`, asHost))) >= 20);

  assert.equal((await make(100, "198.51.100.2")).status, 201);
});

test("a password is needed to make a room but not to join one, and cannot be guessed at for long", async (t) => {
  const server = await Server.start(t, ["--password", "open sesame"]);
  const make = (password, path = "/api/rooms") =>
    server.fetch(path, {
      method: "POST",
      body: path === "/api/workshops" ? '{"tables":1}' : '{"size":3}',
      headers: password && { authorization: `Bearer ${password}` },
    });
  for (const answer of [
    await make(),
    await make("open"),
    await make(undefined, "/api/workshops"),
    await make(undefined, "/api/puzzles"),
  ]) {
    assert.deepEqual([answer.status, (await answer.json()).error.code], [401, "bad_password"]);
  }
  await Member.player(server.room((await (await make("open sesame")).json()).code), "Ana");

  const play = (env) => PlainClient.run(t, ["play", "--server", server.url], "", { env });
  assert.match((await play({})).errors, /needs its password.*TILETURN_PASSWORD/);
  assert.equal((await play({ TILETURN_PASSWORD: "open sesame" })).status, 0);
  await allowanceOf(() => server.fetch("/api/rooms/AAAAAA"));
  assert.equal((await make("open sesame", "/api/puzzles")).status, 200);
  const guesses = await allowanceOf((count) => make(`guess ${count}`));
  assert.ok(guesses >= 199 && guesses < 1000);
  assert.doesNotMatch(server.output, /sesame/);
});
