import { Board } from "../board/board.js";
import { watchArrowKeys } from "../board/keys.js";
import { isSolved, positionAfter, slidesWithin, targetOf, tileGoing } from "../board/puzzle.js";
import { announce } from "../browser/announcer.js";
import { labelled, make, makeButton, makeInput, setAvailable, setText } from "../browser/dom.js";
import { say } from "../words/say.js";

/** Makes a puzzle as one does on the mat: by sliding tiles from the target, and noting the series. */
export class PuzzleBuilder {
  /** @type {number[]} */
  slides = [];
  #size = 3;
  /** What was built at each size, so that trying another loses nothing. @type {Map<number, number[]>} */
  #built = new Map();
  #frame = labelled(say("builder.board"), make("section", "board inviting"));
  #board = new Board(this.#frame, (tile) => this.#push(tile));
  #caption = make("p", "muted");
  /** A field, so that the form will not be sent while the board is solved. */
  #series = makeInput({
    className: "series",
    inputMode: "none",
    autocomplete: "off",
    placeholder: say("copy.noneYet"),
  });
  #undo = makeButton("button icon-undo", say("turn.undo"), () =>
    this.#record(this.slides.slice(0, -1), say("builder.undone")),
  );
  #reset = makeButton("button", say("builder.reset"), () => this.#record([], say("builder.atTarget")));
  element = make(
    "fieldset",
    "builder",
    make("div", "board-space", this.#frame),
    this.#caption,
    make("div", "field-and-button", this.#series, this.#undo, this.#reset),
  );

  constructor() {
    this.#frame.tabIndex = -1;
    this.#series.setAttribute("aria-label", say("builder.series"));
    this.#series.onbeforeinput = (event) => event.preventDefault();
    this.#series.oninput = () => this.#draw();
    watchArrowKeys(this.#frame, (direction) => this.#push(tileGoing(this.#position, direction) ?? 0));
    this.#draw();
  }

  /** @param {number} size @param {number[]} [slides] */
  fill(size, slides = this.#built.get(size) ?? []) {
    this.#built.set(size, slides);
    this.#size = size;
    this.slides = slides;
    this.#draw();
  }

  get #position() {
    return positionAfter(targetOf(this.#size), this.slides);
  }

  /** @param {number} tile */
  #push(tile) {
    const slide = slidesWithin(this.#position, 1).get(tile);
    if (slide)
      this.#record([...this.slides, tile], say("builder.slid", { tile, direction: slide.direction }));
    else this.#board.nudge(tile);
  }

  /** @param {number[]} slides @param {string} news */
  #record(slides, news) {
    if (slides.length === this.slides.length) return;
    this.fill(this.#size, slides);
    announce(news, this.element);
    this.element.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw() {
    const position = this.#position;
    const { length } = this.slides;
    this.#board.show({ position, offers: slidesWithin(position, 1), brisk: true });
    setText(this.#caption, say("builder.recorded", { slides: length }));
    this.#series.value = this.slides.join(", ");
    this.#series.scrollLeft = this.#series.scrollWidth;
    this.#series.setCustomValidity(isSolved(position) ? say("builder.solved") : "");
    for (const button of [this.#undo, this.#reset]) setAvailable(button, length > 0);
  }
}
