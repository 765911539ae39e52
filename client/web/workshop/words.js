/** @import { Room } from "../room/room.js" */
/** @import { Overview, Table } from "./tables/overview.js" */
/** @import { Refusal } from "../types.js" */
import { clockText } from "../words/figures.js";
import { say, translatedRefusal } from "../words/say.js";
import { statusOf } from "./tables/overview.js";

/** @param {Table} table */
export const statusText = (table) => say("workshop.table.status", { status: statusOf(table) });

/** A single number only where it is proven. @param {Table} table */
function progressText({ outcome, distance, clock }) {
  if (outcome === "solved") return say("workshop.table.solvedIn", { time: clockText(clock?.elapsedMs ?? 0) });
  if (!distance) return say("workshop.table.measuring");
  return say("workshop.table.distance", { ...distance, proven: distance.atLeast === distance.atMost });
}

/** A card's two lines. The class's puzzle keeps the first, and an extra one is named as such. @param {Table} table */
export function figuresOf(table) {
  const { ownPuzzle, solved, solvedMs = 0, solvedMoves, moves = 0, hints = 0 } = table;
  const effort = say("result.movesAndHints", { moves, hints });
  if (!ownPuzzle) return [progressText(table), effort];
  const extra = say("workshop.table.extraProgress", { progress: progressText(table) });
  if (!solved) return [extra, effort];
  return [say("workshop.table.solvedWith", { time: clockText(solvedMs), moves: solvedMoves ?? 0 }), extra];
}

/** Tables of one make a race, in which people are counted and not tables. @param {Room} room */
export const isRace = (room) => room.state.settings.seats === 1;

/** @param {Room} room @param {Overview} overview */
export const seatedText = (room, { people, occupied }) =>
  say(isRace(room) ? "workshop.race.seated" : "workshop.seated", { people, tables: occupied.length });

/** @param {Room} room @param {Overview} overview */
export const solvedText = (room, { solved, occupied }) =>
  say(isRace(room) ? "workshop.race.solved" : "workshop.solved", {
    solved: solved.length,
    tables: occupied.length,
  });

/** @param {Room} room */
export const finishedText = (room) =>
  say(isRace(room) ? "workshop.race.finished" : "workshop.stage.finished");

/** As `["1", "2", "5–9"]`. @param {number[]} numbers In order. */
function inRuns(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}

/** A sentence for each reason why tables did not take a command. @param {({table: number} & Refusal)[]} unapplied */
export function unappliedText(unapplied) {
  /** @type {Map<string, number[]>} */
  const byReason = new Map();
  for (const { table, message } of unapplied.map(translatedRefusal))
    byReason.set(message, [...(byReason.get(message) ?? []), table]);
  return [...byReason]
    .map(([reason, numbers]) =>
      say("workshop.unapplied", { count: numbers.length, tables: inRuns(numbers), reason }),
    )
    .join("\n");
}

/** As little of an invitation as someone must copy from a wall or a card. @param {string} invitation */
export const typedAddress = (invitation) => invitation.replace(/^https?:\/\/|\/r\/[^/]+$/g, "");
