import { make, makeButton } from "../browser/dom.js";
import { makeDialog, openDialog } from "../widgets/dialogs.js";

/**
 * Offers a button per choice.
 * @template T
 * @param {string} title
 * @param {string} text
 * @param {{label: string, value: T}[]} choices
 * @returns {Promise<T | undefined>}
 */
export async function askWhich(title, text, choices) {
  /** @type {T | undefined} */
  let chosen;
  const buttons = choices.map(({ label, value }) =>
    makeButton("button", label, () => {
      chosen = value;
      dialog.close();
    }),
  );
  const dialog = makeDialog(title, make("p", "muted", text), make("div", "choice-buttons", ...buttons));
  await openDialog(dialog);
  return chosen;
}
