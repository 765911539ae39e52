/** @import { Direction } from "../types.js" */
import { frontDialog } from "../dialogs/dialogs.js";

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** A list scrolls by arrow keys only for someone who came to it by Tab. After a click they still slide tiles. */
let cameByTab = false;
addEventListener("pointerdown", () => {
  cameByTab = false;
});
addEventListener("keydown", ({ key }) => {
  cameByTab ||= key === "Tab";
});

/**
 * Whether a key press is for `widget`, and not for a field, a list, a dialog over it or the browser.
 * @param {HTMLElement} widget
 * @param {KeyboardEvent} event
 */
export function isKeyFor(widget, { target, key, altKey, ctrlKey, metaKey }) {
  // A slider has no use for characters.
  const inputs = key?.length === 1 ? "input:not([type=range])" : "input";
  const claimants = `${inputs}, textarea, select${cameByTab ? ", .scroller" : ""}`;
  const claimed = target instanceof Element && target.closest(claimants);
  const inFront = widget.offsetParent !== null && widget.closest("dialog") === frontDialog();
  return inFront && !(claimed || altKey || ctrlKey || metaKey);
}

/**
 * Reports arrow keys from anywhere on the page while `board` is in view, and keeps them from scrolling it.
 * @param {HTMLElement} board
 * @param {(direction: Direction, held: boolean) => void} onArrow
 */
export function watchArrowKeys(board, onArrow) {
  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || !isKeyFor(board, event)) return;
    event.preventDefault();
    onArrow(direction, event.repeat);
  });
}

/** Time for a browser to tell a screen reader that the focus has gone. */
const LEAVING_MS = 250;

/** Emptied at once, a field's caret would move, and draw a screen reader back to it. @param {HTMLInputElement} field */
export function clearOnceLeft(field) {
  setTimeout(() => document.activeElement === field || field.form?.reset(), LEAVING_MS);
}

/**
 * A field that a shortcut opens for one use, after which the focus goes back. Reached with Tab, it keeps the focus.
 * @param {HTMLInputElement} field
 * @param {object} owner
 * @param {(event: KeyboardEvent) => boolean} owner.opensOn
 * @param {(lender: Element | null) => void} owner.returnFocus
 * @param {(text: string) => unknown} owner.entered
 */
export function watchShortcutField(field, { opensOn, returnFocus, entered }) {
  /** What had the focus, while the field has borrowed it. @type {Element | null} */
  let lender = null;

  addEventListener("keydown", (event) => {
    if (!opensOn(event)) return;
    if (!/\p{Nd}/u.test(event.key)) event.preventDefault();
    field.value = "";
    lender = document.activeElement;
    field.focus();
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && returnFocus(lender));
  field.addEventListener("blur", () => {
    lender = null;
  });
  field.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (lender) returnFocus(lender);
    if (document.activeElement === field) field.value = "";
    else clearOnceLeft(field);
    entered(text);
  });
}
