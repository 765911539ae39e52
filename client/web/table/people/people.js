/** @import { Room } from "../../room/room.js" */
/** @import { Player } from "../../types.js" */
import { find, makeIconButton, onClick, setText } from "../../browser/dom.js";
import { keepFocusInDialog } from "../../dialogs/dialogs.js";
import { SeatList } from "../../room/seats.js";
import { occasionText } from "../../room/title.js";
import { keptSentence } from "../../words/figures.js";
import { isolated, labelOf } from "../../words/names.js";
import { say } from "../../words/say.js";
import { mountRounds } from "../record/rounds.js";
import { report } from "../status/messages.js";
import { absenceAdvice, askToFree, mountAbsent } from "./absent.js";
import {
  askGuestName,
  askNewName,
  askToSit,
  maySitElsewhere,
  showLeaversMenu,
  showSeatMenu,
  thoseWhoLeft,
} from "./seating.js";

/** Who is here: a strip above the board on a phone, a list in the panel, and another in the lobby. @param {Room} room */
export function mountPeople(room) {
  const lists = [
    new SeatList(find("#players"), (player) => (room.isHost ? optionsButton : freeButton)(room, player)),
    new SeatList(find("#seat-strip")),
    new SeatList(find("#roster")),
  ];

  for (const button of ["#sit", "#host-sit"]) onClick(button, () => askToSit(room));
  onClick("#add-seat", () => askGuestName(room));
  onClick("#rename", () => askNewName(room));
  onClick("#rename-left", () => showLeaversMenu(room));
  onClick("#leave", () => report(room.send("leave")));

  room.watch(() => {
    const { players, phase, turn } = room.state;
    const focused = find("#panel").querySelector("button:focus");
    const mover = phase === "playing" && room.takesTurns ? turn?.player : null;
    const noDevice = say(room.isHost ? "people.onThisDevice" : "people.withHost");
    for (const list of lists) list.show(players, mover, { you: room.you, noDevice });
    for (const options of lists[0].element.querySelectorAll("button")) {
      const isAway = players.some(({ id, present }) => id === options.value && !present);
      options.hidden = !room.isHost && !(room.me && isAway && room.can("remove"));
      if (options !== focused && options.value === focused?.getAttribute("value")) options.focus();
    }
    setText("#occasion", occasionText(room.state));
    drawOffers(room);
    if (focused) keepFocusInDialog();
  });
  mountAbsent(room);
  mountRounds(room);
}

/** @param {Room} room */
function drawOffers(room) {
  const { phase, players, spectators, locked } = room.state;
  const onlooker = !room.me && !room.isHost;
  const maySit = room.can("sit") || (onlooker && (room.can("remove") || maySitElsewhere(room)));
  // The server's count includes a host with no seat, who would wonder who that is.
  const watchers = spectators - (room.isHost && !room.me ? 1 : 0);
  const notes = [locked && say("people.locked"), watchers > 0 && say("people.watchers", { watchers })];
  setText("#spectators", notes.filter(Boolean).join(" · "));
  const why = room.watchOnly
    ? "people.watchingOnly"
    : locked
      ? "people.watchingLocked"
      : "people.watchingFull";
  setText("#watching", absenceAdvice(room) || say(why));
  find("#no-players").hidden = players.length > 0;
  find("#sit").hidden = !onlooker || !maySit;
  find("#watching").hidden = !onlooker || maySit || phase === "ended";
  find("#add-seat").hidden = !room.can("addSeat");
  find("#host-sit").hidden = !room.isHost || !maySit;
  // A host who has left their seat would hand their moves to whoever typed a name.
  find("#rename").hidden = !room.me && !room.sharesDevice;
  setText("#rename", say(room.sharesDevice && !room.me ? "people.renameHelper" : "people.renameMe"));
  find("#rename-left").hidden = !room.isHost || thoseWhoLeft(room).length === 0;
  find("#leave").hidden = !room.me;
  find("#kept-until").hidden = room.keptUntil === undefined || room.playsAlone;
  setText("#kept-until", keptSentence(room.keptUntil));
}

/** @param {Room} room @param {Player} player */
function optionsButton(room, player) {
  const label = say("people.options", { name: isolated(labelOf(player)) });
  return Object.assign(
    makeIconButton("more", label, () => showSeatMenu(room, player)),
    { value: player.id },
  );
}

/** @param {Room} room @param {Player} player */
function freeButton(room, player) {
  const label = say("absent.freeSeatOf", { name: isolated(labelOf(player)) });
  return Object.assign(
    makeIconButton("close", label, () => askToFree(room, [player])),
    { value: player.id },
  );
}
