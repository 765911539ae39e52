/** @import { Room } from "./room.js" */
/** @import { MoveEvent, RoundResult } from "../types.js" */
import { movesIn } from "../session/unsent.js";
import { say } from "../words/say.js";

/** Whose plans a move followed. The mover's own earns no credit. @param {MoveEvent} move */
export const plannersOf = ({ player, suggestedBy = [] }) => suggestedBy.filter((id) => id !== player);

/** What went well in the round that has ended, a sentence to a line, or "". @param {Room} room */
export function verdictOf({ log, state: { result, outcome } }) {
  if (!result) return "";
  const moves = movesIn(log).filter((move) => plannersOf(move).length > 0).length;
  const praise = [outcome === "solved" && praiseOf(result), moves && say("story.plans", { moves })];
  return praise.filter(Boolean).join("\n");
}

/** @param {RoundResult} result Of a solved round. */
function praiseOf({ moves, hints, bounds }) {
  if (moves === bounds?.atLeast) return say("result.shortest");
  if (bounds && moves <= bounds.atMost) return say("result.asGoodAsFound");
  return hints ? say("result.allHome") : say("result.noHints");
}

/**
 * How the round compares with the best route. It is "" while nothing is known of that, or play could go on.
 * Only a proven length is called "shortest".
 * @param {Room} room
 */
export function comparisonOf({ couldGoOn, state: { result, outcome } }) {
  if (!result?.bounds || couldGoOn) return "";
  const { atLeast, atMost } = result.bounds;
  if (atLeast < atMost) return say("result.range", { atLeast, atMost });
  if (outcome !== "solved") return say("result.shortestTakes", { moves: atLeast });
  if (result.moves === atLeast) return say("result.matched", { moves: atLeast });
  return say("result.fewer", { shortest: atLeast, fewer: result.moves - atLeast });
}
