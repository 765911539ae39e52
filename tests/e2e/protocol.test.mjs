import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Member } from "../support/member.mjs";
import { assertValid, isValid } from "../support/schemas.mjs";
import { ROOT, Server } from "../support/server.mjs";
import { PATIENCE_MS, until } from "../support/wait.mjs";

function runBot(address) {
  return promisify(execFile)(process.execPath, [join(ROOT, "protocol/examples/bot.mjs"), address], {
    timeout: PATIENCE_MS,
  });
}

test("every message of a full session passes the schemas", async (t) => {
  const server = await Server.start(t);
  const settings = { rules: "tabletop", puzzle: { board: "2 3 6/1 0 5/4 7 8" }, grace: 1 };
  const room = await server.createRoom(settings);
  const [ana, ben, eve] = [
    await Member.host(room, "Ana"),
    await Member.player(room, "Ben"),
    await Member.spectator(room),
  ];
  for (const [member, type, fields] of [
    [ana, "key"],
    [ana, "preview"],
    [ana, "limit", { seconds: 600 }],
    [ana, "reorder", { players: ["p1", "p2"] }],
    [ana, "rename", { player: "p2", name: "Benny" }],
    [ana, "seatLink", { player: "p2" }],
    [ana, "lock", { locked: false }],
    [ana, "start"],
    [ben, "suggest", { tile: 5, at: 0 }],
    [ana, "suggest", { tiles: [5, 6, 3] }],
    [ana, "adjust", { votes: true }],
    [ana, "watchLink"],
    [eve, "vote", { tile: 5, at: 0 }],
    [ben, "point", { tile: 2 }],
    [ben, "react", { reaction: "idea" }],
    [ana, "slide", { tile: 5, at: 0 }],
    [ana, "undo"],
    [ana, "hint"],
    [ben, "coach", { show: "move" }],
    [ben, "coach", { show: "play" }],
    [ben, "undo"],
    [ben, "pass"],
    [ana, "addSeat", { name: "Gran" }],
    [ana, "skip"],
    [ana, "slide", { direction: "down", helper: true }],
    [ana, "remove", { player: "p3" }],
    [eve, "sit", { name: "Eve" }],
    [eve, "rename", { name: "Evie" }],
    [eve, "leave"],
    [eve, "ask", { question: "board" }],
    [eve, "ping"],
    [ana, "pause"],
    [ana, "extend", { seconds: 60 }],
    [ana, "resume"],
  ]) {
    await member.do(type, fields);
  }
  await ben.close();
  await eve.sees((state) => state.players[1].passedOver);
  await ana.do("stop");
  await ana.do("reveal");
  await ana.do("walk", { route: "finish", play: true });
  await eve.sees((state) => state.walk?.step === 1);
  await ana.do("closeWalk");
  await ana.do("newPuzzle", { settings: { size: 5, timeLimit: 1 } });
  await ana.do("start");
  await eve.sees((state) => state.outcome === "timeUp" && state.result.bounds);
  const accepted = [ana, ben, eve].flatMap((member) => member.sent);
  await eve.send("start");
  await eve.request("{");

  const received = [ana, ben, eve].flatMap((member) => member.received);
  for (const message of accepted) assertValid("client.schema.json", message);
  for (const message of received) assertValid("server.schema.json", message);
  assert.equal(new Set(accepted.map(({ type }) => type)).size, 35);
  assert.equal(new Set(received.flatMap(({ events = [] }) => events.map(({ type }) => type))).size, 15);
  assert.deepEqual(
    { ...eve.state, spectators: 0 },
    { ...(await Member.spectator(room)).state, spectators: 0 },
  );

  const get = async (path) => (await server.fetch(`/api/rooms/${room.code}${path}`)).json();
  assertValid("http.schema.json#/$defs/roomRequest", settings);
  assertValid(
    "http.schema.json#/$defs/createdRoom",
    await (await server.fetch("/api/rooms", { method: "POST" })).json(),
  );
  assertValid("http.schema.json#/$defs/roomInfo", await get(""));
  assertValid("http.schema.json#/$defs/roomLog", await get("/log.json"));
  assert.ok(
    !isValid("server.schema.json", { type: "update", state: { board: [1, 2] }, events: [], cause: null }),
  );
});

test("bad messages name their cause, change nothing and leave the socket open", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop" });
  const [ana, ben] = [await Member.host(room, "Ana"), await Member.player(room, "Ben")];
  await ana.do("start");
  for (const [member, message, code, cause] of [
    [ana, "{nope", "bad_message", /not valid JSON/],
    [ana, Buffer.from("{}"), "bad_message", /binary/],
    [ana, `"${"x".repeat(100_000)}"`, "bad_message", /limit is 16384/],
    [ana, { type: "slide", id: 2, tile: "5" }, "bad_message", /"tile" must be a whole number/],
    [ana, { type: "slide", id: 2, tile: 1 }, "illegal_move", /2, 4, 5 and 6/],
    [ben, { type: "slide", id: 2, tile: 5 }, "not_your_turn", /Ana/],
    [ana, { type: "newPuzzle", id: 2, settings: { size: 9 } }, "bad_settings", /"size"/],
    [
      ana,
      { type: "newPuzzle", id: 2, settings: { puzzle: { board: "2 1 3/4 5 6/7 8 0" } } },
      "unsolvable",
      /half/,
    ],
  ]) {
    const answer = await member.request(message);
    assert.deepEqual([answer.code, answer.id], [code, message.id ?? null]);
    assert.match(answer.message, cause);
  }
  await ana.do("slide", { tile: 5, at: 0 });
  assert.deepEqual([ana.state.round, ana.state.moves], [1, 1]);

  // Much of it is still on its way when the server closes.
  ben.socket.send("x".repeat(2 ** 24));
  assert.equal(await ben.closed(), 1009);
});

test("an unknown room is refused, and a fifth player can watch on the same socket", async (t) => {
  const server = await Server.start(t);
  const asPlayer = { type: "join", protocol: 1, name: "Eve", role: "player" };
  const lost = await Member.connect(server.room("ZZZZZZ"));
  assert.equal((await lost.request(asPlayer)).code, "no_such_room");
  assert.equal(await lost.closed(), 1008);

  const { code } = await server.createRoom();
  const room = server.room(code.toLowerCase());
  for (let seat = 0; seat < 4; seat++) await Member.player(room, "Sam");
  const fifth = await Member.connect(room);
  assert.equal((await fifth.request(asPlayer)).code, "room_full");
  assert.equal((await fifth.request({ ...asPlayer, role: "spectator" })).type, "welcome");
});

test("a silent socket is marked away, and its turn passes", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ grace: 1 });
  const [ana, ben] = [await Member.player(room, "Ana"), await Member.host(room, "Ben")];
  t.after(() => ana.socket.terminate());
  await ben.do("start");
  ana.socket.pause();
  await ben.sees((state) => state.turn.player === ben.you);
  assert.deepEqual(
    ben.state.players.map(({ present }) => present),
    [false, true],
  );
  ana.socket.resume();
  assert.equal(await until(() => ana.closeCode), 1013);
});

test("a long round is sent without waiting, and reaches a latecomer whole", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ puzzle: { board: "0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12" } });
  const ana = await Member.host(room, "Ana");
  await ana.do("start");
  await Promise.all(
    Array.from({ length: 300 }, (_, index) => ana.do("slide", { tile: index % 2 ? 1 : 3, at: index })),
  );
  assert.equal(ana.moves.length, 900);
  assert.deepEqual((await Member.spectator(room)).log, ana.log);
});

test("the example bot solves a room of its own, and takes its turns in another's", async (t) => {
  const server = await Server.start(t);
  assert.match((await runBot(server.url)).stdout, /^solved after \d+ moves/);

  const room = await server.createRoom({ rules: "tabletop", puzzle: "longer" });
  const host = await Member.host(room);
  const bots = [runBot(room.url), runBot(room.url)];
  await host.sees((state) => state.players.length === 2);
  await host.do("start");
  for (const { stdout } of await Promise.all(bots)) assert.equal(stdout, "solved after 8 moves\n");
  await host.sees((state) => state.phase === "ended");
  assert.deepEqual(
    host.state.result.shares.map(({ moves }) => moves),
    [5, 3],
  );
  assert.equal(host.state.result.shortest, 8);
});
