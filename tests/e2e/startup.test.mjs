import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { ROOT, runServer, SERVER_BINARY, Server, scratchFolder, sql } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

function assertRefusesToStart(flags, cause) {
  const { status, stdout, stderr } = runServer(flags);
  assert.ok(status > 0, `${flags} gave status ${status}`);
  assert.match(stderr, cause);
  assert.equal(stdout, "");
  return stderr;
}

test("at start it says where to go, and how to open it to the local network", async (t) => {
  const server = await Server.start(t);
  await until(() => server.output.includes("--address 0.0.0.0"));
  assert.ok(server.output.includes(`listening on ${server.url}\n`));
});

test("rooms are kept in the user's data folder by default", async (t) => {
  const home = scratchFolder(t);
  const server = spawn(SERVER_BINARY, ["--port", "0"], { env: { HOME: home } });
  await once(server.stdout, "data");
  server.kill();
  await once(server, "close");
  assert.ok(existsSync(join(home, ".local/share/tileturn/rooms.db")));
});

test("a port or a database in use is refused by name, and the first server carries on", async (t) => {
  const server = await Server.start(t);
  const spare = join(scratchFolder(t), "rooms.db");
  assertRefusesToStart(
    ["--port", server.port, "--db", spare],
    new RegExp(`port ${server.port} is already in use`),
  );
  assertRefusesToStart(["--port", "0", "--db", server.database], /another Tileturn server/);
  await server.createRoom();
});

test("the server's lock leaves a whole-file lock free, and an old file is not migrated under its reader", async (t) => {
  const { database } = await Server.start(t);
  assert.equal(spawnSync("flock", ["--nonblock", database, "true"]).status, 0);

  const old = join(scratchFolder(t), "rooms.db");
  copyFileSync(join(ROOT, "tests/fixtures/schema-3.db"), old);
  const reader = spawn("sqlite3", [old]);
  t.after(() => reader.kill());
  reader.stdin.write("PRAGMA journal_mode = WAL; SELECT 'open' FROM uptime;\n");
  let output = "";
  reader.stdout.on("data", (text) => {
    output += text;
  });
  await until(() => output.includes("open"));
  assertRefusesToStart(["--port", "0", "--db", old], /another program is using it/);
  assert.equal(sql(old, "PRAGMA user_version"), "3");
});

test("an unwritable database and wrong flags are refused with the cause", (t) => {
  const missing = join(scratchFolder(t), "nowhere/rooms.db");
  assertRefusesToStart(["--port", "0", "--db", missing], /database .*nowhere\/rooms.db: No such file/);
  assertRefusesToStart(["--port", "70000"], /--port/);
  assertRefusesToStart(["--db", missing, "--address", "here"], /"here" is not an IP address/);
  assertRefusesToStart(["--public-url", "example.org"], /--public-url/);
  assertRefusesToStart(["--trusted-proxy", "10.0.0.0/33"], /--trusted-proxy.*range/);
  assertRefusesToStart(["--keep-days", "0"], /--keep-days.*forever/);
  assert.doesNotMatch(assertRefusesToStart(["--password", "sécret"], /--password.*ASCII/), /cret/);
  assertRefusesToStart(["--colour"], /--colour/);
  assert.doesNotMatch(assertRefusesToStart(["--db", "mysql://ana:secret@localhost/x"], /--db/), /secret/);
});

test("flags come from the environment too, where the command line has none", async (t) => {
  const variables = [
    "PORT=1",
    "LOG_FORMAT=json",
    "PRIVATE_LOGS=true",
    "PASSWORD=",
    "MAX_ROOMS=7",
    "TRUSTED_PROXY=::1, 10.0.0.0/8",
  ];
  const server = await Server.start(t, [], {
    launcher: ["env", ...variables.map((each) => `TILETURN_${each}`)],
  });
  assert.notEqual(server.port, 1);
  assert.deepEqual([await server.metric("room_limit"), await server.metric("healthy")], [7, 1]);
  const room = await server.createRoom();
  assert.equal((await server.fetch(`/api/rooms/${room.code}/log.json`)).status, 401);
  await server.fetch("/api/rooms", { method: "POST", headers: { origin: 'http://a"\\"' } });
  const [line] = await until(() => server.output.match(/^\{.*refused a page.*\}$/m));
  const { time, level, message } = JSON.parse(line);
  assert.ok(Date.parse(time) > 0 && level === "warning" && message.includes('a"\\"'), line);

  const failure = runServer(["--port", server.port], { TILETURN_LOG_FORMAT: "json", HOME: scratchFolder(t) });
  assert.match(JSON.parse(failure.stderr.trim().split("\n").at(-1)).message, /already in use/);
  const { status, stderr } = runServer([], { TILETURN_KEEP_DAYS: "0" });
  assert.equal(status, 2);
  assert.match(stderr, /--keep-days.*forever.*TILETURN_KEEP_DAYS/);
});

test("a misspelt variable is named in the log, without its value", async (t) => {
  const server = await Server.start(t, [], {
    launcher: ["env", "TILETURN_PASWORD=hush", "TILETURN_MAX_ROOMS=7", "TILETURN_PORT=1", "TILETURNED=1"],
  });
  await Member.player(await server.createRoom(), "Ana");
  await until(() => server.output.includes("joined"));
  assert.match(server.output, /warn.* TILETURN_PASWORD is ignored/);
  assert.doesNotMatch(server.output, /hush|MAX_ROOMS|TILETURN_PORT|TILETURNED/);
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} closes every socket properly and exits with 0`, async (t) => {
    const server = await Server.start(t);
    const room = await server.createRoom();
    const members = [await Member.player(room, "Ana"), await Member.connect(room)];
    await members[1].request("not joined yet");
    assert.equal(await server.stop(signal), 0);
    for (const member of members) assert.equal(await member.closed(), 1001);
  });
}
