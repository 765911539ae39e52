/** @import { Answer } from "../types.js" */
import { find, make } from "../browser/dom.js";
import { makeForm, openForm } from "../dialogs/dialogs.js";
import { say } from "../words/say.js";

const SHARED_SCREEN = say("key.sharedScreen");

/**
 * Warns of shared screens, and fetches a secret only on a second, deliberate press. Closing leaves none of it in the page.
 * @template T
 * @param {{title: string, about: string, action: string, instead?: HTMLElement}} labels `instead` is a way that shows nothing.
 * @param {() => Promise<Answer<T>>} fetchSecret
 * @param {(secret: T, dialog: HTMLDialogElement) => Node[] | Promise<Node[]>} present
 */
export function showSecret({ title, about, action, instead }, fetchSecret, present) {
  const warning = make("p", "caution", SHARED_SCREEN);
  const dialog = makeForm(title, action, make("p", "muted", about), warning);
  const foot = find(".sheet-foot", HTMLElement, dialog);
  dialog.classList.add("secret");
  // One coloured button: the way that shows nothing, if that has one.
  if (instead?.querySelector(".primary")) find(".primary", HTMLElement, foot).classList.remove("primary");
  if (instead) warning.before(instead);

  return openForm(dialog, async () => {
    // Enter in a field still submits the form, once its button has gone.
    if (!foot.isConnected) return "stay";
    const { value, refusal } = await fetchSecret();
    if (refusal) return refusal;
    warning.replaceWith(...(await present(value, dialog)));
    instead?.remove();
    foot.remove();
    find("[data-close]", HTMLElement, dialog).focus();
    return "stay";
  });
}
