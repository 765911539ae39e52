/** @import { Direction, Position } from "../../types.js" */
/** @import { Kit, KitPuzzle, Sheet } from "./kit.js" */

import { afterSlide, slideOf } from "../../board/puzzle.js";
import { make } from "../../browser/dom.js";
import { say, sayNodes } from "../../words/say.js";
import { inGroups, TURN_LENGTH } from "../groups.js";
import { diagram, written } from "./diagram.js";

/** A key is cut into stages, each with the board that it leads to, so that a host can find their place. */
const ORDINARY = { stages: 12, turnsInStage: 8, columns: 3 };
const LARGE = { stages: 6, turnsInStage: 6, columns: 2 };

/** How much of a row's height the line above a round's stages takes. A sheet has room for one beside its rows. */
const SUMMARY_ROWS = 0.3;

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @typedef {{number: number, tile: number, direction: Direction, position: Position}} Step */
/** @typedef {KitPuzzle & Required<Pick<KitPuzzle, "key">> & {start: Position}} Keyed */
/** @typedef {{puzzle: Keyed, steps: Step[], length: number}} Stage `length` is that of a full one. */

/** None without a key; more than one only for a very long key, or a series. @param {Kit} kit @returns {Sheet[]} */
export function keySheets({ puzzles, large }) {
  const room = large ? LARGE : ORDINARY;
  const keyed = /** @type {Keyed[]} */ (puzzles.filter(({ key }) => key));
  const sheets = puzzles[0].round
    ? roundsOnSheets(keyed, room)
    : inGroups(stagesOf(keyed, room.stages, room), room.stages);

  return sheets.map((onSheet) => ({
    title: say("kit.key.title"),
    secret: true,
    parts: [
      make("p", "", ...sayNodes("kit.key.about")),
      ...keyed.flatMap((puzzle) => {
        const own = onSheet.filter((each) => each.puzzle === puzzle).map(stage);
        return own.length ? [summary(puzzle), make("ol", "stages", ...own)] : [];
      }),
    ],
  }));
}

/** Cuts keys into about `wanted` stages, or more if they are too long. @param {Keyed[]} keyed @param {number} wanted @param {typeof LARGE} room @returns {Stage[]} */
function stagesOf(keyed, wanted, room) {
  const moves = keyed.reduce((sum, { key }) => sum + key.tiles.length, 0);
  const turns = Math.min(room.turnsInStage, Math.ceil(moves / TURN_LENGTH / wanted));
  const length = moves <= wanted ? 1 : turns * TURN_LENGTH;
  return keyed.flatMap((puzzle) =>
    inGroups(stepsOf(puzzle), length).map((steps) => ({ puzzle, steps, length })),
  );
}

/** Each round takes as few rows as it can, and a sheet as many rounds as fit. @param {Keyed[]} keyed @param {typeof LARGE} room */
function roundsOnSheets(keyed, room) {
  /** @type {Stage[][]} */
  const sheets = [];
  let rowsFree = 0;
  for (const part of keyed.flatMap((puzzle) =>
    inGroups(stagesOf([puzzle], room.columns, room), room.stages),
  )) {
    const rows = Math.ceil(part.length / room.columns);
    if (rows > rowsFree) {
      sheets.push([]);
      rowsFree = room.stages / room.columns;
    }
    sheets[sheets.length - 1].push(...part);
    rowsFree -= rows + SUMMARY_ROWS;
  }
  return sheets;
}

/** @param {Keyed} puzzle @returns {Step[]} */
function stepsOf({ start, key }) {
  let position = start;
  return key.tiles.map((tile, index) => {
    const slide = slideOf(position, tile);
    if (!slide) throw new Error(`Move ${index + 1} of the key is impossible`);
    position = afterSlide(position, tile, slide);
    return { number: index + 1, tile, direction: slide.direction, position };
  });
}

/** @param {Keyed} puzzle */
function summary({ name, start, key, round }) {
  const facts = { name, number: round?.number, moves: key.tiles.length, shortest: key.shortest };
  const length = say(round ? "kit.key.ofRound" : "kit.key.length", facts);
  const from = make("span", "aside", ...sayNodes("kit.key.from", { board: written(start) }));
  return make("p", "key-summary", make("strong", "", length), " ", from);
}

/** A line for each turn, beside the board after the last. @param {Stage} stage */
function stage({ steps, length }) {
  const first = steps[0];
  const last = steps[steps.length - 1];
  const label = say("kit.key.stage", { moves: steps.length, first: first.number, last: last.number });
  const moves = steps.map(({ tile, direction }) => make("span", "", `${tile}${ARROWS[direction]} `));
  return make(
    "li",
    "",
    make("p", "aside", label),
    make("p", length > TURN_LENGTH ? "key-moves" : "key-moves few", ...moves),
    diagram(say("kit.key.after", { number: last.number }), last.position, last.tile),
  );
}
