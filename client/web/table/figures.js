/** @import { Room } from "../model/room.js" */
import { find, setText } from "../browser/dom.js";
import { clockText, durationText } from "../model/words.js";
import { announce } from "../widgets/announcer.js";

const TICK_MS = 200;
const SPOKEN_SECONDS = [60, 300];
const LOW_SECONDS = 60;

/** The move counter, the clock and the tiles home. @param {Room} room */
export function mountFigures(room) {
  const clock = find("#clock");
  let secondsBefore = 0;

  function drawClock() {
    const { limitMs } = room.state.clock;
    const secondsLeft = Math.max(0, Math.ceil(((limitMs ?? 0) - room.elapsedMs) / 1000));
    setText(clock, clockText(limitMs === null ? room.elapsedMs : secondsLeft * 1000));
    setText(find("#clock-label"), limitMs === null ? "Time" : "Time left");
    clock.classList.toggle("low", limitMs !== null && secondsLeft <= LOW_SECONDS);

    const passed = SPOKEN_SECONDS.find((mark) => secondsBefore > mark && secondsLeft <= mark);
    if (passed && secondsLeft > 0 && room.state.clock.running) announce(`${durationText(passed)} left.`);
    secondsBefore = secondsLeft;
  }

  room.watch(() => {
    const { moves, home, settings } = room.state;
    setText(find("#moves"), moves);
    setText(find("#tiles-home"), `${home}/${settings.size ** 2 - 1}`);
    drawClock();
  });
  setInterval(drawClock, TICK_MS);
}
