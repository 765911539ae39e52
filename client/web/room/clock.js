/** @import { Room } from "./room.js" */

import { announce } from "../browser/announcer.js";
import { setText } from "../browser/dom.js";
import { clockText, durationText } from "../words/figures.js";
import { say } from "../words/say.js";

const TICK_MS = 200;
const SPOKEN_SECONDS = [60, 300];
const LOW_SECONDS = 60;

/**
 * Keeps the time left in `clock`, or with no limit the time taken, and says which in `label`.
 * @param {Room} room
 * @param {HTMLElement} clock
 * @param {HTMLElement} label
 */
export function watchClock(room, clock, label) {
  let secondsBefore = 0;

  function draw() {
    const { limitMs } = room.state.clock;
    const secondsLeft = Math.max(0, Math.ceil(((limitMs ?? 0) - room.elapsedMs) / 1000));
    setText(clock, clockText(limitMs === null ? room.elapsedMs : secondsLeft * 1000));
    setText(label, limitMs === null ? say("clock.time") : say("clock.timeLeft"));
    clock.classList.toggle("low", limitMs !== null && secondsLeft <= LOW_SECONDS);

    const passed = SPOKEN_SECONDS.find((mark) => secondsBefore > mark && secondsLeft <= mark);
    if (passed && secondsLeft > 0 && room.state.clock.running)
      announce(say("clock.left", { duration: durationText(passed) }));
    secondsBefore = secondsLeft;
  }

  room.watch(draw);
  setInterval(draw, TICK_MS);
}
