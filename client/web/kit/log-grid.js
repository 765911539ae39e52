import { labelled, make, makeInput } from "../browser/dom.js";
import { say } from "../words/say.js";
import { TURN_LENGTH } from "./groups.js";

const FIRST_ROWS = 4;

/** A log to fill in as on the printed sheet: a row a turn, with always an empty one to go on in. */
export class LogGrid {
  /** @type {{name: HTMLInputElement, boxes: HTMLInputElement[]}[]} */
  #rows = [];
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    while (this.#rows.length < FIRST_ROWS) this.#addRow();
    element.addEventListener("input", () => {
      if (this.turns().length === this.#rows.length) this.#addRow();
    });
    // Enter is a phone's Next key, and must not send half a log.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      const fields = [...element.querySelectorAll("input")];
      const next = fields[fields.indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1];
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
  }

  /** Up to the last row with anything in it. */
  turns() {
    const turns = this.#rows.map(({ name, boxes }) => ({
      name: name.value.trim(),
      moves: boxes.map((box) => box.value.trim()).filter(Boolean),
    }));
    const last = turns.map(({ name, moves }) => Boolean(name || moves.length)).lastIndexOf(true);
    return turns.slice(0, last + 1);
  }

  /** In notation. Names are left out, since one could be mistaken for a move. */
  text() {
    return this.turns()
      .map(({ moves }, index) => `${index + 1}. ${moves.join(" ") || "pass"}`)
      .join("\n");
  }

  #addRow() {
    const turn = this.#rows.length + 1;
    const common = { autocomplete: "off", spellcheck: false, enterKeyHint: "next" };
    const name = labelled(say("kit.grid.player", { turn }), makeInput(common));
    const boxes = Array.from({ length: TURN_LENGTH }, (_, box) =>
      labelled(say("kit.grid.move", { turn, move: box + 1 }), makeInput({ ...common, inputMode: "numeric" })),
    );
    const number = make("b", "", String(turn));
    number.setAttribute("aria-hidden", "true");
    this.#rows.push({ name, boxes });
    this.#element.append(number, name, ...boxes);
  }
}
