import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS } from "../support/long-round.mjs";
import { runServer, Server } from "../support/server.mjs";
import { Postgres } from "../support/services.mjs";
import { until } from "../support/wait.mjs";
import { EndlessGame } from "./game.mjs";

test("games go on whole when a synchronous standby takes the database's place", async (t) => {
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
  const nodes = await Promise.all([0, 1].map(() => Server.start(t, [], { database })));
  for (const node of [...nodes, ...nodes, ...nodes]) {
    const { code, socketUrl } = await node.createRoom(ENDLESS);
    games.push(new EndlessGame(code, socketUrl));
  }
  await allGoOn();
  assert.equal(runServer(["--db", `${standby.urlOf(name)}?target_session_attrs=any`, "--check"]).status, 0);

  await primary.stop("SIGQUIT");
  for (const node of nodes) await until(async () => (await node.fetch("/healthz")).status === 503);
  standby.sql("postgres", "SELECT pg_promote()");
  await allGoOn();

  for (const game of games) await game.assertKeptBy(nodes);
  assert.equal(runServer(["--db", database, "--check"]).status, 0);
});
