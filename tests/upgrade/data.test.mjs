import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { runServer, SERVER_BINARY, sql } from "../support/server.mjs";
import { Postgres } from "../support/services.mjs";
import { PATIENCE_MS } from "../support/wait.mjs";
import { OLD_SERVER, startOld, upgrade } from "./release.mjs";
import { assertWhole, finish, look, makeRooms, ROOMS, rejoin } from "./rooms.mjs";

const startPostgres = async (t) => (await Postgres.start(t)).urlOf("postgres");

function assertSound({ database }) {
  const { status, stdout, stderr } = runServer(["--db", database, "--check"]);
  assert.equal(status, 0, stdout + stderr);
}

function assertOldCannotStart({ database }) {
  const options = { encoding: "utf8", timeout: PATIENCE_MS };
  const { status, stderr } = spawnSync(OLD_SERVER, ["--port", "0", "--db", database], options);
  assert.equal(status, 1, stderr);
  assert.match(stderr, /newer Tileturn/);
}

for (const kind of ["SQLite", "PostgreSQL"]) {
  test(`${kind}: the old server's rooms open whole, and play goes on`, async (t) => {
    const server = await startOld(t, kind === "SQLite" ? {} : { database: await startPostgres(t) });
    const checkRooms = await makeRooms(t, server);
    await upgrade(server);
    await checkRooms();
    assertSound(server);
    await server.stop();
    assertOldCannotStart(server);
  });
}

test("SQLite: nothing migrates the file under the old server, and what it left when killed is kept", async (t) => {
  const server = await startOld(t);
  const room = await ROOMS.midRound(server);
  const schema = () => sql(server.database, "PRAGMA user_version");
  const oldSchema = schema();
  for (const flags of [
    ["--port", "0"],
    ["--host-link", room.code],
  ]) {
    const { status, stderr } = runServer(["--db", server.database, ...flags]);
    assert.equal(status, 1, stderr);
    assert.match(stderr, /is using it/);
    assert.equal(schema(), oldSchema);
  }
  await finish(room.members);
  const before = await look(server, room);

  await server.stop("SIGKILL");
  const { stdout, stderr } = runServer(["--db", server.database, "--host-link", room.code]);
  const [, hostToken] = stdout.match(/#host=(\S+)/) ?? assert.fail(stderr);
  assert.notEqual(schema(), oldSchema);
  server.binary = SERVER_BINARY;
  await server.start();
  await assertWhole(server, { ...room, hostToken }, before);
});

test("PostgreSQL: nodes are upgraded one at a time", async (t) => {
  const database = await startPostgres(t);
  const flags = ["--trusted-proxy", "127.0.0.1"];
  const [first, second] = [await startOld(t, { database, flags }), await startOld(t, { database, flags })];
  const [moving, staying] = [await ROOMS.midRound(first), await ROOMS.midRound(second)];
  const before = await look(first, moving);
  await upgrade(first);

  // The old node goes on storing under the new schema, and each relays to the other.
  await staying.goOn(await rejoin(first, staying));
  const late = await ROOMS.workshop(second);
  await assertWhole(first, moving, before);
  await moving.goOn(await rejoin(second, moving));
  assertOldCannotStart(second);

  // It refuses a room with a newer record, and does it no harm.
  const titled = await first.createRoom({ title: "4B" });
  const host = await Member.host(titled, "Ana");
  await host.do("adjust", { title: "4C" });
  await first.stop();
  const refusal = await second.fetch(`/api/rooms/${titled.code}`);
  assert.equal(refusal.status, 503);
  assert.match(await refusal.text(), /known kind of event/);
  await first.start();

  const lateBefore = await look(second, late);
  await upgrade(second);
  await late.goOn(await assertWhole(second, late, lateBefore));
  assert.equal((await Member.host(second.room(titled.code, titled.hostToken))).state.settings.title, "4C");
  assert.equal((await rejoin(second, staying))[0].state.outcome, "solved");
  assertSound(second);
});
