/** @import { RoomEvent } from "./types.js" */

/**
 * Whose turn `event` ended. A turn event names only the next mover, so this looks back through the log.
 * @param {RoomEvent[]} log
 * @param {RoomEvent} event
 */
export function moverBefore(log, event) {
  /** Nobody announces the turn of the first to sit at an empty table. @type {string[]} */
  const arrivals = [];
  const gone = new Set();
  for (let index = log.lastIndexOf(event) - 1; index >= 0; index--) {
    const earlier = log[index];
    if (earlier.type === "left" || earlier.type === "removed" || earlier.type === "moved")
      gone.add(earlier.player);
    if (earlier.type === "joined" && !gone.has(earlier.player)) arrivals.push(earlier.player);
    if (earlier.type !== "turn") continue;
    if (!gone.has(earlier.player)) return earlier.player;
    break;
  }
  return arrivals.at(-1) ?? "";
}
