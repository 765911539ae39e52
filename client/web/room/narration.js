/** @import { MoveEvent, RoomEvent } from "../types.js" */
/** @import { Plan } from "./plans.js" */
/** @import { Room } from "./room.js" */

import { durationText } from "../words/figures.js";
import { isolated } from "../words/names.js";
import { prose, say } from "../words/say.js";
import { plansIn } from "./plans.js";

/** The rest of a plan is counted, and can be asked for. */
const MAX_TILES_TOLD = 6;

/** The sentence for each kind of event, or for its outcome. Most are told differently to the player that they name. */
const NEWS = new Map([
  ["newPuzzle", "news.newPuzzle"],
  ["started", "news.started"],
  ["paused", "news.paused"],
  ["resumed", "news.resumed"],
  ["solved", "news.solved"],
  ["timeUp", "news.timeUp"],
  ["stopped", "news.stopped"],
  ["joined", "news.joined"],
  ["left", "news.left"],
  ["removed", "news.removed"],
  ["moved", "news.moved"],
  ["keySeen", "news.keySeen"],
  ["coached", "news.coached"],
  ["suggested", "news.suggested"],
]);

/** The ordinary reasons for a new turn need no remark. */
const HANDOVERS = new Map([
  ["pass", "news.passed"],
  ["skip", "news.skipped"],
  ["away", "news.away"],
]);

/** @param {Room} room @param {string} id */
export const nameOf = (room, id) => room.state.names[id] ?? say("people.someone");

/** @param {Room} room @param {string} id */
export const who = (room, id) => ({ you: id === room.you, name: isolated(nameOf(room, id)) });

/** @param {Room} room @param {string[]} ids */
const namesOf = (room, ids) => ids.map((id) => isolated(nameOf(room, id)));

/** @param {Room} room @param {Plan} plan */
export function planSentence(room, { player, tiles, agreed, allies, solves }) {
  const more = Math.max(0, tiles.length - MAX_TILES_TOLD);
  const plan = say("news.planned", { ...who(room, player), eachTile: tiles.slice(0, MAX_TILES_TOLD), more });
  const names = allies.map((id) => (id === room.you ? say("people.you") : isolated(nameOf(room, id))));
  const remark = solves ? say("plan.solves") : agreed > 0 && say("news.agreed", { names, agreed });
  return prose(plan, remark);
}

/** @param {string} before @param {string} after */
export const renamedSentence = (before, after) =>
  say("people.renamed", { before: isolated(before), after: isolated(after) });

/**
 * A sentence for one event, or "" for one that needs none.
 * @param {Room} room
 * @param {RoomEvent} event
 */
export function eventSentence(room, event) {
  if (event.type === "move") return moveSentence(room, [event]);
  if (event.type === "extended") return say("news.extended", { duration: durationText(event.seconds) });
  if (event.type === "turn") {
    const key = HANDOVERS.get(event.reason);
    return key ? say(key, who(room, moverBefore(room.log, event))) : "";
  }
  if (event.type === "suggested" && event.tiles.length > 1) {
    const plan = plansIn(room.confirmed).find(({ player }) => player === event.player);
    return plan ? planSentence(room, plan) : "";
  }
  const key = NEWS.get(event.type === "ended" ? event.outcome : event.type);
  return key ? say(key, { ...event, ...("player" in event && who(room, event.player)) }) : "";
}

/**
 * Tells one update, with a line slide as a single sentence. A new puzzle makes the rest old news.
 * @param {Room} room
 * @param {RoomEvent[]} events
 */
export function narrate(room, events) {
  if (events.some(({ type }) => type === "newPuzzle")) return say("news.newPuzzle");
  const sentences = [];
  /** @type {MoveEvent[]} */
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
  return prose(...sentences);
}

/** @param {Room} room */
export function turnSentence(room) {
  const { phase, turn } = room.confirmed;
  if (phase !== "playing" || !turn || turn.left === null) return "";
  const whose = say("news.turn", { ...who(room, turn.player), left: turn.left });
  return prose(whose, room.isHelper && say("news.youHelp"));
}

/** @param {MoveEvent} move @param {RoomEvent | undefined} next */
function continuesLine({ kind, player, direction }, next) {
  return (
    next?.type === "move" && next.kind === kind && next.player === player && next.direction === direction
  );
}

/** @param {Room} room @param {MoveEvent[]} line */
function moveSentence(room, line) {
  const [{ player, direction, kind, coach, shortest, undoes }] = line;
  const facts = { ...who(room, player), tiles: line.map(({ tile }) => tile), direction };
  if (coach) return say("news.coachSlid", facts);
  if (kind === "hint") return say(shortest ? "news.provenHint" : "news.unprovenHint", facts);
  if (undoes) {
    const { you: yours, name: owner } = who(room, undoes);
    return say("news.undidAnothers", { ...facts, yours, owner });
  }
  if (kind === "undo") return say("news.undid", facts);
  const authors = [...new Set(line.flatMap((move) => move.suggestedBy ?? []))].filter((id) => id !== player);
  if (authors.includes(room.you)) return say("news.slidAsYouSuggested", facts);
  return say(authors.length ? "news.slidAsSuggested" : "news.slid", {
    ...facts,
    names: namesOf(room, authors),
  });
}

/**
 * Whose turn `event` ended. A turn event names only the next mover, so this looks back through the log.
 * @param {RoomEvent[]} log
 * @param {RoomEvent} event
 */
function moverBefore(log, event) {
  /** Nobody announces the turn of the first to sit at an empty table. @type {string[]} */
  const arrivals = [];
  const gone = new Set();
  for (let index = log.lastIndexOf(event) - 1; index >= 0; index--) {
    const earlier = log[index];
    if (earlier.type === "left" || earlier.type === "removed" || earlier.type === "moved")
      gone.add(earlier.player);
    if (earlier.type === "joined" && !gone.has(earlier.player)) arrivals.push(earlier.player);
    if (earlier.type !== "turn") continue;
    if (!gone.has(earlier.player)) return earlier.player;
    break;
  }
  return arrivals.at(-1) ?? "";
}
