/** @import { Room } from "../model/room.js" */
import { find, onClick, setText } from "../browser/dom.js";
import { settingsText } from "../model/words.js";
import { openDialog } from "../widgets/dialogs.js";
import { InviteCard } from "../widgets/invite-card.js";
import { askNewName } from "./people.js";

/** The link, code and QR: in the lobby, and in a dialog at any time. @param {Room} room */
export function mountInvite(room) {
  const [lobbyCard, dialogCard] = [new InviteCard(), new InviteCard()];
  find("#lobby").prepend(lobbyCard.element);
  find("#invite-place").replaceWith(dialogCard.element);
  let inLobby = false;

  onClick("#invite", () => {
    dialogCard.fill(room.code);
    openDialog(find("#invite-dialog", HTMLDialogElement));
  });
  onClick("#invite-rename", () => askNewName(room));

  room.watch(() => {
    if (!inLobby && room.state.phase === "lobby") lobbyCard.fill(room.code);
    inLobby = room.state.phase === "lobby";
    setText(find("#lobby-settings"), settingsText(room.state.settings));
    setText(find("#invite-name"), room.me?.name ?? "");
    find("#invite-identity").hidden = !room.me;
  });
}
