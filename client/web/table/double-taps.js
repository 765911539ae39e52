/** @import { Room } from "../room/room.js" */

const TREMBLE_MS = 300;

/**
 * Makes a test for the second half of a double tap, which must not spend a shared turn.
 * Alone, every tap counts.
 * @param {Room} room
 */
export function trembleGuard(room) {
  /** @type {{target?: number | string, at: number}} */
  let last = { at: 0 };
  /** @param {number | string} target What was tapped. */
  return (target) => {
    const now = performance.now();
    const trembled = room.takesTurns && target === last.target && now - last.at < TREMBLE_MS;
    if (!trembled) last = { target, at: now };
    return trembled;
  };
}

/** Holding Enter clicks a button again and again. @param {Room} room @param {HTMLElement} within */
export function ignoreHeldEnter(room, within) {
  within.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.repeat && room.takesTurns) event.preventDefault();
  });
}
