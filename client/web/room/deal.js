/** @import { Room } from "./room.js" */
/** @import { Puzzle, SettingsChange } from "../types.js" */
import { recallPuzzle, rememberPuzzle } from "../browser/storage.js";
import { distanceOf, isDrawn } from "../settings/levels.js";

/**
 * Deals a puzzle and notes its kind. In a lobby it takes the place of the one there, in the same round.
 * @param {Room} room
 * @param {SettingsChange} settings
 * @param {{fresh?: boolean}} [how] With `fresh`, a fixed board is not dealt again.
 */
export function askForPuzzle(room, settings, { fresh = false } = {}) {
  const puzzle = settings.puzzle ?? kindAsBefore(room, fresh, settings.size);
  return askAndNote(room, { settings, replace: true, ...(fresh && { fresh }) }, puzzle);
}

/** The same board from its start. @param {Room} room */
export const askForRetry = (room) => askAndNote(room, { again: true }, recallPuzzle(room));

/** @param {Room} room @param {Record<string, unknown>} fields @param {Puzzle | undefined} puzzle */
async function askAndNote(room, fields, puzzle) {
  const answer = await room.ask("newPuzzle", fields);
  if (answer.refusal) return answer;
  rememberPuzzle(room, puzzle, fields.again === true);
  room.refresh();
  return answer;
}

/** What the server deals when no puzzle is named. @param {Room} room @param {boolean} fresh @param {number} [size] */
function kindAsBefore(room, fresh, size = room.state.settings.size) {
  const last = recallPuzzle(room);
  const isResized = size !== room.state.settings.size;
  if (last && !isDrawn(last) && (fresh || isResized)) return "shuffle";
  // A distance may not fit the new size.
  return isResized && distanceOf(last) ? undefined : last;
}
