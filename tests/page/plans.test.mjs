import assert from "node:assert/strict";
import test from "node:test";
import { positionAfter } from "../../client/web/board/puzzle.js";
import { Copy } from "../../client/web/room/copy.js";
import { distinctPlans, plansIn } from "../../client/web/room/plans.js";
import { LONGER, stateWith } from "./fixtures.mjs";

const after = (...tiles) => positionAfter(LONGER, tiles);

function copyWith(...tiles) {
  const copy = new Copy(LONGER);
  for (const tile of tiles) copy.push(tile);
  return copy;
}

test("a copy keeps single moves, and a tile slid straight back comes off its line", () => {
  assert.deepEqual(copyWith(5, 1).line, [1]);
  assert.deepEqual(copyWith(1, 2, 6).line, [1, 2, 3, 6]);
  assert.deepEqual(copyWith(5, 6, 6).position, after(5));
});

test("a copy carries on while the real board follows its line, and goes with a board that overtakes it", () => {
  const copy = copyWith(5, 6, 3);
  assert.equal(copy.rebase(after(5, 6)), true);
  assert.deepEqual([copy.line, copy.position], [[3], after(5, 6, 3)]);
  assert.equal(copy.rebase(after(5, 6, 3, 2)), true);
  assert.deepEqual([copy.line, copy.position], [[], after(5, 6, 3, 2)]);
  assert.equal(copy.rebase(after(5)), true);
  assert.deepEqual(copy.position, after(5));
});

test("when the real board leaves the line, the copy's tiles stay and the line goes back to them", () => {
  const copy = copyWith(5, 6, 3);
  assert.equal(copy.rebase(after(5, 8, 7)), false);
  assert.deepEqual([copy.line, copy.wayBack, copy.position], [[7, 8, 6, 3], 2, after(5, 6, 3)]);
  assert.equal(copy.rebase(after(5)), true);
  assert.deepEqual([copy.line, copy.wayBack], [[6, 3], 0]);
});

test("a copy that cannot find its way back starts again", () => {
  const copy = copyWith(5);
  const far = after(1, 2, 3, 6, 5, 8, 7, 4);
  assert.equal(copy.rebase(far), false);
  assert.deepEqual([copy.line, copy.wayBack, copy.position], [[], 0, far]);
});

test("a plan that is being watched keeps its author until it is changed or left", () => {
  const watch = () => new Copy(LONGER, { player: "p2", tiles: [5, 6, 3] });
  const [followed, changed, left] = [watch(), watch(), watch()];
  followed.rebase(after(5));
  changed.push(7);
  left.rebase(after(7));
  assert.deepEqual([followed.author, followed.step, followed.line], ["p2", 0, [6, 3]]);
  assert.deepEqual([changed.author, changed.line, left.author], ["", [7], ""]);
});

test("plans that agree come first, and a tap at the far end of a line is spelled out", () => {
  const suggestions = [
    { player: "p1", tiles: [8, 7, 4, 1] },
    { player: "p2", tiles: [1] },
    { player: "p3", tiles: [5, 1, 2] },
    { player: "p4", tiles: [5, 7] },
  ];
  const plans = plansIn(stateWith({ board: after(5), suggestions }));
  assert.deepEqual(
    plans.map(({ solves: _, ...plan }) => plan),
    [
      { player: "p3", tiles: [5, 1, 2], agreed: 2, allies: ["p2"] },
      { player: "p2", tiles: [5, 1], agreed: 2, allies: ["p3"] },
      { player: "p4", tiles: [5, 7], agreed: 1, allies: ["p2", "p3"] },
      { player: "p1", tiles: [8, 7, 4, 1], agreed: 0, allies: [] },
    ],
  );
});

test("a plan that is all or the start of another shares its row", () => {
  const lines = [[5, 6], [5, 6, 3], [7], [5, 6, 3]];
  const suggestions = lines.map((tiles, index) => ({ player: `p${index + 1}`, tiles }));
  assert.deepEqual(
    distinctPlans(stateWith({ suggestions })).map(({ authors, tiles }) => `${authors}: ${tiles}`),
    ["p2,p4,p1: 5,6,3", "p3: 7"],
  );
});
