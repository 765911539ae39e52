/** @import { TableSummary } from "../../types.js" */
import { setText } from "../../browser/dom.js";
import { isolated, labelOf, shortened } from "../../words/names.js";
import { say } from "../../words/say.js";

/** @typedef {TableSummary & {receivedAt: number}} Table */

/** @param {Table} table */
export const isUnderWay = ({ phase }) => phase === "playing" || phase === "paused";

/** A table that has solved the workshop's puzzle counts, even if it has had another since. @param {Table} table */
export const hasFinished = (table) => table.players.length > 0 && (table.phase === "ended" || table.solved);

/** @param {Table} table */
export const statusOf = ({ phase, outcome, players }) =>
  players.length === 0 ? "empty" : (outcome ?? phase);

/** The latest that the server has said of each of a workshop's tables. */
export class Overview {
  /** @type {Map<number, Table>} */
  #tables = new Map();
  /** @type {Set<(changed: Table[]) => void>} */
  #views = new Set();

  /** In order of number. */
  get all() {
    return [...this.#tables.values()].sort((one, other) => one.table - other.table);
  }

  get occupied() {
    return this.all.filter(({ players }) => players.length > 0);
  }

  get people() {
    return this.all.reduce((sum, { players }) => sum + players.length, 0);
  }

  /** The first to do so first. */
  get solved() {
    return this.occupied
      .filter(({ solved }) => solved)
      .sort((one, other) => (one.solvedMs ?? 0) - (other.solvedMs ?? 0));
  }

  /** Empty tables never finish, so they don't count. */
  get allFinished() {
    const { occupied } = this;
    return occupied.length > 0 && occupied.every(hasFinished);
  }

  /** @param {number} number */
  table(number) {
    return this.#tables.get(number);
  }

  /**
   * Calls `view` now with every table, and then with those that change.
   * @param {(changed: Table[]) => void} view
   * @returns A function that stops it.
   */
  watch(view) {
    this.#views.add(view);
    view(this.all);
    return () => this.#views.delete(view);
  }

  /** @param {TableSummary[]} entries */
  apply(entries) {
    const changed = entries.map((entry) => ({ ...entry, receivedAt: performance.now() }));
    for (const table of changed) this.#tables.set(table.table, table);
    for (const view of this.#views) view(changed);
  }
}

const MINUTE_MS = 60_000;

/**
 * Why a table may need the host, the most pressing first.
 * @param {Table} table
 * @param {number} seats
 * @returns {{kind: "help" | "alone" | "idle" | "away", text: string}[]}
 */
export function concerns(table, seats) {
  const away = table.phase === "ended" ? [] : table.players.filter(({ present }) => !present);
  const minutes = Math.floor(idleMs(table) / MINUTE_MS);
  /** @type {ReturnType<typeof concerns>} */
  const found = [];
  if (table.help) found.push({ kind: "help", text: say("workshop.concern.help") });
  if (seats > 1 && table.players.length === 1 && isUnderWay(table))
    found.push({ kind: "alone", text: say("workshop.concern.alone") });
  if (minutes > 0) found.push({ kind: "idle", text: say("workshop.concern.idle", { minutes }) });
  if (away.length > 0) {
    // A seat with no device is present only while a host has its table open.
    const facts = {
      count: away.length,
      name: isolated(shortened(labelOf(away[0]))),
      device: away[0].device !== false,
    };
    found.push({ kind: "away", text: say("workshop.concern.away", facts) });
  }
  return found;
}

/** Lists concerns in `flags`, and marks `card` with the first. @param {ReturnType<typeof concerns>} found @param {HTMLElement} card @param {HTMLElement} flags */
export function showConcerns(found, card, flags) {
  const first = found[0]?.kind ?? "";
  setText(flags, found.map(({ text }) => text).join(" · "));
  if (card.dataset.concern !== first) card.dataset.concern = first;
}

/** @param {Table} table */
function idleMs({ phase, players, clock, idleMs = 0, receivedAt }) {
  if (phase !== "playing" || players.length === 0) return 0;
  return idleMs + (clock?.running ? performance.now() - receivedAt : 0);
}
