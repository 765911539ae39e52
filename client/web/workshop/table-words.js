/** @import { Overview, Table } from "./overview.js" */
/** @import { Refusal } from "../model/types.js" */
import { clockText, counted, listed } from "../model/words.js";

const PHASES = { lobby: "Ready", playing: "Playing", paused: "Paused" };
const OUTCOMES = { solved: "Solved", timeUp: "Time up", stopped: "Stopped" };

/** @param {Table} table */
export function statusText({ phase, outcome, players }) {
  if (players.length === 0) return "Empty";
  return phase === "ended" ? OUTCOMES[outcome ?? "stopped"] : PHASES[phase];
}

/** For a table whose board is not the workshop's puzzle. @param {Table} table */
export const extraText = ({ solved }) => (solved ? "Solved, then an extra" : "Extra puzzle");

/** @param {Table} table */
export const effortText = ({ moves = 0, hints = 0 }) =>
  `${counted(moves, "move")}, ${counted(hints, "hint")}`;

/** A single number only where it is proven. @param {Table} table */
export function progressText({ outcome, distance, clock }) {
  if (outcome === "solved") return `Solved in ${clockText(clock?.elapsedMs ?? 0)}`;
  if (!distance) return "Measuring…";
  const { atLeast, atMost } = distance;
  return `${atLeast === atMost ? atLeast : `${atLeast}–${atMost}`} from the target`;
}

/** @param {Overview} overview */
export function seatedText({ people, occupied }) {
  return `${people} ${people === 1 ? "person" : "people"} at ${counted(occupied.length, "table")}`;
}

/** @param {Overview} overview */
export const solvedText = ({ solved, occupied }) =>
  `${solved.length} of ${counted(occupied.length, "table")} solved it`;

/** As "table 3" or "tables 1, 2 and 5–9". @param {number[]} numbers In order. */
function tablesText(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
  return `${numbers.length === 1 ? "table" : "tables"} ${listed(parts)}`;
}

/** A sentence for each reason why tables did not take a command. @param {({table: number} & Refusal)[]} unapplied */
export function unappliedText(unapplied) {
  /** @type {Map<string, number[]>} */
  const byReason = new Map();
  for (const { table, message } of unapplied)
    byReason.set(message, [...(byReason.get(message) ?? []), table]);
  return [...byReason].map(([reason, numbers]) => `Not at ${tablesText(numbers)}: ${reason}`).join("\n");
}
