import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { erase } from "../support/server.mjs";
import { freePort, Postgres } from "../support/services.mjs";
import { until } from "../support/wait.mjs";
import { Cluster } from "./cluster.mjs";

test("three nodes share one database", async (t) => {
  const cluster = await Cluster.start(t);
  const { nodes, games, postgres, link } = cluster;
  const welcomes = () => games.reduce((sum, game) => sum + game.welcomes, 0);

  await t.test("when all claim a room at once, one gets it and everyone meets there", async () => {
    const meet = async () => {
      const { code } = await nodes[0].createRoom();
      const members = await Promise.all(
        nodes.map((node, seat) => Member.player(node.room(code), `P${seat}`)),
      );
      for (const member of members) await member.sees(({ players }) => players.length === 3);
      await Promise.all(members.map((member) => member.close()));
    };
    await Promise.all(Array.from({ length: 20 }, meet));
    assert.equal(await cluster.sumOf("relays_total"), 40);
    await until(async () => (await cluster.sumOf("relays")) === 0);
  });

  await t.test("a workshop and its tables have one owner, and any node can show or delete them", async () => {
    const { code, hostToken, rooms } = await nodes[0].createWorkshop({ rules: "tabletop", tables: 2 });
    const ana = await Member.player(nodes[1].room(rooms[1]), "Ana");
    await (await Member.host(nodes[2].room(code, hostToken))).do("start");
    await ana.sees(({ phase }) => phase === "playing");
    const headers = { authorization: `Bearer ${hostToken}` };
    const body = `https://example.org/r/${code}#host=${hostToken}`;
    for (const node of nodes) {
      assert.equal((await node.fetch(`/api/workshops/${code}/results.csv`, { headers })).status, 200);
      assert.match(
        await (await node.fetch(`/api/rooms/${code}/qr.svg`, { method: "POST", body })).text(),
        /^<svg/,
      );
    }
    assert.equal((await nodes[0].fetch(`/api/rooms/${code}`, { method: "DELETE", headers })).status, 204);
    assert.equal(await ana.closed(), 1008);
    assert.equal((await nodes[2].fetch(`/api/rooms/${rooms[0]}`)).status, 404);
    await until(() => cluster.sql(`SELECT count(*) FROM records WHERE room = '${rooms[1]}'`) === "0");
  });

  await t.test("a watch code leads to its room from any node, until that is deleted", async () => {
    const room = await nodes[0].createRoom();
    const host = await Member.host(nodes[1].room(room.code, room.hostToken));
    const { code } = await host.do("watchLink");
    const watchers = await Promise.all(nodes.map((node) => Member.spectator(node.room(code))));
    await host.sees(({ spectators }) => spectators === 4);
    await erase(nodes[2], room, room.hostToken);
    for (const watcher of watchers) assert.equal(await watcher.closed(), 1008);
    await until(() => cluster.sql(`SELECT count(*) FROM rooms WHERE code = '${code}'`) === "0");
  });

  await t.test("a node that has lost a room without knowing it is fenced off", async () => {
    const room = await nodes[0].createRoom(ENDLESS);
    const ana = await Member.player(room, "Ana");
    // Nothing has been written since, so only the fence stands in this move's way.
    cluster.sql(`UPDATE rooms SET owner = -1 WHERE code = '${room.code}'`);
    assert.equal((await ana.send("slide", { direction: "left" })).code, "unavailable");
    assert.equal(await ana.closed(), 1013);
    assert.deepEqual(await nodes[1].movesIn(room), []);
  });

  await t.test("a lease that runs out during an append is not freed until that has committed", async () => {
    const id = cluster.sql(
      "INSERT INTO nodes (ip, port, expires) VALUES ('127.0.0.1', 1, 'infinity') RETURNING id",
    );
    const isThere = (node) => cluster.sql(`SELECT count(*) FROM nodes WHERE id = ${node}`) === "1";
    const commit = await postgres.begin(
      cluster.database,
      `DO 'BEGIN PERFORM append_changes(${id}, false, ''[]''); END'`,
    );
    cluster.sql(`UPDATE nodes SET expires = now() WHERE id = ${id}`);
    const idle = cluster.sql(
      "INSERT INTO nodes (ip, port, expires) VALUES ('127.0.0.1', 1, now()) RETURNING id",
    );
    await until(() => !isThere(idle));
    const wasKept = isThere(id);
    await commit();
    assert.ok(wasKept);
    await until(() => !isThere(id));
  });

  await t.test("a commit whose reply is lost is stored once, and no player notices", async () => {
    const before = welcomes();
    for (let count = 0; count < 5; count++) {
      link.losesNextReply = true;
      await until(() => !link.losesNextReply);
      await cluster.allGoOn();
    }
    assert.deepEqual([await cluster.sumOf("failed_commits_total"), welcomes()], [0, before]);
    await cluster.assertWhole();
  });

  await t.test("while the database is away nothing is acknowledged, and then play resumes", async (t) => {
    const ana = await Member.host(await nodes[0].createRoom(ENDLESS), "Ana");
    await ana.do("key"); // So that the room has nothing of its own left to store.
    await postgres.stop("SIGQUIT");
    for (const node of nodes) await until(async () => (await node.fetch("/healthz")).status === 503);
    assert.equal((await ana.send("slide", { direction: "left" })).code, "unavailable");
    assert.equal(await cluster.sumOf("healthy"), 0);
    await ana.closed();
    await postgres.start();
    t.diagnostic(await cluster.allGoOn());
    for (const node of nodes) {
      await until(async () => (await node.fetch("/healthz")).ok);
      assert.ok(!node.output.includes(Postgres.PASSWORD));
    }
    assert.deepEqual(await nodes[1].movesIn({ code: ana.room }), []);
    await cluster.assertWhole();
  });

  await t.test(
    "a node that cannot be reached, or has another's address, is noticed before any relay",
    async () => {
      assert.equal(await cluster.sumOf("unreachable_nodes"), 0);
      const closed = await freePort();
      cluster.sql(
        `INSERT INTO nodes VALUES (1, '127.0.0.1', ${closed}, 'infinity'), (2, '127.0.0.1', ${nodes[0].port}, 'infinity')`,
      );
      await until(async () => (await nodes[0].metric("unreachable_nodes")) === 2);
      await until(() => nodes[1].output.includes(`cannot reach node 1 at 127.0.0.1 on port ${closed}`));
      cluster.sql("DELETE FROM nodes WHERE id IN (1, 2)");
      await until(async () => (await cluster.sumOf("unreachable_nodes")) === 0);
    },
  );

  await t.test("a node that is added takes new rooms, and disturbs no old one", async () => {
    const before = games.map((game) => cluster.ownerOf(game));
    const added = await cluster.startNode(t, 3);
    nodes.push(added);
    await until(async () => {
      await cluster.addGames(2);
      return (await added.metric("moves_total")) > 0;
    });
    assert.deepEqual(
      games.slice(0, before.length).map((game) => cluster.ownerOf(game)),
      before,
    );
    await cluster.assertWhole();
  });
});
