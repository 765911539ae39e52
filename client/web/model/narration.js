/** @import { Move, RoomEvent } from "./types.js" */
/** @import { Room } from "./room.js" */
import { moverBefore } from "./movers.js";
import { isolated } from "./names.js";
import { counted, durationText, listed } from "./words.js";

const ENDINGS = { solved: "Solved!", timeUp: "That’s time.", stopped: "The round was stopped." };

/** @param {Room} room @param {string} id */
export const nameOf = (room, id) => room.state.names[id] ?? "Someone";

/** @param {Room} room @param {string} id */
const subject = (room, id) => (id === room.you ? "You" : isolated(nameOf(room, id)));

/** @param {Room} room @param {string} id */
const possessive = (room, id) => (id === room.you ? "your" : `${subject(room, id)}’s`);

/** @param {string} before @param {string} after */
export const renamedSentence = (before, after) => `${isolated(before)} is now ${isolated(after)}.`;

/** @param {Move} hint */
export const hintQuality = (hint) =>
  hint.coach ? "by the coach" : hint.shortest ? "proven shortest" : "not proven shortest";

/**
 * A sentence for one event, or "" for one that needs none.
 * @param {Room} room
 * @param {RoomEvent} event
 */
export function eventSentence(room, event) {
  switch (event.type) {
    case "move":
      return moveSentence(room, [event]);
    case "newPuzzle":
      return "A new puzzle is ready.";
    case "started":
      return "The round began.";
    case "paused":
      return "The host paused the round.";
    case "resumed":
      return "Play resumed.";
    case "extended":
      return `The host added ${durationText(event.seconds)}.`;
    case "ended":
      return ENDINGS[event.outcome] ?? "";
    case "joined":
      return `${subject(room, event.player)} took a seat.`;
    case "left":
      return `${subject(room, event.player)} left the table.`;
    case "removed":
      return `The host removed ${event.player === room.you ? "you" : subject(room, event.player)} from the table.`;
    case "moved":
      return `${subject(room, event.player)} moved to another table.`;
    case "keySeen":
      return `${subject(room, event.player)} looked at the key.`;
    case "coached":
      return `${subject(room, event.player)} asked the coach.`;
    case "suggested":
      return `${subject(room, event.player)} suggested ${event.tile}.`;
    case "turn":
      return handoverSentence(room, event);
    default:
      return "";
  }
}

/**
 * Tells one update, with a line slide as a single sentence. A new puzzle makes the rest old news.
 * @param {Room} room
 * @param {RoomEvent[]} events
 */
export function narrate(room, events) {
  if (events.some(({ type }) => type === "newPuzzle")) return eventSentence(room, { type: "newPuzzle" });
  const sentences = [];
  /** @type {Move[]} */
  let line = [];
  for (const [index, event] of events.entries()) {
    if (event.type !== "move") {
      sentences.push(eventSentence(room, event));
      continue;
    }
    line.push(event);
    if (continuesLine(event, events[index + 1])) continue;
    sentences.push(moveSentence(room, line));
    line = [];
  }
  return sentences.filter(Boolean).join(" ");
}

/** @param {Room} room */
export function turnSentence(room) {
  const { phase, turn } = room.confirmed;
  if (phase !== "playing" || !turn || turn.left === null) return "";
  const whose = turn.player === room.you ? "Your" : `${subject(room, turn.player)}’s`;
  return `${whose} turn, ${counted(turn.left, "move")} left.${room.isHelper ? " You move for them." : ""}`;
}

/** The ordinary reasons for a new turn need no remark. @param {Room} room @param {RoomEvent & {reason: string}} event */
function handoverSentence(room, event) {
  if (!["pass", "skip", "away"].includes(event.reason)) return "";
  const id = moverBefore(room.log, event);
  if (event.reason === "pass") return `${subject(room, id)} passed.`;
  if (event.reason === "skip") return `The host skipped ${possessive(room, id)} turn.`;
  return `${subject(room, id)} ${id === room.you ? "were" : "was"} away, so the turn moved on.`;
}

/** @param {Move} move @param {RoomEvent | undefined} next */
function continuesLine({ kind, player, direction }, next) {
  return (
    next?.type === "move" && next.kind === kind && next.player === player && next.direction === direction
  );
}

/** @param {Room} room @param {Move[]} line */
function moveSentence(room, line) {
  const [first] = line;
  const who = subject(room, first.player);
  const motion = `${listed(line.map(({ tile }) => tile))} ${first.direction}`;
  if (first.coach) return `${who} had the coach slide ${motion}.`;
  if (first.kind === "hint") return `${who} took a hint and slid ${motion}, ${hintQuality(first)}.`;
  if (first.kind === "undo") return `${who} undid a slide: ${motion}.`;
  return `${who} slid ${motion}${line.some((move) => move.suggestedBy?.length) ? ", as suggested" : ""}.`;
}
