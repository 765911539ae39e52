/** @import { Room } from "./room.js" */
/** @import { Steering, WalkThrough } from "../types.js" */
import { positionAfter } from "../board/puzzle.js";
import { movesIn } from "../session/unsent.js";
import { Pacer } from "../walk/walk.js";

/**
 * @typedef {object} OwnLook
 * @property {string} round Which one, at which table.
 * @property {number | null} movesSeen How many there had been, if it began during play.
 * @property {WalkThrough | null} shared The room's, if this one has stepped away from it.
 * @property {Pacer} pacer
 * @property {WalkThrough} [walk] As last worked out.
 */

/** @param {WalkThrough | null} walk */
const routeOf = (walk) => walk && `${walk.route} ${walk.start} ${walk.tiles}`;

/** A look back at the round: the room's, which whoever leads steers for every screen, or else this screen's own. */
export class LookBack {
  #room;
  /** @type {OwnLook | null} */
  #own = null;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
  }

  /** What is on show, or null while the board is live. @returns {WalkThrough | null} */
  get walk() {
    const own = this.#lasting();
    if (!own) return this.#room.state.walk;
    const tiles = own.shared?.tiles ?? movesIn(this.#room.log).map(({ tile }) => tile);
    const { step, playing } = own.pacer;
    own.pacer.last = tiles.length;
    if (own.walk?.tiles.length !== tiles.length) {
      const start = own.shared?.start ?? this.#room.state.start ?? [];
      const board = positionAfter(start, tiles.slice(0, step));
      own.walk = { route: "played", shortest: false, ...own.shared, start, tiles, step, board, playing };
    }
    return own.walk;
  }

  /** Whether this member chooses the route, which every screen then shows. */
  get leads() {
    return this.#room.can("walk") && this.#room.session.status !== "replaced";
  }

  /** Whether another member chooses the steps on show. */
  get follows() {
    return !this.leads && !this.#lasting();
  }

  /** Whether this screen has stepped away from the room's look back, which goes on. */
  get isApart() {
    return Boolean(this.#lasting()?.shared);
  }

  /** The moves made since this screen left live play, or null if it did not. */
  get movesMissed() {
    const seen = this.#lasting()?.movesSeen ?? null;
    return seen === null ? null : movesIn(this.#room.log).length - seen;
  }

  get hasMoves() {
    return this.#room.log.some(({ type }) => type === "move");
  }

  /** Those with turns to play must not miss one, so they wait for the end. */
  get mayOpen() {
    const { state, plays, session } = this.#room;
    if (session.status === "replaced") return false;
    return this.leads || (this.hasMoves && (state.phase === "ended" || !plays));
  }

  /** On this screen alone: from the start, or during play from one move ago. */
  openOwn() {
    const moves = movesIn(this.#room.log).length;
    const isOver = this.#room.state.phase === "ended";
    this.#beginOwn(moves, isOver ? null : moves).pacer.steer({ step: isOver ? 0 : moves - 1 });
  }

  /** Gives the refusal, if any. A follower's steps are on their screen alone. @param {Steering} steering */
  async steer(steering) {
    const { walk } = this.#room.state;
    const own = walk && this.follows ? this.#beginOwn(walk.tiles.length, null) : this.#lasting();
    if (!own || steering.route) return this.#room.send("walk", steering);
    own.pacer.steer(steering);
    return null;
  }

  /** Gives the refusal, if any. */
  async close() {
    if (!this.#lasting()) return this.#room.send("closeWalk");
    this.#dropOwn();
    this.#room.refresh();
    return null;
  }

  /** @param {number} steps @param {number | null} movesSeen */
  #beginOwn(steps, movesSeen) {
    const pacer = new Pacer(steps, () => {
      if (this.#own) this.#own.walk = undefined;
      this.#room.refresh();
    });
    this.#own = { round: this.#round, movesSeen, shared: this.#room.state.walk, pacer };
    return this.#own;
  }

  get #round() {
    return `${this.#room.code} ${this.#room.state.round}`;
  }

  /** Checked at each use, since the board may be drawn before anything else hears of a change. */
  #lasting() {
    if (!this.#own) return null;
    const { walk, phase } = this.#room.state;
    const { shared, movesSeen, round } = this.#own;
    const isReopened = movesSeen === null && phase !== "ended";
    const isOver = !shared && (isReopened || !this.mayOpen);
    if (isOver || routeOf(walk) !== routeOf(shared) || round !== this.#round) this.#dropOwn();
    return this.#own;
  }

  #dropOwn() {
    this.#own?.pacer.stop();
    this.#own = null;
  }
}
