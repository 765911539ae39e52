import assert from "node:assert/strict";
import test from "node:test";
import { move, openPage, stopTime } from "./fixtures.mjs";

const { comparisonOf } = await import("../../client/web/room/verdict.js");
const { narrate, turnSentence } = await import("../../client/web/room/narration.js");

const turn = (player, reason) => ({ type: "turn", player, reason });

test("an update is told to each in their own person, with a line as one sentence", (t) => {
  stopTime(t);
  for (const [events, expected] of [
    [
      [move("p1", 5, "left"), move("p1", 1, "left"), move("p1", 6, "down")],
      "You slid 5 and 1 left. You slid 6 down.",
    ],
    [[move("p2", 5, "up", { suggestedBy: ["p1"] })], "<Ben> slid 5 up, as you suggested."],
    [[move("p1", 5, "up", { suggestedBy: ["p1", "p2"] })], "You slid 5 up, as <Ben> suggested."],
    [[move("p1", 5, "up", { suggestedBy: ["p1"] })], "You slid 5 up."],
    [[move("p2", 5, "up", { kind: "undo", undoes: "p1" })], "<Ben> undid your slide: 5 up."],
    [
      [move("p2", 5, "up", { kind: "hint", shortest: false })],
      "<Ben> took a hint and slid 5 up, not proven shortest.",
    ],
    [[move("p1", 5, "right", { kind: "hint", coach: true })], "You had the coach slide 5 right."],
    [[move("p1", 5, "up", { kind: "undo" })], "You undid a slide: 5 up."],
    [[{ type: "removed", player: "p1" }], "The host removed you from the table."],
    [[{ type: "left", player: "p9" }], "<Someone> left the table."],
    [[{ type: "extended", seconds: 60 }], "The host added 1 minute."],
    [[turn("p2", "moves"), turn("p1", "away")], "<Ben> was away, so the turn moved on."],
    [[{ type: "joined", player: "p1" }, turn("p2", "skip")], "You took a seat. The host skipped your turn."],
    [[{ type: "ended", outcome: "stopped" }, { type: "newPuzzle" }], "A new puzzle is ready."],
    [[{ type: "fromANewerServer" }], ""],
  ]) {
    const { room } = openPage({}, { log: events });
    assert.equal(narrate(room, room.log), expected.replace("<", "\u2068").replace(">", "\u2069"));
  }
});

test("the turn that is spoken is the confirmed one", (t) => {
  stopTime(t);
  const { room } = openPage({ turn: { player: "p1", left: 1 } });
  room.play("slide", { tile: 5 });
  assert.equal(turnSentence(room), "Your turn, 1 move left.");
});

test("only a proven length is called the shortest", () => {
  const bounds = { atLeast: 86, atMost: 104 };
  const proven = { atLeast: 22, atMost: 22 };
  for (const [moves, known, outcome, expected] of [
    [25, null, "solved", ""],
    [26, proven, "solved", "The shortest route takes 22, which is 4 fewer."],
    [30, proven, "stopped", "The shortest route takes 22 moves."],
    [120, bounds, "solved", "The best route takes between 86 and 104 moves."],
    [86, bounds, "stopped", "The best route takes between 86 and 104 moves."],
  ]) {
    assert.equal(comparisonOf({ state: { outcome, result: { moves, bounds: known } } }), expected);
  }
});
