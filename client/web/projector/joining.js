/** @import { Room } from "../model/room.js" */
import { roomAddress } from "../browser/address.js";
import { find, setText } from "../browser/dom.js";
import { fetchRoom, qrAddress } from "../model/api.js";
import { siteOf, typedAddress } from "../workshop/site.js";

/** The QR code, the address and the room code. @param {Room} room */
export async function mountJoining(room) {
  const { value: summary } = await fetchRoom(room.code);
  const invitation = summary?.invitation ?? roomAddress(room.code);
  const localOnly = summary?.localOnly ? "Only this computer can connect." : "";
  const address = find("#address");
  find("#qr", HTMLImageElement).src = qrAddress(room.code, invitation);
  setText(address, typedAddress(siteOf(invitation)));
  address.style.setProperty("--length", String(address.textContent?.length));
  setText(find("#code"), room.code);
  room.watch(() =>
    setText(find("#joining-note"), room.state.locked ? "Locked: nobody new can join." : localOnly),
  );
}
