import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { bearer, erase, runServer, Server, scratchFolder } from "../support/server.mjs";

const THREADS = ["--threads", "4"];

async function refusalOfJoin(room, fields) {
  return (await (await Member.connect(room)).request({ type: "join", protocol: 1, ...fields })).code;
}

test("a watch code shows the room, takes votes, and gives neither a seat nor the room's code", async (t) => {
  const server = await Server.start(t, THREADS);
  const room = await server.createRoom({ rules: "tabletop", votes: true });
  const [ana, ben] = [await Member.host(room, "Ana"), await Member.player(room, "Ben")];
  assert.equal((await ben.send("watchLink")).code, "not_allowed");
  const door = server.room((await ana.do("watchLink")).code);
  const eve = await Member.spectator(door);
  assert.deepEqual(
    [eve.room, eve.received[0].watchOnly, eve.can],
    [door.code, true, ["ask", "leave", "ping"]],
  );
  assert.equal((await eve.send("sit", { name: "Eve" })).code, "not_allowed");
  assert.equal(await refusalOfJoin(door, { name: "Eve" }), "not_allowed");
  assert.equal(await refusalOfJoin(door, { role: "spectator", hostToken: room.hostToken }), "not_allowed");
  assert.equal(await refusalOfJoin(door, { token: ben.token }), "bad_token");
  assert.equal(await refusalOfJoin(room, { token: eve.token }), "bad_token");

  await ana.do("start");
  await eve.do("vote", { tile: 5 });
  await ben.sees(({ votes, spectators }) => votes.length === 1 && spectators === 1);
  for (const tile of [5, 8]) await ana.do("slide", { tile });
  await eve.sees(({ outcome }) => outcome === "solved");
  const seen = [JSON.stringify(eve.received)];
  for (const file of ["", "/log.json", "/log.csv", "/review.json", `/qr.svg?link=${door.url}`]) {
    let response;
    do response = await server.fetch(`/api/rooms/${door.code}${file}`);
    while (response.status === 202);
    assert.equal(response.status, 200);
    seen.push(JSON.stringify([...response.headers]), await response.text());
  }
  assert.deepEqual(
    seen.filter((text) => text.includes(room.code)),
    [],
  );
  const info = await (await server.fetch(`/api/rooms/${door.code}`, bearer(room.hostToken))).json();
  assertValid("http.schema.json#/$defs/roomInfo", info);
  assert.deepEqual([info.code, info.seatsFree, info.watchOnly], [door.code, 0, true]);
  assert.equal((await erase(server, door, room.hostToken)).status, 401);
  assert.equal((await (await server.fetch(`/api/rooms/${room.code}/review.json`)).json()).code, room.code);
});

test("a watch code lasts as long as its room, through a kill and a backup, and a lock shuts it", async (t) => {
  const server = await Server.start(t, THREADS);
  const room = await server.createRoom();
  const { code } = await (await Member.host(room)).do("watchLink");
  const { token } = await Member.spectator(server.room(code));
  await server.restart("SIGKILL");
  const eve = await Member.join(server.room(code.toLowerCase()), { token });
  const host = await Member.host(room);
  assert.equal((await host.do("watchLink")).code, code);

  const database = join(scratchFolder(t), "copy.db");
  assert.match(runServer(["--db", server.database, "--backup", database]).stdout, /1 sound room/);
  await Member.spectator((await Server.start(t, [], { database })).room(code));

  await host.do("lock", { locked: true });
  assert.equal(await refusalOfJoin(server.room(code), { role: "spectator" }), "not_allowed");
  await erase(server, room, room.hostToken);
  assert.equal(await eve.closed(), 1008);
  assert.equal(await refusalOfJoin(server.room(code), { token }), "no_such_room");
  assert.equal(await server.metric("stored_rooms"), 0);
});

test("the watch codes of a workshop and of a table give away none of its codes", async (t) => {
  const server = await Server.start(t, THREADS);
  const workshop = await server.createWorkshop({ rules: "tabletop", tables: 2 });
  const host = await Member.host(workshop);
  const doors = [await host.do("watchLink"), await host.do("watchLink", { table: 2 })].map(({ code }) =>
    server.room(code),
  );
  const [hall, table] = await Promise.all(doors.map(Member.spectator));
  await Member.player(workshop.tables[1], "Ana");
  await host.do("start");
  await host.do("showTables", { shown: true });
  await hall.sees((state) => state.workshop.shown);
  await hall.seesTables(([, second]) => second.board);
  await table.sees(({ phase, workshop }) => phase === "playing" && workshop.table === 2);

  const infos = await Promise.all(
    doors.map(async ({ code }) => (await server.fetch(`/api/rooms/${code}`)).json()),
  );
  const seen = JSON.stringify([hall.received, table.received, infos]);
  assert.deepEqual(
    [workshop.code, ...workshop.rooms].filter((code) => seen.includes(code)),
    [],
  );
  assert.equal(hall.state.workshop.code, doors[0].code);
});
