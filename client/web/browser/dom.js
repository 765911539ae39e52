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

/** Names an element for screen readers. @template {Element} T @param {string} label @param {T} element */
export function labelled(label, element) {
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {string} className @param {string} text @param {() => unknown} [action] */
export function makeButton(className, text, action) {
  const button = make("button", className, text);
  button.type = "button";
  if (action) button.onclick = () => action();
  return button;
}

/** @param {string} icon @param {string} label @param {() => unknown} [action] */
export function makeIconButton(icon, label, action) {
  const button = makeButton(`button icon-only icon-${icon}`, "", action);
  button.title = label;
  return labelled(label, button);
}

/** @param {{[Property in keyof HTMLInputElement]?: string | number | boolean}} properties */
export function makeInput(properties) {
  const input = make("input", "");
  Object.assign(input, properties);
  return input;
}

/** @param {string} name @param {Record<string, string>} texts By value. */
export function makeSelect(name, texts) {
  const options = Object.entries(texts).map(([value, text]) => new Option(text, value));
  return Object.assign(make("select", "", ...options), { name });
}

/** @param {string | Node} label @param {HTMLElement} control */
export const makeField = (label, control) => make("label", "field", label, control);

/** @param {string} label @param {HTMLInputElement} checkbox */
export const makeCheck = (label, checkbox) => make("label", "check", checkbox, label);

let radioGroups = 0;

/** A group of radio buttons, each inside its label. @param {string[]} texts */
export function makeRadios(texts) {
  const name = `choice-${++radioGroups}`;
  return texts.map((text) => {
    const radio = makeInput({ type: "radio", name });
    return { radio, label: make("label", "", radio, text) };
  });
}

/**
 * Leaves unchanged text alone, which keeps a selection or a screen reader's place in it.
 * @param {HTMLElement | string} place An element, or its selector.
 * @param {string | number} text
 */
export function setText(place, text) {
  const element = typeof place === "string" ? find(place) : place;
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
 * A screen reader calls an empty `required` field invalid, so `onSubmit` sets that only once its form is sent.
 * @template {HTMLInputElement} Field
 * @param {Field} field
 */
export function needed(field, isNeeded = true) {
  field.required = false;
  field.setAttribute("aria-required", String(isNeeded));
  return field;
}

/**
 * Runs one `action` at a time, however often the form is submitted meanwhile.
 * @param {HTMLFormElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    for (const field of form.querySelectorAll('[aria-required="true"]')) {
      field.setAttribute("required", "");
      // The browser would take spaces alone for an answer.
      if (field instanceof HTMLInputElement && !field.value.trim()) field.value = "";
    }
    if (form.hasAttribute("aria-busy") || !form.reportValidity()) return;
    form.setAttribute("aria-busy", "true");
    try {
      await action();
    } finally {
      form.removeAttribute("aria-busy");
    }
  };
}

/** Shows one of the page's `.screen` elements, and whatever is `data-with` it. @param {string} id */
export function showScreen(id) {
  for (const part of document.querySelectorAll(".screen, [data-with]"))
    part.toggleAttribute("hidden", (part.getAttribute("data-with") ?? part.id) !== id);
  document.body.dataset.screen = id;
}
