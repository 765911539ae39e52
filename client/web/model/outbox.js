/** @import { Answer, Command, Refusal, Reply } from "./types.js" */

/** Well inside the server's burst limit, since all of them are sent at once on reconnecting. */
const MAX_UNANSWERED = 200;

export const DISCONNECTED = {
  code: "disconnected",
  message: "Not connected just now. Try again in a moment.",
};

/** All that these commands do is in their reply, so one that lost it has failed, stored or not. */
const QUESTIONS = new Set(["key", "preview", "seatLink"]);

/** Pressed again before the answer, these were meant once: a second would be refused, or skip someone else. */
const DONE_ONCE = new Set(["start", "pause", "resume", "skip", "stop", "reveal", "closeWalk", "leave"]);

const OVERTAKEN = { code: "stale", message: "The board changed while you were offline." };

/** Numbers a member's commands, and holds each until its one answer comes. */
export class Outbox {
  #lastId = 0;
  /** @type {Map<number, {command: Command, answer: (answer: Answer<Reply>) => void, answered: Promise<Answer<Reply>>}>} */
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
   * @returns {Promise<Answer<Reply>>}
   */
  hold(command) {
    /** @type {(answer: Answer<Reply>) => void} */
    let answer = () => {};
    /** @type {Promise<Answer<Reply>>} */
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    this.#unanswered.set(command.id, { command, answer, answered });
    return answered;
  }

  /**
   * The answer to come, if this command only repeats the last, as when a button is pressed again on a slow link.
   * @param {string} type
   * @param {unknown} table
   */
  answerToRepeat(type, table) {
    const last = [...this.#unanswered.values()].at(-1);
    const repeats = DONE_ONCE.has(type) && last?.command.type === type && last.command.table === table;
    return repeats ? last.answered : undefined;
  }

  /** False if nothing was waiting, as for a ping. @param {number} id @param {Answer<Reply>} answer */
  settle(id, answer) {
    this.#unanswered.get(id)?.answer(answer);
    return this.#unanswered.delete(id);
  }

  /**
   * After a welcome, keeps only the commands that are safe to send again: those that the
   * server has not stored, and that were meant for the board as it still is.
   * @param {number} lastStoredId
   * @param {number} version
   */
  resume(lastStoredId, version) {
    this.#lastId = Math.max(this.#lastId, lastStoredId);
    for (const { type, id, at } of this.commands) {
      if (id <= lastStoredId && !QUESTIONS.has(type)) this.settle(id, { value: {} });
      else if (at === undefined) this.settle(id, { refusal: DISCONNECTED });
    }
    // Each builds on the one before. A later one might match the new version by chance, on another position.
    if (this.commands[0]?.at !== version) this.refuseAll(OVERTAKEN);
  }

  /** @param {Refusal} refusal */
  refuseAll(refusal) {
    for (const { id } of this.commands) this.settle(id, { refusal });
  }
}
