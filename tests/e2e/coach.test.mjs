import assert from "node:assert/strict";
import { test } from "node:test";
import { Member } from "../support/member.mjs";
import { Server } from "../support/server.mjs";

test("the coach is paid for once a position, and its goal lasts until it is reached", async (t) => {
  const server = await Server.start(t);
  const room = await server.createRoom({ puzzle: { board: "2 3 6/1 0 5/4 7 8" }, turnLength: 9 });
  const [ana, ben] = [await Member.host(room, "Ana"), await Member.player(room, "Ben")];
  assert.equal((await ana.send("coach")).code, "wrong_phase");
  await ana.do("start");
  assert.equal((await ben.send("coach")).code, "not_your_turn");

  await ana.do("coach");
  assert.equal((await ana.do("coach")).type, "reply");
  const { goal, tiles, squares, next } = ana.state.coach;
  assert.deepEqual([goal, tiles, squares, next, ana.state.hints], ["Bring 1 home.", [1], [0], null, 1]);
  await ana.do("coach", { show: "move" });
  await ana.do("slide", { tile: ana.state.coach.next.tile });
  assert.deepEqual([ana.state.coach.goal, ana.state.coach.next, ana.state.hints], [goal, null, 2]);

  await server.restart("SIGKILL");
  const back = await Member.join(room, { token: ana.token });
  assert.deepEqual(back.state.coach, ana.state.coach);
  for (const tile of [2, 1]) await back.do("slide", { tile });
  assert.deepEqual([back.state.coach.goal, back.state.coach.tiles], ["1 is home.", []]);
  await back.do("coach");
  assert.deepEqual([back.state.coach.tiles, back.state.hints], [[2, 3], 3]);
});

test("the coach plays a drill to the end, a hint a move", async (t) => {
  const server = await Server.start(t);
  const ana = await Member.host(
    await server.createRoom({ size: 5, puzzle: "ending", startOn: "firstMove" }),
    "Ana",
  );
  assert.deepEqual(ana.state.board.slice(0, 12), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  while (ana.state.phase === "playing") await ana.do("coach", { show: "play" });
  assert.deepEqual([ana.state.outcome, ana.state.hints, ana.state.coach], ["solved", ana.state.moves, null]);
  assert.ok(ana.moves.every(({ kind, coach }) => kind === "hint" && coach));
});

test("the coach is off when hints are, unless it is asked for", async (t) => {
  const server = await Server.start(t);
  for (const [settings, answer] of [
    [{ coach: false }, "not_allowed"],
    [{ hints: false }, "not_allowed"],
    [{ hints: false, coach: true }, undefined],
  ]) {
    const ana = await Member.host(await server.createRoom({ ...settings, startOn: "firstMove" }), "Ana");
    assert.equal((await ana.send("coach")).code, answer);
  }
});
