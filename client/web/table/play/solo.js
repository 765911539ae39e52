/** @import { Room } from "../../room/room.js" */
/** @import { RoundResult } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, makeButton, setText } from "../../browser/dom.js";
import { markTimed, recallDeal, rememberBest, rememberTime } from "../../browser/storage.js";
import { stopwatchText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { dealUnasked, retry } from "../host/dealing.js";
import { hadHeadStart } from "./copy.js";
import { onShortcut } from "./shortcuts.js";
import { QUICKEST_MS, showTimes, soundBest } from "./times.js";

/** For playing fast, alone: keys that restart, the pace, the list of times and personal bests. @param {Room} room */
export function mountSolo(room) {
  const line = find("#result-pace");
  const hasKeys = () => room.isHost && room.playsAlone;
  const times = makeButton("button icon-clock", say("times.title"), () =>
    showTimes(room.state.settings.size),
  );
  let verdict = { round: 0, text: "" };
  find("#result-extra").append(times);

  room.watch(() => {
    setText("#board-keys", say("help.spoken", { plays: room.plays }));
    find("#help-slide").hidden = !room.plays;
    find("#help-solo").hidden = !hasKeys();
    find("#help-shared").hidden = !room.plays || hasKeys() || room.state.settings.seats === 1;
  });

  onShortcut("n", () => hasKeys() && dealUnasked(room));
  onShortcut("r", () => hasKeys() && retry(room));

  room.watch(() => {
    const { outcome, result, round, rounds } = room.confirmed;
    line.hidden = times.hidden = outcome !== "solved" || !room.playsAlone || !result?.elapsedMs;
    if (line.hidden || !result || verdict.round === round) return;
    const past = rounds.find((each) => each.round === round);
    const isOwn = !wasShared(result) && result.shares.some(({ player }) => player === room.you);
    const isNew = isOwn && markTimed(room.code, round);
    if (past && isNew && !hadHeadStart(room)) rememberTime(past);
    const pace = hadHeadStart(room)
      ? ""
      : say("solo.pace", { pace: (result.moves * 1000) / result.elapsedMs });
    verdict = {
      round,
      text: `${pace}\n${weighAgainstBest(room, result, isNew)}`.trim(),
    };
    setText(line, verdict.text);
  });
  room.listen(
    (events) => events.some(({ type }) => type === "ended") && !line.hidden && announce(verdict.text),
  );
}

/** @param {RoundResult} result */
const wasShared = ({ shares }) => shares.filter(({ moves }) => moves > 0).length > 1;

/** @param {Room} room @param {RoundResult} result @param {boolean} isNew Else this device has weighed it before. */
function weighAgainstBest(room, result, isNew) {
  const { puzzle, again } = recallDeal(room);
  // Anyone may have seen today's board before, so it sets no best.
  if (puzzle === "daily" && !again) return "";
  if (again || (puzzle !== "shuffle" && puzzle !== "uniform")) return say("solo.notFirstTry");
  if (room.log.some(({ type }) => type === "keySeen")) return say("solo.keySeen");
  if (hadHeadStart(room)) return say("solo.headStart");
  if (wasShared(result)) return say("solo.together");
  const { size, slides } = room.state.settings;
  const ms = result.elapsedMs;
  if (ms < QUICKEST_MS[size]) return say("solo.tooQuick");
  const hinted = result.hints > 0;
  if (isNew && ms < (soundBest(size, slides, hinted) ?? Infinity)) rememberBest(ms, size, slides, hinted);
  const best = soundBest(size, slides, hinted);
  return best ? say(best === ms ? "solo.bestYet" : "solo.best", { hinted, time: stopwatchText(best) }) : "";
}
