/** What those present can do once the host and some players have gone for good. */
/** @import { Room } from "../../room/room.js" */
/** @import { Player } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { find } from "../../browser/dom.js";
import { askToConfirm } from "../../dialogs/dialogs.js";
import { durationText } from "../../words/figures.js";
import { isolated, labelOf } from "../../words/names.js";
import { say } from "../../words/say.js";
import { report, tell } from "../status/messages.js";

/** The players whose seats to free. Only the server knows how long each has been away. @param {Room} room */
export function thoseAway({ state: { players } }) {
  const away = players.filter(({ present }) => !present);
  const passedOver = away.filter(({ passedOver }) => passedOver);
  return passedOver.length ? passedOver : away;
}

/** @param {Room} room @param {Player} player */
async function free(room, player) {
  const refusal = await room.send("remove", { player: player.id });
  if (refusal?.code !== "not_allowed" || !room.can("remove")) return refusal;
  const grace = durationText(room.state.settings.grace);
  return { ...refusal, message: say("absent.tooSoon", { name: isolated(labelOf(player)), grace }) };
}

/** For a player who stands in for the host. @param {Room} room @param {Player[]} players */
export async function askToFree(room, players) {
  const facts = { names: players.map(labelOf).map(isolated), seats: players.length };
  if (
    !(await askToConfirm(
      say("absent.freeTitle", facts),
      say("absent.freeText", facts),
      say("absent.free", facts),
    ))
  )
    return;
  for (const player of players) report(free(room, player));
}

/** For a spectator who needs a seat. Gives the refusal, if no seat would come free. @param {Room} room */
export async function freeOneSeat(room) {
  let refusal = null;
  for (const player of thoseAway(room)) {
    refusal = await free(room, player);
    if (!refusal) break;
  }
  return refusal;
}

/** Tells each change in `absenceAdvice`. A watcher with nothing to press has it in the toolbar already. @param {Room} room */
export function mountAbsent(room) {
  let told = "";
  function tellChange() {
    const text = absenceAdvice(room);
    if (text === told) return;
    if (text && find("#watching").hidden) tell(text, "notice");
    else announce(text);
    told = text;
  }

  // As a listener it comes after the update's own news, which would wipe it away.
  room.listen(tellChange);
  tellChange();
}

/** What can be done about those who have gone, or how long until it can. Usually "". @param {Room} room */
export function absenceAdvice(room) {
  const { players, phase, settings, locked, workshop } = room.state;
  if (room.isHost || room.watchOnly || workshop) return "";
  const [mayStop, mayFree] = [room.can("stop"), room.can("remove")];
  if (mayFree) return say(room.me ? "absent.mayFree" : "absent.maySit", { mayStop });
  if (mayStop) return say("absent.mayStop");
  if (room.me || players.every(({ present }) => present)) return "";
  const grace = durationText(settings.grace);
  const isDeserted = (phase === "playing" || phase === "paused") && !players.some(({ present }) => present);
  if (room.can("sit") || locked) return isDeserted ? say("absent.stopLater", { grace }) : "";
  return say(isDeserted ? "absent.bothLater" : "absent.sitLater", { grace });
}
