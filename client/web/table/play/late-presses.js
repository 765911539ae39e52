/** A press that was meant as a suggestion, or for a button that has just gone, must not spend the turn that arrives. */
/** @import { Room } from "../../room/room.js" */
import { find } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { warn } from "../status/messages.js";

/** How long each kind of press waits once the turn has come. Nobody can have reacted to it within the first. */
const WAIT_MS = { tile: 400, busyHands: 700, button: 1_300 };
const BUSY_FOR_MS = 2_500;

let busyAt = -Infinity;
let wasBusy = false;
/** The timers of those still running. @type {Map<string, number>} */
const waits = new Map();
/** Whether the press, or the typing, that is under way began before the turn came. */
let beganEarly = false;

/** Whether the turn is here but not yet shown, so that whoever waits to be called is never too early. */
export const isTurnArriving = () => waits.has("tile");

/** Whether the turn's buttons still wait. They take the place of others. */
export const isTurnNew = () => waits.has("button");

/** For a press that spends no move. */
export function noteBusyHands() {
  busyAt = performance.now();
}

/** Whether to drop a press that would spend some of the turn. If so, it says why. */
export function dropsLatePress({ onButton = false } = {}) {
  const isLate = beganEarly || waits.has(onButton ? "button" : wasBusy ? "busyHands" : "tile");
  beganEarly = false;
  if (isLate) warn(say("slide.turnJustCame"));
  return isLate;
}

/** @param {Room} room */
export function mountLatePresses(room) {
  const field = find("#typed-tile input", HTMLInputElement);
  /** Whose turn this member was waiting through. @type {string | undefined} */
  let awaited;
  let wasInPlay = room.state.phase === "playing";
  let isPressing = false;

  const isTyping = () => document.activeElement === field && field.value !== "";

  function released() {
    isPressing = false;
    beganEarly &&= isTyping();
  }

  find(".stage").addEventListener("pointerdown", () => {
    isPressing = true;
    if (room.state.phase === "playing" && !room.hasMove) noteBusyHands();
  });
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, released);

  room.watch(() => {
    const mover = room.state.phase === "playing" ? room.state.turn?.player : undefined;
    const isBusy = isTyping() || performance.now() - busyAt < BUSY_FOR_MS;
    // A new round takes the copy away from under someone who was trying moves on it.
    const opensOnBusyHands = !wasInPlay && isBusy && room.takesTurns;
    const hasCome = room.hasMove && (opensOnBusyHands || (awaited !== undefined && awaited !== mover));
    awaited = room.hasMove ? undefined : mover;
    wasInPlay = mover !== undefined;
    if (!hasCome) return;
    beganEarly = isPressing || isTyping();
    wasBusy = isBusy;
    for (const [kind, ms] of Object.entries(WAIT_MS)) {
      clearTimeout(waits.get(kind));
      const end = () => waits.delete(kind) && room.refresh();
      waits.set(kind, window.setTimeout(end, ms));
    }
  });
}
