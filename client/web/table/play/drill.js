/** @import { Room } from "../../room/room.js" */
import { recallPuzzle } from "../../browser/storage.js";
import { say } from "../../words/say.js";
import { tell } from "../status/messages.js";

const GOALS = new Map([
  ["ending", say("drill.ending")],
  ["pair", say("drill.pair")],
]);

/** The pair drill is over long before its puzzle is. @param {Room} room */
export function isDrillDone(room) {
  const { board, settings } = room.confirmed;
  const topRow = board?.slice(0, settings.size);
  return Boolean(topRow?.every((tile, square) => tile === square + 1)) && recallPuzzle(room) === "pair";
}

/** Says what a drill asks for, and when that is done. @param {Room} room */
export function mountDrill(room) {
  let round = 0;
  let hasPraised = false;

  room.watch(() => {
    const goal = GOALS.get(String(recallPuzzle(room)));
    if (!goal || round === room.confirmed.round || room.confirmed.phase !== "playing") return;
    [round, hasPraised] = [room.confirmed.round, isDrillDone(room)];
    if (room.confirmed.moves === 0) tell(goal, "notice");
  });

  room.listen(() => {
    if (hasPraised || room.confirmed.phase !== "playing" || !isDrillDone(room)) return;
    hasPraised = true;
    tell(say("drill.pairDone"), "notice");
  });
}
