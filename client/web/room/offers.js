/** @import { Position } from "../types.js" */
/** @import { Room } from "./room.js" */

import { isSolved, slideOf, slidesWithin } from "../board/puzzle.js";
import { say } from "../words/say.js";

const PHASE_OBSTACLES = {
  lobby: say("slide.notBegun"),
  playing: "",
  paused: say("refusal.phase.paused"),
  ended: say("slide.over"),
};

/** Why there is no game to take any part in just now, or "". @param {Room} room */
export function standstill(room) {
  const { phase, board } = room.state;
  if (room.session.status === "replaced") return say("slide.elsewhere");
  if (room.awaitsPuzzle) return say("slide.puzzleComing");
  return PHASE_OBSTACLES[phase === "playing" && board && isSolved(board) ? "ended" : phase];
}

/** What pushing a tile that can move does for this member. @param {Room} room */
export const purposeOf = (room) => (room.hasMove ? "slide" : room.me ? "suggest" : "vote");

/** Why this member can neither move, suggest nor vote just now, or "". @param {Room} room */
export function obstacle(room) {
  if (standstill(room) || purposeOf(room) !== "vote" || room.can("vote")) return standstill(room);
  if (room.isHost && room.state.turn) return say("slide.hostWatching");
  return say(room.can("sit") && !room.sharesDevice ? "slide.seatFree" : "slide.watching");
}

/** The slides that this member may make, suggest or vote for: those that fit the rules and the turn. @param {Room} room */
export function offeredSlides(room) {
  const { board, settings, turn } = room.state;
  const longest = settings.slides === "single" ? 1 : (turn?.left ?? Infinity);
  return slidesWithin(board ?? [], obstacle(room) ? 0 : longest);
}

/** @param {Room} room @param {number} tile One that is not offered. */
export function whyNot(room, tile) {
  const { board, settings, turn } = room.state;
  if (!board || obstacle(room)) return obstacle(room);
  const slide = slideOf(board, tile);
  if (slide && turn?.left && settings.slides === "line") {
    return say("slide.tooLong", { tile, moves: slide.length, left: turn.left });
  }
  return whyStuck(room, board, tile, offeredSlides(room));
}

/** @param {Room} room @param {Position} position @param {number} tile @param {Map<number, unknown>} [offers] */
export function whyStuck(room, position, tile, offers = new Map()) {
  if (tile === 0 || !position.includes(tile)) return say("slide.noSuchTile", { last: position.length - 1 });
  const anyTile = [...offers.keys()].sort((a, b) => a - b);
  return say(room.state.settings.slides === "line" ? "slide.notInLine" : "slide.notBeside", {
    tile,
    anyTile,
  });
}
