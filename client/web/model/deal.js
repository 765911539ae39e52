/** @import { Room } from "./room.js" */
/** @import { Settings } from "./types.js" */
import { recallPuzzle, rememberPuzzle } from "../browser/storage.js";

/**
 * Deals a puzzle and notes its kind. In a lobby it takes the place of the one there, in the same round.
 * @param {Room} room
 * @param {Partial<Settings>} settings
 */
export async function askForPuzzle(room, settings) {
  const puzzle = settings.puzzle ?? kindAsBefore(room, settings.size);
  const answer = await room.ask("newPuzzle", { settings, replace: true });
  if (answer.refusal) return answer;
  rememberPuzzle(room, puzzle);
  room.refresh();
  return answer;
}

/** @param {Room} room @param {number} [size] The server replaces a puzzle that does not fit a new one. */
function kindAsBefore(room, size = room.state.settings.size) {
  const last = recallPuzzle(room);
  return size === room.state.settings.size || last === "shuffle" || last === "uniform" ? last : undefined;
}
