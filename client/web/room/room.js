/** @import { CommandType, MoveEvent, Refusal, RoomEvent, Seat, Signal, State, TableSummary, Update, Welcome } from "../types.js" */

import { Session } from "../session/session.js";
import { movesIn } from "../session/unsent.js";
import { isForeseenRetry, isSolo, predict } from "./prediction.js";
import { Stopwatch } from "./stopwatch.js";

const TIMED_COMMANDS = new Set(["slide", "undo", "hint", "coach"]);
const TURN_COMMANDS = new Set([...TIMED_COMMANDS, "pass"]);

/** The room as this member sees it: the server's state, with their own unanswered slides on top. */
export class Room {
  you = "";
  isHost = false;
  /** Whether this member came by a link that is only for watching. */
  watchOnly = false;
  /** For a host: when the room is due to be deleted, or null for never. @type {number | null | undefined} */
  keptUntil;
  /** This round's events. A new round or connection brings a new array. @type {RoomEvent[]} */
  log = [];
  /** What the server last said. */
  confirmed;
  /** What to show. */
  state;
  /** False while an undo or a hint is on its way, and the board shown is about to change. */
  certain = true;
  /** The latest move on the board as shown. @type {{player: string, tile: number} | undefined} */
  lastMove;
  /** @type {CommandType[]} */
  #permitted = [];
  #stopwatch;
  /** @type {MoveEvent | undefined} */
  #lastConfirmedMove;
  /** The mover with a device whom the host has chosen to move for, until their turn ends. */
  #helped = "";
  #clockSentAt = 0;
  #turnSentAt = 0;
  /** @type {(() => void)[]} */
  #views = [];
  /** @type {((events: RoomEvent[]) => void)[]} */
  #listeners = [];
  /** @type {((signal: Signal) => void)[]} */
  #signalListeners = [];

  /** @param {Session} session @param {Welcome} welcome */
  constructor(session, welcome) {
    this.session = session;
    this.#stopwatch = new Stopwatch(session.code);
    this.state = this.confirmed = welcome.state;
    this.reset(welcome);
  }

  get code() {
    return this.session.code;
  }

  /** This member's seat, if they have one. */
  get me() {
    return this.state.players.find(({ id }) => id === this.you);
  }

  /** Whether this is a workshop itself, and not one of its tables. */
  get isWorkshop() {
    return this.state.workshop?.table === null;
  }

  /** Whether this member is the host, with people who have no device of their own. */
  get sharesDevice() {
    return this.isHost && this.state.players.some(({ device }) => device === false);
  }

  get hasCompany() {
    return this.state.players.some(({ id }) => id !== this.you);
  }

  /** Whether this is one-click solo play, with no lobby. */
  get playsAlone() {
    return !this.hasCompany && this.state.settings.startOn === "firstMove";
  }

  get isMyTurn() {
    return this.state.phase === "playing" && this.state.turn?.player === this.you;
  }

  /** Whether this member is the host, on the turn of a seat with no device or of someone they chose to help. */
  get isHelper() {
    const { phase, players, turn } = this.state;
    const mover = players.find(({ id }) => id === turn?.player);
    return this.isHost && phase === "playing" && (mover?.device === false || mover?.id === this.#helped);
  }

  /** Makes the host's taps move for the mover, for this turn only, or stops that. @param {boolean} helps */
  helpMover(helps) {
    this.#helped = (helps && this.confirmed.turn?.player) || "";
    this.refresh();
  }

  /** Whether this member's taps move tiles now. */
  get hasMove() {
    return this.isMyTurn || this.isHelper;
  }

  /** Whether a shared turn is waiting for this member. */
  get isCalled() {
    return this.hasMove && this.takesTurns;
  }

  /** Whether this member has turns to play: their own, or those of a seat with no device. */
  get plays() {
    return Boolean(this.me) || this.sharesDevice || this.isHelper;
  }

  /** Whether moves are being counted against a turn. */
  get takesTurns() {
    return typeof this.state.turn?.left === "number";
  }

  /** Whether this member is the host, or a player who stands in for them between rounds. */
  get mayLead() {
    return this.can("newPuzzle");
  }

  /** Whether this member can open the room's logs and reviews. Only those who have sat or hosted have a name. */
  get mayReadLogs() {
    const { settings, workshop, names } = this.state;
    return this.isHost || this.you in names || !(settings.privateLogs || workshop);
  }

  /** Whether the round has ended, but more time would reopen it. Nothing that helps is shown meanwhile. */
  get couldGoOn() {
    return this.state.outcome === "timeUp" && !this.state.revealed;
  }

  /** False while the clock waits for the first move. It also stands still while nobody is there. */
  get hasBegun() {
    const { settings, clock, moves } = this.state;
    return settings.startOn !== "firstMove" || clock.running || clock.elapsedMs > 0 || moves > 0;
  }

  /** Whether the round's time is this page's to keep. It still is once the only player has left their seat. */
  get #keepsTime() {
    const { players, settings } = this.state;
    const isVacant = players.length === 0 && settings.startOn === "firstMove";
    return (isVacant ? this.isHost : isSolo(this.state) && this.plays) && this.session.status !== "replaced";
  }

  get elapsedMs() {
    if (this.#keepsTime) return this.#stopwatch.ms;
    const { elapsedMs, running } = this.confirmed.clock;
    return elapsedMs + (running ? performance.now() - this.#clockSentAt : 0);
  }

  /** The time until an absent mover loses the turn, or null. */
  get graceLeftMs() {
    const graceMs = this.state.turn?.graceMs;
    return typeof graceMs === "number" ? Math.max(0, graceMs - (performance.now() - this.#turnSentAt)) : null;
  }

  /** Whether the server would take this command, in the confirmed state. @param {CommandType} type */
  can(type) {
    return this.#permitted.includes(type);
  }

  /** How many commands of this type await their answers. @param {string} type */
  awaiting(type) {
    return this.session.unanswered.filter((command) => command.type === type).length;
  }

  /** Whether a board that cannot be shown yet is on its way. */
  get awaitsPuzzle() {
    return this.session.unanswered.some(
      (command) => command.type === "newPuzzle" && !isForeseenRetry(this.confirmed, command),
    );
  }

  /** Calls `view` now, and after every change. @param {() => void} view */
  watch(view) {
    this.#views.push(view);
    view();
  }

  /** Calls `listener` with each update's events, once the views show them. @param {(events: RoomEvent[]) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** Calls `listener` whenever someone points or reacts. @param {(signal: Signal) => void} listener */
  onSignal(listener) {
    this.#signalListeners.push(listener);
  }

  /** @param {Signal} signal */
  hear(signal) {
    for (const listener of this.#signalListeners) listener(signal);
  }

  /** Sends a command, and gives its refusal, if any. @param {CommandType} type @param {Record<string, unknown>} [fields] */
  async send(type, fields = {}) {
    return (await this.ask(type, fields)).refusal ?? null;
  }

  /** Sends a command, and gives its reply. @param {CommandType} type @param {Record<string, unknown>} [fields] */
  ask(type, fields = {}) {
    return this.session.ask(type, fields);
  }

  /** Sends a command meant for the board as shown, and no other. @param {CommandType} type @param {object} [fields] */
  play(type, fields = {}) {
    return this.send(type, {
      at: this.state.version,
      ...fields,
      ...(this.isHelper && TURN_COMMANDS.has(type) && { helper: true }),
      ...(this.#keepsTime && TIMED_COMMANDS.has(type) && { elapsedMs: Math.round(this.elapsedMs) }),
    });
  }

  /** @param {Welcome} welcome */
  reset({ you, host, watchOnly = false, keptUntil, can, state, log }) {
    this.you = you;
    this.isHost = host;
    this.watchOnly = watchOnly;
    this.keptUntil = keptUntil;
    this.#permitted = can;
    this.confirmed = state;
    this.log = log;
    this.#lastConfirmedMove = movesIn(log).at(-1);
    this.#clockSentAt = this.#turnSentAt = performance.now();
    this.refresh();
  }

  /** @param {Update} update */
  apply({ state, events, can = this.#permitted }) {
    this.#permitted = can;
    this.confirmed = { ...this.confirmed, ...state };
    if (state.clock) this.#clockSentAt = performance.now();
    if (state.turn) this.#turnSentAt = performance.now();
    for (const event of events) {
      if (event.type === "newPuzzle") [this.log, this.#lastConfirmedMove, this.#helped] = [[], undefined, ""];
      if (event.type === "move") this.#lastConfirmedMove = event;
      this.log.push(event);
    }
    this.refresh();
    for (const listener of this.#listeners) listener(events);
  }

  refresh() {
    if (this.confirmed.turn?.player !== this.#helped) this.#helped = "";
    const { state, certain, lastMove } = predict(this.confirmed, this.session.unanswered);
    this.lastMove = lastMove ?? this.#lastConfirmedMove;
    this.state = state;
    this.certain = certain;
    // An unanswered move has set the predicted clock.
    const timed = state.clock === this.confirmed.clock ? this.#lastConfirmedMove : state.clock;
    if (this.#keepsTime) this.#stopwatch.follow(state, timed?.elapsedMs ?? 0);
    else this.#stopwatch.stop();
    for (const view of this.#views) view();
  }
}

/**
 * Joins a room, and keeps a `Room` in step with it.
 * @param {string} code
 * @param {Seat} seat
 * @param {object} follower
 * @param {(room: Room) => void} follower.entered After the first welcome.
 * @param {(room: Room) => void} [follower.welcomed] After each, before `entered`.
 * @param {(entries: TableSummary[]) => void} [follower.tables]
 * @param {(refusal: Refusal, room?: Room) => void} follower.turnedAway With the room, if it had been entered.
 */
export function followRoom(code, seat, { entered, welcomed, tables, turnedAway }) {
  /** @type {Room | undefined} */
  let room;
  const session = new Session(code, seat, {
    welcomed(welcome) {
      const isFirst = !room;
      room?.reset(welcome);
      room ??= new Room(session, welcome);
      welcomed?.(room);
      if (isFirst) entered(room);
    },
    updated: (update) => room?.apply(update),
    signalled: (signal) => room?.hear(signal),
    changed: () => room?.refresh(),
    tables,
    turnedAway: (refusal) => turnedAway(refusal, room),
  });
  session.connect();
  return session;
}
