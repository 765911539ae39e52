/** @import { Position } from "../types.js" */
import { isSolved, tilesHome } from "../board/puzzle.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Attempt
 * @property {Position} position
 * @property {Position[]} earlier The position before each push.
 * @property {number} moves A line slide is one push, but a move for each tile.
 */

/**
 * @typedef {object} Lesson
 * @property {Position} start
 * @property {number[]} route The tiles to push, for "Show me".
 * @property {number[]} [finished] Tiles that are dimmed, and stay put.
 * @property {(attempt: Attempt) => string | false} praise Once the goal is reached.
 * @property {(attempt: Attempt) => string} [note] Until then.
 * @property {(attempt: Attempt) => Record<string, string>} [figures] Shown throughout, by name.
 */

const MOVES_TO_CONVINCE = 8;
const COUNTS_SHOWN = 5;

/** @param {string} text */
const numbers = (text) => text.split(/[ /]/).map(Number);

/** @param {Position} position */
const hasTopRow = (position) => [1, 2, 3, 4].every((tile) => tilesHome(position).includes(tile));

/** The tiles as they are read, row by row, without the gap. @param {Position} position */
const readingOrder = (position) => position.filter((tile) => tile !== 0);

/** How many pairs of tiles are read with the larger first. @param {Position} position */
function pairsOutOfOrder(position) {
  const tiles = readingOrder(position);
  return tiles.flatMap((tile, place) => tiles.slice(place).filter((later) => later < tile)).length;
}

/** The step of the pair trick that a 4×4 board is at. @param {Attempt} attempt */
function pairStep({ position }) {
  const [third, corner, belowThird, belowCorner] = [2, 3, 6, 7].map((square) => position[square]);
  if (corner === 4 && third === 0 && belowThird === 3) return say("learn.pairs.noteLast");
  if (third !== 4) return say("learn.pairs.noteFirst");
  if (corner === 3 || (corner === 0 && belowCorner === 3)) {
    return say("learn.pairs.noteTrapped");
  }
  if (belowThird !== 3) return say("learn.pairs.noteBelow");
  return corner === 0 ? say("learn.pairs.noteSlide") : say("learn.pairs.noteGap");
}

/** @param {string} start @param {string} route A shortest one. @returns {Lesson} */
function farthest(start, route) {
  const tiles = numbers(route);
  return {
    start: numbers(start),
    route: tiles,
    praise: ({ position, moves }) =>
      isSolved(position) && say("learn.hardest.praise", { moves, shortest: moves === tiles.length }),
  };
}

const eighty = farthest(
  "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1",
  "12 9 13 14 10 2 7 3 15 12 9 13 2 7 3 11 13 2 7 10 14 7 10 14 5 1 6 8 4 15 12 13 14 3 1 6 8 4 11 12 " +
    "13 9 2 10 3 1 4 11 12 14 1 4 11 12 15 13 9 1 10 3 4 5 6 8 12 15 14 10 5 6 7 4 3 2 1 5 6 7 8 12",
);

/** By the `id` of the figure that holds each. @type {Record<string, Lesson>} */
export const LESSONS = {
  "two-moves": {
    start: numbers("1 2 3/4 0 6/7 5 8"),
    route: [5, 8],
    praise: ({ position }) => isSolved(position) && say("learn.sliding.praise"),
  },
  "two-lines": {
    start: numbers("0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12"),
    route: [3, 12],
    praise: ({ position, earlier }) =>
      isSolved(position) && (earlier.length === 2 ? say("learn.lines.praise") : say("learn.lines.tip")),
  },
  "last-pair": {
    start: numbers("1 2 8 4/5 6 0 7/9 10 3 11/13 14 15 12"),
    route: [8, 4, 7, 8, 3, 11, 8, 7, 4, 3],
    finished: [1, 2],
    note: pairStep,
    praise: ({ position }) => hasTopRow(position) && say("learn.pairs.praise"),
  },
  "small-loop": {
    start: numbers("1 2 3/4 8 5/7 6 0"),
    route: [6, 8, 5, 6],
    finished: [1, 2, 3, 4, 7],
    praise: ({ position }) => isSolved(position) && say("learn.loops.smallPraise"),
  },
  "wide-loop": {
    start: numbers("1 2 3/7 4 5/8 6 0"),
    route: [6, 8, 7, 4, 5, 6],
    finished: [1, 2, 3],
    praise: ({ position }) => isSolved(position) && say("learn.loops.widePraise"),
  },
  swapped: {
    start: numbers("1 2 3/4 5 6/8 7 0"),
    route: [6, 5, 7, 8, 4, 7, 2, 3],
    figures: ({ position, earlier }) => ({
      [say("learn.impossible.order")]: readingOrder(position).join(" "),
      [say("learn.impossible.counts")]: [...earlier, position]
        .slice(-COUNTS_SHOWN)
        .map(pairsOutOfOrder)
        .join(", "),
    }),
    note({ position }) {
      const count = pairsOutOfOrder(position);
      return say("learn.impossible.note", { count, odd: count % 2 === 1 });
    },
    praise: ({ position, moves }) =>
      moves >= MOVES_TO_CONVINCE && say("learn.impossible.praise", { count: pairsOutOfOrder(position) }),
  },
  "farthest-one": farthest(
    "8 6 7/2 5 4/3 0 1",
    "5 6 7 4 6 2 3 5 1 6 2 3 8 7 4 2 3 1 5 8 7 4 1 5 8 7 4 1 2 3 6",
  ),
  "farthest-other": farthest(
    "6 4 7/8 5 0/3 2 1",
    "1 2 5 4 7 1 2 5 3 8 6 7 4 6 7 4 1 2 5 3 6 5 3 6 8 7 4 1 2 3 6",
  ),
  "farthest-large": {
    ...eighty,
    praise: (attempt) =>
      eighty.praise(attempt) || (hasTopRow(attempt.position) && say("learn.hardest.rowPraise")),
  },
};
