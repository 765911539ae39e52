import { find } from "../browser/dom.js";
import { recallShortcuts, rememberShortcuts } from "../browser/storage.js";
import { isKeyFor } from "../widgets/arrow-keys.js";

// Dictation and some switches type stray characters, so their users must be able to turn this off.
const fromAnywhere = find("#typing-shortcuts", HTMLInputElement);
fromAnywhere.checked = recallShortcuts();
fromAnywhere.onchange = () => rememberShortcuts(fromAnywhere.checked);

/** Whether a character typed now is a shortcut for `widget`. @param {HTMLElement} widget @param {KeyboardEvent} event */
export const isShortcutFor = (widget, event) =>
  (fromAnywhere.checked || find("#board").contains(document.activeElement)) && isKeyFor(widget, event);
