/** @import { Room } from "../model/room.js" */
/** @import { Player, Refusal } from "../model/types.js" */
import { recallName, rememberName } from "../browser/storage.js";
import { isolated } from "../model/names.js";
import { nameOf, renamedSentence } from "../model/narration.js";
import { announceDone } from "../widgets/announcer.js";
import { askText, askToConfirm } from "../widgets/dialogs.js";
import { showMenu } from "../widgets/menu.js";
import { showSeatLink } from "../widgets/private-link.js";
import { report } from "./messages.js";

/** @param {{title: string, action: string, value: string}} labels @param {(name: string) => Promise<Refusal | null>} send */
function askOwnName(labels, send) {
  askText({ ...labels, label: "Your name" }, async (name) => {
    const refusal = await send(name);
    if (!refusal) rememberName(name);
    return refusal;
  });
}

/** @param {Room} room */
export const askToSit = (room) =>
  askOwnName({ title: "Take a seat", action: "Join", value: recallName() }, (name) =>
    room.send("sit", { name }),
  );

/** @param {Room} room */
export function askNewName(room) {
  askOwnName({ title: "Change your name", action: "Save", value: nameOf(room, room.you) }, (name) =>
    announceDone(`You are now ${isolated(name)}.`, room.send("rename", { name })),
  );
}

/** @param {Room} room */
export const mayAddSeat = (room) => room.isHost && room.hasFreeSeat;

/** @param {Room} room */
export function askGuestName(room) {
  const labels = {
    title: "Add a player with no device",
    action: "Add",
    label: "Their name (you will move for them)",
  };
  askText(labels, (name) => room.send("addSeat", { name }));
}

/** What the host can do about one seat. @param {Room} room @param {Player} player */
export function showSeatMenu(room, { id, name, device }) {
  const order = () => room.state.players.map((player) => player.id);
  const seat = order().indexOf(id);

  function rename() {
    const labels = { title: `Rename ${isolated(name)}`, action: "Save", label: "Name", value: name };
    askText(labels, (typed) =>
      announceDone(renamedSentence(name, typed), room.send("rename", { player: id, name: typed })),
    );
  }

  /** @param {number} places */
  function shift(places) {
    const players = order().filter((other) => other !== id);
    players.splice(Math.max(0, order().indexOf(id) + places), 0, id);
    const done = `${isolated(name)} is now player ${players.indexOf(id) + 1}.`;
    report(announceDone(done, room.send("reorder", { players })));
  }

  async function remove() {
    const text = `Their seat comes free.${device === false ? "" : " They can go on watching."}`;
    const sure = await askToConfirm({ title: `Remove ${isolated(name)}?`, text, action: "Remove" });
    if (sure) report(room.send("remove", { player: id }));
  }

  const link = () => showSeatLink(room.code, name, () => room.ask("seatLink", { player: id }));
  showMenu(isolated(name), [
    { text: "Rename", icon: "edit", act: rename },
    { text: "Play earlier", icon: "up", hidden: seat === 0, act: () => shift(-1) },
    { text: "Play later", icon: "down", hidden: seat === order().length - 1, act: () => shift(1) },
    {
      text: "Seat link",
      icon: "link",
      note: "If their device has died",
      hidden: device === false,
      act: link,
    },
    { text: "Remove", icon: "close", hidden: id === room.you, act: remove },
  ]);
}
