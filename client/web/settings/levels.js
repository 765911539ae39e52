/** @import { Levels, Puzzle } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";

export const SIZES = Object.fromEntries(CHOICES.sizes.map((choice) => [choice.size, choice]));

const LEVELS = /** @type {(keyof Levels)[]} */ (Object.keys(CHOICES.sizes[0].levels));

/** What the server says of a puzzle that has a name. @param {unknown} puzzle */
export const namedPuzzle = (puzzle) => CHOICES.puzzles.find(({ name }) => name === puzzle);

/** @param {Puzzle | undefined} puzzle */
export const distanceOf = (puzzle) =>
  typeof puzzle === "object" && "distance" in puzzle ? puzzle.distance : undefined;

/** @param {number} size @param {Puzzle | undefined} puzzle */
export const levelOf = (size, puzzle) =>
  LEVELS.find((level) => SIZES[size].levels[level] === distanceOf(puzzle));

/** The puzzle that a level or a name stands for. @param {number} size @param {string} choice @returns {Puzzle | undefined} */
export function puzzleAt(size, choice) {
  const level = LEVELS.find((each) => each === choice);
  return level ? { distance: SIZES[size].levels[level] } : namedPuzzle(choice)?.name;
}

/** Whether each deal of this kind is another board. @param {Puzzle | undefined} puzzle */
export const isDrawn = (puzzle) => namedPuzzle(puzzle)?.drawn ?? Boolean(distanceOf(puzzle));
