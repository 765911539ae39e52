/** @import { Room } from "./room.js" */
/** @import { Puzzle, SettingsChange } from "../types.js" */
import { fetchRoom } from "../browser/api.js";
import { recallPuzzle, rememberPuzzle } from "../browser/storage.js";
import { distanceOf, isDrawn } from "../settings/levels.js";

/**
 * Deals a puzzle and notes its kind. In a lobby it takes the place of the one there, in the same round.
 * @param {Room} room
 * @param {SettingsChange} settings
 * @param {{fresh?: boolean}} [how] With `fresh`, a fixed board is not dealt again.
 */
export async function askForPuzzle(room, settings, { fresh = false } = {}) {
  const { rules, size } = room.state.settings;
  let puzzle = settings.puzzle ?? kindAsBefore(room, fresh, settings.size);
  // Other rules would bring their own puzzle, unless the one to be kept is named.
  const bringsPuzzle = (settings.rules ?? rules) !== rules;
  if (bringsPuzzle && !puzzle && settings.size === size) {
    const { value, refusal } = await fetchAsHost(room);
    if (refusal) return { refusal };
    if (value.start) puzzle = { board: value.start };
  }
  const named = bringsPuzzle ? { ...settings, puzzle } : settings;
  return askAndNote(room, { settings: named, replace: true, ...(fresh && { fresh }) }, puzzle);
}

/** Whether a series has a round for this room to deal next. A workshop's table only follows the class. @param {Room} room */
export const hasRoundsLeft = ({ state: { series, workshop } }) =>
  Boolean(series && series.step < series.of && !workshop?.table);

/** Notes the kind of puzzle that a series has just dealt, which only its host may ask for. @param {Room} room */
export async function noteRoundOfSeries(room) {
  if (!room.isHost) return;
  const { code, confirmed } = room;
  const rounds = (await fetchAsHost(room)).value?.hosting?.setup.series;
  if (!rounds || !confirmed.series || room.confirmed.round !== confirmed.round) return;
  rememberPuzzle({ code, confirmed }, rounds[confirmed.series.step - 1]?.puzzle);
  room.refresh();
}

/** @param {Room} room */
const fetchAsHost = ({ code, session }) => fetchRoom(code, session.seat.hostToken);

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
