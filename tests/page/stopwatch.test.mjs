import assert from "node:assert/strict";
import test from "node:test";
import { ANA, SOLO, stateWith, stopTime } from "./fixtures.mjs";

const { Stopwatch } = await import("../../client/web/room/stopwatch.js");

const running = (changes) => stateWith({ ...SOLO, clock: { elapsedMs: 0, running: true }, ...changes });

test("it runs from the first move, and shows the solving move's time", (t) => {
  const wait = stopTime(t);
  const stopwatch = new Stopwatch("ABCDEF");
  stopwatch.follow(stateWith(SOLO), 0);
  wait(5_000);
  stopwatch.follow(running(), 0);
  wait(2_000);
  assert.equal(stopwatch.ms, 2_000);
  stopwatch.follow(
    running({ board: [1, 2, 3, 4, 5, 6, 7, 8, 0], clock: { elapsedMs: 1_990, running: true } }),
    1_990,
  );
  wait(5_000);
  assert.equal(stopwatch.ms, 1_990);
});

test("it stands still in a pause, and while the seat is empty", (t) => {
  const wait = stopTime(t);
  const stopwatch = new Stopwatch("ABCDEF");
  for (const changes of [{}, { phase: "paused" }, { players: [] }, { players: [ANA] }]) {
    stopwatch.follow(running(changes), 0);
    wait(1_000);
  }
  assert.equal(stopwatch.ms, 2_000);
});

test("a new page goes on from the time played, in that round only, and never from before the last move", (t) => {
  const wait = stopTime(t);
  const closed = new Stopwatch("ABCDEF");
  closed.follow(running(), 0);
  wait(3_000);
  closed.stop();
  wait(60_000);
  const reopened = (round, lastMoveMs) => {
    const stopwatch = new Stopwatch("ABCDEF");
    stopwatch.follow(running({ round }), lastMoveMs);
    return stopwatch.ms;
  };
  assert.deepEqual([reopened(1, 0), reopened(1, 4_000), reopened(2, 0)], [3_000, 4_000, 0]);
});
