import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { assertValid } from "../support/schemas.mjs";
import { Server } from "../support/server.mjs";

async function playAlone(server, settings) {
  return Member.host(await server.createRoom({ ...settings, startOn: "firstMove" }), "Ana");
}

async function hintToTheEnd(member) {
  while (member.state.phase === "playing") await member.do("hint");
}

test("a puzzle by distance takes exactly that many proven hints", async (t) => {
  const server = await Server.start(t);
  for (const [size, distance] of [
    [3, 31],
    [4, 55],
    [5, 35],
  ]) {
    const ana = await playAlone(server, { size, puzzle: { distance } });
    await hintToTheEnd(ana);
    assert.deepEqual([ana.state.result.moves, ana.state.result.shortest], [distance, distance]);
    assert.ok(ana.moves.every(({ shortest }) => shortest));
  }
});

test("on 4×4 the result and the hint after a stray move are proven", async (t) => {
  const ana = await playAlone(await Server.start(t), {
    puzzle: { board: "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12" },
  });
  const { tiles, shortest } = await ana.do("key");
  assert.ok(shortest);
  await ana.do("slide", { tile: tiles[0] });
  await ana.do("slide", { tile: tiles[0] });
  await hintToTheEnd(ana);
  assert.ok(ana.moves.slice(2).every((move) => move.shortest));
  assert.deepEqual([ana.state.result.moves, ana.state.result.shortest], [tiles.length + 2, tiles.length]);
});

test("on a 5×5 shuffle the result gives bounds, and does not say shortest", async (t) => {
  const ana = await playAlone(await Server.start(t), { size: 5 });
  await ana.do("stop");
  await ana.sees(({ result }) => result.bounds);
  const { bounds, shortest } = ana.state.result;
  assert.ok(shortest === null && bounds.atLeast >= 60 && bounds.atLeast < bounds.atMost);
  for (const message of ana.received) assertValid("server.schema.json", message);
  assert.match(
    (await ana.send("newPuzzle", { settings: { puzzle: { distance: 41 } } })).message,
    /1 to 40 on 5×5/,
  );
});

test("the API checks a move log", async (t) => {
  const server = await Server.start(t);
  const check = async (moves, board = "2–3–6, 1–blank–5, 4–7–8", gap = undefined) =>
    (
      await server.fetch("/api/check", { method: "POST", body: JSON.stringify({ board, moves, gap }) })
    ).json();
  assert.equal((await check("ldr2u2l2")).solved, true);
  const failed = await check([5, 1]);
  assertValid("http.schema.json#/$defs/moveCheck", failed);
  assert.deepEqual([failed.solved, failed.badMove, failed.tiles], [false, 2, [5]]);
  assert.equal((await check([-5])).badMove, 1);
  assert.equal((await check("RUL2D2R2", undefined, true)).solved, true);
  assert.deepEqual((await check("1 Ana 5 pass\n2 Ben 6 3 2")).turnEnds, [1, 4]);
  assert.match((await check("five")).error.message, /"five" is not a move/);
  assert.equal((await check("5", "2 1 3/4 5 6/7 8 0")).error.code, "unsolvable");
});

test("a new puzzle keeps a printed layout, unless a fresh one is asked for", async (t) => {
  const room = await (await Server.start(t)).createRoom({ rules: "tabletop" });
  const ana = await Member.host(room, "Ana");
  await ana.do("start");
  const printed = String(ana.state.start);
  for (const fresh of [false, true]) {
    await ana.do("newPuzzle", { fresh });
    await ana.do("start");
    assert.equal(String(ana.state.start) !== printed, fresh);
  }
});
