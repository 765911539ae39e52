import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS } from "../support/long-round.mjs";
import { runServer, Server } from "../support/server.mjs";
import { Postgres } from "../support/services.mjs";
import { until } from "../support/wait.mjs";
import { EndlessGame } from "./game.mjs";

/** Games on nodes whose database has a synchronous standby. */
async function startGames(t, nodeCount, gameCount) {
  const games = [];
  t.after(() => {
    for (const game of games) game.stop();
  });
  const allGoOn = () => Promise.all(games.map((game) => game.goesOn()));
  const primary = await Postgres.start(t);
  const name = primary.newDatabase();
  const standby = await primary.addStandby(t);
  // The standby comes first, so that the nodes have to pass it over.
  const database = standby.urlOf(name, `${standby.port},127.0.0.1:${primary.port}`);
  const nodes = await Promise.all(Array.from({ length: nodeCount }, () => Server.start(t, [], { database })));
  while (games.length < gameCount) {
    const { code, socketUrl } = await nodes[games.length % nodeCount].createRoom(ENDLESS);
    games.push(new EndlessGame(code, socketUrl));
  }
  await allGoOn();

  async function assertWholeOncePromoted() {
    standby.sql("postgres", "SELECT pg_promote()");
    await allGoOn();
    for (const game of games) await game.assertKeptBy(nodes);
    assert.equal(runServer(["--db", database, "--check"]).status, 0);
  }
  return { primary, standby, name, nodes, games, assertWholeOncePromoted };
}

const waitingCommit = (primary) =>
  until(() =>
    primary.sql(
      "postgres",
      "SELECT pid || ' ' || query_start FROM pg_stat_activity WHERE wait_event = 'SyncRep' AND query LIKE 'SELECT append%'",
    ),
  );

test("games go on whole when a synchronous standby takes the database's place", async (t) => {
  const { primary, standby, name, nodes, assertWholeOncePromoted } = await startGames(t, 2, 6);
  assert.equal(runServer(["--db", `${standby.urlOf(name)}?target_session_attrs=any`, "--check"]).status, 0);

  await primary.stop("SIGQUIT");
  for (const node of nodes) await until(async () => (await node.fetch("/healthz")).status === 503);
  await assertWholeOncePromoted();
});

test("a move whose wait for the standby is cancelled is not told", async (t) => {
  const { primary, standby, assertWholeOncePromoted } = await startGames(t, 1, 1);
  await standby.stop("SIGQUIT");
  const first = await waitingCommit(primary);
  primary.sql("postgres", `SELECT pg_cancel_backend(${Number.parseInt(first, 10)})`);
  await until(async () => (await waitingCommit(primary)) !== first);

  await primary.stop("SIGQUIT");
  await standby.start();
  await assertWholeOncePromoted();
});

test("commits that have given up on the standby do not pile up", async (t) => {
  const { primary, standby, assertWholeOncePromoted } = await startGames(t, 1, 1);
  await standby.stop("SIGQUIT");
  const backend = Number.parseInt(await waitingCommit(primary), 10);
  await until(() => !primary.sql("postgres", `SELECT pid FROM pg_stat_activity WHERE pid = ${backend}`));

  await primary.stop("SIGQUIT");
  await standby.start();
  await assertWholeOncePromoted();
});

test("a restarted primary's moves are not shown until the standby has them", async (t) => {
  const { primary, standby, nodes, games, assertWholeOncePromoted } = await startGames(t, 1, 1);
  await standby.stop("SIGQUIT");
  await waitingCommit(primary);
  await primary.stop("SIGQUIT");
  await primary.start();
  assert.equal((await nodes[0].fetch(`/api/rooms/${games[0].code}/log.json`)).status, 503);

  await primary.stop("SIGQUIT");
  await standby.start();
  await assertWholeOncePromoted();
});
