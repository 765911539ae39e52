/** @import { State } from "../types.js" */

import { isSolved } from "../board/puzzle.js";
import { recallStopwatch, rememberStopwatch } from "../browser/storage.js";

/** Bounds what is lost if the browser ends without a word. */
const SAVE_EVERY_MS = 1_000;

/** The time really played in a solo round. Only the page knows it, since play goes on offline. */
export class Stopwatch {
  #code;
  #round = 0;
  #ms = 0;
  /** When `#ms` was read, while it runs. @type {number | null} */
  #since = null;

  /** @param {string} code */
  constructor(code) {
    this.#code = code;
    setInterval(() => this.#since !== null && this.#save(), SAVE_EVERY_MS);
    // A page that the browser sets aside for Back is closed too. Its next `follow` starts it again.
    addEventListener("pagehide", () => this.stop());
  }

  get ms() {
    return this.#ms + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {State} state As shown, so with any unanswered moves. @param {number} lastMoveMs */
  follow({ round, phase, board, clock, players }, lastMoveMs) {
    const isSolvedHere = phase === "playing" && board !== null && isSolved(board);
    const isStarted = clock.running || clock.elapsedMs > 0;
    const runs = phase === "playing" && isStarted && !isSolvedHere && players.length > 0;
    const wasRunning = this.#since !== null;
    // While it stood still here, another tab may have had it.
    const known = wasRunning && round === this.#round ? this.ms : recallStopwatch(this.#code, round);
    const isOver = phase === "ended" || isSolvedHere;
    this.#ms = isOver ? clock.elapsedMs : Math.max(known ?? clock.elapsedMs, lastMoveMs);
    this.#round = round;
    this.#since = runs ? performance.now() : null;
    if (runs !== wasRunning) this.#save();
  }

  stop() {
    if (this.#since === null) return;
    [this.#ms, this.#since] = [this.ms, null];
    this.#save();
  }

  #save() {
    rememberStopwatch(this.#code, this.#round, Math.round(this.ms));
  }
}
