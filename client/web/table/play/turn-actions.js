/** @import { Room } from "../../room/room.js" */
/** @import { CommandType } from "../../types.js" */
import { find, onClick, setAvailable } from "../../browser/dom.js";
import { obstacle } from "../../room/offers.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, warn } from "../status/messages.js";
import { coachOffer } from "./coach.js";

/** Only the server knows what these move, so offline the board could not be shown past one. */
const NEEDS_SERVER = say("offline.needsServer");

/** Undo, Hint, Coach and Pass. @param {Room} room */
export function mountTurnActions(room) {
  const trembled = trembleGuard(room);
  const hindrance = () => obstacle(room) || (room.hasMove ? "" : say("slide.waitForTurn"));
  const relevance = {
    undo: () => true,
    hint: () => room.state.settings.hints,
    coach: () => room.state.settings.coach,
    pass: () => room.takesTurns,
  };

  for (const [command, isRelevant] of /** @type {[CommandType, () => boolean][]} */ (
    Object.entries(relevance)
  )) {
    const button = find(`#${command}`);
    ignoreHeldEnter(room, button);
    onClick(`#${command}`, () => {
      if (trembled(command)) return;
      if (hindrance()) warn(hindrance());
      else if (command !== "pass" && room.session.status !== "online") warn(NEEDS_SERVER);
      else report(room.play(command, command === "coach" ? { show: coachOffer(room.state.coach).show } : {}));
    });
    room.watch(() => {
      const underWay = room.state.phase === "playing" || room.state.phase === "paused";
      button.hidden = !room.plays || !underWay || !isRelevant();
      button.classList.toggle("awaited", room.awaiting(command) > 0);
      setAvailable(button, !hindrance());
    });
  }
}
