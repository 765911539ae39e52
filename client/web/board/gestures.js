/** @import { Direction } from "../types.js" */

const FLICK_PX = 16;
const CLICK_FOLLOWS_WITHIN_MS = 500;

/**
 * Turns taps, flicks and button presses on a grid into pushes of its tiles.
 * @param {HTMLElement} grid
 * @param {(across: number, down: number) => number} tileAt Takes fractions of the grid, and gives 0 for the gap.
 * @param {(tile: number, flick?: Direction) => void} push
 */
export function watchGestures(grid, tileAt, push) {
  /** One per finger. @type {Map<number, {tile: number, x: number, y: number}>} */
  const presses = new Map();
  let releasedAt = -Infinity;

  grid.addEventListener("pointerdown", ({ pointerId, button, clientX: x, clientY: y }) => {
    // By square and not by element, since a tile in mid-glide already belongs to where it is going.
    const { left, top, width, height } = grid.getBoundingClientRect();
    const tile = tileAt((x - left) / width, (y - top) / height);
    if (button !== 0) return;
    grid.setPointerCapture(pointerId);
    if (tile) presses.set(pointerId, { tile, x, y });
  });

  grid.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const press = presses.get(pointerId);
    const flick = press && flickOf(clientX - press.x, clientY - press.y);
    if (!flick) return;
    presses.delete(pointerId);
    push(press.tile, flick);
  });

  grid.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    releasedAt = timeStamp;
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (press) push(press.tile);
  });

  grid.addEventListener("pointercancel", ({ pointerId }) => presses.delete(pointerId));

  // Keyboards and screen readers click with no pointer before it.
  grid.addEventListener("click", ({ target, detail, timeStamp }) => {
    if (detail > 0 && timeStamp - releasedAt < CLICK_FOLLOWS_WITHIN_MS) return;
    const tile = target instanceof Element && target.closest("[data-tile]")?.getAttribute("data-tile");
    if (tile) push(Number(tile));
  });
}

/**
 * @param {number} right
 * @param {number} down
 * @returns {Direction | null}
 */
function flickOf(right, down) {
  if (Math.hypot(right, down) < FLICK_PX) return null;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
