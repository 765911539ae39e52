import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Member } from "../support/member.mjs";
import { Server, sql } from "../support/server.mjs";
import { until } from "../support/wait.mjs";

for (const signal of ["SIGTERM", "SIGKILL"]) {
  test(`after ${signal}, seats, turn, undo, ids and log are as they were`, async (t) => {
    const server = await Server.start(t);
    const room = await server.createRoom({ rules: "tabletop", puzzle: "longer" });
    const before = [
      await Member.host(room, "Ana"),
      await Member.player(room, "Ben"),
      await Member.spectator(room),
    ];
    await before[0].do("start");
    await before[1].do("suggest", { tile: 5 });
    await before[0].do("slide", { tile: 5 });
    await server.restart(signal);

    const ana = await Member.join(room, { token: before[0].token, hostToken: room.hostToken });
    const ben = await Member.join(room, { token: before[1].token });
    const eve = await Member.join(room, { token: before[2].token });
    assert.deepEqual(
      [ana.you, ben.you, eve.you],
      before.map(({ you }) => you),
    );
    assert.deepEqual(eve.log, before[0].log);
    assert.deepEqual({ ...eve.state, clock: null }, { ...before[0].state, clock: null });
    assert.ok(eve.state.clock.running && eve.state.clock.elapsedMs >= eve.moves[0].elapsedMs);
    assert.equal((await ana.send("slide", { id: 2, tile: 5 })).code, "duplicate");
    await ana.do("undo");
    assert.deepEqual(ana.state.turn, { player: ana.you, left: 1 });

    const stored = execFileSync("sqlite3", [server.database, ".dump"], { encoding: "utf8" });
    assert.ok(stored.includes("Ana") && ![room.hostToken, ana.token].some((token) => stored.includes(token)));
  });
}

test("time with the server down is not charged, and a pause outlasts a restart", async (t) => {
  const server = await Server.start(t);
  const [running, paused] = [await server.createRoom({ timeLimit: 900 }), await server.createRoom()];
  const host = await Member.host(paused, "Ben");
  await host.do("start");
  await host.do("pause");
  const began = performance.now();
  await (await Member.host(running, "Ana")).do("start");
  await server.stop();
  const downMs = 500;
  await sleep(downMs);
  await server.start();

  // However slow the machine, the clock can hold no more than the time that a server was up.
  const { clock } = (await Member.spectator(running)).state;
  assert.ok(clock.running && clock.elapsedMs <= performance.now() - began - downMs + 2);
  const { state } = await Member.spectator(paused);
  assert.deepEqual([state.phase, state.clock], ["paused", host.state.clock]);
});

/** The rules' shuffle, from a seed, since the server's own takes none. */
function shuffled(size, seed) {
  const board = Array.from({ length: size * size }, (_, square) => (square + 1) % (size * size));
  for (let slides = 0, draw = seed; slides < 40 * board.length; ) {
    draw = (draw * 48271) % 2147483647;
    const gap = board.indexOf(0);
    const from = [gap - size, gap + size, gap % size ? gap - 1 : -1, (gap + 1) % size ? gap + 1 : -1][
      draw % 4
    ];
    if (board[from] === undefined) continue;
    [board[gap], board[from]] = [board[from], 0];
    slides++;
  }
  return board;
}

for (const size of [4, 5]) {
  test(`hints alone finish a ${size}×${size} shuffle, through a stray move and a restart`, async (t) => {
    const server = await Server.start(t);
    const room = await server.createRoom({ puzzle: { board: shuffled(size, 2026) }, startOn: "firstMove" });
    let ana = await Member.host(room, "Ana");
    const hint = async (seen, count) => {
      for (let done = 0; done < count && ana.state.phase === "playing"; done++) {
        await ana.do("hint");
        assert.ok(!seen.has(String(ana.state.board)), "a position came round again");
        seen.add(String(ana.state.board));
      }
    };
    await hint(new Set([String(ana.state.board)]), 10);
    await ana.do("slide", { tile: ana.moves.at(-1).tile });
    const run = new Set([String(ana.state.board)]);
    await hint(run, 10);
    await server.restart("SIGKILL");
    ana = await Member.join(room, { token: ana.token });
    await hint(run, 300);
    assert.equal(ana.state.outcome, "solved");
    assert.equal(ana.state.result.hints, ana.state.moves - 1);
  });
}

test("while the database is locked, moves are refused and health says so; then play goes on", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ rules: "tabletop" });
  const ana = await Member.host(room, "Ana");
  await ana.do("start");

  const lock = spawn("sqlite3", [server.database]);
  t.after(() => lock.kill());
  lock.stdin.write(".timeout 60000\nBEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(lock.stdout, "data");
  const refusal = await ana.send("slide", { tile: 5 });
  assert.equal(refusal.code, "unavailable");
  assert.match(refusal.message, /locked/);
  assert.equal((await server.fetch("/healthz")).status, 503);

  lock.stdin.end();
  await until(async () => (await server.fetch("/healthz")).ok);
  await ana.do("slide", { tile: 5, at: 0 });
  assert.equal(ana.moves.length, 1);
});

test("a room of many rounds comes back the same from its checkpoint", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ puzzle: "easy", startOn: "firstMove" });
  const ana = await Member.host(room, "Ana");
  for (let round = 0; round < 25; round++) {
    for (const tile of [5, 8]) await ana.do("slide", { tile });
    await ana.do("newPuzzle", { again: true });
  }
  await until(() => Number(sql(server.database, "SELECT count(*) FROM checkpoints")) === 1, "a checkpoint");
  await server.restart("SIGKILL");
  const back = await Member.join(room, { token: ana.token, hostToken: room.hostToken });
  assert.equal(back.state.totals.solved, 25);
  assert.deepEqual(back.state, ana.state);
});
