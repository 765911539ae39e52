/** @import { Room } from "./room.js" */
/** @import { Player } from "../types.js" */
import { find, make, setText } from "../browser/dom.js";
import { distinctInitials, initialOf, labelOf, partsOf } from "../words/names.js";
import { say } from "../words/say.js";
import { nameOf } from "./narration.js";

/** An initial on its seat's colour. @param {string} initial @param {number} seat -1 for none. */
export function avatar(initial, seat) {
  const disc = make("span", "avatar");
  disc.dataset.initial = initial;
  disc.dataset.seat = String(seat);
  disc.setAttribute("aria-hidden", "true");
  return disc;
}

/** A name that keeps a namesake's number in sight when it is cut short. @param {string} name */
export function nameElement(name, element = make("bdi", "name")) {
  if (element.textContent === name) return element;
  const [typed, number] = partsOf(name);
  element.classList.toggle("numbered", Boolean(number));
  element.replaceChildren(...(number ? [make("span", "", typed), number] : [name]));
  return element;
}

/** @param {Room} room @param {string} id */
export function avatarOf(room, id) {
  const { players } = room.state;
  const seat = players.findIndex((player) => player.id === id);
  const initials = distinctInitials(players.map(labelOf));
  return avatar(initials[seat] ?? initialOf(nameOf(room, id)), seat);
}

/** @param {Room} room @param {string} id */
export const nameTag = (room, id) => [avatarOf(room, id), nameElement(nameOf(room, id))];

/** Who sits at a table. Rows outlive changes of turn and presence, so a focused button in one does too. */
export class SeatList {
  #drawnSeats = "";
  #controlsFor;

  /**
   * @param {HTMLElement} [element]
   * @param {(player: Player) => Node | string} [controlsFor] Without this the list is compact, and its notes are only spoken.
   */
  constructor(element = make("ul", "seats"), controlsFor) {
    this.element = element;
    this.#controlsFor = controlsFor;
  }

  /** @param {Player[]} players @param {string | null | undefined} mover */
  show(players, mover, { you = "", noDevice = say("workshop.seat.noDevice") } = {}) {
    const seats = JSON.stringify([you, players.map((player) => [player.id, labelOf(player)])]);
    if (seats !== this.#drawnSeats) this.#build(players);
    this.#drawnSeats = seats;
    for (const [seat, { id, present, device }] of players.entries()) {
      const row = this.element.children[seat];
      const notes = [
        id === you && say("people.you"),
        id === mover && say("people.toMove"),
        device === false && noDevice,
        !present && say("people.away"),
      ];
      row.classList.toggle("moving", id === mover);
      row.classList.toggle("away", !present);
      setText(find(".status", HTMLElement, row), notes.filter(Boolean).join(" · "));
    }
  }

  /** @param {Player[]} players */
  #build(players) {
    const initials = distinctInitials(players.map(labelOf));
    const rows = players.map((player, seat) => {
      const tag = [avatar(initials[seat], seat), nameElement(labelOf(player))];
      const status = make("span", this.#controlsFor ? "status" : "status unseen");
      const row = make("li", "", ...tag, status, this.#controlsFor?.(player) ?? "");
      row.dataset.player = player.id;
      return row;
    });
    this.element.replaceChildren(...rows);
  }
}
