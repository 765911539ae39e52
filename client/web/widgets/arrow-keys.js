/** @import { Direction } from "../model/types.js" */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** Whether a key press is for the game, and not for a field, a dialog, a list or the browser. @param {KeyboardEvent} event */
export function isForBoard({ target, altKey, ctrlKey, metaKey }) {
  const claimed = target instanceof Element && target.closest("input, textarea, select, .scroller");
  return !(claimed || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]"));
}

/**
 * Reports arrow keys from anywhere on the page while `board` is in view, and keeps them from scrolling it.
 * @param {HTMLElement} board
 * @param {(direction: Direction, held: boolean) => void} onArrow
 */
export function watchArrowKeys(board, onArrow) {
  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || !board.offsetParent || !isForBoard(event)) return;
    event.preventDefault();
    onArrow(direction, event.repeat);
  });
}
