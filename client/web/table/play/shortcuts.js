import { isKeyFor } from "../../board/keys.js";
import { find } from "../../browser/dom.js";
import { recallShortcuts, rememberShortcuts } from "../../browser/storage.js";

// Dictation and some switches type stray characters, so their users must be able to turn this off.
const fromAnywhere = find("#typing-shortcuts", HTMLInputElement);
fromAnywhere.checked = recallShortcuts();
fromAnywhere.onchange = () => rememberShortcuts(fromAnywhere.checked);

/** Whether a character typed now is a shortcut for `widget`. @param {HTMLElement} widget @param {KeyboardEvent} event */
export const isShortcutFor = (widget, event) =>
  (fromAnywhere.checked || find("#board").contains(document.activeElement)) && isKeyFor(widget, event);

/** @param {string} key In lower case. @param {(event: KeyboardEvent) => unknown} action */
export function onShortcut(key, action) {
  addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() === key && !event.repeat && isShortcutFor(find("#board"), event))
      action(event);
  });
}
