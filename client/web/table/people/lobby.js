/** @import { Room } from "../../room/room.js" */
import { announce } from "../../browser/announcer.js";
import { find, make, makeButton, onClick, setText } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { InviteCard } from "../../invite/card.js";
import { nameElement } from "../../room/seats.js";
import { occasionText } from "../../room/title.js";
import { puzzleText, settingsText } from "../../words/figures.js";
import { labelOf } from "../../words/names.js";
import { say, sayNodes } from "../../words/say.js";
import { askNewName } from "./seating.js";

/** Before the start: the invitation while people are still to come by it, and otherwise who is here. @param {Room} room */
export function mountLobby(room) {
  const card = new InviteCard(room);
  let inviting = false;
  find("#gathering").before(card.element);
  if (room.state.phase === "lobby" && !room.state.workshop && !room.watchOnly)
    announce(say("lobby.youAreIn", { code: [...room.code].join(" ") }));

  room.watch(() => {
    const { phase, settings, workshop, players, locked } = room.state;
    const allRoundOneDevice = players.length > 0 && players.every(({ device }) => device === false);
    const gathered = Boolean(workshop) || allRoundOneDevice || locked;
    const wasInviting = inviting;
    inviting = phase === "lobby" && !gathered;
    if (inviting && !wasInviting) card.fill(room.code);
    card.element.hidden = gathered;
    find("#learn-first").hidden = phase !== "lobby" || room.mayLead || !room.me;
    find("#gathering").hidden = !gathered;
    setText("#gathering-title", workshop ? say("table.number", workshop) : say("lobby.roundTable"));
    setText("#gathering-rule", settings.seats > 1 ? say("lobby.rule", settings) : say("lobby.ownBoard"));
    setText("#lobby-occasion", occasionText(room.state));
    const puzzle = room.isHost ? puzzleText(recallPuzzle(room)) : "";
    setText("#lobby-settings", settingsText(settings, puzzle));
  });
}

/** The link, code and QR, in a dialog at any time. @param {Room} room */
export function mountInvite(room) {
  const card = new InviteCard(room);
  const name = Object.assign(make("bdi", "name"), { id: "invite-name" });
  const locked = make("p", "caution", say("invite.locked"));
  const rename = makeButton("button quiet accent", say("people.rename"), () => askNewName(room));
  const identity = make("p", "invite-identity row", ...sayNodes("invite.identity", { name }), rename);
  const dialog = makeDialog(
    say(room.watchOnly ? "link.watch" : "invite.title"),
    locked,
    card.element,
    identity,
  );
  dialog.id = "invite-dialog";

  onClick("#invite", () => {
    card.fill(room.code);
    openDialog(dialog);
  });

  room.watch(() => {
    nameElement(room.me ? labelOf(room.me) : "", name);
    identity.hidden = !room.me;
    locked.hidden = !room.state.locked;
  });
}
