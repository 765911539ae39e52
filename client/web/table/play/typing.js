/** @import { Room } from "../../room/room.js" */
import { isKeyFor, watchShortcutField } from "../../board/keys.js";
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
 * The field for a tile's number or a question. A digit or ? typed anywhere opens it.
 * @param {Room} room
 * @param {HTMLElement} board
 * @param {(tile: number) => void} push
 */
export function watchTypedTiles(room, board, push) {
  const field = find("#typed-tile input", HTMLInputElement);
  find("#help-ask").append(...sayNodes("help.ask", { anyQuestion: QUESTIONS }));
  field.addEventListener("blur", () => field.form?.reset());

  watchShortcutField(field, {
    opensOn: (event) => /^[\d?]$/.test(event.key) && isShortcutFor(field, event),
    returnFocus(lender) {
      // A tile may have gone out of reach meanwhile, and the board may be hidden or paused.
      for (const place of [lender, board, find("#turn-line")]) {
        const isOffered = place instanceof HTMLElement && place.ariaHidden !== "true";
        if (document.activeElement === field && isOffered) place.focus();
      }
    },
    async entered(question) {
      if (/^\d{1,2}$/.test(question)) return push(Number(question));
      if (!question) return;
      const { value, refusal } = await room.ask("ask", { question });
      if (refusal) warn(refusal.message);
      else tell(sayKeyed(value.textKeyed, value.text ?? ""), "notice");
    },
  });
}
