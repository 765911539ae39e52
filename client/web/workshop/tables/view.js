/** @import { Table } from "./overview.js" */
import { Board } from "../../board/board.js";
import { make, setText } from "../../browser/dom.js";
import { SeatList } from "../../room/seats.js";
import { say } from "../../words/say.js";
import { figuresOf, statusText } from "../words.js";
import { statusOf } from "./overview.js";

/** One table in a grid of them, on the console or the projector. It redraws only what has changed. */
export class TableView {
  #status = make("span", "table-status");
  #boardElement = make("div", "board");
  #boardSpace = make("div", "board-space", this.#boardElement);
  #board = new Board(this.#boardElement);
  #seats = new SeatList();
  #effort = make("span", "effort");
  #progress = make("strong", "progress");
  #figures = make("p", "table-figures", this.#progress, " ", this.#effort);
  #drawnBoard = "";

  /** @param {Node | string} title */
  constructor(title) {
    const head = make("div", "table-head", make("h2", "", title), this.#status);
    this.element = make("li", "table-view", head, this.#boardSpace, this.#seats.element, this.#figures);
  }

  /** @param {Table} table @param {boolean} withPlay Whether its board, mover and figures may be seen. */
  show(table, withPlay) {
    const position = withPlay && table.players.length > 0 ? table.board : null;
    this.element.dataset.status = statusOf(table);
    this.element.toggleAttribute("data-solved", table.solved);
    const onExtra = Boolean(position && table.ownPuzzle);
    this.element.toggleAttribute("data-extra", onExtra);
    setText(
      this.#status,
      onExtra ? say("workshop.table.extra", { solved: table.solved }) : statusText(table),
    );
    this.#seats.show(table.players, position && table.phase === "playing" ? table.mover : null);
    this.#boardSpace.hidden = this.#figures.hidden = !position;
    if (!position) return;
    const [progress, effort] = figuresOf(table);
    setText(this.#progress, progress);
    setText(this.#effort, effort);
    if (String(position) !== this.#drawnBoard) this.#board.show({ position });
    this.#drawnBoard = String(position);
  }
}
