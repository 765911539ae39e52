/** @import { Room } from "../model/room.js" */
import { deleteRoom } from "../model/api.js";
import { askToConfirm } from "./dialogs.js";

/** Gives the refusal, if there is one. Otherwise the server tells everyone, the host too. @param {Room} room */
export async function askToDelete(room) {
  const what = room.isWorkshop ? "workshop" : "room";
  const confirmed = await askToConfirm({
    title: `Delete this ${what}?`,
    text: `Everyone is sent out, and its names, moves and reviews are gone for good. Download ${room.isWorkshop ? "the results" : "the log"} first if you want to keep anything.`,
    action: `Delete the ${what}`,
    destroys: true,
  });
  if (!confirmed) return null;
  return (await deleteRoom(room.code, room.session.seat.hostToken ?? "")).refusal ?? null;
}
