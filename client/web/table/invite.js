/** @import { Room } from "../model/room.js" */
import { roomAddress } from "../browser/address.js";
import { copyField } from "../browser/clipboard.js";
import { find, onClick, setText } from "../browser/dom.js";
import { fetchRoom, qrAddress } from "../model/api.js";
import { settingsText } from "../model/words.js";
import { remark } from "../widgets/announcer.js";
import { openDialog } from "../widgets/dialogs.js";
import { askNewName } from "./people.js";

/** The link, code and QR: in the lobby, and in a dialog at any time. @param {Room} room */
export function mountInvite(room) {
  const fillLobby = inviteCard(room, find("#lobby"));
  const fillDialog = inviteCard(room, find("#invite-place"));
  let inLobby = false;

  onClick("#invite", () => {
    fillDialog();
    openDialog(find("#invite-dialog", HTMLDialogElement));
  });
  onClick("#invite-rename", () => askNewName(room));

  room.watch(() => {
    if (!inLobby && room.state.phase === "lobby") fillLobby();
    inLobby = room.state.phase === "lobby";
    setText(find("#lobby-settings"), settingsText(room.state.settings));
    setText(find("#invite-name"), room.me?.name ?? "");
    find("#invite-identity").hidden = !room.me;
  });
}

/**
 * Puts a card at the top of `place`.
 * @param {Room} room
 * @param {HTMLElement} place
 * @returns {() => Promise<void>} Fills it with the best link known, just before it is shown.
 */
function inviteCard({ code }, place) {
  place.prepend(find("#invite-card", HTMLTemplateElement).content.cloneNode(true));
  const link = find(".link", HTMLInputElement, place);
  const outcome = find(".copy-outcome", HTMLElement, place);
  link.value = roomAddress(code);
  find(".code", HTMLElement, place).textContent = code;
  find(".copy", HTMLElement, place).onclick = async () => {
    remark(outcome, (await copyField(link)) ? "Link copied." : "The link is selected: copy it from there.");
  };

  return async () => {
    outcome.textContent = "";
    const { value: summary } = await fetchRoom(code);
    link.value = summary?.invitation ?? link.value;
    find(".qr", HTMLImageElement, place).src = qrAddress(code, link.value);
    find(".local-only", HTMLElement, place).hidden = !summary?.localOnly;
  };
}
