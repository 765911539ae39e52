/** @import { Room } from "../room/room.js" */
import { roomAddress } from "../browser/address.js";
import { fetchRoom, qrAddress } from "../browser/api.js";
import { find, make, setText } from "../browser/dom.js";
import { say, sayNodes } from "../words/say.js";
import { typedAddress } from "../workshop/words.js";

/** The QR code, the address and the room code. @param {Room} room */
export async function mountJoining(room) {
  const { value: summary } = await fetchRoom(room.code);
  const invitation = summary?.invitation ?? roomAddress(room.code);
  const localOnly = summary?.localOnly ? say("projector.localOnly") : "";
  const typed = typedAddress(invitation);
  const address = Object.assign(make("strong", "", typed), { id: "address" });
  const code = Object.assign(make("strong", "", room.code), { id: "code" });
  address.style.setProperty("--length", String(typed.length));
  find("#directions").append(...sayNodes("workshop.cards.directions", { address, code }));
  find("#qr", HTMLImageElement).src = qrAddress(room.code, invitation);
  room.watch(() => setText("#joining-note", room.state.locked ? say("projector.locked") : localOnly));
}
