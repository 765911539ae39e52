/**
 * Copies a field's text, and leaves it selected in case the browser would not.
 * @param {HTMLInputElement} field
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
