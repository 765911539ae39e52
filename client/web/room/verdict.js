/** @import { Room } from "./room.js" */
/** @import { RoundResult } from "../types.js" */
import { say } from "../words/say.js";

/** The room's result beside the best route, which is held back while play could go on. @param {Room} room */
export const verdictOf = ({ couldGoOn, state: { result, outcome } }) =>
  result && !couldGoOn ? comparison(result, outcome === "solved") : "";

/**
 * How the round's moves compare with the best route, or "" while nothing is known of it.
 * Only a proven length is called "shortest".
 * @param {RoundResult} result
 * @param {boolean} solved
 */
export function comparison({ moves, netMoves, shortest, bounds }, solved) {
  const atLeast = shortest ?? bounds?.atLeast;
  const found = shortest ?? bounds?.atMost;
  if (atLeast === undefined || found === undefined) return "";
  // The players' own route may beat the solver's, and even meet its lower bound.
  const atMost = solved ? Math.min(found, netMoves) : found;

  if (atLeast < atMost) {
    const range = say("result.range", { atLeast, atMost });
    return solved && moves <= found ? `${say("result.asGoodAsFound")}\n${range}` : range;
  }
  if (!solved) return say("result.shortestTakes", { moves: atLeast });
  if (moves === atLeast) return say("result.shortest");
  return say("result.fewer", { shortest: atLeast, fewer: moves - atLeast });
}
