import { CHOICES } from "../../../protocol/generated/choices.js";
import { makeInput, needed } from "../browser/dom.js";
import { recallName, rememberName } from "../browser/storage.js";

export const makeNameInput = () =>
  needed(
    makeInput({ maxLength: CHOICES.nameCharacters, pattern: ".*\\S.*", dir: "auto", autocomplete: "off" }),
  );

/** Offers the name last given, and keeps what is typed even if its form is never sent. @param {HTMLInputElement} field */
export function keepName(field) {
  field.maxLength = CHOICES.nameCharacters;
  field.value ||= recallName();
  field.oninput = () => {
    const name = field.value.trim();
    if (name) rememberName(name);
  };
}
