/** @import { Table } from "./overview.js" */
import { isolated, shortened } from "../model/names.js";
import { isUnderWay } from "./overview.js";

const MINUTE_MS = 60_000;

/**
 * Why a table may need the host, the most pressing first.
 * @param {Table} table
 * @returns {{kind: "help" | "alone" | "idle" | "away", text: string}[]}
 */
export function concerns(table) {
  const away = table.phase === "ended" ? [] : table.players.filter(({ present }) => !present);
  const idleMinutes = Math.floor(idleMs(table) / MINUTE_MS);
  /** @type {ReturnType<typeof concerns>} */
  const found = [];
  if (table.help) found.push({ kind: "help", text: "Asks for help" });
  if (table.players.length === 1 && isUnderWay(table)) found.push({ kind: "alone", text: "Playing alone" });
  if (idleMinutes > 0) found.push({ kind: "idle", text: `Idle ${idleMinutes} min` });
  if (away.length > 1) found.push({ kind: "away", text: `${away.length} are away` });
  if (away.length === 1) {
    // A seat with no device is present only while a host has its table open.
    const state = away[0].device === false ? "needs a helper" : "is away";
    found.push({ kind: "away", text: `${isolated(shortened(away[0].name))} ${state}` });
  }
  return found;
}

/** @param {Table} table */
function idleMs({ phase, players, clock, idleMs = 0, receivedAt }) {
  if (phase !== "playing" || players.length === 0) return 0;
  return idleMs + (clock?.running ? performance.now() - receivedAt : 0);
}
