/** @import { Answer, Outgoing, Refusal, Reply } from "../types.js" */
import { say } from "../words/say.js";

/** Room for a long solve made offline, and still quick to store at every move. */
const MAX_UNANSWERED = 5_000;

/** A command counts from its sending until a while after its answer, so no backlog can pass the server's rate limit. */
const MAX_COUNTED = 150;
const COUNTED_FOR_MS = 2_000;

export const DISCONNECTED = {
  code: "disconnected",
  message: say("offline.disconnected"),
};

/** For a command that was on its way when the connection dropped. It is told once that is back. */
const LOST = { code: "disconnected", message: say("offline.lost") };

/** The answer to a command that was met by an update. @type {Answer<Reply>} */
export const DONE = { value: { type: "reply", id: 0 } };

/** All that these commands do is in their reply, so one that lost it has failed, stored or not. */
const QUESTIONS = new Set(["key", "preview", "seatLink", "watchLink"]);

/** Pressed again before the answer, these were meant once: a second would be refused, or skip someone else. */
const DONE_ONCE = new Set(["start", "pause", "resume", "skip", "stop", "reveal", "closeWalk", "leave"]);

/** Numbers a member's commands, sends them in order, and holds each until its one answer comes. */
export class Outbox {
  #lastId = 0;
  #lastSentId = 0;
  /** @type {Set<number>} */
  #counted = new Set();
  #send;
  /** @type {Map<number, {command: Outgoing, answer: (answer: Answer<Reply>) => void, answered: Promise<Answer<Reply>>}>} */
  #unanswered = new Map();

  /** @param {(command: Outgoing) => boolean} send False while there is no connection. */
  constructor(send) {
    this.#send = send;
  }

  get commands() {
    return [...this.#unanswered.values()].map(({ command }) => command);
  }

  /** Those that name their board, and so can do no harm late. */
  get moves() {
    return this.commands.filter(({ at }) => at !== undefined);
  }

  get full() {
    return this.#unanswered.size >= MAX_UNANSWERED;
  }

  nextId() {
    return ++this.#lastId;
  }

  /**
   * @param {Outgoing} command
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
    this.#sendMore();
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
    if (this.#counted.has(id)) setTimeout(() => this.#counted.delete(id) && this.#sendMore(), COUNTED_FOR_MS);
    return this.#unanswered.delete(id);
  }

  /**
   * After a welcome, answers all that was waiting, and sends `moves` in its place.
   * @param {number} lastStoredId
   * @param {Outgoing[]} moves
   */
  resume(lastStoredId, moves) {
    const kept = new Set(moves);
    this.#counted.clear();
    for (const command of this.commands.filter((each) => !kept.has(each))) {
      // The session speaks for moves, all at once.
      const isDone = command.at !== undefined || (command.id <= lastStoredId && !QUESTIONS.has(command.type));
      this.settle(command.id, isDone ? DONE : { refusal: LOST });
    }
    this.#lastId = Math.max(this.#lastId, lastStoredId, moves.at(-1)?.id ?? 0);
    this.#lastSentId = 0;
    for (const move of moves) if (!this.#unanswered.has(move.id)) this.hold(move);
    this.#sendMore();
  }

  /** Refuses all but the moves, which can wait. @param {Refusal} refusal */
  refuseOthers(refusal) {
    for (const { id, at } of this.commands) if (at === undefined) this.settle(id, { refusal });
  }

  #sendMore() {
    for (const { command } of this.#unanswered.values()) {
      if (command.id <= this.#lastSentId) continue;
      if (this.#counted.size >= MAX_COUNTED || !this.#send(command)) return;
      this.#lastSentId = command.id;
      this.#counted.add(command.id);
    }
  }
}
