/** @import { Picture } from "../../board/board.js" */
/** @import { Plan } from "../../room/plans.js" */
/** @import { Room } from "../../room/room.js" */
import { Board } from "../../board/board.js";
import { isSolved, slideOf, slidesWithin } from "../../board/puzzle.js";
import { announce } from "../../browser/announcer.js";
import { find, make, onClick, setAvailable, setText } from "../../browser/dom.js";
import { Copy } from "../../room/copy.js";
import { who } from "../../room/narration.js";
import { standstill } from "../../room/offers.js";
import { withShortNames } from "../../words/names.js";
import { say } from "../../words/say.js";
import { tell, tellAfterNews, warn } from "../status/messages.js";
import { onShortcut } from "./shortcuts.js";
import { lookBackPicture } from "./walk.js";

const STEP_MS = 650;
const MAX_CHIPS = 12;

/** It outlasts a pause, but not its round. @type {Copy | null} */
let copy = null;
/** This member's own line, while another's plan has its place or since the board left it. @type {Copy | null} */
let shelved = null;
let timer = 0;
let roundTriedEarly = 0;

/** Whether moves were tried before the clock began, which makes the round's time no measure. @param {Room} room */
export const hadHeadStart = (room) => roundTriedEarly === room.state.round;

/** @param {Room} room */
export const mayTry = (room) => !standstill(room) && !lookBackPicture(room);

/** The private copy, while it is in the real board's place. @param {Room} room */
export const openCopy = (room) => (mayTry(room) ? copy : null);

/** Puts a copy in the real board's place, or with null puts it away. @param {Room} room @param {Copy | null} next */
export function showCopy(room, next) {
  clearTimeout(timer);
  copy = next;
  room.refresh();
}

/** Keeps a line for the next time that the copy is opened. @param {Copy} own */
export function shelve(own) {
  shelved = own;
}

/** Plays a plan on the copy, a move at a time. @param {Room} room @param {Plan} plan */
export function watchPlan(room, plan) {
  if (copy && !copy.author && copy.line.length > 0) shelve(copy);
  const watched = new Copy(room.state.board ?? [], plan);
  function advance() {
    if (watched.step === watched.line.length) return;
    watched.step++;
    timer = window.setTimeout(advance, STEP_MS);
    room.refresh();
  }
  showCopy(room, watched);
  timer = window.setTimeout(advance, STEP_MS);
}

/** Slides a tile that the copy offers. @param {Room} room @param {Copy} open @param {number} tile */
export function tryMove(room, open, tile) {
  const direction = slideOf(open.position, tile)?.direction;
  open.push(tile);
  if (!room.hasBegun) roundTriedEarly = room.state.round;
  showCopy(room, open);
  tell(say(isSolved(open.position) ? "try.solved" : "try.slid", { tile, direction }));
}

/** @param {Room} room @param {Copy} open @returns {Picture} */
export function copyPicture(room, { position, line, step }) {
  const offers = slidesWithin(position, room.state.settings.slides === "single" ? 1 : Infinity);
  const direction = offers.get(line[step])?.direction;
  return {
    position,
    offers,
    purpose: "try",
    next: direction && { tile: line[step], direction },
    brisk: !direction,
  };
}

/** Opening and closing the copy, taking moves back on it, and all that tells it from the real board. @param {Room} room */
export function mountCopy(room) {
  const realBoard = new Board(find("#real-board .board"));
  let { round } = room.state;
  let wasCalled = room.isCalled;

  /** @param {Copy | null} [own] */
  function start(own = shelved) {
    if (!mayTry(room)) return;
    shelved = null;
    showCopy(room, own ?? new Copy(room.state.board ?? []));
    find("#board").focus({ preventScroll: true });
    tell(say(own ? "try.resumed" : "try.opened"));
  }

  function close() {
    if (!openCopy(room)) return;
    if (copy?.author && shelved) return start();
    showCopy(room, null);
    tell(say("try.closed"));
  }

  function takeBack() {
    const open = openCopy(room);
    const tile = open?.line[open.step - 1];
    if (open && tile) tryMove(room, open, tile);
    else if (open) warn(say("try.atStart"));
  }

  function keepUp() {
    const { board, phase } = room.state;
    if (round !== room.state.round || phase === "ended") copy = shelved = null;
    ({ round } = room.state);
    if (shelved && board && `${board}` !== `${shelved.base}`) shelved.rebase(board);
    if (shelved?.line.length === 0) shelved = null;
    if (copy && board && `${board}` !== `${copy.base}`) {
      const hadStrayed = copy.wayBack > 0;
      if (!copy.rebase(board) && !(hadStrayed && copy.wayBack > 0))
        tellAfterNews(say(copy.wayBack ? "try.strayed" : "try.restarted"));
    }
    if (openCopy(room) && room.isCalled && !wasCalled) queueMicrotask(() => announce(say("try.stillOnCopy")));
    wasCalled = room.isCalled;
  }

  onClick("#try", () => start());
  onClick("#start-again", () => start(null));
  onClick("#close-copy", close);
  onClick("#take-back", takeBack);
  onShortcut("t", () => (openCopy(room) ? close() : start()));
  onShortcut("escape", close);
  onShortcut("backspace", takeBack);

  room.watch(() => {
    keepUp();
    const open = openCopy(room);
    find(".stage").toggleAttribute("data-copy", Boolean(open));
    find("#try").hidden = Boolean(open) || !mayTry(room);
    find("#start-again").hidden = !open?.wayBack;
    for (const part of ["#copy-label", "#copy-line", "#real-board", "#close-copy", "#take-back"])
      find(part).hidden = !open;
    if (!open) return;
    realBoard.show({ position: open.base });
    setAvailable(find("#take-back"), open.step > 0);
    setText("#copy-label", withShortNames(labelOf(room, open)));
    find("#copy-line").replaceChildren(...chipsOf(open));
  });
}

/** @param {Room} room @param {Copy} open */
function labelOf(room, { author }) {
  if (author) return say("try.labelPlan", who(room, author));
  if (room.sharesDevice) return say("try.labelShared");
  return say(room.isCalled ? "try.labelInTurn" : "try.label");
}

/** The latest moves on the copy. @param {Copy} open */
function chipsOf({ line, step, wayBack }) {
  const chips = line
    .slice(0, step)
    .map((tile, index) => make("span", index < wayBack ? "step back" : "step", String(tile)));
  return chips.slice(-MAX_CHIPS);
}
