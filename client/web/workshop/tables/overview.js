/** @import { TableSummary } from "../../types.js" */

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

  get solved() {
    return this.occupied.filter(({ solved }) => solved);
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
