/** @import { Answer, CommandType, Outgoing, Refusal, Reply, Seat, ServerMessage, Signal, TableSummary, Unsent, Update, Welcome } from "../types.js" */
import { socketAddress } from "../browser/address.js";
import { rememberUnsent, takeUnsent } from "../browser/storage.js";
import { changesBoard } from "../room/prediction.js";
import { say, translatedRefusal } from "../words/say.js";
import { withdrawComplaints } from "./complaints.js";
import { Connection } from "./connection.js";
import { DISCONNECTED, DONE, Outbox } from "./outbox.js";
import { movesIn, sortOut, takenBackText } from "./unsent.js";

const PROTOCOL = 1;
const PASSING_TROUBLES = new Set(["unavailable", "rate_limited", "busy"]);
const FULL = { code: "full", message: say("offline.full") };

const randomKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/**
 * @typedef {object} Listener
 * @property {(welcome: Welcome) => void} welcomed
 * @property {(update: Update) => void} updated
 * @property {(signal: Signal) => void} signalled
 * @property {(entries: TableSummary[]) => void} [tables] Those of a workshop's overview that changed.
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
  /** The latest loss of moves that had waited for a connection. @type {{text: string} | null} */
  setback = null;
  /** Whether there are unanswered moves that would not outlast this page. */
  risksMoves = false;
  /** What moves are kept with. @type {Omit<Unsent, "commands">} */
  #heard = { tab: randomKey(), token: "", room: "", you: "", round: 0, movesSeen: 0 };
  #hasKeptMoves = false;
  /** The last of the moves that were sent again after the welcome. */
  #lastLateId = 0;
  #outbox = new Outbox((command) => {
    if (this.status === "online") this.#connection.send(command);
    return this.status === "online";
  });
  #connection;
  #listener;

  /** @param {string} code @param {Seat} seat @param {Listener} listener */
  constructor(code, seat, listener) {
    this.code = code;
    this.seat = seat.token ? seat : { role: "spectator", ...seat };
    this.#listener = listener;
    // Should the first welcome be lost, this gets the next try the same seat and not a second one.
    const joinKey = randomKey();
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

  /** Whether moves that waited for a connection are still going out. */
  get isCatchingUp() {
    return this.unanswered[0]?.id <= this.#lastLateId;
  }

  connect() {
    this.#connection.open();
    this.#setStatus("connecting");
  }

  close() {
    this.#connection.close();
  }

  /**
   * A command with `at` can do no harm late, so it waits out a dropped connection, and a reload.
   * @param {CommandType} type
   * @param {{at?: number, [field: string]: unknown}} [fields]
   * @returns {Promise<Answer<Reply>>} An empty reply, if the answer is an update.
   */
  async ask(type, fields = {}) {
    const canWait = this.status === "connecting" && fields.at !== undefined;
    if (!(this.status === "online" || canWait)) return { refusal: DISCONNECTED };
    if (this.#outbox.full) return { refusal: FULL };
    const awaited = this.#outbox.answerToRepeat(type, fields.table);
    if (awaited) return awaited;
    const command = { type, id: this.#outbox.nextId(), ...fields };
    const answer = this.#outbox.hold(command);
    this.#keepMoves();
    this.#listener.changed();
    return answer;
  }

  #ping() {
    if (this.status === "online") this.#connection.send({ type: "ping", id: this.#outbox.nextId() });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "update":
        return this.#update(message);
      case "reply":
        return this.#settle(message.id, { value: message });
      case "signal":
        return this.#listener.signalled(message);
      case "tables":
        return this.#listener.tables?.(message.tables);
      case "error":
        return this.#refuse(message.id, translatedRefusal(message));
    }
  }

  /** @param {Welcome} welcome */
  #welcome(welcome) {
    const { room, you, token, state, log } = welcome;
    const moves = this.#movesToResend(welcome);
    this.status = "online";
    withdrawComplaints();
    this.code = room;
    this.seat = { token, hostToken: this.seat.hostToken };
    this.#heard = { ...this.#heard, token, room, you, round: state.round, movesSeen: movesIn(log).length };
    this.#lastLateId = moves.at(-1)?.id ?? 0;
    this.#outbox.resume(welcome.lastId, moves);
    this.#keepMoves();
    this.#listener.welcomed(welcome);
  }

  /** This tab's own, or else those that another left behind. The rest are taken back. @param {Welcome} welcome */
  #movesToResend(welcome) {
    const left = takeUnsent(
      ({ tab, token, room, you }) =>
        tab !== this.#heard.tab &&
        (token === welcome.token || (room === welcome.room && you === welcome.you)),
    );
    /** @type {Outgoing[]} */
    let resent = [];
    for (const unsent of [{ ...this.#heard, commands: this.#outbox.moves }, ...left]) {
      const { missing, reason } = sortOut(unsent, welcome);
      // A tab may have taken these over already.
      const lost = missing.filter((move, index) => JSON.stringify(move) !== JSON.stringify(resent[index]));
      if (!reason && resent.length === 0) resent = missing;
      else if (lost.length) this.setback = { text: takenBackText(lost, reason || say("unsent.otherTab")) };
    }
    return resent;
  }

  /** @param {Update} update */
  #update(update) {
    const { cause, state, events } = update;
    if (cause?.by === this.#heard.you) this.#outbox.settle(cause.id, DONE);
    this.#heard.round = state.round ?? this.#heard.round;
    for (const { type } of events) {
      if (type === "newPuzzle") this.#heard.movesSeen = 0;
      if (type === "move") this.#heard.movesSeen++;
    }
    this.#keepMoves();
    this.#listener.updated(update);
  }

  /** @param {number | null} id @param {Refusal} refusal */
  #refuse(id, refusal) {
    if (refusal.code === "replaced") {
      this.#connection.close();
      this.#outbox.refuseOthers(refusal);
      this.#setStatus("replaced");
    } else if (id !== null) {
      if (id <= this.#lastLateId) this.#takeBackFrom(id, refusal.message);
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
    if (this.#outbox.settle(id, answer)) this.#answered();
  }

  /** The moves after a refused one were made on a board that never came about. @param {number} id @param {string} reason */
  #takeBackFrom(id, reason) {
    const { moves } = this.#outbox;
    if (moves[0]?.id !== id || !changesBoard(moves[0])) return;
    for (const move of moves) this.#outbox.settle(move.id, DONE);
    this.setback = { text: takenBackText(moves, reason) };
    this.#answered();
  }

  #answered() {
    this.#keepMoves();
    this.#listener.changed();
  }

  #keepMoves() {
    const commands = this.#outbox.moves;
    if (commands.length === 0 && !this.#hasKeptMoves) return;
    this.#hasKeptMoves = commands.length > 0;
    this.risksMoves = !rememberUnsent({ ...this.#heard, commands }) && this.#hasKeptMoves;
  }

  /** @param {Session["status"]} status */
  #setStatus(status) {
    this.status = status;
    this.#listener.changed();
  }
}
