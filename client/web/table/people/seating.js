/** @import { Room } from "../../room/room.js" */
/** @import { Player, Refusal } from "../../types.js" */
import { roomAddress } from "../../browser/address.js";
import { announceDone } from "../../browser/announcer.js";
import {
  forgetSeat,
  recallHostToken,
  recallName,
  rememberName,
  sitsElsewhere,
} from "../../browser/storage.js";
import { askText } from "../../dialogs/dialogs.js";
import { showMenu } from "../../dialogs/menu.js";
import { askToRemove, askToRename } from "../../room/host-dialogs.js";
import { nameOf } from "../../room/narration.js";
import { showSeatLink } from "../../secrets/private-link.js";
import { isolated, labelOf, partsOf } from "../../words/names.js";
import { prose, say } from "../../words/say.js";
import { report } from "../status/messages.js";
import { freeOneSeat } from "./absent.js";

const UNNAMED_HOST = "Host";

/** @param {{title: string, action: string, value: string, note?: string}} labels @param {(name: string) => Promise<Refusal | null>} send */
function askOwnName(labels, send) {
  askText({ ...labels, label: say("people.yourName") }, async (name) => {
    const refusal = await send(name);
    if (!refusal) rememberName(name);
    return refusal;
  });
}

/** @param {Room} room @param {string} id */
const hasMoved = (room, id) => room.log.some((event) => event.type === "move" && event.player === id);

/** Someone's name as it was typed, and as it is shown. @param {Room} room @param {string} id */
function personOf(room, id) {
  const label = nameOf(room, id);
  return room.state.players.find((player) => player.id === id) ?? { name: partsOf(label)[0], label };
}

/** Whether an onlooker at a workshop's full table can ask for a seat at another. @param {Room} room */
export const maySitElsewhere = ({ watchOnly, state: { workshop, locked, players, settings } }) =>
  Boolean(
    workshop && !watchOnly && !locked && players.length >= settings.seats && !recallHostToken(workshop.code),
  );

/** Comes in again by the workshop's invitation, which seats them or tells the host. @param {Room} room @param {string} seatFor A name. */
function sitElsewhere({ code, session, state: { workshop } }, seatFor) {
  if (!workshop) return;
  session.close();
  for (const each of [code, workshop.code]) forgetSeat(each);
  history.replaceState({ seatFor }, "", roomAddress(workshop.code));
  location.reload();
}

/** Under the name that they had here they are the same person, and under any other a new one. @param {Room} room */
export function askToSit(room) {
  // Another tab has taken a seat since this one came in, and coming in again leads there.
  if (sitsElsewhere(room.state.workshop, room.session.seat.token)) return location.reload();
  const had = room.you in room.state.names && personOf(room, room.you).name;
  const value = had && had !== UNNAMED_HOST ? had : recallName();
  if (!room.can("sit") && maySitElsewhere(room)) return sitElsewhere(room, value);
  const note = prose(
    !room.can("sit") && say("invitation.lapsedSeat"),
    hasMoved(room, room.you) && say("people.newPersonNote"),
  );
  askOwnName({ title: say("people.sit"), action: say("home.join"), value, note }, async (name) => {
    const needsSeat = !room.can("sit") && room.can("remove");
    return (needsSeat && (await freeOneSeat(room))) || room.send("sit", { name });
  });
}

/** @param {Room} room */
export function askNewName(room) {
  const note = hasMoved(room, room.you) ? say("people.ownRenameNote") : "";
  askOwnName(
    {
      title: say("people.changeName"),
      action: say("dialog.save"),
      value: personOf(room, room.you).name,
      note,
    },
    (name) => announceDone(say("people.youAreNow", { name: isolated(name) }), room.send("rename", { name })),
  );
}

/** @param {Room} room */
export function askGuestName(room) {
  const labels = {
    title: say("people.addTitle"),
    action: say("people.addAction"),
    label: say("people.theirName"),
  };
  askText(labels, (name) => room.send("addSeat", { name }));
}

/** @param {Room} room @param {string} id */
const renameOther = (room, id) =>
  askToRename(room, { player: id }, personOf(room, id), hasMoved(room, id) ? say("people.renameNote") : "");

/** Others with no seat, whose names are still in the results and logs. @param {Room} room */
export const thoseWhoLeft = ({ you, state: { names, players } }) =>
  Object.keys(names).filter(
    (id) => id !== you && names[id] !== UNNAMED_HOST && !players.some((player) => player.id === id),
  );

/** @param {Room} room */
export function showLeaversMenu(room) {
  const items = thoseWhoLeft(room).map((id) => ({
    text: isolated(nameOf(room, id)),
    icon: "edit",
    act: () => renameOther(room, id),
  }));
  showMenu(say("people.renameLeaver"), items);
}

/** What the host can do about one seat. @param {Room} room @param {Player} player */
export function showSeatMenu(room, player) {
  const { id, device } = player;
  const name = labelOf(player);
  const order = () => room.state.players.map((seated) => seated.id);
  const seat = order().indexOf(id);

  /** @param {number} places */
  function shift(places) {
    const players = order().filter((other) => other !== id);
    players.splice(Math.max(0, order().indexOf(id) + places), 0, id);
    const done = say("people.reordered", { name: isolated(name), number: players.indexOf(id) + 1 });
    report(announceDone(done, room.send("reorder", { players })));
  }

  async function remove() {
    const text = say(device === false ? "people.seatComesFree" : "people.canGoOnWatching");
    if (await askToRemove(name, text)) report(room.send("remove", { player: id }));
  }

  const link = () => showSeatLink(room.code, name, () => room.ask("seatLink", { player: id }));
  showMenu(isolated(name), [
    { text: say("people.rename"), icon: "edit", act: () => renameOther(room, id) },
    { text: say("people.earlier"), icon: "up", hidden: seat === 0, act: () => shift(-1) },
    { text: say("people.later"), icon: "down", hidden: seat === order().length - 1, act: () => shift(1) },
    {
      text: say("link.seat"),
      icon: "link",
      note: say("link.seatNote"),
      hidden: device === false,
      act: link,
    },
    { text: say("people.remove"), icon: "close", hidden: id === room.you, act: remove },
  ]);
}
