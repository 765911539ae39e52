/** @import { Direction, Position } from "../types.js" */
import { find, make, makeButton, setAvailable, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { watchGestures } from "./gestures.js";

/**
 * @typedef {object} Picture
 * @property {Position} position
 * @property {Map<number, {direction: Direction}>} [offers] The tiles to offer as buttons.
 * @property {boolean} [suggests] Whether those buttons only suggest their slides.
 * @property {{tile: number, direction: Direction}} [next] The move that a walk-through or the coach makes next.
 * @property {{tiles: number[], squares: number[], finished: number[]}} [lesson] Tiles and squares to mark, and squares to dim.
 * @property {{tile: number, badge: HTMLElement, label: string}[]} [marks]
 * @property {boolean} [brisk] For the viewer's own move.
 */

/** Draws tiles, and reports which one is pushed. It leaves the rules to its owner. */
export class Board {
  #element;
  #grid = make("div", "tiles");
  #table = make("table", "");
  #aims = make("div", "");
  /** @type {Position} */
  #position = [];
  #size = 0;
  /** Each lasts as long as the size does, so that it glides and keeps the focus. @type {HTMLElement[]} */
  #tiles = [];

  /**
   * @param {HTMLElement} element
   * @param {(tile: number, flick?: Direction) => void} [onPush] Left out for a board that is only looked at.
   */
  constructor(element, onPush) {
    this.#element = element;
    // A table will not shrink below its text, so by itself it could widen the page.
    element.append(make("div", "unseen", this.#table), this.#grid);
    if (onPush) watchGestures(this.#grid, (across, down) => this.#tileAt(across, down), onPush);
    else this.#grid.classList.add("still");
    this.#grid.addEventListener("animationend", ({ target }) => {
      if (target instanceof Element) target.classList.remove("nudged");
    });
  }

  /** @param {Picture} picture */
  show(picture) {
    if (picture.position.length !== this.#position.length) this.#build(Math.sqrt(picture.position.length));
    this.#position = picture.position;
    this.#element.classList.toggle("brisk", picture.brisk === true);
    const cells = this.#table.querySelectorAll("td");
    for (const [square, tile] of picture.position.entries()) {
      setText(cells[square], tile === square + 1 ? say("board.home", { tile }) : tile || say("board.gap"));
      if (tile) this.#showTile(tile, square, picture);
    }
    const aims = (picture.lesson?.squares ?? []).map((square) => this.#place(make("span", "aim"), square));
    this.#aims.replaceChildren(...aims);
  }

  /** Shakes a tile that cannot move. @param {number} tile */
  nudge(tile) {
    this.#tiles[tile - 1]?.firstElementChild?.classList.add("nudged");
  }

  /** @param {number} tile @param {number} square @param {Picture} picture */
  #showTile(tile, square, { offers, suggests, marks = [], next, lesson }) {
    const button = this.#tiles[tile - 1];
    const direction = offers?.get(tile)?.direction;
    const ownMarks = marks.filter((mark) => mark.tile === tile);
    const action = say(!direction ? "board.tile" : suggests ? "board.suggest" : "board.slide", {
      tile,
      direction,
    });
    this.#place(button, square);
    button.classList.toggle("coached", lesson?.tiles.includes(tile) === true);
    button.classList.toggle("finished", lesson?.finished.includes(square) === true);
    button.classList.toggle("home", tile === square + 1);
    button.classList.toggle("marked", ownMarks.length > 0);
    button.classList.toggle("next", next?.tile === tile);
    button.dataset.direction = (next?.tile === tile ? next.direction : direction) ?? "";
    button.tabIndex = direction ? 0 : -1;
    button.setAttribute("aria-label", [action, ...ownMarks.map(({ label }) => label)].join(", "));
    button.setAttribute("aria-hidden", String(!direction && button !== document.activeElement));
    setAvailable(button, Boolean(direction));
    find(".marks", HTMLElement, button).replaceChildren(...ownMarks.map(({ badge }) => badge));
  }

  /** @param {HTMLElement} element @param {number} square */
  #place(element, square) {
    element.style.setProperty("--column", String(square % this.#size));
    element.style.setProperty("--row", String(Math.floor(square / this.#size)));
    return element;
  }

  /** @param {number} size */
  #build(size) {
    this.#size = size;
    this.#element.style.setProperty("--size", String(size));
    this.#tiles = Array.from({ length: size * size - 1 }, (_, index) => {
      const button = makeButton("tile", "");
      button.append(make("span", "face", String(index + 1), make("span", "marks")));
      button.dataset.tile = String(index + 1);
      button.style.setProperty("--order", String(index));
      return button;
    });
    this.#grid.replaceChildren(...this.#tiles, this.#aims);
    const row = () => make("tr", "", ...Array.from({ length: size }, () => make("td", "")));
    const rows = make("tbody", "", ...Array.from({ length: size }, row));
    this.#table.replaceChildren(make("caption", "", say("board.position", { size })), rows);
  }

  /** @param {number} across @param {number} down */
  #tileAt(across, down) {
    /** @param {number} fraction */
    const line = (fraction) => Math.max(0, Math.min(this.#size - 1, Math.floor(fraction * this.#size)));
    return this.#position[line(down) * this.#size + line(across)];
  }
}
