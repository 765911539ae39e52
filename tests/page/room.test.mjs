import assert from "node:assert/strict";
import test from "node:test";
import { ANA, BEN, LONGER, move, openPage, stopTime } from "./fixtures.mjs";

const { offeredSlides, whyNot } = await import("../../client/web/room/offers.js");

const AFTER_5 = [2, 3, 6, 1, 5, 0, 4, 7, 8];

test("a slide shows at once, and stays when it is confirmed", async (t) => {
  stopTime(t);
  const { room, sent, update } = openPage();
  const answer = room.play("slide", { tile: 5 });
  assert.deepEqual(sent(), [{ type: "slide", id: 1, tile: 5, at: 0 }]);
  assert.deepEqual([room.state.board, room.confirmed.board], [AFTER_5, LONGER]);
  update({ board: AFTER_5, version: 1 }, [move("p1", 5, "left")], { cause: { by: "p1", id: 1 } });
  assert.equal(await answer, null);
  assert.deepEqual([room.state.board, room.log.length, room.awaiting("slide")], [AFTER_5, 1, 0]);
});

test("a refused slide is taken back, with the server's reason", async (t) => {
  stopTime(t);
  const { room, hear } = openPage();
  const answer = room.play("slide", { tile: 5 });
  hear({ type: "error", id: 1, code: "wrong_phase", message: "Not now.", key: "unheard.of", args: {} });
  assert.equal((await answer).message, "Not now.");
  assert.deepEqual(room.state.board, LONGER);
});

test("a slide made offline is sent after the next welcome, and other commands are refused", async (t) => {
  const wait = stopTime(t);
  const { room, drop, welcome, sent, sockets } = openPage();
  drop();
  room.play("slide", { tile: 5 });
  assert.equal((await room.send("leave")).code, "disconnected");
  wait(250);
  welcome();
  assert.equal(sockets[1].sent[0].token, "secret");
  assert.deepEqual(sent(), [{ type: "slide", id: 1, tile: 5, at: 0 }]);
});

test("unanswered slides outlast the page, less those that the server had stored", (t) => {
  stopTime(t);
  const { room } = openPage();
  for (const tile of [5, 6]) room.play("slide", { tile });
  const { sent } = openPage({ board: AFTER_5, version: 1 }, { lastId: 1, log: [move("p1", 5, "left")] });
  assert.deepEqual(sent(), [{ type: "slide", id: 2, tile: 6, at: 1 }]);
});

test("slides that the room has overtaken are all taken back, with the reason", (t) => {
  stopTime(t);
  for (const [state, log, reason] of [
    [{ round: 2 }, [], "A new round began."],
    [{ phase: "ended", outcome: "timeUp" }, [], "Time ran out."],
    [{ version: 1 }, [move("p2", 7, "up")], "Someone else moved."],
    [{ turn: { player: "p2", left: 3 } }, [], "The turn passed."],
    [{ players: [BEN] }, [], "You no longer have a seat."],
  ]) {
    const { room } = openPage();
    for (const tile of [5, 6]) room.play("slide", { tile });
    const later = openPage(state, { log });
    assert.equal(later.room.session.setback.text, `2 slides were taken back. ${reason}`);
    assert.deepEqual(later.sent(), []);
  }
});

test("a quiet link is pinged after 4 s, and given up 8 s later", (t) => {
  const wait = stopTime(t);
  const { room, sent } = openPage();
  wait(4_000);
  assert.deepEqual(sent(), [{ type: "ping", id: 1 }]);
  wait(7_999);
  assert.equal(room.session.status, "online");
  wait(1);
  assert.equal(room.session.status, "connecting");
});

test("the clock and an absent mover's grace count on from when they were sent", (t) => {
  const wait = stopTime(t);
  const { room, update } = openPage({ turn: { player: "p2", left: 3, graceMs: 2_000 } });
  wait(1_500);
  assert.deepEqual([room.elapsedMs, room.graceLeftMs], [1_500, 500]);
  update({ clock: { elapsedMs: 1_400, limitMs: null, running: false } });
  wait(1_000);
  assert.deepEqual([room.elapsedMs, room.graceLeftMs], [1_400, 0]);
});

test("a host moves as helper for a seat with no device", (t) => {
  stopTime(t);
  const state = { players: [ANA, { ...BEN, device: false }], turn: { player: "p2", left: 3 } };
  const { room, sent } = openPage(state, { host: true });
  room.play("pass");
  assert.deepEqual(sent(), [{ type: "pass", id: 1, helper: true, at: 0 }]);
});

test("only the slides that fit the turn are offered, and the others say why not", (t) => {
  stopTime(t);
  const { room } = openPage({ board: AFTER_5, turn: { player: "p1", left: 1 } });
  assert.deepEqual([...offeredSlides(room).keys()], [6, 5, 8]);
  assert.equal(whyNot(room, 1), "Sliding 1 takes 2 moves, and this turn has 1 move left.");
  assert.equal(whyNot(room, 2), "2 is not in line with the gap. Try 5, 6 or 8.");
  assert.equal(whyNot(room, 9), "The tiles go from 1 to 8.");
});

test("what a member may do is the server's word, and stands until an update changes it", (t) => {
  stopTime(t);
  const { room, update } = openPage({}, { can: ["slide"] });
  update({ spectators: 1 });
  assert.deepEqual([room.can("slide"), room.mayLead], [true, false]);
  update({}, [], { can: ["newPuzzle"] });
  assert.deepEqual([room.can("slide"), room.mayLead], [false, true]);
});
