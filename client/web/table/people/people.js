/** @import { Room } from "../../room/room.js" */
/** @import { Player } from "../../types.js" */
import { find, make, makeIconButton, onClick, setText } from "../../browser/dom.js";
import { keepFocusInDialog } from "../../dialogs/dialogs.js";
import { nameTag } from "../../room/avatar.js";
import { keptSentence } from "../../words/figures.js";
import { isolated } from "../../words/names.js";
import { say } from "../../words/say.js";
import { report } from "../status/messages.js";
import {
  askGuestName,
  askNewName,
  askToSit,
  showLeaversMenu,
  showSeatMenu,
  thoseWhoLeft,
} from "./seating.js";

/** Who is here: a strip above the board on a phone, a list in the panel, and another in the lobby. @param {Room} room */
export function mountPeople(room) {
  const lists = [find("#players"), find("#seat-strip"), find("#roster")];
  let drawnSeats = "";

  for (const button of ["#sit", "#host-sit"]) onClick(button, () => askToSit(room));
  onClick("#add-seat", () => askGuestName(room));
  onClick("#rename", () => askNewName(room));
  onClick("#rename-left", () => showLeaversMenu(room));
  onClick("#leave", () => report(room.send("leave")));

  room.watch(() => {
    const { players } = room.state;
    const focused = find("#panel").querySelector("button:focus");
    // Rows outlive changes of turn and presence, so a focused button in one does too.
    const seats = JSON.stringify([room.you, players.map(({ id, name }) => [id, name])]);
    if (seats !== drawnSeats) {
      drawnSeats = seats;
      for (const list of lists) list.replaceChildren(...players.map((player) => row(room, player)));
      for (const [seat, player] of room.isHost ? players.entries() : []) {
        const label = say("people.options", { name: isolated(player.name) });
        const options = makeIconButton("more", label, () => showSeatMenu(room, player));
        options.value = player.id;
        lists[0].children[seat].append(options);
        if (player.id === focused?.getAttribute("value")) options.focus();
      }
    }
    for (const list of lists) {
      for (const [seat, player] of players.entries()) drawStatus(room, player, list.children[seat]);
    }
    drawOffers(room);
    if (focused) keepFocusInDialog();
  });
}

/** @param {Room} room */
function drawOffers(room) {
  const { phase, players, spectators, locked } = room.state;
  const onlooker = !room.me && !room.isHost;
  const maySit = room.can("sit");
  // The server's count includes a host with no seat, who would wonder who that is.
  const watchers = spectators - (room.isHost && !room.me ? 1 : 0);
  const notes = [locked && say("people.locked"), watchers > 0 && say("people.watchers", { watchers })];
  setText(find("#spectators"), notes.filter(Boolean).join(" · "));
  setText(find("#watching"), say(locked ? "people.watchingLocked" : "people.watchingFull"));
  find("#no-players").hidden = players.length > 0;
  find("#sit").hidden = !onlooker || !maySit;
  find("#watching").hidden = !onlooker || maySit || phase === "ended";
  find("#add-seat").hidden = !room.can("addSeat");
  find("#host-sit").hidden = !room.isHost || !maySit;
  // A host who has left their seat would hand their moves to whoever typed a name.
  find("#rename").hidden = !room.me && !room.sharesDevice;
  setText(
    find("#rename"),
    room.sharesDevice && !room.me ? say("people.renameHelper") : say("people.renameMe"),
  );
  find("#rename-left").hidden = !room.isHost || thoseWhoLeft(room).length === 0;
  find("#leave").hidden = !room.me;
  find("#kept-until").hidden = room.keptUntil === undefined || room.playsAlone;
  setText(find("#kept-until"), keptSentence(room.keptUntil));
}

/** @param {Room} room @param {Player} player */
const row = (room, player) => make("li", "", ...nameTag(room, player.id), make("span", "status"));

/** @param {Room} room @param {Player} player @param {Element} element */
function drawStatus(room, { id, present, device }, element) {
  const moving = room.state.phase === "playing" && room.takesTurns && room.state.turn?.player === id;
  const notes = [
    id === room.you && say("people.you"),
    moving && say("people.toMove"),
    device === false && (room.isHost ? say("people.onThisDevice") : say("people.withHost")),
    !present && say("people.away"),
  ];
  element.classList.toggle("moving", moving);
  element.classList.toggle("away", !present);
  setText(find(".status", HTMLElement, element), notes.filter(Boolean).join(" · "));
}
