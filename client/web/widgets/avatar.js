/** @import { Room } from "../model/room.js" */
import { make } from "../browser/dom.js";
import { nameOf } from "../model/narration.js";
import { initialOf } from "../model/words.js";

/** An initial on its seat's colour. @param {string} name @param {number} seat -1 for none. */
export function avatar(name, seat) {
  const disc = make("span", "avatar");
  disc.dataset.initial = initialOf(name);
  disc.dataset.seat = String(seat);
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

/** @param {Room} room @param {string} id */
export function avatarOf(room, id) {
  const seat = room.state.players.findIndex((player) => player.id === id);
  return avatar(nameOf(room, id), seat);
}

/** @param {Room} room @param {string} id */
export const nameTag = (room, id) => [avatarOf(room, id), make("bdi", "name", nameOf(room, id))];
