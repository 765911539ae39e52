/** @import { Room } from "../../room/room.js" */
/** @import { MoveEvent } from "../../types.js" */
import { find, make } from "../../browser/dom.js";
import { eventSentence, nameOf } from "../../room/narration.js";
import { nameTag } from "../../room/seats.js";
import { plannersOf } from "../../room/verdict.js";
import { clockText } from "../../words/figures.js";
import { isolated, withShortNames } from "../../words/names.js";
import { say } from "../../words/say.js";

/** The downloads have every move; the page keeps the latest, so that a long round stays quick. */
const MAX_EVENTS_SHOWN = 300;

/** Chatter that would bury the moves. */
const UNLISTED = new Set(["suggested", "newPuzzle", "started"]);

/** @param {Room} room */
export function mountMoveLog(room) {
  const list = find("#log");
  let drawn = { log: room.log, people: "", events: 0, moves: 0 };

  room.watch(() => {
    const { log, state } = room;
    const people = JSON.stringify([state.names, state.players.map(({ id }) => id)]);
    if (log !== drawn.log || people !== drawn.people) {
      drawn = { log, people, events: 0, moves: 0 };
      list.replaceChildren();
    }
    for (; drawn.events < log.length; drawn.events++) {
      const event = log[drawn.events];
      if (event.type === "move") drawn.moves++;
      if (log.length - drawn.events > MAX_EVENTS_SHOWN) continue;
      if (event.type === "move") list.append(moveRow(room, event, drawn.moves));
      else if (!UNLISTED.has(event.type)) addNote(list, withShortNames(eventSentence(room, event)));
    }
    while (list.childElementCount > MAX_EVENTS_SHOWN) list.firstElementChild?.remove();
  });
}

/** The same note again is counted. @param {HTMLElement} list @param {string} sentence */
function addNote(list, sentence) {
  if (!sentence) return;
  const last = list.lastElementChild;
  if (last?.textContent !== sentence) list.append(make("li", "note", sentence));
  else last.setAttribute("data-times", String(Number(last.getAttribute("data-times") ?? 1) + 1));
}

/** @param {Room} room @param {MoveEvent} move @param {number} number */
function moveRow(room, move, number) {
  const arrow = make("span", "direction icon-arrow", make("span", "unseen", say("log.direction", move)));
  arrow.dataset.direction = move.direction;
  const row = make(
    "li",
    "move",
    make("span", "number", String(number)),
    ...nameTag(room, move.player),
    make("span", "chip", String(move.tile)),
    arrow,
    make("span", "time", clockText(move.elapsedMs)),
  );
  const remarks = moveRemarks(room, move);
  if (remarks) row.append(make("span", "remarks", remarks));
  return row;
}

/** @param {Room} room @param {MoveEvent} move */
function moveRemarks(room, move) {
  /** @param {string[]} ids */
  const names = (ids) => ({ names: ids.map((id) => isolated(nameOf(room, id))) });
  const planners = plannersOf(move);
  const remarks = [
    move.kind === "undo" &&
      (move.undoes ? say("log.undoOf", { name: isolated(nameOf(room, move.undoes)) }) : say("log.undo")),
    move.kind === "hint" &&
      say(move.coach ? "log.coachHint" : move.shortest ? "log.provenHint" : "log.unprovenHint"),
    planners.length && say("log.suggestedBy", names(planners)),
    move.helper && say("log.movedBy", names([move.helper])),
  ];
  return remarks.filter(Boolean).join(" · ");
}
