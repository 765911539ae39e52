/** @import { Room } from "../model/room.js" */
import { find, make, onClick, setText } from "../browser/dom.js";
import { openDialog } from "../widgets/dialogs.js";
import { InviteCard } from "../widgets/invite-card.js";
import { sayNodes } from "../words/say.js";
import { askNewName } from "./seating.js";

/** The link, code and QR, in a dialog at any time. @param {Room} room */
export function mountInvite(room) {
  const card = new InviteCard();
  const name = Object.assign(make("bdi", "name"), { id: "invite-name" });
  find("#invite-place").replaceWith(card.element);
  find("#invite-identity").prepend(...sayNodes("invite.identity", { name }));

  onClick("#invite", () => {
    card.fill(room.code);
    openDialog(find("#invite-dialog", HTMLDialogElement));
  });
  onClick("#invite-rename", () => askNewName(room));

  room.watch(() => {
    setText(name, room.me?.name ?? "");
    find("#invite-identity").hidden = !room.me;
    find("#invite-locked").hidden = !room.state.locked;
  });
}
