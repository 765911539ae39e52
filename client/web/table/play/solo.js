/** @import { Room } from "../../room/room.js" */
/** @import { RoundResult } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, setText } from "../../browser/dom.js";
import { recallBest, recallDeal, rememberBest } from "../../browser/storage.js";
import { stopwatchText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { dealUnasked, retry } from "../host/dealing.js";
import { isShortcutFor } from "./typing.js";

/** By size. No hand solves a shuffle faster, so a time below this was wrongly measured. @type {Record<number, number>} */
const QUICKEST_MS = { 3: 1_000, 4: 3_000, 5: 8_000 };

/** For playing fast, alone: keys that restart, the pace, and personal bests. @param {Room} room */
export function mountSolo(room) {
  const line = find("#result-pace");
  const hasKeys = () => room.isHost && room.playsAlone;
  let verdict = { round: 0, text: "" };

  room.watch(() => {
    find("#help-slide").hidden = !room.plays;
    find("#help-solo").hidden = !hasKeys();
    find("#help-shared").hidden = !room.plays || hasKeys();
  });

  addEventListener("keydown", (event) => {
    const action = { n: dealUnasked, r: retry }[event.key.toLowerCase()];
    if (!event.repeat && hasKeys() && isShortcutFor(find("#board"), event)) action?.(room);
  });

  room.watch(() => {
    const { outcome, result, round } = room.confirmed;
    line.hidden = outcome !== "solved" || !room.playsAlone || !result?.elapsedMs;
    if (line.hidden || !result || verdict.round === round) return;
    const pace = say("solo.pace", { pace: (result.moves * 1000) / result.elapsedMs });
    verdict = {
      round,
      text: `${pace}\n${weighAgainstBest(room, result)}`.trim(),
    };
    setText(line, verdict.text);
  });
  room.listen(
    (events) => events.some(({ type }) => type === "ended") && !line.hidden && announce(verdict.text),
  );
}

/** @param {Room} room @param {RoundResult} result */
function weighAgainstBest(room, { elapsedMs: ms, hints, shares }) {
  const { puzzle, again } = recallDeal(room);
  if (again || (puzzle !== "shuffle" && puzzle !== "uniform")) return say("solo.notFirstTry");
  if (room.log.some(({ type }) => type === "keySeen")) return say("solo.keySeen");
  if (shares.filter(({ moves }) => moves > 0).length > 1) return say("solo.together");
  const { size, slides } = room.state.settings;
  if (ms < QUICKEST_MS[size]) return say("solo.tooQuick");
  const hinted = hints > 0;
  const category = `${size} ${slides}${hinted ? " hinted" : ""}`;
  const kept = recallBest(category) ?? 0;
  const best = kept < QUICKEST_MS[size] ? ms : Math.min(kept, ms);
  rememberBest(category, best);
  return say(best === ms ? "solo.bestYet" : "solo.best", { hinted, time: stopwatchText(best) });
}
