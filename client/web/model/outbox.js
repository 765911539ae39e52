/** @import { Command, Refusal } from "./types.js" */

/** Well inside the server's burst limit, since all of them are sent at once on reconnecting. */
const MAX_UNANSWERED = 200;

export const DISCONNECTED = {
  code: "disconnected",
  message: "Not connected just now. Try again in a moment.",
};

const OVERTAKEN = { code: "stale", message: "The board changed while you were offline." };

/** Numbers a member's commands, and holds each until its one answer comes. */
export class Outbox {
  #lastId = 0;
  /** @type {Map<number, {command: Command, answer: (refusal: Refusal | null) => void}>} */
  #unanswered = new Map();

  get commands() {
    return [...this.#unanswered.values()].map(({ command }) => command);
  }

  get full() {
    return this.#unanswered.size >= MAX_UNANSWERED;
  }

  nextId() {
    return ++this.#lastId;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>}
   */
  hold(command) {
    return new Promise((answer) => this.#unanswered.set(command.id, { command, answer }));
  }

  /** @param {number} id @param {Refusal | null} refusal */
  settle(id, refusal) {
    this.#unanswered.get(id)?.answer(refusal);
    this.#unanswered.delete(id);
  }

  /**
   * After a welcome, keeps only the commands that are safe to send again: those that the
   * server has not stored, and that were meant for the board as it still is.
   * @param {number} lastStoredId
   * @param {number} version
   */
  resume(lastStoredId, version) {
    this.#lastId = Math.max(this.#lastId, lastStoredId);
    for (const { id, at } of this.commands) {
      if (id <= lastStoredId) this.settle(id, null);
      else if (at === undefined) this.settle(id, DISCONNECTED);
    }
    // Each builds on the one before. A later one might match the new version by chance, on another position.
    if (this.commands[0]?.at !== version) this.refuseAll(OVERTAKEN);
  }

  /** @param {Refusal} refusal */
  refuseAll(refusal) {
    for (const { id } of this.commands) this.settle(id, refusal);
  }
}
