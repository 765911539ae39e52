/** @import { Workshop } from "./console.js" */
import { resolve } from "../browser/address.js";
import { find, onClick } from "../browser/dom.js";
import { makeDialog, openDialog } from "../widgets/dialogs.js";
import { InviteCard } from "../widgets/invite-card.js";

/** The one invitation: on the page in the lobby, in a dialog at any time, and on the projector. @param {Workshop} workshop */
export function mountInvite({ room }) {
  const place = find("#invitation-card");
  const lobbyCard = new InviteCard();
  place.append(lobbyCard.element);
  lobbyCard.fill(room.code);
  find("#projector", HTMLAnchorElement).href = resolve(`p/${room.code}`);

  onClick("#invite", () => {
    const card = new InviteCard();
    card.fill(room.code);
    openDialog(makeDialog("Invite everyone", card.element));
  });

  room.watch(() => {
    place.hidden = room.state.phase !== "lobby";
  });
}
