import assert from "node:assert/strict";
import test from "node:test";
import { ANA, BEN, LONGER, move, openPage, stopTime } from "./fixtures.mjs";

const { LookBack } = await import("../../client/web/room/look-back.js");
const { comparisonOf, verdictOf } = await import("../../client/web/room/verdict.js");

const LOG = [move("p2", 5, "left"), move("p2", 6, "down")];
const WATCHING = { players: [BEN] };
const TIME_UP = { phase: "ended", outcome: "timeUp" };

function lookingBack(t, state) {
  const tick = stopTime(t);
  const page = openPage(state, { log: [...LOG] });
  const lookBack = new LookBack(page.room);
  assert.ok(lookBack.mayOpen);
  lookBack.openOwn();
  return { page, lookBack, tick };
}

test("a spectator stays put as play goes on, through a reconnection too, and can play up to the present", (t) => {
  const { page, lookBack, tick } = lookingBack(t, WATCHING);
  page.update({}, [move("p2", 3, "right")]);
  page.room.reset({ you: "p1", can: [], state: page.room.state, log: [...page.room.log] });
  assert.deepEqual([lookBack.walk.step, lookBack.walk.tiles, lookBack.movesMissed], [1, [5, 6, 3], 1]);
  assert.deepEqual(lookBack.walk.board, [2, 3, 6, 1, 5, 0, 4, 7, 8]);
  lookBack.steer({ play: true });
  for (const _ of [2, 3]) tick(1_200);
  assert.deepEqual([lookBack.walk.step, lookBack.walk.playing], [3, false]);
  assert.deepEqual(page.sent(), []);
});

for (const [what, state, changes] of [
  ["a new round", WATCHING, { round: 2 }],
  ["taking a seat", WATCHING, { players: [BEN, ANA] }],
  ["more time", TIME_UP, { phase: "playing", outcome: null }],
  ["more time, for a spectator too,", { ...WATCHING, ...TIME_UP }, { phase: "playing", outcome: null }],
]) {
  test(`${what} brings back the live board`, (t) => {
    const { page, lookBack } = lookingBack(t, state);
    page.update(changes);
    assert.equal(lookBack.walk, null);
  });
}

test("the host's walk takes over from one's own, which does not come back", (t) => {
  const { page, lookBack } = lookingBack(t, TIME_UP);
  const walk = { route: "key", start: LONGER, board: LONGER, tiles: [5], step: 0 };
  page.update({ walk });
  assert.deepEqual([lookBack.walk, lookBack.follows], [walk, true]);
  page.update({ walk: null });
  assert.equal(lookBack.walk, null);
});

test("a follower steps alone, until they rejoin or the host changes the route or closes it", (t) => {
  stopTime(t);
  const walk = { route: "key", start: LONGER, board: LONGER, tiles: [5, 6, 3], step: 0, shortest: true };
  const page = openPage({ ...TIME_UP, walk });
  const lookBack = new LookBack(page.room);
  for (const end of [
    () => lookBack.close(),
    () => page.update({ walk: { ...walk, route: "finish" } }),
    () => page.update({ walk: null }),
  ]) {
    page.update({ walk });
    lookBack.steer({ step: 1 });
    page.update({ walk: { ...walk, step: 3 } });
    const board = [2, 3, 6, 1, 5, 0, 4, 7, 8];
    assert.deepEqual([lookBack.walk, lookBack.isApart], [{ ...walk, step: 1, board, playing: false }, true]);
    end();
    assert.deepEqual([lookBack.walk, lookBack.isApart], [page.room.state.walk, false]);
  }
  assert.deepEqual(page.sent(), []);
});

test("the verdict is what went well, and the comparison waits while play could go on", () => {
  const round = (result, more) => ({
    log: [],
    state: { outcome: "solved", result: { hints: 0, bounds: { atLeast: 8, atMost: 8 }, ...result } },
    ...more,
  });
  assert.equal(verdictOf(round({ moves: 8 })), "That is the shortest possible.");
  assert.equal(
    verdictOf(round({ moves: 9, bounds: { atLeast: 7, atMost: 9 } })),
    "As good as any route we found.",
  );
  assert.equal(verdictOf(round({ moves: 14, hints: 1, bounds: null })), "Every tile is home.");
  const log = [["p1"], ["p1", "p2"]].map((suggestedBy) => move("p1", 5, "left", { suggestedBy }));
  assert.match(
    verdictOf(round({ moves: 14 }, { log })),
    /^No hints needed\.\n1 move followed a teammate.s plan\.$/,
  );
  assert.equal(comparisonOf(round({ moves: 14 })), "The shortest route takes 8, which is 6 fewer.");
  assert.equal(comparisonOf(round({ moves: 14 }, { couldGoOn: true })), "");
});
