/** @import { Contribution, Review } from "../types.js" */
import { find, make } from "../browser/dom.js";
import { avatar } from "../room/seats.js";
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

/** In the order of their seats, and with nothing that reads as a score. @param {Review} review @param {People} people */
export function drawShares({ players, result }, people) {
  const seated = [...players].sort((one, other) => people.seat(one.player) - people.seat(other.player));
  const rows = seated.map((part) => {
    const share = result.moves ? part.moves / result.moves : 0;
    const bar = make("span", "share-bar");
    bar.dataset.seat = String(people.seat(part.player));
    bar.style.setProperty("--share", String(share));
    const percent = make("span", "percent", say("review.share", { percent: Math.round(share * 100) }));
    const who = make("p", "who row", ...people.tag(part.player), " ", percent);
    return make("li", "", who, bar, make("p", "muted", partText(part)));
  });
  find("#share-list").append(...rows);
}

/** @param {Contribution} part */
function partText({ moves, hints, suggestionsTaken }) {
  const facts = [
    say("review.moves", { count: moves }),
    hints && say("review.hints", { count: hints }),
    suggestionsTaken && say("review.suggestionsTaken", { count: suggestionsTaken }),
  ];
  return facts.filter(Boolean).join(" · ");
}
