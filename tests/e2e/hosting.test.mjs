import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertOperatorCanHelpAHost, operate, tokenIn } from "../support/host-link.mjs";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { bearer, runServer, Server, scratchFolder, sql } from "../support/server.mjs";

const DAY_MS = 86_400_000;

const read = (server, { code, hostToken }, file = "") =>
  server.fetch(`/api/rooms/${code}${file}`, bearer(hostToken));
const hostingOf = async (server, room) => (await (await read(server, room)).json()).hosting;
const patch = (server, { code, hostToken }, body) =>
  server.fetch(`/api/rooms/${code}`, { method: "PATCH", body: JSON.stringify(body), ...bearer(hostToken) });

test("a prepared lesson goes on after a restart, and its results follow each person", async (t) => {
  const server = await Server.start(t);
  const choices = await (await server.fetch("/api/puzzles")).json();
  const settings = { title: " 4B\n", seats: 2, tables: 1, series: choices.series[0].rounds };
  assertValid("http.schema.json#/$defs/workshopRequest", settings);
  const workshop = await server.createWorkshop(settings);
  let host = await Member.host(workshop);
  await host.do("addTables", { count: 1 });
  const pupils = [];
  for (const name of ["Sam", "x;=1+1;", "sam "]) pupils.push(await Member.player(workshop, name));
  await host.do("start");
  await pupils[1].do("suggest", { tiles: [5, 8] });
  await pupils[0].do("slide", { tile: 5 });
  await pupils[0].do("hint");
  await host.do("stop");
  await host.do("mix");
  for (const member of [host, ...pupils]) {
    for (const message of member.sent) assertValid("client.schema.json", message);
    for (const message of member.received) assertValid("server.schema.json", message);
    assert.doesNotMatch(JSON.stringify(member.received), /2,3,6,1,0,5|longer/);
  }

  await server.restart("SIGKILL");
  host = await Member.host(workshop);
  await host.do("newPuzzle");
  await host.do("start");
  const sam = await Member.join(workshop, { token: pupils[2].token });
  assert.deepEqual([sam.state.series, sam.state.start], [{ step: 2, of: 2 }, [2, 3, 6, 1, 0, 5, 4, 7, 8]]);
  assert.equal(sam.state.settings.title, "4B");

  const csv = await server.fetch(`/api/workshops/${workshop.code}/people.csv`, bearer(workshop.hostToken));
  assert.deepEqual((await csv.text()).replace(/,\w{6},\d\r|,code,.*\r/g, "").split("\n"), [
    "round,table,person,name,moves,hints,suggestions_taken,outcome,suggestions_made,extra",
    "1,1,t1p1,Sam,2,1,0,solved,0,no",
    `1,1,t1p2,"x;'=1+1;",0,0,2,solved,1,no`,
    "1,2,t2p1,sam (2),0,0,0,stopped,0,no",
    "2,1,t1p1,Sam,0,0,0,playing,0,no",
    "2,1,t2p1,sam (2),0,0,0,playing,0,no",
    `2,2,t1p2,"x;'=1+1;",0,0,0,playing,0,no`,
    "",
  ]);
  assertValid(
    "http.schema.json#/$defs/peopleResults",
    await (await read(server, workshop, "/people.json")).json(),
  );
  for (const token of ["", sam.token]) {
    for (const path of [`workshops/${workshop.code}/people.csv`, `rooms/${sam.room}/people.json`])
      assert.equal((await server.fetch(`/api/${path}`, bearer(token))).status, 401);
    assert.equal(await hostingOf(server, server.room(sam.room, token)), undefined);
  }

  const lastSettings = host.state.settings;
  await host.do("newPuzzle", { settings: { seats: 1 } });
  await host.do("newPuzzle", { settings: { seats: 3 } });
  const { setup, people } = await hostingOf(server, workshop);
  assert.equal(people, 3);
  const again = await Member.host(await server.createWorkshop({ ...setup, title: "5C", tables: 1 }));
  await again.do("newPuzzle");
  assert.deepEqual(again.state.settings, { ...lastSettings, title: "5C" });
});

test("a room's results and log tell namesakes apart in every round", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop", turnLength: 1 });
  const [first, second] = [await Member.host(room, "Sam"), await Member.player(room, "Sam")];
  for (const [opener, other] of [
    [first, second],
    [first, second],
  ]) {
    await first.do("start");
    await opener.do("slide", { tile: 5 });
    await other.do("slide", { tile: 8 });
    await first.do("newPuzzle");
  }
  assert.match(await (await read(server, room, "/log.csv")).text(), /,Sam,,\d+\n.*,Sam \(2\),,/);
  const { people } = await (await read(server, room, "/people.json")).json();
  assert.deepEqual(
    people.map(({ name, rounds }) => [
      name,
      ...rounds.map(({ round, table, moves }) => [round, table, moves]),
    ]),
    ["Sam", "Sam (2)"].map((name) => [name, [1, null, 1], [2, null, 1]]),
  );
});

test("looking a room up tells its dates and renews nothing, and a PATCH renames and renews", async (t) => {
  const server = await Server.start(t);
  const before = Date.now();
  const workshop = await server.createWorkshop({ size: 3, tables: 1 });
  await server.stop();
  sql(server.database, `UPDATE records SET stored_unix_ms = stored_unix_ms - ${5 * DAY_MS}`);
  await server.start();
  await hostingOf(server, workshop);
  const { createdAt, keptUntil } = await hostingOf(server, workshop);
  assert.ok(createdAt >= before - 5 * DAY_MS && createdAt <= Date.now() - 5 * DAY_MS);
  assert.equal(keptUntil, createdAt + 90 * DAY_MS);

  const pupil = await Member.player(workshop, "Ana");
  assert.equal((await patch(server, { ...workshop, hostToken: pupil.token }, { title: "Mine" })).status, 401);
  const tooLong = await patch(server, workshop, { title: "é".repeat(61) });
  assert.match((await tooLong.json()).error.message, /61 characters; the limit is 60/);
  for (const [title, kept] of [
    ["é".repeat(60), "é".repeat(60)],
    ["\u00ad ", null],
  ]) {
    assert.equal((await patch(server, workshop, { title })).status, 204);
    await pupil.sees(({ settings }) => settings.title === kept);
  }
  const last = () => Number(sql(server.database, "SELECT max(id) FROM records"));
  const records = last();
  assert.equal((await patch(server, workshop, {})).status, 204);
  assert.ok(last() > records);
  const renewed = await hostingOf(server, workshop);
  assert.ok(renewed.createdAt === createdAt && renewed.keptUntil >= before + 90 * DAY_MS);
});

test("added tables count against the server's rooms", async (t) => {
  const server = await Server.start(t, ["--max-rooms", "5"]);
  const unjoined = await server.createRoom();
  const host = await Member.host(await server.createWorkshop({ size: 3, tables: 1 }));
  await host.do("addTables", { count: 3 });
  assert.equal((await read(server, unjoined)).status, 404);
  assert.match((await host.send("addTables", { count: 1 })).message, /at most 5 rooms/);
  assert.equal(await server.metric("stored_rooms"), 5);
});

test("an operator lists rooms and makes a host link, which is not stored and which a backup cannot make", async (t) => {
  const server = await Server.start(t);
  const { workshop, hostToken } = await assertOperatorCanHelpAHost(server);
  const backup = { database: join(scratchFolder(t), "copy.db") };
  operate(server, "--backup", backup.database);
  assert.ok(!readFileSync(backup.database, "latin1").includes(hostToken.slice(0, 32)));

  const forged = tokenIn(operate(backup, "--host-link", workshop.code));
  const knock = async (room, token) =>
    (
      await (
        await Member.connect(room)
      ).request({ type: "join", protocol: 1, role: "spectator", hostToken: token })
    ).code;
  assert.equal(await knock(workshop, forged), "bad_token");
  assert.equal(await knock(await server.createRoom(), hostToken), "bad_token");
  for (const file of ["", "/people.csv", "/log.csv"])
    assert.equal((await read(server, { ...workshop, hostToken: forged }, file)).status, 401);
  await server.restart();
  assert.equal(await knock(workshop, hostToken), undefined);

  const missing = runServer(["--db", server.database, "--host-link", "BBBBBB"]);
  assert.deepEqual([missing.status, missing.stdout], [1, ""]);
  assert.match(missing.stderr, /no room or workshop BBBBBB/);
});
