/** @import { Direction, Position } from "../types.js" */
/** @import { Handling } from "./gestures.js" */
import { find, make, makeButton, setAvailable, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { watchGestures } from "./gestures.js";

const PURPOSES = {
  slide: "board.slide",
  suggest: "board.suggest",
  try: "board.try",
  vote: "board.vote",
  point: "board.point",
};

/**
 * @typedef {{tile: number, badge: HTMLElement, label: string}} Mark
 *
 * @typedef {object} Picture
 * @property {Position} position
 * @property {Map<number, {direction?: Direction}>} [offers] The tiles to offer as buttons.
 * @property {keyof typeof PURPOSES} [purpose] What those buttons do, if not slide.
 * @property {{tile: number, direction: Direction}} [next] The move that a walk-through or the coach makes next.
 * @property {{tiles: number[], squares: number[], finished: number[]}} [lesson] Tiles and squares to mark, and squares to dim.
 * @property {Mark[]} [marks] Who would move which tile next.
 * @property {Mark} [last] Who moved which tile last.
 * @property {{tile: number, count: number, own?: boolean}[]} [votes]
 * @property {boolean} [showsTarget] Whether each square names the tile that belongs on it.
 * @property {boolean} [brisk] For the viewer's own move.
 */

/** The part of a picture that belongs on a square, for when the page has one. @param {number} square @param {number} size */
function makePiece(square, size) {
  const piece = make("span", "piece");
  const offsets = [square % size, Math.floor(square / size)].map((line) => `${(100 * line) / (size - 1)}%`);
  piece.style.backgroundPosition = offsets.join(" ");
  return piece;
}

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
   * @param {Handling} [handling]
   */
  constructor(element, onPush, handling = {}) {
    this.#element = element;
    // A table will not shrink below its text, so by itself it could widen the page.
    element.append(make("div", "unseen", this.#table), this.#grid);
    if (onPush) watchGestures(this.#grid, (across, down) => this.#tileAt(across, down), onPush, handling);
    else this.#grid.classList.add("still");
    this.#aims.setAttribute("aria-hidden", "true");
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
    for (const [square, tile] of picture.showsTarget ? picture.position.slice(0, -1).entries() : []) {
      if (tile === square + 1) continue;
      const label = this.#place(make("span", "belongs"), square);
      label.dataset.number = String(square + 1);
      aims.push(label);
    }
    this.#aims.replaceChildren(...aims);
  }

  /** For something that goes where the tile goes. @param {number} tile @returns {HTMLElement | undefined} */
  tileElement(tile) {
    return this.#tiles[tile - 1];
  }

  /** Shakes a tile that cannot move. @param {number} tile */
  nudge(tile) {
    this.#tiles[tile - 1]?.firstElementChild?.classList.add("nudged");
  }

  /** @param {number} tile @param {number} square @param {Picture} picture */
  #showTile(tile, square, { offers, purpose = "slide", marks = [], last, votes, next, lesson }) {
    const button = this.#tiles[tile - 1];
    const offer = offers?.get(tile);
    const direction = offer?.direction;
    const ownMarks = marks.filter((mark) => mark.tile === tile);
    const action = say(offer ? PURPOSES[purpose] : "board.tile", { tile, direction });
    this.#place(button, square);
    button.classList.toggle("coached", lesson?.tiles.includes(tile) === true);
    button.classList.toggle("finished", lesson?.finished.includes(square) === true);
    button.classList.toggle("home", tile === square + 1);
    button.classList.toggle("marked", ownMarks.length > 0);
    button.classList.toggle("next", next?.tile === tile);
    button.dataset.direction = (next?.tile === tile ? next.direction : direction) ?? "";
    button.tabIndex = offer ? 0 : -1;
    button.setAttribute("aria-label", [action, ...ownMarks.map(({ label }) => label)].join(", "));
    button.setAttribute("aria-hidden", String(!offer && button !== document.activeElement));
    setAvailable(button, Boolean(offer));

    const vote = votes?.find((each) => each.tile === tile);
    const corners = ownMarks.length ? [make("span", "backers", ...ownMarks.map(({ badge }) => badge))] : [];
    const notes = [];
    if (last?.tile === tile) {
      corners.push(make("span", "last", last.badge));
      notes.push(last.label);
    }
    if (vote) {
      const tally = make("span", vote.own ? "tally own" : "tally");
      tally.dataset.count = String(vote.count);
      corners.push(tally);
      notes.push(say("board.votes", { count: vote.count, own: vote.own === true }));
    }
    find(".marks", HTMLElement, button).replaceChildren(...corners);
    // Not in the name, which a screen reader repeats whenever it changes.
    button.setAttribute("aria-description", notes.join(", "));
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
      const number = make("span", "tile-number", String(index + 1));
      button.append(make("span", "face", makePiece(index, size), number, make("span", "marks")));
      button.dataset.tile = String(index + 1);
      button.dataset.homeRow = String(Math.floor(index / size));
      button.style.setProperty("--order", String(index));
      return button;
    });
    this.#grid.replaceChildren(...this.#tiles, this.#aims, make("span", "whole"));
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
