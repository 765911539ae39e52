/** A press that was meant as a suggestion, or for a button that has just gone, must not spend the turn that arrives. */
/** @import { Room } from "../../room/room.js" */
import { find } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { warn } from "../status/messages.js";

/** Someone who has pressed nothing for this long is simply waiting, and may slide at once. */
const BUSY_FOR_MS = 2_500;
const NOTICING_MS = 700;

let busyAt = -Infinity;
let wasBusy = false;
let isNew = false;
/** Whether the press, or the typing, that is under way began before the turn came. */
let beganEarly = false;

/** Whether the turn has only just come. Its buttons take the place of others, so they wait this out for everyone. */
export const isTurnNew = () => isNew;

/** @param {Room} room */
export function noteBusyHands(room) {
  if (room.state.phase === "playing" && !room.hasMove) busyAt = performance.now();
}

/** Whether to drop a press that would spend some of the turn. If so, it says why. */
export function dropsLatePress({ onButton = false } = {}) {
  const isLate = beganEarly || (isNew && (onButton || wasBusy));
  beganEarly = false;
  if (isLate) warn(say("slide.turnJustCame"));
  return isLate;
}

/** @param {Room} room */
export function mountLatePresses(room) {
  const field = find("#typed-tile input", HTMLInputElement);
  /** Whose turn this member was waiting through. @type {string | undefined} */
  let awaited;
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
    const mover = room.state.phase === "playing" ? room.state.turn?.player : undefined;
    const hasCome = room.hasMove && awaited !== undefined && awaited !== mover;
    awaited = room.hasMove ? undefined : mover;
    if (!hasCome) return;
    beganEarly = isPressing || field.value !== "";
    wasBusy = performance.now() - busyAt < BUSY_FOR_MS;
    isNew = true;
    setTimeout(() => {
      isNew = false;
      room.refresh();
    }, NOTICING_MS);
  });
}
