/** @import { Puzzle } from "./types.js" */

export const LEVELS = ["gentle", "steady", "tough", "fiendish"];

/**
 * By size: each level's distance from the target, and the farthest that the server deals.
 * @type {Record<number, {levels: number[], farthest: number}>}
 */
export const DISTANCES = {
  3: { levels: [6, 14, 22, 30], farthest: 31 },
  4: { levels: [10, 25, 40, 55], farthest: 60 },
  5: { levels: [10, 20, 30, 40], farthest: 40 },
};

/** @param {Puzzle | undefined} puzzle */
export const distanceOf = (puzzle) =>
  typeof puzzle === "object" && "distance" in puzzle ? puzzle.distance : undefined;

/** @param {number} size @param {Puzzle | undefined} puzzle @returns {string | undefined} */
export const levelOf = (size, puzzle) => LEVELS[DISTANCES[size].levels.indexOf(distanceOf(puzzle) ?? 0)];

/** @param {number} size @param {string} level */
export const puzzleAt = (size, level) => ({ distance: DISTANCES[size].levels[LEVELS.indexOf(level)] });

/**
 * The same level on another size, or the nearest distance that fits it. Other kinds are left to the server.
 * @param {Puzzle | undefined} puzzle
 * @param {number} from
 * @param {number} to
 */
export function resized(puzzle, from, to) {
  const level = levelOf(from, puzzle);
  if (level) return puzzleAt(to, level);
  const distance = distanceOf(puzzle);
  return distance ? { distance: Math.min(distance, DISTANCES[to].farthest) } : undefined;
}
