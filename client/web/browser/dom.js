/**
 * The element that the page's markup promises.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [within]
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves unchanged text alone, which keeps a selection or a screen reader's place in it.
 * @param {HTMLElement} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Unlike `disabled`, this lets a button keep the focus, and say why it cannot act.
 * @param {HTMLElement} button
 * @param {boolean} available
 */
export const setAvailable = (button, available) => button.setAttribute("aria-disabled", String(!available));

/** @param {string} selector @param {(event: MouseEvent) => unknown} action */
export const onClick = (selector, action) => find(selector).addEventListener("click", action);

/**
 * Runs one `action` at a time, however often the form is submitted meanwhile.
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.hasAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
}

/** @param {"home" | "waiting" | "invitation" | "table"} id */
export function showScreen(id) {
  for (const screen of document.querySelectorAll(".screen"))
    screen.toggleAttribute("hidden", screen.id !== id);
  document.body.dataset.screen = id;
}
