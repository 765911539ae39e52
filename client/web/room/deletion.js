/** @import { Room } from "./room.js" */
import { deleteRoom } from "../browser/api.js";
import { askToConfirm } from "../dialogs/dialogs.js";
import { say } from "../words/say.js";

const ROOM = {
  title: say("deletion.roomTitle"),
  text: say("deletion.roomText"),
  action: say("deletion.room"),
};
const WORKSHOP = {
  title: say("deletion.workshopTitle"),
  text: say("deletion.workshopText"),
  action: say("deletion.workshop"),
};

/** Gives the refusal, if there is one. Otherwise the server tells everyone, the host too. @param {Room} room */
export async function askToDelete(room) {
  if (!(await askToConfirm({ ...(room.isWorkshop ? WORKSHOP : ROOM), destroys: true }))) return null;
  return (await deleteRoom(room.code, room.session.seat.hostToken ?? "")).refusal ?? null;
}
