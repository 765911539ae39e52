/** @import { Answer, Message, Refusal, Reply, Seat, TableEntry, Update, Welcome } from "./types.js" */
import { socketAddress } from "../browser/address.js";
import { Connection } from "./connection.js";
import { DISCONNECTED, Outbox } from "./outbox.js";

const PROTOCOL = 1;
const PASSING_TROUBLES = new Set(["unavailable", "rate_limited", "busy"]);
const MOVED = { code: "moved", message: "You have been moved to another table." };

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {(entries: TableEntry[]) => void} [tables] Those of a workshop's overview that changed.
 * @property {() => void} changed The status or the unanswered commands did.
 * @property {(refusal: Refusal) => void} turnedAway
 */

/** One member's stay in a room, across any number of connections. */
export class Session {
  /** @type {"connecting" | "online" | "replaced"} */
  status = "connecting";
  /** The room that this member is in, which in a workshop need not be the one that they knocked at. */
  code;
  /** @type {Seat} */
  seat;
  #you = "";
  #outbox = new Outbox();
  #connection;
  #listener;

  /** @param {string} code @param {Seat} seat @param {Listener} listener */
  constructor(code, seat, listener) {
    this.code = code;
    this.seat = seat.token ? seat : { role: "spectator", ...seat };
    this.#listener = listener;
    // Should the first welcome be lost, this gets the next try the same seat and not a second one.
    const joinKey = crypto.getRandomValues(new Uint32Array(6)).join("-");
    this.#connection = new Connection(socketAddress(code), {
      opened: () => this.#connection.send({ type: "join", protocol: PROTOCOL, joinKey, ...this.seat }),
      received: (message) => this.#receive(message),
      quiet: () => this.#ping(),
      dropped: () => this.#setStatus("connecting"),
    });
  }

  get unanswered() {
    return this.#outbox.commands;
  }

  connect() {
    this.#connection.open();
    this.#setStatus("connecting");
  }

  close() {
    this.#connection.close();
  }

  /**
   * Sends a command whose answer matters only if it is a refusal.
   * @param {string} type
   * @param {Record<string, unknown>} [fields]
   */
  async send(type, fields) {
    return (await this.ask(type, fields)).refusal ?? null;
  }

  /**
   * A command with `at` can do no harm late, so it waits out a dropped connection.
   * @param {string} type
   * @param {{at?: number, [field: string]: unknown}} [fields]
   * @returns {Promise<Answer<Reply>>} An empty reply, if the answer is an update.
   */
  async ask(type, fields = {}) {
    const canWait = this.status === "connecting" && fields.at !== undefined;
    if (this.#outbox.full || !(this.status === "online" || canWait)) return { refusal: DISCONNECTED };
    const awaited = this.#outbox.answerToRepeat(type, fields.table);
    if (awaited) return awaited;
    const command = { type, id: this.#outbox.nextId(), ...fields };
    const answer = this.#outbox.hold(command);
    if (this.status === "online") this.#connection.send(command);
    this.#listener.changed();
    return answer;
  }

  #ping() {
    if (this.status === "online") this.#connection.send({ type: "ping", id: this.#outbox.nextId() });
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "update":
        if (message.cause?.by === this.#you) this.#outbox.settle(message.cause.id, { value: {} });
        return this.#listener.updated(message);
      case "reply":
        return this.#settle(message.id, { value: message });
      case "tables":
        return this.#listener.tables?.(message.tables);
      case "error":
        return this.#refuse(message.id, message);
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    this.status = "online";
    if (welcome.room !== this.code) this.#outbox.refuseAll(MOVED);
    this.code = welcome.room;
    this.#you = welcome.you;
    this.seat = { token: welcome.token, hostToken: this.seat.hostToken };
    this.#outbox.resume(welcome.lastId, welcome.state.version);
    for (const command of this.unanswered) this.#connection.send(command);
    this.#listener.welcomed(welcome);
  }

  /** @param {number | null} id @param {Refusal} refusal */
  #refuse(id, refusal) {
    if (refusal.code === "replaced") {
      this.#connection.close();
      this.#outbox.refuseAll(refusal);
      this.#setStatus("replaced");
    } else if (id !== null) {
      this.#settle(id, { refusal });
    } else if (PASSING_TROUBLES.has(refusal.code)) {
      this.#connection.retry();
    } else if (this.status === "connecting" || refusal.code === "no_such_room") {
      this.#connection.close();
      this.#listener.turnedAway(refusal);
    }
  }

  /** @param {number} id @param {Answer<Reply>} answer */
  #settle(id, answer) {
    if (this.#outbox.settle(id, answer)) this.#listener.changed();
  }

  /** @param {Session["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.#listener.changed();
  }
}
