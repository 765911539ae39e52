/** @import { Room } from "./room.js" */
import { isSolved, slideOf, slidesWithin } from "./puzzle.js";
import { counted, listed } from "./words.js";

const PHASE_OBSTACLES = {
  lobby: "The round has not begun.",
  playing: "",
  paused: "The round is paused.",
  ended: "This round is over.",
};

/** Why this member can neither move nor suggest just now, or "". @param {Room} room */
export function obstacle(room) {
  const { phase, board } = room.state;
  if (room.session.status === "replaced") return "This game is open somewhere else.";
  if (room.state.walk)
    return room.mayLead ? "Tap the marked tile, or use the buttons." : "The host is showing the way.";
  if (!room.me && !room.isHelper) return "You are watching. Take a seat to play.";
  if (room.awaitsPuzzle) return "A new puzzle is on its way.";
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
  if (tile === 0 || !board.includes(tile)) return `The tiles go from 1 to ${board.length - 1}.`;
  const slide = slideOf(board, tile);
  if (slide && turn?.left && settings.slides === "line") {
    return `Sliding ${tile} takes ${slide.length} moves, and this turn has ${counted(turn.left, "move")} left.`;
  }
  const movable = [...offeredSlides(room).keys()].sort((a, b) => a - b);
  const place = settings.slides === "line" ? "in line with" : "beside";
  return `${tile} is not ${place} the gap. Try ${listed(movable, "or")}.`;
}
