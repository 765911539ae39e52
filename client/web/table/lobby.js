/** @import { Room } from "../model/room.js" */
import { find, setText } from "../browser/dom.js";
import { recallPuzzle } from "../browser/storage.js";
import { puzzleText, settingsText } from "../model/words.js";
import { announce } from "../widgets/announcer.js";
import { InviteCard } from "../widgets/invite-card.js";
import { say } from "../words/say.js";

/** Before the start: the invitation while people are still to come by it, and otherwise who is here. @param {Room} room */
export function mountLobby(room) {
  const card = new InviteCard();
  let inviting = false;
  find("#lobby").prepend(card.element);
  if (room.state.phase === "lobby" && !room.state.workshop)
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
    setText(find("#gathering-title"), workshop ? say("table.number", workshop) : say("lobby.roundTable"));
    setText(find("#gathering-rule"), say("lobby.rule", { turnLength: settings.turnLength }));
    const puzzle = room.isHost ? puzzleText(recallPuzzle(room)) : "";
    setText(find("#lobby-settings"), settingsText(settings, puzzle));
  });
}
