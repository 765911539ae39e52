// What has been filled in, but not yet sent, outlasts the reload that changes the language.

/** @typedef {{selector: string, value: string, checked: boolean}} Draft */

const KEY = "tileturn.drafts";

/** In the order of their last change, since one choice can reveal the next. @type {Set<HTMLInputElement>} */
const edited = new Set();
addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  edited.delete(field);
  if (field.form && !["password", "file"].includes(field.type)) edited.add(field);
});

/** @param {Element} element @returns {string} */
function selectorOf(element) {
  const parent = element.parentElement;
  if (element.id || !parent) return element.id ? `#${element.id}` : "html";
  return `${selectorOf(parent)} > :nth-child(${[...parent.children].indexOf(element) + 1})`;
}

export function keepDrafts() {
  const drafts = [...edited]
    .filter((field) => field.offsetParent && !field.closest("dialog"))
    .map((field) => ({ selector: selectorOf(field), value: field.value, checked: field.checked }));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // Storage is blocked, and the language matters more.
  }
}

/** @returns {Draft[]} */
function takeDrafts() {
  try {
    const drafts = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    sessionStorage.removeItem(KEY);
    return drafts;
  } catch {
    return [];
  }
}

/** False if its field is not yet on the screen. @param {Draft} draft */
function restore({ selector, value, checked }) {
  const field = /** @type {HTMLInputElement | null} */ (document.querySelector(selector));
  if (!field?.offsetParent) return false;
  field.value = value;
  if (field instanceof HTMLInputElement) field.checked = checked;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Fills in each field as it appears, until the person does something. */
export function restoreDrafts() {
  let drafts = takeDrafts();
  if (drafts.length === 0) return;
  const watcher = new MutationObserver(() =>
    // By then the page has put in its own defaults.
    setTimeout(() => {
      drafts = drafts.filter((draft) => !restore(draft));
    }),
  );
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => watcher.disconnect(), { once: true });
}
