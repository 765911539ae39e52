/** @import { Room } from "../../room/room.js" */
/** @import { Refusal, SettingsChange } from "../../types.js" */
import { recallPuzzle } from "../../browser/storage.js";
import { askToConfirm, makeForm, openForm } from "../../dialogs/dialogs.js";
import { askForPuzzle, askForRetry, isDrawn } from "../../room/deal.js";
import { SettingsFields } from "../../settings/fields.js";
import { distanceOf } from "../../settings/levels.js";
import { say } from "../../words/say.js";
import { isDrillDone } from "../play/drill.js";
import { report, tell } from "../status/messages.js";

const MOVES_NOT_MISSED = 10;

const fields = new SettingsFields();
const form = makeForm(say("host.newPuzzle"), say("deal.action"), fields.element);
fields.foldRules();

/** @param {{refusal?: Refusal}} answer */
const refusalOf = ({ refusal }) => refusal ?? null;

/** One-click solo play gets its next board at once; a group chooses one. @param {Room} room */
export function dealNext(room) {
  if (!room.playsAlone) chooseSettings(room);
  else if (!room.awaitsPuzzle) report(deal(room, {}, { fresh: true }));
}

/** For racing alone, where a question would be in the way. @param {Room} room */
export function dealUnasked(room) {
  if (!room.awaitsPuzzle) report(askForPuzzle(room, {}, { fresh: true }).then(refusalOf));
}

/** The same board from its start. @param {Room} room */
export async function retry(room) {
  const { phase, moves, hints } = room.state;
  // A second try sets no best, so a stray press must not make one of the first.
  if (room.playsAlone && phase === "playing" && moves + hints === 0) return tell(say("deal.atStart"));
  const question = room.hasCompany && questionBeforeDealing(room);
  if (room.awaitsPuzzle || (question && !(await askToConfirm(question)))) return;
  report(askForRetry(room).then(refusalOf));
}

/** @param {Room} room */
export function chooseSettings(room) {
  fields.showHostSettings(room.isHost);
  fields.puzzle.offerPrinted(!room.state.workshop);
  fields.puzzle.offerAsBefore(!room.state.workshop);
  fields.fill({ ...room.state.settings, puzzle: puzzleToOffer(room) });
  openForm(form, () => deal(room, fields.read()));
}

/** @param {Room} room */
function puzzleToOffer(room) {
  const { state } = room;
  const last = recallPuzzle(room);
  if (state.workshop) return state.next ?? (isDrawn(last) ? last : "shuffle");
  // A board or a series of slides is a spoiler, so the form does not open with one showing.
  if (state.phase === "lobby") return typeof last === "string" || distanceOf(last) ? last : undefined;
  if (isDrawn(last)) return last;
  // After a printed or pasted board, "as before" would deal the very board just played.
  return state.next ?? "shuffle";
}

/** @param {Room} room @param {SettingsChange} settings @param {{fresh?: boolean}} [how] */
export async function deal(room, settings, how) {
  const question = questionBeforeDealing(room);
  if (question && !(await askToConfirm(question))) return null;
  return refusalOf(await askForPuzzle(room, settings, how));
}

/** Null when a new puzzle costs nobody anything. @param {Room} room */
function questionBeforeDealing(room) {
  const { phase, moves } = room.state;
  if (phase !== "playing" && phase !== "paused") return null;
  if (room.hasCompany) {
    return {
      title: say("deal.endTitle"),
      text: say("deal.endText"),
      action: say("deal.end"),
    };
  }
  if (moves <= MOVES_NOT_MISSED || isDrillDone(room)) return null;
  return {
    title: say("deal.leaveTitle"),
    text: say("deal.leaveText", { moves }),
    action: say("deal.leave"),
  };
}
