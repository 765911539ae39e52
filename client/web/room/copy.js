/** @import { Position } from "../types.js" */
import { lineTo, positionAfter, slidesWithin } from "../board/puzzle.js";

/** More than one update moves, and few enough to search at once. */
const LONGEST_SEARCH = 6;
/** Past this, what was tried has nothing to do with the game any more. */
const LONGEST_WAY_BACK = 30;

/** A private copy of the board: a line of single moves that starts from the real position, and keeps up with it. */
export class Copy {
  /** How many of the line's first moves only go back to where the real board left it. */
  wayBack = 0;

  /**
   * @param {Position} base The real position.
   * @param {{player: string, tiles: number[]}} [plan] One to step through.
   */
  constructor(base, plan) {
    this.base = base;
    this.line = plan?.tiles ?? [];
    /** Whose plan the line is, until it is changed. */
    this.author = plan?.player ?? "";
    /** How much of the line has been played on the copy. */
    this.step = 0;
  }

  get position() {
    return positionAfter(this.base, this.line.slice(0, this.step));
  }

  /** Sliding a tile straight back takes its move off the line. @param {number} tile */
  push(tile) {
    const line = this.line.slice(0, this.step);
    for (const single of lineTo(this.position, tile)) {
      if (line[line.length - 1] === single) line.pop();
      else line.push(single);
    }
    this.line = line;
    this.step = line.length;
    this.wayBack = Math.min(this.wayBack, line.length);
    this.author = "";
  }

  /**
   * Starts the line from a new real position. The tiles on the copy stay put, unless the real ones have overtaken them.
   * @param {Position} base
   * @returns {boolean} False if the real board has left the line.
   */
  rebase(base) {
    const meeting = this.#meet(base);
    const rest = meeting ? this.line.slice(meeting.step) : [];
    const way = meeting && rest.length > 0 ? meeting.way : [];
    const passed = meeting?.step ?? 0;
    const isOnLine = this.line.length === 0 || (Boolean(meeting) && way.length === 0);
    this.base = base;
    this.wayBack = way.length + Math.max(0, this.wayBack - passed);
    this.line = this.wayBack > LONGEST_WAY_BACK ? [] : [...way, ...rest];
    this.step = Math.min(this.line.length, way.length + Math.max(0, this.step - passed));
    this.wayBack = Math.min(this.wayBack, this.line.length);
    if (!isOnLine || this.line.length === 0) this.author = "";
    return isOnLine;
  }

  /** The shortest way from `start` to the line, and the step at which it gets there. @param {Position} start */
  #meet(start) {
    let along = this.base;
    const steps = new Map([[`${along}`, 0]]);
    for (const [index, tile] of this.line.entries()) {
      along = positionAfter(along, [tile]);
      steps.set(`${along}`, index + 1);
    }
    const queue = [{ position: start, way: /** @type {number[]} */ ([]) }];
    for (const { position, way } of queue) {
      const step = steps.get(`${position}`);
      if (step !== undefined) return { way, step };
      for (const tile of way.length < LONGEST_SEARCH ? slidesWithin(position, 1).keys() : []) {
        if (tile !== way[way.length - 1])
          queue.push({ position: positionAfter(position, [tile]), way: [...way, tile] });
      }
    }
    return null;
  }
}
