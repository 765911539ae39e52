/** @import { Position, Steering, WalkRoute, WalkThrough } from "../types.js" */

import { afterSlide, isSolved, slideOf, tilesHome } from "../board/puzzle.js";
import { say } from "../words/say.js";

/** As the server paces a room's walk-through. */
export const STEP_MS = 1_200;

/** @type {WalkRoute[]} */
export const ROUTES = ["key", "finish", "played"];

export const ROUTE_KEYS = { key: "walk.key", finish: "walk.finish", played: "walk.played" };

/** @param {Position} start @param {number[]} tiles */
export function positionAfter(start, tiles) {
  return tiles.reduce((position, tile) => {
    const slide = slideOf(position, tile);
    return slide ? afterSlide(position, tile, slide) : position;
  }, start);
}

/** The move that leaves `step`, if there is one. @param {WalkThrough} walk @param {number} step */
function moveFrom({ start, tiles }, step) {
  const tile = tiles[step];
  const slide = tile ? slideOf(positionAfter(start, tiles.slice(0, step)), tile) : null;
  return slide ? { tile, direction: slide.direction } : undefined;
}

/** What a board shows of a walk. @param {WalkThrough} walk */
export function walkPicture(walk) {
  return { position: walk.board, home: tilesHome(walk.board), next: moveFrom(walk, walk.step) };
}

/** As "Step 1 of 2: 5 up. Next: 8 left." @param {WalkThrough} walk */
export function stepText(walk) {
  const { route, tiles, step, board } = walk;
  if (tiles.length === 0) return isSolved(board) ? say("walk.alreadySolved") : say("walk.noMoves");
  const [last, next] = [moveFrom(walk, step - 1), moveFrom(walk, step)];
  const origin = route === "finish" ? say("walk.whereStopped") : say("walk.start");
  const here = last ? say("walk.step", { step, steps: tiles.length, ...last }) : origin;
  if (next) return `${here} ${say("walk.next", next)}`;
  return `${here} ${isSolved(board) ? say("news.solved") : say("walk.wasLast")}`;
}

/** A walk-through on this screen alone, steered as a room's is. */
export class Replay {
  #start;
  #tiles;
  #draw;
  #step = 0;
  #timer = 0;

  /** @param {Position} start @param {number[]} tiles @param {(walk: WalkThrough) => void} draw Called at once too. */
  constructor(start, tiles, draw) {
    this.#start = start;
    this.#tiles = tiles;
    this.#draw = draw;
    this.#show(0, false);
  }

  /** @param {Steering} steering */
  steer({ step = this.#step, play = false }) {
    this.#show(play && step === this.#tiles.length ? 0 : step, play);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} step @param {boolean} play */
  #show(step, play) {
    const [start, tiles] = [this.#start, this.#tiles];
    const playing = play && step < tiles.length;
    this.stop();
    this.#step = step;
    if (playing) this.#timer = window.setTimeout(() => this.#show(step + 1, true), STEP_MS);
    const board = positionAfter(start, tiles.slice(0, step));
    this.#draw({ route: "played", start, tiles, step, board, playing, shortest: false });
  }
}
