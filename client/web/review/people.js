/** @import { Review } from "../types.js" */
import { make } from "../browser/dom.js";
import { avatar } from "../room/avatar.js";
import { distinctInitials, isolated } from "../words/names.js";
import { say } from "../words/say.js";

/** The names and avatars of those who took part. */
export class People {
  #names;
  #ids;
  #initials;

  /** @param {Review} review @param {string[]} seated The names now at the table, whose colours are kept. */
  constructor({ names, players }, seated) {
    this.#names = names;
    const unplaced = players.map(({ player }) => player);
    const atTable = seated.map((name) => {
      const index = unplaced.findIndex((id) => names[id] === name);
      return index < 0 ? null : unplaced.splice(index, 1)[0];
    });
    this.#ids = [...atTable, ...unplaced];
    this.#initials = distinctInitials([...seated, ...unplaced.map((id) => this.#name(id))]);
  }

  /** @param {string} id */
  seat(id) {
    return this.#ids.indexOf(id);
  }

  /** @param {string} id */
  inSentence(id) {
    return isolated(this.#name(id));
  }

  /** @param {string} id */
  avatar(id) {
    const seat = this.seat(id);
    return avatar(this.#initials[seat], seat);
  }

  /** @param {string} id */
  tag(id) {
    return [this.avatar(id), make("bdi", "name", this.#name(id))];
  }

  /** @param {string} id */
  #name(id) {
    return this.#names[id] ?? say("review.host");
  }
}
