import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { test } from "node:test";
import { directionOf, ENDLESS } from "../support/long-round.mjs";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test("with few files allowed, a newcomer is told that the server is full, and play goes on", async (t) => {
  const server = await Server.start(t, ["--threads", "2"]);
  server.launcher = ["prlimit", "--nofile=128"];
  await server.restart();
  const most = Number(server.output.match(/at most (\d+) connections/)[1]);
  const room = await server.createRoom(ENDLESS);
  const ana = await Member.player(room, "Ana");
  const watchers = [];
  while (watchers.length < most - 1)
    watchers.push(await until(() => Member.spectator(room).catch(() => null)));

  const answer = await server.fetch("/");
  assert.deepEqual([answer.status, (await answer.json()).error.code], [503, "busy"]);
  await assert.rejects(Member.spectator(room), /503/);
  assert.ok((await server.fetch("/healthz")).ok);
  assert.deepEqual(
    [await server.metric("connections"), await server.metric("connection_limit")],
    [most, most],
  );
  await until(() => server.output.includes(`refused 127.0.0.1: The server has its limit of ${most}`));
  await ana.do("slide", { direction: directionOf(0) });
  await watchers[0].close();
  await until(() => Member.spectator(room).catch(() => null));
});

test("out of files altogether, it keeps storing moves, and accepts again once it can", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom(ENDLESS);
  const ana = await Member.player(room, "Ana");
  await until(() => server.metric("solver_tables_ready"));
  execFileSync("prlimit", [
    "--pid",
    `${server.pid}`,
    `--nofile=${readdirSync(`/proc/${server.pid}/fd`).length + 5}:`,
  ]);
  const idlers = await times(30, () => connect(server.port, "127.0.0.1").on("error", () => {}));
  await until(() => server.output.includes("cannot accept connections: Too many open files"));
  await ana.do("slide", { direction: directionOf(0) });
  for (const idler of idlers) idler.destroy();
  assert.equal((await Member.spectator(room)).moves.length, 1);
});

test("after a crash, 600 people come back at once, each to their own seat", async (t) => {
  const server = await Server.start(t);
  const rooms = await times(150, () => server.createRoom(ENDLESS));
  const before = await times(600, (index) => Member.player(rooms[index % 150], `Player ${index}`));
  await server.restart("SIGKILL");
  const after = await times(600, (index) => Member.join(rooms[index % 150], { token: before[index].token }));
  for (const [index, member] of after.entries()) {
    await member.sees(({ players }) => players.length === 4 && players.every(({ present }) => present));
    assert.equal(member.state.names[member.you], `Player ${index}`);
  }
  const movers = after.filter(({ you, state }) => state.turn.player === you);
  await Promise.all(movers.map((mover) => mover.do("slide", { direction: directionOf(0) })));
  assert.equal(await server.metric("moves_total"), 150);
});
