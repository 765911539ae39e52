/** @import { Direction, Position } from "../../types.js" */
/** @import { Kit, KitPuzzle, Sheet } from "./kit.js" */

import { afterSlide, slideOf } from "../../board/puzzle.js";
import { make } from "../../browser/dom.js";
import { say, sayNodes } from "../../words/say.js";
import { inGroups, TURN_LENGTH } from "../groups.js";
import { diagram, written } from "./diagram.js";

/** A key is cut into stages, each with the board that it leads to, so that a host can find their place. */
const ORDINARY = { stages: 12, turnsInStage: 8 };
const LARGE = { stages: 6, turnsInStage: 6 };

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @typedef {{number: number, tile: number, direction: Direction, position: Position}} Step */
/** @typedef {Required<KitPuzzle> & {start: Position}} Keyed */

/** None without a key; more than one only for a very long key. @param {Kit} kit @returns {Sheet[]} */
export function keySheets({ puzzles, large }) {
  const room = large ? LARGE : ORDINARY;
  const keyed = /** @type {Keyed[]} */ (puzzles.filter(({ key }) => key));
  const moves = keyed.reduce((sum, { key }) => sum + key.tiles.length, 0);
  const turns = Math.min(room.turnsInStage, Math.ceil(moves / TURN_LENGTH / room.stages));
  const stageLength = moves <= room.stages ? 1 : turns * TURN_LENGTH;
  const stages = keyed.flatMap((puzzle) =>
    inGroups(stepsOf(puzzle), stageLength).map((steps) => ({ puzzle, steps })),
  );

  return inGroups(stages, room.stages).map((onSheet) => ({
    title: say("kit.key.title"),
    secret: true,
    parts: [
      make("p", "", ...sayNodes("kit.key.about")),
      ...keyed.flatMap((puzzle) => {
        const own = onSheet
          .filter((each) => each.puzzle === puzzle)
          .map(({ steps }) => stage(steps, stageLength));
        return own.length ? [summary(puzzle), make("ol", "stages", ...own)] : [];
      }),
    ],
  }));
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
function summary({ name, start, key }) {
  const length = say("kit.key.length", { name, moves: key.tiles.length, shortest: key.shortest });
  const from = make("span", "aside", ...sayNodes("kit.key.from", { board: written(start) }));
  return make("p", "key-summary", make("strong", "", length), " ", from);
}

/** A line for each turn, beside the board after the last. @param {Step[]} steps @param {number} length That of a full stage. */
function stage(steps, length) {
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
