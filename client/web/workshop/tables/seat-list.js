/** @import { Player } from "../../types.js" */
import { find, make, setText } from "../../browser/dom.js";
import { avatar } from "../../room/avatar.js";
import { distinctInitials } from "../../words/names.js";
import { say } from "../../words/say.js";

/** Who sits at a table. Rows outlive changes of turn and presence, so a focused button in one does too. */
export class SeatList {
  element = make("ul", "seats");
  #drawnSeats = "";
  #controlsFor;

  /** @param {(player: Player) => Node} [controlsFor] Without them the list is compact, and its notes are only spoken. */
  constructor(controlsFor) {
    this.#controlsFor = controlsFor;
  }

  /** @param {Player[]} players @param {string | null | undefined} mover */
  show(players, mover) {
    const seats = JSON.stringify(players.map(({ id, name }) => [id, name]));
    if (seats !== this.#drawnSeats) this.#build(players);
    this.#drawnSeats = seats;
    for (const [seat, { id, present, device }] of players.entries()) {
      const row = this.element.children[seat];
      const notes = [
        id === mover && say("people.toMove"),
        device === false && say("workshop.seat.noDevice"),
        !present && say("people.away"),
      ];
      row.classList.toggle("moving", id === mover);
      row.classList.toggle(say("people.away"), !present);
      setText(find(".status", HTMLElement, row), notes.filter(Boolean).join(" · "));
    }
  }

  /** @param {Player[]} players */
  #build(players) {
    const initials = distinctInitials(players.map(({ name }) => name));
    const rows = players.map((player, seat) => {
      const tag = [avatar(initials[seat], seat), make("bdi", "name", player.name)];
      const controls = this.#controlsFor?.(player);
      return make("li", "", ...tag, make("span", controls ? "status" : "status unseen"), controls ?? "");
    });
    this.element.replaceChildren(...rows);
  }
}
