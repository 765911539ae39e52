/** @import { Position, Steering, WalkThrough } from "../types.js" */
import { isSolved, positionAfter, slideOf } from "../board/puzzle.js";
import { prose, say } from "../words/say.js";

/** As the server paces a room's walk-through. */
const STEP_MS = 1_200;

export const ROUTE_KEYS = { key: "walk.key", finish: "walk.finish", played: "walk.played" };

/** The move that leaves `step`, if there is one. @param {WalkThrough} walk @param {number} step */
function moveFrom({ start, tiles }, step) {
  const tile = tiles[step];
  const slide = tile ? slideOf(positionAfter(start, tiles.slice(0, step)), tile) : null;
  return slide ? { tile, direction: slide.direction } : undefined;
}

/** What a board shows of a walk. @param {WalkThrough} walk */
export function walkPicture(walk) {
  return { position: walk.board, next: moveFrom(walk, walk.step) };
}

/** As "Step 1 of 2: 5 up. Next: 8 left." @param {WalkThrough} walk */
export function stepText(walk) {
  const { route, tiles, step, board } = walk;
  if (tiles.length === 0) return isSolved(board) ? say("walk.alreadySolved") : say("walk.noMoves");
  const [last, next] = [moveFrom(walk, step - 1), moveFrom(walk, step)];
  const origin = route === "finish" ? say("walk.whereStopped") : say("walk.start");
  const here = last ? say("walk.step", { step, steps: tiles.length, ...last }) : origin;
  if (next) return prose(here, say("walk.next", next));
  return prose(here, isSolved(board) ? say("news.solved") : say("walk.wasLast"));
}

/** Steps from 0 to `last` on this screen's own time, steered as a room's walk-through is. */
export class Pacer {
  step = 0;
  playing = false;
  #timer = 0;

  /** @param {number} last @param {(pacer: Pacer) => void} draw */
  constructor(last, draw) {
    this.last = last;
    this.draw = draw;
  }

  /** @param {Steering} steering */
  steer({ step = this.step, play = false }) {
    this.stop();
    this.step = play && step === this.last && !this.playing ? 0 : Math.max(0, Math.min(this.last, step));
    this.playing = play && this.step < this.last;
    if (this.playing)
      this.#timer = window.setTimeout(() => this.steer({ step: this.step + 1, play }), STEP_MS);
    this.draw(this);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

/** @param {Position} start @param {number[]} tiles @param {(walk: WalkThrough) => void} draw Called at once too. */
export function startReplay(start, tiles, draw) {
  const pacer = new Pacer(tiles.length, ({ step, playing }) => {
    const board = positionAfter(start, tiles.slice(0, step));
    draw({ route: "played", start, tiles, step, board, playing, shortest: false });
  });
  pacer.steer({});
  return pacer;
}
