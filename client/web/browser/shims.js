// What Safari lacks before 15.4. The build puts this ahead of every page's script.

/** @param {object} owner @param {string} name @param {Function} value */
function supply(owner, name, value) {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

/** @this {unknown[]} @param {number} index */
function at(index) {
  return this[index < 0 ? this.length + index : index];
}

supply(Array.prototype, "at", at);
supply(Object, "hasOwn", Function.call.bind(Object.prototype.hasOwnProperty));

/** As much of a modal <dialog> as the page uses. dialogs.css draws it. */
function supplyDialogs() {
  /** The topmost last. @type {{dialog: HTMLElement, backdrop: HTMLElement, opener: Element | null}[]} */
  const stack = [];
  /** @param {HTMLElement} dialog */
  const focusIn = (dialog) =>
    [...dialog.querySelectorAll("a[href], button, input, select, textarea, summary")].some((control) => {
      if (control instanceof HTMLElement) control.focus();
      return document.activeElement === control;
    });

  /** @this {HTMLElement} */
  function showModal() {
    const backdrop = Object.assign(document.createElement("div"), { className: "backdrop" });
    backdrop.onclick = () => close.call(this);
    stack.push({ dialog: this, backdrop, opener: document.activeElement });
    backdrop.style.zIndex = this.style.zIndex = String(100 + stack.length);
    this.before(backdrop);
    this.setAttribute("role", "dialog");
    this.setAttribute("aria-modal", "true");
    this.setAttribute("open", "");
    focusIn(this);
  }

  /** @this {HTMLElement} @param {string} [returnValue] */
  function close(returnValue) {
    const index = stack.findIndex(({ dialog }) => dialog === this);
    if (index < 0) return;
    const [{ backdrop, opener }] = stack.splice(index, 1);
    if (returnValue !== undefined) Object.assign(this, { returnValue });
    backdrop.remove();
    this.removeAttribute("open");
    if (opener instanceof HTMLElement) opener.focus();
  }

  /** @param {unknown} node */
  const isDialog = (node) => node instanceof Element && node.localName === "dialog";
  Object.assign(globalThis, { HTMLDialogElement: { [Symbol.hasInstance]: isDialog } });
  supply(HTMLElement.prototype, "showModal", showModal);
  supply(HTMLElement.prototype, "close", close);
  Object.defineProperty(HTMLElement.prototype, "open", {
    get() {
      return this.hasAttribute("open");
    },
  });
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    const front = stack.at(-1)?.dialog;
    if (front && key === "Escape" && !defaultPrevented) close.call(front);
  });
  addEventListener("focusin", () => {
    const front = stack.at(-1)?.dialog;
    if (front && !front.contains(document.activeElement)) focusIn(front);
  });
}

if (!("HTMLDialogElement" in globalThis)) supplyDialogs();
