import { recallName, rememberName } from "../browser/storage.js";

/** Offers the name last given, and keeps what is typed even if its form is never sent. @param {HTMLInputElement} field */
export function keepName(field) {
  field.value ||= recallName();
  field.oninput = () => {
    const name = field.value.trim();
    if (name) rememberName(name);
  };
}
