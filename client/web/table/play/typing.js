/** @import { Room } from "../../room/room.js" */

import { isKeyFor } from "../../board/keys.js";
import { find } from "../../browser/dom.js";
import { recallShortcuts, rememberShortcuts } from "../../browser/storage.js";
import { sayKeyed, sayNodes } from "../../words/say.js";
import { tell, warn } from "../status/messages.js";

// Dictation and some switches type stray characters, so their users must be able to turn this off.
const fromAnywhere = find("#typing-shortcuts", HTMLInputElement);
fromAnywhere.checked = recallShortcuts();
fromAnywhere.onchange = () => rememberShortcuts(fromAnywhere.checked);

/** Whether a character typed now is a shortcut for `widget`. @param {HTMLElement} widget @param {KeyboardEvent} event */
export const isShortcutFor = (widget, event) =>
  (fromAnywhere.checked || find("#board").contains(document.activeElement)) && isKeyFor(widget, event);

/** As they are typed, in any language. */
const QUESTIONS = ["board", "row 2", "where 5", "turn", "time", "last", "goal"];

/**
 * The field for a tile's number or a question. A digit or ? typed anywhere opens it for one use; reached with Tab, it keeps the focus.
 * @param {Room} room
 * @param {HTMLElement} board
 * @param {(tile: number) => void} push
 */
export function watchTypedTiles(room, board, push) {
  const form = find("#typed-tile", HTMLFormElement);
  const field = find("input", HTMLInputElement, form);
  /** What had the focus, while the field has borrowed it. @type {Element | null} */
  let lender = null;
  find("#help-ask").append(...sayNodes("help.ask", { anyQuestion: QUESTIONS }));

  addEventListener("keydown", (event) => {
    if (!/^[\d?]$/.test(event.key) || !isShortcutFor(form, event)) return;
    if (event.key === "?") event.preventDefault();
    lender = document.activeElement;
    field.focus();
  });

  function returnFocus() {
    // A tile may have gone out of reach meanwhile, and the board may be hidden or paused.
    for (const place of [lender, board, find("#turn-line")]) {
      const isOffered = place instanceof HTMLElement && place.ariaHidden !== "true";
      if (document.activeElement === field && isOffered) place.focus();
    }
  }

  /** @param {string} question */
  async function ask(question) {
    const { value, refusal } = await room.ask("ask", { question });
    if (refusal) warn(refusal.message);
    else tell(sayKeyed(value.textKeyed, value.text ?? ""), "notice");
  }

  field.addEventListener("keydown", ({ key }) => key === "Escape" && returnFocus());
  field.addEventListener("blur", () => {
    lender = null;
    field.value = "";
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    field.value = "";
    if (lender) returnFocus();
    if (/^\d{1,2}$/.test(text)) push(Number(text));
    else if (text) ask(text);
  });
}
