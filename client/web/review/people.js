/** @import { Review } from "./types.js" */
import { make } from "../browser/dom.js";
import { distinctInitials, isolated, shortened } from "../model/names.js";
import { avatar } from "../widgets/avatar.js";

/** The names and avatars of those who took part. */
export class People {
  #names;
  #ids;
  #initials;

  /** @param {Review} review */
  constructor({ names, players }) {
    this.#names = names;
    this.#ids = players.map(({ player }) => player);
    this.#initials = distinctInitials(this.#ids.map((id) => this.#name(id)));
  }

  /** @param {string} id */
  inSentence(id) {
    return isolated(shortened(this.#name(id)));
  }

  /** @param {string} id */
  avatar(id) {
    const seat = this.#ids.indexOf(id);
    return avatar(this.#initials[seat], seat);
  }

  /** @param {string} id */
  tag(id) {
    return [this.avatar(id), make("bdi", "name", this.#name(id))];
  }

  /** @param {string} id */
  #name(id) {
    return this.#names[id] ?? "The host";
  }
}
