import { make } from "./dom.js";

/**
 * Copies a field's text, and leaves it selected in case the browser would not.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyField(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length, "backward");
  field.scrollLeft = 0;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on a plain-http address has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

/**
 * Copies text that is not on the screen.
 * @param {string} text
 * @param {HTMLElement} button The one pressed, which keeps the focus.
 */
export async function copyUnseen(text, button) {
  const field = Object.assign(make("textarea", "", text), { readOnly: true });
  // Clear, but of full size: a browser may copy nothing from a field with no room for its text.
  Object.assign(field.style, { position: "fixed", width: "10rem", opacity: "0" });
  button.after(field);
  const copied = await copyField(field);
  button.focus();
  field.remove();
  return copied;
}
