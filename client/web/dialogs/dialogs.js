/** @import { Refusal } from "../types.js" */
import { announce, moveAnnouncerTo, remark } from "../browser/announcer.js";
import { find, labelled, make, makeButton, makeField, makeIconButton, onSubmit } from "../browser/dom.js";
import { isFocusResting, restFocus } from "../browser/focus.js";
import { say } from "../words/say.js";
import { makeNameInput } from "./name-field.js";

/** The topmost last. @type {HTMLDialogElement[]} */
let stack = [];

/** @type {(() => void)[]} */
const closingListeners = [];

export const frontDialog = () => stack.filter(({ open }) => open).at(-1) ?? null;

/** Gives the focus to the front dialog's first button, if the control that had it has gone. */
export function keepFocusInDialog() {
  const front = frontDialog();
  const isKept = front?.contains(document.activeElement) && document.activeElement?.getClientRects().length;
  if (!isKept && !isFocusResting) front?.querySelector("button")?.focus();
}

/** Calls `listener` whenever a dialog has closed. @param {() => void} listener */
export const onDialogClosed = (listener) => closingListeners.push(listener);

function settle() {
  keepFocusInDialog();
  for (const listener of closingListeners) listener();
}

/**
 * A button that closes its dialog.
 * @param {string} text
 * @param {string} [value] What `openDialog` then gives.
 * @param {string} [className]
 */
export function makeCloser(text, value = "", className = "button") {
  const button = makeButton(className, text);
  button.dataset.close = value;
  return button;
}

/** @param {string} title @param {HTMLElement} sheet */
const dialogAround = (title, sheet) => labelled(title, make("dialog", "", sheet));

/** @param {string} title */
function makeHead(title) {
  const close = makeIconButton("close", say("dialog.close"));
  close.dataset.close = "";
  return make("div", "card-head", make("h2", "", title), close);
}

/** @param {string} title @param {...Node} children */
export const makeDialog = (title, ...children) =>
  dialogAround(title, make("div", "sheet", makeHead(title), ...children));

/** A dialog for `openForm`. @param {string} title @param {string} action @param {...Node} children */
export function makeForm(title, action, ...children) {
  const submit = make("button", "button primary", action);
  submit.type = "submit";
  const foot = make("div", "sheet-foot", make("p", "problem"), submit);
  return dialogAround(title, make("form", "sheet", makeHead(title), ...children, foot));
}

/**
 * A dialog that is not in the page is there only while it is open.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} On closing: the value of the button that closed it, or "".
 */
export function openDialog(dialog) {
  const passing = !dialog.isConnected;
  if (passing) document.body.append(dialog);
  dialog.returnValue = "";
  dialog.showModal();
  stack.push(dialog);
  moveAnnouncerTo(dialog);
  // By then the caller has chosen a field.
  queueMicrotask(() => {
    restFocus(keepFocusInDialog);
    // Orca names a dialog only on coming from an element that is still there, and a modal one takes all those away.
    if (isFocusResting) announce(dialog.querySelector("h2")?.textContent ?? "", dialog);
  });
  // Closing on the press would let a tap's click fall on the page. A drag out of the dialog clicks the backdrop too.
  let pressedBackdrop = false;
  dialog.onpointerdown = ({ target }) => {
    pressedBackdrop = target === dialog;
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog && pressedBackdrop) dialog.close();
    const closer = target instanceof Element && target.closest("[data-close]");
    if (closer) dialog.close(closer.getAttribute("data-close") ?? "");
  };
  return new Promise((resolve) => {
    // The close event may come a frame late, after a key press or a message that needed the dialog gone.
    const closing = new MutationObserver(() => {
      closing.disconnect();
      stack = stack.filter(({ open }) => open);
      moveAnnouncerTo(frontDialog() ?? document.body);
      if (passing && !dialog.open) dialog.remove();
      settle();
      restFocus(settle);
      resolve(dialog.returnValue);
    });
    closing.observe(dialog, { attributeFilter: ["open"] });
  });
}

/**
 * Opens a dialog whose form stays up, with the reason, for as long as `submit` is refused.
 * @param {HTMLDialogElement} dialog
 * @param {() => Promise<Refusal | "stay" | null>} submit
 */
export function openForm(dialog, submit) {
  const problem = find(".sheet-foot .problem", HTMLElement, dialog);
  problem.textContent = "";
  onSubmit(find("form", HTMLFormElement, dialog), async () => {
    const refusal = await submit();
    if (!refusal) dialog.close();
    else if (refusal !== "stay") remark(problem, refusal.message);
  });
  return openDialog(dialog);
}

/** @param {string} title @param {string} text @param {string} action */
export async function askToConfirm(title, text, action, { destroys = false } = {}) {
  const yes = makeCloser(action, "yes", "button primary");
  yes.classList.toggle("danger", destroys);
  const no = makeCloser(say("dialog.cancel"));
  no.setAttribute("aria-description", text); // It has the focus.
  const answers = make("div", "actions", no, yes);
  const sheet = make("div", "sheet", make("h2", "", title), make("p", "muted", text), answers);
  return (await openDialog(dialogAround(title, sheet))) === "yes";
}

/**
 * Asks for a name, or other text as short.
 * @param {{title: string, action: string, label: string, value?: string, note?: string}} labels
 * @param {(text: string) => Promise<Refusal | null>} submit
 */
export function askText({ title, action, label, value = "", note }, submit, input = makeNameInput()) {
  input.value = value;
  const form = makeForm(title, action, makeField(label, input), ...(note ? [make("p", "muted", note)] : []));
  const closed = openForm(form, () => submit(input.value.trim()));
  input.focus();
  input.select();
  return closed;
}
