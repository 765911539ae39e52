/** @import { Room } from "../../room/room.js" */
/** @import { Refusal, SettingsChange } from "../../types.js" */
import { make } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import {
  askToConfirm,
  makeCloser,
  makeDialog,
  makeForm,
  openDialog,
  openForm,
} from "../../dialogs/dialogs.js";
import { askForPuzzle, askForRetry, isDrawn } from "../../room/deal.js";
import { SettingsFields } from "../../settings/fields.js";
import { distanceOf, LEVELS, levelOf, puzzleAt, resized, SIZES } from "../../settings/levels.js";
import { say, sayNodes } from "../../words/say.js";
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
  if (room.awaitsPuzzle || (room.hasCompany && !(await agreesToDeal(room)))) return;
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
  return (await agreesToDeal(room)) ? refusalOf(await askForPuzzle(room, settings, how)) : null;
}

/** Asks only when a new puzzle costs somebody something. @param {Room} room */
function agreesToDeal(room) {
  const { phase, moves } = room.state;
  if (phase !== "playing" && phase !== "paused") return true;
  if (room.hasCompany) return askToConfirm(say("deal.endTitle"), say("deal.endText"), say("deal.end"));
  if (moves <= MOVES_NOT_MISSED || isDrillDone(room)) return true;
  return askToConfirm(say("deal.leaveTitle"), say("deal.leaveText", { moves }), say("deal.leave"));
}

/** One tap deals another size at the same level, or another level at the same size. @param {Room} room */
export async function chooseDifficulty(room) {
  const { size } = room.state.settings;
  const last = recallPuzzle(room);
  const current = [String(size), last === "shuffle" ? last : levelOf(size, last)];

  /** @param {string} value @param {string} className @param {...(string | Node)} label */
  function option(value, className, ...label) {
    const button = makeCloser("", value, `button ${className}`);
    button.append(...label);
    button.setAttribute("aria-current", String(current.includes(value)));
    return button;
  }

  const sizes = Object.keys(SIZES).map((each) => option(each, "size", `${each}×${each}`));
  for (const button of sizes) button.style.setProperty("--lines", button.dataset.close ?? "");
  const levels = LEVELS.map((level) =>
    option(level, "level", ...sayNodes("puzzle.levelButton", { level, distance: SIZES[size].levels[level] })),
  );
  const dialog = makeDialog(
    say("puzzle.sizeAndLevel"),
    make("div", "actions", ...sizes),
    make("p", "muted", say("puzzle.levelsOn", { size })),
    make("div", "levels", ...levels, option("shuffle", "level", ...sayNodes("puzzle.shuffleButton"))),
  );
  dialog.id = "size-dialog";

  const choice = await openDialog(dialog);
  const newSize = Number(choice);
  if (newSize) report(deal(room, { size: newSize, puzzle: resized(last, size, newSize) }, { fresh: true }));
  else if (choice) report(deal(room, { size, puzzle: puzzleAt(size, choice) }));
}
