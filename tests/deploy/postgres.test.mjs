import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { assertServesFixture, FIXTURES, fixturesEnding } from "../support/fixtures.mjs";
import { assertOperatorCanHelpAHost, operate, tokenIn } from "../support/host-link.mjs";
import { ENDLESS } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { assertShowsPhoto, LARGEST_PHOTO, putPhoto } from "../support/photos.mjs";
import { ROOT, runServer, Server, scratchFolder, sql } from "../support/server.mjs";
import { freePort, Postgres } from "../support/services.mjs";
import { until } from "../support/wait.mjs";
import { assertWorkshopOutlastsStops } from "../support/workshop-stops.mjs";

const FOR_EVER = ["--keep-days", "forever"];

test("PostgreSQL", async (t) => {
  const postgres = await Postgres.start(t);
  const newUrl = (options) => postgres.urlOf(postgres.newDatabase(options));

  await t.test("the log passes the same tests as on SQLite", async () => {
    const program = join(ROOT, "build/tests/server_store_test");
    const env = { TILETURN_TEST_POSTGRES: newUrl() };
    const { stdout } = await promisify(execFile)(program, ["--gtest_filter=AnyLog.*:Checkpointed.*"], {
      env,
    }).catch((failure) => failure);
    assert.match(stdout, /this is node.*\[ {2}PASSED {2}\] \d+ tests\.\s*$/s);
  });

  await t.test("a node stopped during a workshop's commands leaves each whole or not made", async (t) => {
    const server = await Server.start(t, [], { database: newUrl() });
    await assertWorkshopOutlastsStops(server, "SIGTERM", 4);
    await assertWorkshopOutlastsStops(server, "SIGKILL", 2);
  });

  await t.test("a wrong URL or database is refused with the cause, and without the password", async () => {
    const newer = postgres.newDatabase();
    postgres.sql(newer, "CREATE SCHEMA tileturn; CREATE TABLE tileturn_version AS SELECT 99 AS version");
    postgres.sql(newer, "CREATE USER stranger PASSWORD 'hush'");
    const at = `127.0.0.1:${postgres.port}`;
    for (const [url, cause] of [
      [postgres.urlOf("rooms", await freePort()), /rooms at 127.0.0.1.*Connection refused/],
      [postgres.urlOf("nowhere"), /"nowhere" does not exist/],
      [`postgresql://tileturn:hush@${at}/postgres`, /password authentication failed/],
      [
        `postgresql://tileturn:hush@127.0.0.1:${await freePort()},${at}/postgres`,
        /refused; .*password authentication/,
      ],
      [`postgresql://tileturn:hush/hush@${at}/postgres`, /URL must be like/],
      [`postgresql://tileturn:hush@hush@${at}/postgres`, /URL must be like/],
      [`postgresql://tileturn:hush%zz@${at}/postgres`, /URL must be like/],
      [`postgresql://tileturn@${at}/postgres&password=hush`, /URL must be like/],
      ["postgresql://tileturn:hush/postgres", /URL must be like/],
      [`postgres://tileturn@${at}/postgres?pasword=hush`, /URL must be like/],
      [`postgresql:/tileturn:hush@${at}/postgres`, /starts with postgresql:/],
      [`tileturn:hush@${at}/postgres`, /starts with postgresql:/],
      [`postgresql://stranger:hush@${at}/${newer}`, /belongs to another user/],
      [newUrl("ENCODING LATIN1 TEMPLATE template0"), /LATIN1.*UTF8/],
      [postgres.urlOf(newer), /newer Tileturn/],
    ]) {
      const { status, stdout, stderr } = runServer(["--port", "0", "--db", url]);
      assert.deepEqual([status, stdout], [/URL|starts with/.test(cause.source) ? 2 : 1, ""]);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /hush/);
    }
    const url = postgres.urlOf("postgres");
    for (const flags of [[url], ["--pasword", "hush"], ["--pasword=hush"], ["--db", url, "--copy-from", url]])
      assert.doesNotMatch(runServer(flags).stderr, /hush|^$/);
    assert.match(runServer(["--db", newUrl(), "--backup", "copy.db"]).stderr, /pg_dump/);
  });

  await t.test(
    "an operator lists rooms and makes a host link, beside a server whose class has grown",
    async (t) => {
      await assertOperatorCanHelpAHost(await Server.start(t, [], { database: newUrl() }));
    },
  );

  await t.test(
    "a photo is put through one node and shown by another, and after the first has gone",
    async (t) => {
      const database = newUrl();
      const [owner, other] = [
        await Server.start(t, [], { database }),
        await Server.start(t, [], { database }),
      ];
      const room = await owner.createRoom();
      const ana = await Member.player(room, "Ana");
      assert.equal((await putPhoto(other, room, LARGEST_PHOTO)).status, 204);
      await assertShowsPhoto(other, room.code, ana.token, LARGEST_PHOTO);
      await owner.stop();
      await assertShowsPhoto(other, room.code, ana.token, LARGEST_PHOTO);
    },
  );

  await t.test("a dump restored over its own database takes it back to that moment", async (t) => {
    const name = postgres.newDatabase();
    const server = await Server.start(t, [], { database: postgres.urlOf(name) });
    const room = await server.createRoom(ENDLESS);
    const ana = await Member.player(room, "Ana");
    await ana.do("slide", { direction: "left" });
    const dump = postgres.dump(name);
    await ana.do("slide", { direction: "up" });
    await server.stop();
    postgres.runScript(name, dump);
    await server.start();
    assert.equal((await server.movesIn(room)).length, 1);
  });

  await t.test("players of a room that --delete-room removes are told just that", async (t) => {
    const server = await Server.start(t, [], { database: newUrl() });
    const room = await server.createRoom(ENDLESS);
    const ana = await Member.host(room, "Ana");
    await ana.do("key"); // So that the room has nothing of its own left to store.
    assert.equal(runServer(["--db", server.database, "--delete-room", room.code]).status, 0);
    const { code, message } = await ana.send("slide", { direction: "left" });
    assert.deepEqual([code, message], ["no_such_room", "This room has been deleted."]);
    assert.equal(await ana.closed(), 1008);
  });

  await t.test("a node on a copy of the database cannot pass moves to the original's nodes", async (t) => {
    const [original, copy] = [postgres.newDatabase(), postgres.newDatabase()];
    const live = await Server.start(t, [], { database: postgres.urlOf(original) });
    const room = await live.createRoom(ENDLESS);
    const ana = await Member.player(room, "Ana");
    postgres.runScript(copy, postgres.dump(original));
    const drill = await Server.start(t, [], { database: postgres.urlOf(copy) });
    const back = await until(() =>
      Member.join(drill.room(room.code), { token: ana.token }).catch(() => null),
    );
    await back.do("slide", { direction: "left" });
    assert.deepEqual([(await live.movesIn(room)).length, (await drill.movesIn(room)).length], [0, 1]);
  });

  await t.test(
    "a node that can no longer write gives up its rooms, and tells players no more than that",
    async (t) => {
      const name = postgres.newDatabase();
      postgres.sql(
        name,
        "CREATE ROLE lesser LOGIN PASSWORD 'first'; CREATE SCHEMA tileturn AUTHORIZATION lesser",
      );
      const ailing = await Server.start(t, [], {
        database: `postgresql://lesser:first@127.0.0.1:${postgres.port}/${name}`,
      });
      const sound = await Server.start(t, [], { database: postgres.urlOf(name) });
      const room = await ailing.createRoom(ENDLESS);
      const ana = await Member.host(room, "Ana");
      await ana.do("key");
      await ana.do("slide", { direction: "left" });
      postgres.sql(name, "ALTER ROLE lesser PASSWORD 'second'");
      const isWriter = "usename = 'lesser' AND query ~ '^(SELECT append|WITH doomed)'";
      postgres.sql(name, `SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE ${isWriter}`);
      await assert.rejects(ana.send("slide", { direction: "up" }), /Closed with 1013/);
      assert.match(ana.received.at(-1).message, /\(it cannot be reached\)/);
      await until(() => sound.output.includes("its rooms are free"));
      await (await Member.join(sound.room(room.code), { token: ana.token })).do("slide", { direction: "up" });
    },
  );

  for (const file of fixturesEnding(".db")) {
    await t.test(`${file} is copied in whole, once, and its games go on`, async (t) => {
      const [source, database] = [join(scratchFolder(t), file), newUrl()];
      copyFileSync(join(FIXTURES, file), source);
      const copy = () => runServer(["--db", database, "--copy-from", source]);
      assert.match(copy().stdout, /^rooms\d+ at 127.0.0.1 holds 4 sound rooms/);
      assert.match(copy().stderr, /has rooms already/);
      assert.deepEqual(readFileSync(source), readFileSync(join(FIXTURES, file)));

      await assertServesFixture(await Server.start(t, FOR_EVER, { database }), file);
    });
  }

  for (const file of fixturesEnding(".sql")) {
    await t.test(`${file} opens whole, and its games go on`, async (t) => {
      const name = postgres.newDatabase();
      postgres.runScript(name, readFileSync(join(FIXTURES, file)));
      await assertServesFixture(await Server.start(t, FOR_EVER, { database: postgres.urlOf(name) }), file);
      const version = postgres.sql(name, "TABLE tileturn_version");
      assert.ok(
        existsSync(join(FIXTURES, `postgres-${version}.sql`)),
        "run tests/fixtures/make.mjs postgres",
      );
    });
  }

  await t.test(
    "the Compose file's set-up gives the nodes a user who owns one database, and no more",
    async (t) => {
      const fresh = await Postgres.start(t, "postgres");
      fresh.runScript("postgres", readFileSync(join(ROOT, "docker/postgres.sql")), {
        POSTGRES_PASSWORD: Postgres.PASSWORD,
      });
      assert.throws(() => fresh.sql("postgres", "SELECT 1"), /authentication failed/);
      fresh.user = "tileturn";
      assert.equal(fresh.sql("tileturn", "SHOW is_superuser"), "off");
      const server = await Server.start(t, [], { database: fresh.urlOf("tileturn") });
      await (await Member.player(await server.createRoom(ENDLESS), "Ana")).do("slide", { direction: "left" });
    },
  );

  await t.test(
    "a copy waits for the old server to stop, carries the clocks, and names a damaged room",
    async (t) => {
      const old = await Server.start(t);
      const [room, damaged] = [await old.createRoom(ENDLESS), await old.createRoom()];
      const watch = await (await Member.host(room)).do("watchLink");
      const hostToken = tokenIn(operate(old, "--host-link", room.code));
      const database = newUrl();
      const copy = () => runServer(["--db", database, "--copy-from", old.database]);
      assert.match(copy().stderr, /another Tileturn server/);
      await old.stop();
      sql(
        old.database,
        `UPDATE uptime SET ms = 9e9; UPDATE records SET body = '{' WHERE room = '${damaged.code}'`,
      );
      await old.start();
      const ana = await Member.player(room, "Ana");
      await ana.do("slide", { direction: "left" });
      await old.stop("SIGKILL");

      const { status, stdout, stderr } = copy();
      assert.equal(status, 1);
      assert.match(
        stdout + stderr,
        new RegExp(`1 sound room.*Room ${damaged.code}: record 0 is damaged`, "s"),
      );
      const server = await Server.start(t, [], { database });
      const back = await Member.join(server.room(room.code), { token: ana.token });
      assert.deepEqual(back.moves, ana.moves);
      assert.deepEqual((await Member.spectator(server.room(watch.code))).moves, ana.moves);
      await (await Member.host(server.room(room.code, hostToken))).do("pause");
      assert.ok(back.state.clock.elapsedMs >= 0 && back.state.clock.elapsedMs < 1e6);
    },
  );
});
