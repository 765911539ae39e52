import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { bearer, Server } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

const namesAt = (table) => table.players.map(({ name }) => name).join(" ");
const unapplied = (reply) => reply.unapplied.map(({ table, code }) => `${table} ${code}`);

async function open(t, settings, names = "") {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ rules: "tabletop", ...settings });
  const host = await Member.host(workshop);
  const people = {};
  for (const name of names) people[name] = await Member.player(workshop, name);
  return { server, workshop, host, ...people };
}

test("a class is seated, plays on one clock, and is walked through the key", async (t) => {
  const { server, workshop, host, A, E, F, I } = await open(t, { tables: 4 }, "ABCDEFGHI");
  const projector = await Member.spectator(workshop);
  assert.deepEqual([A.room, E.room, I.room], workshop.rooms.slice(0, 3));

  assert.deepEqual((await host.do("start")).unapplied, []);
  await host.seesTables((tables) => tables.map(namesAt).join() === "A B C D,E F G,I H,");
  await E.sees((state) => state.phase === "playing");
  await A.do("slide", { tile: 5 });
  await A.do("slide", { tile: 8 });
  await E.do("slide", { tile: 4 });
  await F.do("help", { wanted: true });
  await host.seesTables(([, second]) => second.help && second.distance.atLeast === 3);
  assert.deepEqual(
    host.tables.map(({ outcome, moves, distance }) => [outcome, moves, distance.atMost]),
    [
      ["solved", 2, 0],
      [null, 1, 3],
      [null, 0, 2],
      [null, 0, 2],
    ],
  );

  assert.deepEqual(unapplied(await host.do("pause")), ["1 wrong_phase"]);
  await E.sees((state) => state.phase === "paused");
  assert.deepEqual(E.state.clock, host.state.clock);
  await host.do("newPuzzle", { table: 1, settings: { puzzle: "longer" } });
  await host.do("start", { table: 1 });
  await A.sees((state) => state.phase === "paused");
  assert.equal(A.state.clock.limitMs, 900_000 - host.state.clock.elapsedMs);
  assert.deepEqual(
    host.tables.map(({ ownPuzzle, solved }) => ownPuzzle && solved),
    [true, false, false, false],
  );
  await host.do("resume");

  await projector.do("ping");
  assert.doesNotMatch(JSON.stringify(projector.tables), /board|moves|code/);
  await host.do("showTables", { shown: true });
  await projector.seesTables(([, second]) => second.moves === 1 && !second.code);

  await host.do("stop");
  await host.do("reveal");
  await host.do("walk", { step: 1 });
  for (const member of [projector, A, I]) await member.sees((state) => state.walk?.step === 1);
  assert.deepEqual([A.state.walk, I.state.walk], [host.state.walk, host.state.walk]);
  assert.deepEqual(unapplied(await host.do("walk", { step: 1, route: "played" })), []);
  for (const member of [E, I]) await member.sees((state) => state.walk.route === "played");
  assert.deepEqual([E.state.walk.step, I.state.walk.step, host.state.walk], [1, 0, null]);
  await host.do("moveSeat", { table: 2, player: F.you, to: 3 });
  await host.do("newPuzzle");
  await projector.seesTables((tables) => tables.every((table) => table.phase === "lobby" && !table.moves));

  const response = await server.fetch(
    `/api/workshops/${workshop.code}/results.csv`,
    bearer(workshop.hostToken),
  );
  const csv = Buffer.from(await response.arrayBuffer()).toString();
  const [one, two, three] = workshop.rooms;
  assert.deepEqual(csv.replace(/,\d+(,\d+\r)/g, ",S$1").split("\r\n"), [
    "\uFEFFtable,code,round,extra,table_round,players,start,outcome,moves,net_moves,hints,seconds,shortest",
    `1,${one},1,no,1,"A; B; C; D",1 2 3/4 0 6/7 5 8,solved,2,2,0,S,2`,
    `1,${one},1,yes,2,"A; B; C; D",2 3 6/1 0 5/4 7 8,stopped,0,0,0,S,8`,
    `2,${two},1,no,1,"E; F; G",1 2 3/4 0 6/7 5 8,stopped,1,1,0,S,2`,
    `3,${three},1,no,1,"I; H",1 2 3/4 0 6/7 5 8,stopped,0,0,0,S,2`,
    "",
  ]);
  for (const member of [host, projector, E, F]) {
    for (const message of member.sent) assertValid("client.schema.json", message);
    for (const message of member.received) assertValid("server.schema.json", message);
  }
});

test("the key stays hidden from those still playing", async (t) => {
  const { workshop, host, A, E } = await open(t, { tables: 2, timeLimit: 1 }, "ABCDEF");
  const projector = await Member.spectator(workshop);
  assert.equal((await host.send("reveal")).code, "wrong_phase");
  await host.do("start");
  await host.do("extend", { table: 2, seconds: 600 });
  await host.sees((state) => state.outcome === "timeUp");

  assert.deepEqual(unapplied(await host.do("reveal")), ["2 wrong_phase"]);
  await A.sees((state) => state.walk);
  await Promise.all([E.do("ping"), projector.do("ping")]);
  assert.deepEqual([E.state.walk, projector.state.walk], [null, null]);

  await host.do("stop");
  await host.do("reveal");
  await projector.sees((state) => state.walk);
});

test("a moved player keeps their socket, and their token finds them after a crash", async (t) => {
  const { server, workshop, host, A } = await open(t, { tables: 3 }, "AB");
  const [first, second, third] = workshop.tables;
  const own = await Member.player(third, "Own");
  await A.do("rename", { name: "Ana" });
  await host.do("lock", { locked: true });
  await host.do("moveSeat", { table: 1, player: A.you, to: 2 });
  await host.do("moveSeat", { table: 3, player: own.you, to: 2 });
  await until(() => A.room === second.code && own.room === second.code);
  await host.do("start");
  await A.do("slide", { tile: 5 });
  await host.do("moveSeat", { table: 2, player: own.you, to: 1 });
  const { token: link } = await host.do("seatLink", { table: 2, player: A.you });

  await server.restart("SIGKILL");
  for (const [address, token, table] of [
    [first, A.token, second],
    [workshop, A.token, second],
    [workshop, link, second],
    [third, own.token, first],
    [workshop, own.token, first],
  ]) {
    assert.equal((await Member.join(address, { token })).room, table.code);
  }
  const back = await Member.join(workshop, { token: host.token, hostToken: workshop.hostToken });
  await back.seesTables((tables) => tables.map(namesAt).join() === "B Own,Ana,");
  assert.deepEqual([back.state.phase, back.tables[1].moves], ["playing", 1]);
  assert.equal((await back.request({ type: "extend", id: back.lastId, seconds: 5 })).code, "duplicate");
  const late = await Member.connect(workshop);
  assert.match((await late.request({ type: "join", protocol: 1, name: "Late" })).message, /locked/);
});

test("wrong commands are refused with the reason, and change nothing", async (t) => {
  const { server, workshop, host, A } = await open(t, { tables: 2, grace: 1 }, "ABCDEFGH");
  const watcher = await Member.spectator(workshop);
  for (const [member, type, fields, code, cause] of [
    [watcher, "start", {}, "not_allowed", /Only the host/],
    [watcher, "key", { table: 1 }, "not_allowed", /Only the host/],
    [watcher, "showTables", { shown: true }, "not_allowed", /Only the host/],
    [watcher, "sit", { name: "W" }, "not_allowed", /tables/],
    [A, "start", { table: 2 }, "bad_message", /workshop/],
    [A, "moveSeat", { player: A.you, to: 2 }, "not_allowed", /workshop/],
    [host, "pause", {}, "wrong_phase", /not started/],
    [host, "skip", {}, "bad_message", /needs a "table"/],
    [host, "start", { table: 3 }, "bad_message", /1 to 2/],
    [host, "leave", { table: 1 }, "bad_message", /cannot be sent/],
    [host, "moveSeat", { table: 1, player: "p1", to: 0 }, "bad_message", /1 to 2/],
    [host, "moveSeat", { table: 1, player: "p9", to: 2 }, "bad_message", /p9/],
    [host, "moveSeat", { table: 1, player: "p1", to: 1 }, "bad_message", /already/],
    [host, "moveSeat", { table: 1, player: "p1", to: 2 }, "room_full", /Table 2 is full/],
    [host, "newPuzzle", { settings: { startOn: "firstMove" } }, "bad_settings", /one clock/],
    [host, "newPuzzle", { settings: { puzzle: { distance: 40 } } }, "bad_settings", /1 to 31/],
  ]) {
    const answer = await member.send(type, fields);
    assert.equal(answer.code, code, JSON.stringify([type, fields, answer]));
    assert.match(answer.message, cause);
  }
  const again = await Member.join(workshop, { token: host.token, hostToken: workshop.hostToken });
  assert.deepEqual([again.lastId, again.state.round, A.state.round], [0, 1, 1]);
  const ninth = await Member.connect(workshop);
  assert.equal((await ninth.request({ type: "join", protocol: 1, name: "I" })).code, "room_full");

  for (const body of [
    {},
    { tables: 0 },
    { tables: 101 },
    { tables: 2, startOn: "firstMove" },
    { tables: 2, x: 1 },
  ]) {
    const response = await server.fetch("/api/workshops", { method: "POST", body: JSON.stringify(body) });
    assert.deepEqual([response.status, (await response.json()).error.code], [400, "bad_settings"]);
  }
});

test("a table's log takes its own members' tokens, and the results the host's", async (t) => {
  const { server, workshop, A, E } = await open(t, { tables: 2 }, "ABCDE");
  const neighbour = await Member.spectator(workshop.tables[1]);
  const statusesOf = async (path) => {
    const tokens = ["", neighbour.token, E.token, A.token, workshop.hostToken];
    return Promise.all(tokens.map(async (token) => (await server.fetch(path, bearer(token))).status));
  };
  assert.deepEqual(await statusesOf(`/api/rooms/${workshop.rooms[0]}/log.csv`), [401, 401, 401, 200, 200]);
  assert.deepEqual(
    await statusesOf(`/api/workshops/${workshop.code}/results.csv`),
    [401, 401, 401, 401, 200],
  );
  const info = await (await server.fetch(`/api/rooms/${workshop.code}`)).json();
  assertValid("http.schema.json#/$defs/roomInfo", info);
  assert.deepEqual([info.seatsFree, info.start, info.workshop.tables], [3, null, 2]);
});

test("a hundred tables share one 5×5 shuffle, and a damaged table is reported while the rest play", async (t) => {
  const { server, workshop } = await open(t, { tables: 100, size: 5 });
  await server.stop();
  execFileSync("sqlite3", [
    server.database,
    `UPDATE records SET body = '{' WHERE room = '${workshop.rooms[6]}'`,
  ]);
  await server.start();
  const host = await Member.host(workshop);
  await host.do("newPuzzle");
  assert.deepEqual(unapplied(await host.do("start")), ["7 unavailable"]);
  await host.seesTables((tables) => tables.length === 99 && tables.every(({ distance }) => distance));
  assert.deepEqual(new Set(host.tables.map(({ board }) => `${board}`)), new Set([`${host.state.board}`]));
});
