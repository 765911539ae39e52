/** @import { Room } from "../model/room.js" */
import { find, setText } from "../browser/dom.js";
import { recallBest, recallDeal, rememberBest } from "../browser/storage.js";
import { stopwatchText } from "../model/words.js";
import { announce } from "../widgets/announcer.js";
import { dealsAtOnce, dealUnasked, retry } from "./dealing.js";
import { isShortcutFor } from "./shortcuts.js";

/** For playing fast, alone: keys that restart, the pace, and personal bests. @param {Room} room */
export function mountSolo(room) {
  const line = find("#result-pace");
  const hasKeys = () => room.isHost && dealsAtOnce(room);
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
    line.hidden = outcome !== "solved" || !dealsAtOnce(room) || !result?.elapsedMs;
    if (line.hidden || !result || verdict.round === round) return;
    const pace = `${((result.moves * 1000) / result.elapsedMs).toFixed(1)} moves a second.`;
    verdict = {
      round,
      text: `${pace}\n${weighAgainstBest(room, result.elapsedMs, result.hints > 0)}`.trim(),
    };
    setText(line, verdict.text);
  });
  room.listen(
    (events) => events.some(({ type }) => type === "ended") && !line.hidden && announce(verdict.text),
  );
}

/** @param {Room} room @param {number} ms @param {boolean} hinted */
function weighAgainstBest(room, ms, hinted) {
  const { puzzle, again } = recallDeal(room);
  if (again || (puzzle !== "shuffle" && puzzle !== "uniform"))
    return "Only a shuffle’s first try sets a best.";
  if (room.log.some(isKeySeen)) return "With the key seen, it sets no best.";
  const { size, slides } = room.state.settings;
  const category = `${size} ${slides}${hinted ? " hinted" : ""}`;
  const best = Math.min(recallBest(category) ?? ms, ms);
  rememberBest(category, best);
  return `${best === ms ? "Your best yet" : "Your best"}${hinted ? " with hints" : ""}: ${stopwatchText(best)}.`;
}

/** @param {{type: string}} event */
const isKeySeen = ({ type }) => type === "keySeen";
