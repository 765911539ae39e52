import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertServesFixture, FIXTURES, fixturesEnding } from "../support/fixtures.mjs";
import { directionOf, ENDLESS, playLongRound } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { erase, runServer, Server, scratchFolder, sql } from "../support/server.mjs";
import { PlainClient } from "../support/terminal.mjs";
import { until } from "../support/wait.mjs";

const DAY_MS = 86_400_000;

const exists = async (server, { code }) => (await server.fetch(`/api/rooms/${code}`)).ok;
const filesHold = ({ database }, text) =>
  [database, `${database}-wal`].some((file) => existsSync(file) && readFileSync(file).includes(text));

async function serveCopyOf(t, database) {
  const server = await Server.start(t);
  await server.stop();
  for (const suffix of ["-wal", "-shm"]) rmSync(server.database + suffix, { force: true });
  copyFileSync(database, server.database);
  return server;
}

for (const file of fixturesEnding(".db")) {
  test(`${file} opens whole, and its games go on`, async (t) => {
    const server = await serveCopyOf(t, join(FIXTURES, file));
    assert.equal(runServer(["--db", server.database, "--check"]).status, 0);
    server.flags = ["--keep-days", "forever"];
    await server.start();
    await assertServesFixture(server, file);
  });
}

test("the newest fixture has the present schema", async (t) => {
  const version = sql((await Server.start(t)).database, "PRAGMA user_version");
  assert.ok(existsSync(join(FIXTURES, `schema-${version}.db`)), "run tests/fixtures/make.mjs");
});

test("a host deletes a room: everyone is told, and its names leave the disk", async (t) => {
  const server = await Server.start(t);
  const { room } = await playLongRound(server, 2400);
  const other = await Member.player(await server.createRoom(ENDLESS), "Ben");
  const zora = await Member.player(room, "Zora Unique");
  assert.equal((await erase(server, room, zora.token)).status, 401);
  assert.ok(filesHold(server, "Zora Unique"));

  assert.equal((await erase(server, room, room.hostToken)).status, 204);
  assert.equal(await zora.closed(), 1008);
  assert.deepEqual(zora.received.at(-1), {
    type: "error",
    id: null,
    code: "no_such_room",
    message: "This room has been deleted.",
    key: "refusal.room.deleted",
    args: {},
  });
  assert.equal((await server.fetch(`/api/rooms/${room.code}/log.json`)).status, 404);
  await until(() => !filesHold(server, "Zora Unique") && !filesHold(server, "Ana"));
  await other.do("slide", { direction: directionOf(0) });
  await server.restart("SIGKILL");
  assert.equal(await exists(server, room), false);
});

test("a workshop is deleted with its tables, from the terminal too, and a table not alone", async (t) => {
  const server = await Server.start(t);
  const workshop = await server.createWorkshop({ size: 3, tables: 2 });
  const members = [await Member.host(workshop), await Member.player(workshop, "Ana")];
  assert.equal((await erase(server, workshop.tables[0], workshop.hostToken)).status, 403);
  assert.match((await PlainClient.run(t, ["delete", workshop.url])).errors, /Only its host/);
  const { output } = await PlainClient.run(t, ["delete", `${workshop.url}#host=${workshop.hostToken}`]);
  assert.equal(output, `Workshop ${workshop.code} is deleted.\n`);
  for (const member of members) assert.equal(await member.closed(), 1008);
  await until(async () => (await server.metric("rooms")) + (await server.metric("stored_rooms")) === 0);
});

test("rooms go once unchanged for the time set, and a workshop lasts as long as any of its tables", async (t) => {
  const server = await Server.start(t, ["--keep-days", "7"]);
  const stale = await Promise.all(Array.from({ length: 120 }, () => server.createRoom({ size: 3 })));
  const [young, replayed] = [await server.createRoom(), await server.createRoom()];
  const [over, ongoing] = [
    await server.createWorkshop({ size: 3, tables: 2 }),
    await server.createWorkshop({ size: 3, tables: 2 }),
  ];
  for (const room of [stale[0], replayed, ongoing.tables[1]])
    await Member.player(room, `Name in ${room.code}`);
  await server.stop();
  sql(
    server.database,
    `UPDATE rooms SET used_unix_ms = used_unix_ms - ${8 * DAY_MS};
     UPDATE records SET stored_unix_ms = stored_unix_ms - iif(room = '${young.code}', 6, 8) * ${DAY_MS}
       WHERE position = 0 OR room NOT IN ('${replayed.code}', '${ongoing.tables[1].code}')`,
  );
  await server.start();
  await until(async () => (await server.metric("rooms_deleted_total")) === stale.length + 3);
  for (const room of [young, replayed, ongoing, ...ongoing.tables]) assert.ok(await exists(server, room));
  for (const room of [stale[0], over, ...over.tables]) assert.ok(!(await exists(server, room)));
  await until(() => !filesHold(server, `Name in ${stale[0].code}`));
});

test("a backup taken during play restores to a server where play goes on", async (t) => {
  const server = await Server.start(t);
  const { room, seat } = await playLongRound(server, 600);
  const backup = join(scratchFolder(t), "monday.db");
  const ana = await Member.join(room, seat);
  const meanwhile = Array.from({ length: 300 }, (_, index) =>
    ana.do("slide", { direction: directionOf(index) }),
  );
  const taken = runServer(["--db", server.database, "--backup", backup]);
  await Promise.all(meanwhile);
  assert.equal(taken.stdout, `${backup} holds 1 sound room.\n`, taken.stderr);
  assert.equal(statSync(backup).mode & 0o777, 0o600);
  assert.match(runServer(["--db", server.database, "--backup", backup]).stderr, /is there already/);
  assert.match(runServer(["--db", `${backup}.absent`, "--backup", `${backup}.2`]).stderr, /No such file/);

  const restored = await serveCopyOf(t, backup);
  await restored.start();
  const again = await Member.join(restored.room(room.code), seat);
  assert.ok(again.moves.length >= 600);
  assert.deepEqual(again.moves, ana.moves.slice(0, again.moves.length));
  await again.do("slide", { direction: directionOf(again.moves.length) });
});
