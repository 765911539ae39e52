/** @import { Room } from "../model/room.js" */
/** @import { Player } from "../model/types.js" */
import { find, make, onClick, setText } from "../browser/dom.js";
import { recallName, rememberName } from "../browser/storage.js";
import { isolated } from "../model/names.js";
import { nameTag } from "../widgets/avatar.js";
import { askText, askToConfirm } from "../widgets/dialogs.js";
import { report } from "./messages.js";

const SEATS = 4;

/** @param {Room} room @param {"sit" | "rename"} command @param {{title: string, action: string}} labels */
function askOwnName(room, command, labels) {
  askText({ ...labels, label: "Your name", value: recallName() }, async (name) => {
    const refusal = await room.send(command, { name });
    if (!refusal) rememberName(name);
    return refusal;
  });
}

/** @param {Room} room */
export function askNewName(room) {
  askOwnName(room, "rename", { title: "Change your name", action: "Save" });
}

/** Who is here: a strip above the board on a phone, and a list in the panel. @param {Room} room */
export function mountPeople(room) {
  const lists = [find("#seat-strip"), find("#players")];
  let drawnSeats = "";

  onClick("#sit", () => askOwnName(room, "sit", { title: "Take a seat", action: "Join" }));
  onClick("#rename", () => askNewName(room));
  onClick("#leave", () => report(room.send("leave")));

  room.watch(() => {
    const { players, spectators } = room.state;
    // Rows outlive changes of turn and presence, so a focused button in one does too.
    const seats = JSON.stringify([room.you, players.map(({ id, name }) => [id, name])]);
    if (seats !== drawnSeats) {
      drawnSeats = seats;
      for (const list of lists) list.replaceChildren(...players.map((player) => row(room, player)));
      for (const [seat, player] of players.entries()) {
        if (room.isHost && player.id !== room.you) lists[1].children[seat].append(removeButton(room, player));
      }
    }
    for (const list of lists) {
      for (const [seat, player] of players.entries()) drawStatus(room, player, list.children[seat]);
    }
    setText(find("#spectators"), spectators ? `${spectators} watching` : "");
    find("#no-players").hidden = players.length > 0;
    find("#sit").hidden = Boolean(room.me) || players.length >= SEATS;
    find("#watching").hidden = Boolean(room.me) || players.length < SEATS || room.isHost;
    find("#rename").hidden = find("#leave").hidden = !room.me;
  });
}

/** @param {Room} room @param {Player} player */
const row = (room, player) => make("li", "", ...nameTag(room, player.id), make("span", "status"));

/** @param {Room} room @param {Player} player @param {Element} element */
function drawStatus(room, { id, present, device }, element) {
  const moving = room.state.phase === "playing" && room.takesTurns && room.state.turn?.player === id;
  const notes = [
    id === room.you && "you",
    moving && "to move",
    device === false && "no device",
    !present && "away",
  ];
  element.classList.toggle("moving", moving);
  element.classList.toggle("away", !present);
  setText(find(".status", HTMLElement, element), notes.filter(Boolean).join(" · "));
}

/** @param {Room} room @param {Player} player */
function removeButton(room, { id, name }) {
  const button = make("button", "button icon-only icon-close");
  button.title = `Remove ${isolated(name)}`;
  button.setAttribute("aria-label", button.title);
  button.dataset.close = "";
  button.onclick = async () => {
    const question = { title: `${button.title}?`, text: "Their seat comes free. They can go on watching." };
    if (await askToConfirm({ ...question, action: "Remove" })) report(room.send("remove", { player: id }));
  };
  return button;
}
