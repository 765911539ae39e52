/** @import { State } from "../types.js" */
import { isSolved, lineTo, positionAfter } from "../board/puzzle.js";

/**
 * @typedef {object} Plan
 * @property {string} player
 * @property {number[]} tiles Single moves.
 * @property {number} agreed How many of them another plan begins with too.
 * @property {string[]} allies Whose plans go that far with it.
 * @property {boolean} solves
 */

/** How many moves two lines begin with alike. @param {number[]} one @param {number[]} other */
export function sharedLength(one, other) {
  const parting = one.findIndex((tile, index) => tile !== other[index]);
  return parting < 0 ? one.length : parting;
}

/** The plans on offer: first those whose next move has most backers, and of those the longest. @param {State} state @returns {Plan[]} */
export function plansIn({ suggestions, board }) {
  // A tap may have named the far end of a line.
  const lines = suggestions.map(({ player, tiles }) => ({
    player,
    tiles: tiles.length === 1 && board ? lineTo(board, tiles[0]) : tiles,
  }));
  /** @param {{tiles: number[]}} plan */
  const backers = ({ tiles }) => lines.filter((line) => line.tiles[0] === tiles[0]).length;
  return lines
    .map((plan) => {
      const others = lines.filter((other) => other !== plan);
      const shared = others.map(({ tiles }) => sharedLength(plan.tiles, tiles));
      const agreed = Math.max(0, ...shared);
      const allies = others.filter((_, index) => agreed > 0 && shared[index] === agreed);
      const solves = board !== null && isSolved(positionAfter(board, plan.tiles));
      return { ...plan, agreed, allies: allies.map(({ player }) => player), solves };
    })
    .sort((a, b) => backers(b) - backers(a) || b.agreed - a.agreed || b.tiles.length - a.tiles.length);
}

/** Whether a plan on offer has all of this line. @param {Plan | undefined} plan @param {number[]} line */
export const covers = (plan, line) => plan !== undefined && sharedLength(line, plan.tiles) === line.length;

/**
 * The plans that differ. One that is only the start of another shows nothing new, so its author joins that one's.
 * @param {State} state
 * @returns {(Plan & {authors: string[]})[]}
 */
export function distinctPlans(state) {
  const plans = plansIn(state);
  const longestFirst = [...plans].sort((a, b) => b.tiles.length - a.tiles.length);
  const homes = longestFirst.map(({ tiles }) => longestFirst.find((other) => covers(other, tiles)));
  return plans
    .filter((plan) => homes.includes(plan))
    .map((plan) => ({
      ...plan,
      authors: longestFirst.filter((_, index) => homes[index] === plan).map(({ player }) => player),
    }));
}
