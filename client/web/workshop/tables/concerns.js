/** @import { Table } from "./overview.js" */
import { setText } from "../../browser/dom.js";
import { isolated, shortened } from "../../words/names.js";
import { say } from "../../words/say.js";
import { isUnderWay } from "./overview.js";

const MINUTE_MS = 60_000;

/**
 * Why a table may need the host, the most pressing first.
 * @param {Table} table
 * @returns {{kind: "help" | "alone" | "idle" | "away", text: string}[]}
 */
export function concerns(table) {
  const away = table.phase === "ended" ? [] : table.players.filter(({ present }) => !present);
  const minutes = Math.floor(idleMs(table) / MINUTE_MS);
  /** @type {ReturnType<typeof concerns>} */
  const found = [];
  if (table.help) found.push({ kind: "help", text: say("workshop.concern.help") });
  if (table.players.length === 1 && isUnderWay(table))
    found.push({ kind: "alone", text: say("workshop.concern.alone") });
  if (minutes > 0) found.push({ kind: "idle", text: say("workshop.concern.idle", { minutes }) });
  if (away.length > 0) {
    // A seat with no device is present only while a host has its table open.
    const facts = {
      count: away.length,
      name: isolated(shortened(away[0].name)),
      device: away[0].device !== false,
    };
    found.push({ kind: "away", text: say("workshop.concern.away", facts) });
  }
  return found;
}

/** Lists a table's concerns in `flags`, and marks `card` with the first. @param {Table} table @param {HTMLElement} card @param {HTMLElement} flags */
export function showConcerns(table, card, flags) {
  const found = concerns(table);
  const first = found[0]?.kind ?? "";
  setText(flags, found.map(({ text }) => text).join(" · "));
  if (card.dataset.concern !== first) card.dataset.concern = first;
}

/** @param {Table} table */
function idleMs({ phase, players, clock, idleMs = 0, receivedAt }) {
  if (phase !== "playing" || players.length === 0) return 0;
  return idleMs + (clock?.running ? performance.now() - receivedAt : 0);
}
