/** @import { Room } from "./room.js" */
import { make } from "../browser/dom.js";
import { distinctInitials, initialOf } from "../words/names.js";
import { nameOf } from "./narration.js";

/** An initial on its seat's colour. @param {string} initial @param {number} seat -1 for none. */
export function avatar(initial, seat) {
  const disc = make("span", "avatar");
  disc.dataset.initial = initial;
  disc.dataset.seat = String(seat);
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

/** @param {Room} room @param {string} id */
export function avatarOf(room, id) {
  const { players } = room.state;
  const seat = players.findIndex((player) => player.id === id);
  const initials = distinctInitials(players.map(({ name }) => name));
  return avatar(initials[seat] ?? initialOf(nameOf(room, id)), seat);
}

/** @param {Room} room @param {string} id */
export const nameTag = (room, id) => [avatarOf(room, id), make("bdi", "name", nameOf(room, id))];
