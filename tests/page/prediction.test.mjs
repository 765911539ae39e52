import assert from "node:assert/strict";
import test from "node:test";
import { predict } from "../../client/web/room/prediction.js";
import { ANA, BEN, LONGER, SOLO, stateWith } from "./fixtures.mjs";

const slides = (...tiles) => tiles.map((tile, at) => ({ type: "slide", id: at + 1, tile, at }));

test("slides build on one another, and leave the confirmed state alone", () => {
  const confirmed = stateWith({ suggestions: [{ player: "p2", tile: 5, tiles: [5] }] });
  const { state, certain } = predict(confirmed, slides(5, 6));
  assert.deepEqual(state.board, [2, 3, 0, 1, 5, 6, 4, 7, 8]);
  assert.deepEqual([state.version, state.moves, state.home, certain], [2, 2, 2, true]);
  assert.deepEqual([state.turn, state.suggestions], [{ player: "p1", left: 1 }, []]);
  assert.deepEqual(confirmed.board, [2, 3, 6, 1, 0, 5, 4, 7, 8]);
});

test("a line counts each tile, and a spent turn goes to the next who is not passed over", () => {
  const players = [ANA, { ...BEN, passedOver: true }, { id: "p3", name: "Cleo", present: true }];
  const { state } = predict(stateWith({ players }), slides(5, 1));
  assert.deepEqual([state.moves, state.turn], [3, { player: "p3", left: 3, undoes: "p1" }]);
});

test("a slide shortens the plans that it follows, ends the others and the votes, and is the mover's to undo", () => {
  const confirmed = stateWith({
    suggestions: [
      { player: "p1", tile: 5, tiles: [5, 8, 7] },
      { player: "p2", tile: 5, tiles: [5, 6, 3, 2] },
    ],
    votes: [{ tile: 5, count: 2 }],
    turn: { player: "p1", left: 3, undoes: "p2" },
  });
  const { state, lastMove } = predict(confirmed, slides(5, 6));
  assert.deepEqual(state.suggestions, [{ player: "p2", tile: 3, tiles: [3, 2] }]);
  assert.deepEqual([state.votes, state.turn.undoes, lastMove], [[], undefined, { player: "p1", tile: 6 }]);
});

test("a slide meant for another board, or made before a pause, is not shown", () => {
  for (const confirmed of [stateWith({ version: 1 }), stateWith({ phase: "paused" })]) {
    assert.equal(predict(confirmed, slides(5)).state, confirmed);
  }
});

test("past a hint only the version is foreseen", () => {
  const { state, certain } = predict(stateWith(), [
    { type: "hint", at: 0 },
    { type: "slide", tile: 5, at: 1 },
  ]);
  assert.deepEqual([state.board, state.version, certain], [LONGER, 2, false]);
});

test("a retry is foreseen alone, but not in company", () => {
  const commands = [...slides(5), { type: "newPuzzle", again: true }];
  const { state } = predict(stateWith(SOLO), commands);
  assert.deepEqual([state.board, state.round, state.moves, state.version], [LONGER, 2, 0, 2]);
  assert.equal(predict(stateWith(), commands).state.round, 1);
});
