/** A press that was meant as a suggestion, or for a button that has just gone, must not spend the turn that arrives. */
/** @import { Room } from "../../room/room.js" */
import { find } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { warn } from "../status/messages.js";

/** Someone who has pressed nothing for this long is simply waiting, and may move at once. */
const BUSY_FOR_MS = 2_500;
const NOTICING_MS = 800;

let busyAt = -Infinity;
let isNoticing = false;
/** Whether the press, or the typing, that is under way began before the turn came. */
let beganEarly = false;

/** Whether the turn has only just come to someone whose hands were busy. */
export const isStillNoticing = () => isNoticing;

/** @param {Room} room */
export function noteBusyHands(room) {
  if (room.state.phase === "playing" && !room.hasMove) busyAt = performance.now();
}

/** Whether to drop a press that would spend some of the turn. If so, it says why. */
export function dropsLatePress() {
  const isLate = isNoticing || beganEarly;
  beganEarly = false;
  if (isLate) warn(say("slide.turnJustCame"));
  return isLate;
}

/** @param {Room} room */
export function mountLatePresses(room) {
  const field = find("#typed-tile input", HTMLInputElement);
  let mover = room.state.turn?.player;
  let hadMove = room.hasMove;
  let isPressing = false;

  function released() {
    isPressing = false;
    beganEarly &&= field.value !== "";
  }

  find(".stage").addEventListener("pointerdown", () => {
    isPressing = true;
    noteBusyHands(room);
  });
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, released);

  room.watch(() => {
    const hasCome = room.hasMove && !hadMove && room.state.turn?.player !== mover;
    [mover, hadMove] = [room.state.turn?.player, room.hasMove];
    if (!hasCome) return;
    beganEarly = isPressing || field.value !== "";
    isNoticing = performance.now() - busyAt < BUSY_FOR_MS;
    if (!isNoticing) return;
    setTimeout(() => {
      isNoticing = false;
      room.refresh();
    }, NOTICING_MS);
  });
}
