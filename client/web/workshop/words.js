/** @import { Overview, Table } from "./tables/overview.js" */
/** @import { Refusal } from "../types.js" */
import { clockText } from "../words/figures.js";
import { say, translatedRefusal } from "../words/say.js";
import { statusOf } from "./tables/overview.js";

/** @param {Table} table */
export const statusText = (table) => say("workshop.table.status", { status: statusOf(table) });

/** @param {Table} table */
export const effortText = ({ moves = 0, hints = 0 }) => say("result.movesAndHints", { moves, hints });

/** A single number only where it is proven. @param {Table} table */
export function progressText({ outcome, distance, clock }) {
  if (outcome === "solved") return say("workshop.table.solvedIn", { time: clockText(clock?.elapsedMs ?? 0) });
  if (!distance) return say("workshop.table.measuring");
  return say("workshop.table.distance", { ...distance, proven: distance.atLeast === distance.atMost });
}

/** @param {Overview} overview */
export const seatedText = ({ people, occupied }) =>
  say("workshop.seated", { people, tables: occupied.length });

/** @param {Overview} overview */
export const solvedText = ({ solved, occupied }) =>
  say("workshop.solved", { solved: solved.length, tables: occupied.length });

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
