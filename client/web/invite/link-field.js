import { remark } from "../browser/announcer.js";
import { copyField } from "../browser/clipboard.js";
import { make, makeButton, makeInput } from "../browser/dom.js";
import { say } from "../words/say.js";

/** A link, a button that copies it, and a line that says truthfully what came of that. */
export class LinkField {
  #input = makeInput({ className: "link", readOnly: true });
  #outcome = make("p", "copy-outcome");
  /** @type {(() => unknown) | undefined} */
  #onCopied;
  #copy = makeButton("button copy", say("link.copy"), async () => {
    const copied = await copyField(this.#input);
    if (copied) this.#onCopied?.();
    remark(this.#outcome, copied ? say("link.copied") : say("link.selected"));
  });
  element = make(
    "div",
    "link-field",
    make("div", "field-and-button", this.#input, this.#copy),
    this.#outcome,
  );

  /** @param {string} label @param {() => unknown} [onCopied] */
  constructor(label, onCopied) {
    this.#onCopied = onCopied;
    this.#input.setAttribute("aria-label", label);
  }

  /** @param {string} link */
  fill(link) {
    if (this.#input.value !== link) this.#input.value = link;
  }

  clearOutcome() {
    this.#outcome.textContent = "";
  }
}

/** @param {string} alt */
export const makeQr = (alt) => Object.assign(make("img", "qr"), { alt, width: 132, height: 132 });
