import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { Server } from "../support/server.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

const WATCH = { type: "join", protocol: 1, role: "spectator" };
const BEHIND_A_PROXY = ["--trusted-proxy", "127.0.0.0/8"];
const from = (address) => ({ headers: { "x-forwarded-for": address } });

/** Asks until it is refused as too often, and gives how many were answered otherwise. */
async function allowanceOf(ask) {
  for (let count = 0; count < 1000; count++) {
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

test("whoever guesses at codes learns nothing more, while members and other addresses get in", async (t) => {
  const server = await Server.start(t, BEHIND_A_PROXY);
  const room = await server.createRoom();
  const guesser = from("198.51.100.1");
  const ana = await Member.join(room, { name: "Ana", role: "player" }, guesser);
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
  const asMember = { headers: { ...guesser.headers, authorization: `Bearer ${ana.token}` } };
  assert.equal((await server.fetch(`/api/rooms/${room.code}`, asMember)).status, 200);
  await Member.join(room, WATCH, from("198.51.100.1, 198.51.100.2"));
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

test("a forwarded address is not believed unless its proxy is trusted", async (t) => {
  const server = await Server.start(t, ["--trusted-proxy", "10.0.0.0/8"]);
  const guesses = await allowanceOf((count) =>
    server.fetch("/api/rooms/AAAAAA", from(`198.51.${count >> 8}.${count % 256}`)),
  );
  assert.ok(guesses >= 200 && guesses < 1000);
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

test("one address can make rooms and download logs only so fast, and the server keeps only so many", async (t) => {
  const server = await Server.start(t, [...BEHIND_A_PROXY, "--max-rooms", "405"]);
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

  assert.equal((await make(100, "198.51.100.2")).status, 201);
  const full = await make(3, "198.51.100.3");
  assert.equal(full.status, 503);
  assert.match((await full.json()).error.message, /at most 405 rooms/);
  assert.equal(await server.metric("stored_rooms"), 402);
});

test("a password is needed to make a room but not to join one, and cannot be guessed at for long", async (t) => {
  const server = await Server.start(t, ["--password", "open sesame"]);
  const make = (password, path = "/api/rooms") =>
    server.fetch(path, {
      method: "POST",
      body: path === "/api/rooms" ? "" : '{"tables":1}',
      headers: password && { authorization: `Bearer ${password}` },
    });
  for (const answer of [await make(), await make("open"), await make(undefined, "/api/workshops")]) {
    assert.deepEqual([answer.status, (await answer.json()).error.code], [401, "bad_password"]);
  }
  await Member.player(server.room((await (await make("open sesame")).json()).code), "Ana");

  const play = (env) => PlainClient.run(t, ["play", "--server", server.url], "", { env });
  assert.match((await play({})).errors, /needs its password.*TILETURN_PASSWORD/);
  assert.equal((await play({ TILETURN_PASSWORD: "open sesame" })).status, 0);
  assert.ok((await allowanceOf((count) => make(`guess ${count}`))) < 1000);
  assert.doesNotMatch(server.output, /sesame/);
});

test("a name cannot start a line of the server's log, or steer the terminal that shows it", async (t) => {
  const server = await Server.start(t, ["--log-level", "debug"]);
  const ana = await Member.host(await server.createRoom({ puzzle: "easy" }), "A\nforged\x1b[2J\u202e{}%s");
  await ana.do("start");
  await ana.do("slide", { tile: 5 });
  await server.stop();
  assert.match(server.output, /slide 5 up by p1 "A.forged.\[2J.?\{\}%s"/);
  for (const steering of ["\nforged", "\x1b", "\u202e"]) assert.ok(!server.output.includes(steering));
});
