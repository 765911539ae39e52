/** @import { Direction } from "../types.js" */

const FLICK_PX = 16;
const HOLD_MS = 550;
const CLICK_FOLLOWS_WITHIN_MS = 500;

/**
 * @typedef {object} Handling
 * @property {(tile: number) => boolean} [onHold] For a long press or a right click. True if that has used the press up.
 * @property {boolean} [scrolls] Whether a finger drawn up or down scrolls the page, and so flicks nothing.
 */

/**
 * Turns taps, flicks and button presses on a grid into pushes of its tiles.
 * @param {HTMLElement} grid
 * @param {(across: number, down: number) => number} tileAt Takes fractions of the grid, and gives 0 for the gap.
 * @param {(tile: number, flick?: Direction) => void} push
 * @param {Handling} handling
 */
export function watchGestures(grid, tileAt, push, { onHold, scrolls = false }) {
  /** One per finger. @type {Map<number, {tile: number, x: number, y: number}>} */
  const presses = new Map();
  let releasedAt = -Infinity;
  grid.classList.toggle("scrolls", scrolls);

  grid.addEventListener("pointerdown", ({ pointerId, button, clientX: x, clientY: y }) => {
    // By square and not by element, since a tile in mid-glide already belongs to where it is going.
    const { left, top, width, height } = grid.getBoundingClientRect();
    const tile = tileAt((x - left) / width, (y - top) / height);
    if (button === 2 && tile) onHold?.(tile);
    if (button !== 0) return;
    grid.setPointerCapture(pointerId);
    if (!tile) return;
    const press = { tile, x, y };
    presses.set(pointerId, press);
    if (onHold)
      setTimeout(
        () => presses.get(pointerId) === press && onHold(tile) && presses.delete(pointerId),
        HOLD_MS,
      );
  });

  grid.addEventListener("contextmenu", (event) => onHold && event.preventDefault());

  grid.addEventListener("pointermove", ({ pointerId, pointerType, clientX, clientY }) => {
    const press = presses.get(pointerId);
    const flick = press && flickOf(clientX - press.x, clientY - press.y);
    if (!flick) return;
    presses.delete(pointerId);
    const isScroll = scrolls && pointerType !== "mouse" && (flick === "up" || flick === "down");
    if (!isScroll) push(press.tile, flick);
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
