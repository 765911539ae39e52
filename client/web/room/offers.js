/** @import { Room } from "./room.js" */

import { isSolved, slideOf, slidesWithin } from "../board/puzzle.js";
import { say } from "../words/say.js";

const PHASE_OBSTACLES = {
  lobby: say("slide.notBegun"),
  playing: "",
  paused: say("refusal.phase.paused"),
  ended: say("slide.over"),
};

/** Why this member can neither move nor suggest just now, or "". @param {Room} room */
export function obstacle(room) {
  const { phase, board } = room.state;
  if (room.session.status === "replaced") return say("slide.elsewhere");
  if (room.state.walk) return room.can("walk") ? say("slide.tapMarked") : say("slide.hostShowing");
  if (!room.me && !room.isHelper) return say("refusal.seat.watching");
  if (room.awaitsPuzzle) return say("slide.puzzleComing");
  return PHASE_OBSTACLES[phase === "playing" && board && isSolved(board) ? "ended" : phase];
}

/** The slides that this member may make or suggest: those that fit the rules and the turn. @param {Room} room */
export function offeredSlides(room) {
  const { board, settings, turn } = room.state;
  const longest = settings.slides === "single" ? 1 : (turn?.left ?? Infinity);
  return slidesWithin(board ?? [], obstacle(room) ? 0 : longest);
}

/** @param {Room} room @param {number} tile One that is not offered. */
export function whyNot(room, tile) {
  const { board, settings, turn } = room.state;
  if (!board || obstacle(room)) return obstacle(room);
  if (tile === 0 || !board.includes(tile)) return say("slide.noSuchTile", { last: board.length - 1 });
  const slide = slideOf(board, tile);
  if (slide && turn?.left && settings.slides === "line") {
    return say("slide.tooLong", { tile, moves: slide.length, left: turn.left });
  }
  const anyTile = [...offeredSlides(room).keys()].sort((a, b) => a - b);
  return say(settings.slides === "line" ? "slide.notInLine" : "slide.notBeside", { tile, anyTile });
}
