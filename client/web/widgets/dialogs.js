/** @import { Refusal } from "../model/types.js" */
import { find, onSubmit } from "../browser/dom.js";
import { recallName, rememberName } from "../browser/storage.js";
import { moveAnnouncerTo, remark } from "./announcer.js";

/** The topmost last. @type {HTMLDialogElement[]} */
let stack = [];

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} On closing: the value of the button that closed it, or "".
 */
export function openDialog(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  stack.push(dialog);
  moveAnnouncerTo(dialog);
  dialog.onpointerdown = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.onclick = ({ target }) => {
    const closer = target instanceof Element && target.closest("[data-close]");
    if (closer) dialog.close(closer.getAttribute("data-close") ?? "");
  };
  return new Promise((resolve) => {
    dialog.onclose = () => {
      stack = stack.filter(({ open }) => open);
      moveAnnouncerTo(stack.at(-1) ?? document.body);
      resolve(dialog.returnValue);
    };
  });
}

/**
 * Opens a dialog whose form stays up, with the reason, for as long as `submit` is refused.
 * @param {HTMLDialogElement} dialog
 * @param {{title: string, action: string}} labels
 * @param {() => Promise<Refusal | null>} submit
 */
export function openForm(dialog, labels, submit) {
  const problem = find(".problem", HTMLElement, dialog);
  problem.textContent = "";
  onSubmit(find("form", HTMLFormElement, dialog), async () => {
    const refusal = await submit();
    if (refusal) remark(problem, refusal.message);
    else dialog.close();
  });
  label(dialog, labels);
  openDialog(dialog);
}

/** @param {{title: string, text: string, action: string}} question */
export async function askToConfirm(question) {
  const dialog = find("#confirm-dialog", HTMLDialogElement);
  label(dialog, question);
  find("#confirm-text").textContent = question.text;
  return (await openDialog(dialog)) === "yes";
}

/**
 * @param {{title: string, action: string}} labels
 * @param {(name: string) => Promise<Refusal | null>} submit
 */
export function askName(labels, submit) {
  const field = find("#new-name", HTMLInputElement);
  field.value = recallName();
  openForm(find("#name-dialog", HTMLDialogElement), labels, async () => {
    const name = field.value.trim();
    const refusal = await submit(name);
    if (!refusal) rememberName(name);
    return refusal;
  });
  field.focus();
  field.select();
}

/** @param {HTMLDialogElement} dialog @param {{title: string, action: string}} labels */
function label(dialog, { title, action }) {
  find("h2", HTMLElement, dialog).textContent = title;
  find(".primary", HTMLElement, dialog).textContent = action;
}
