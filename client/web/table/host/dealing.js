/** @import { Room } from "../../room/room.js" */
/** @import { Answer, Refusal, Reply } from "../../types.js" */

import { makeField } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { askToConfirm, makeForm, openForm } from "../../dialogs/dialogs.js";
import { fillFromRoom, mayChoosePicture, savePicture } from "../../picture/changing.js";
import { PictureChooser } from "../../picture/chooser.js";
import { askForPuzzle, askForRetry, hasRoundsLeft, noteRoundOfSeries } from "../../room/deal.js";
import { SettingsFields } from "../../settings/fields.js";
import { distanceOf, isDrawn } from "../../settings/levels.js";
import { makeSeatsSelect } from "../../settings/room-fields.js";
import { noteSize } from "../../settings/usual-size.js";
import { seriesText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { isDrillDone } from "../play/drill.js";
import { report, tell } from "../status/messages.js";

const MOVES_NOT_MISSED = 10;

function makeDealingForm() {
  const fields = new SettingsFields();
  const form = makeForm(say("host.newPuzzle"), say("deal.action"), fields.element);
  const seats = makeSeatsSelect(false);
  const seatsField = makeField(say("settings.seats"), seats);
  const pictures = new PictureChooser();
  fields.offer(pictures.element);
  fields.foldRules();
  fields.foldAway(seatsField);
  return { fields, form, seats, seatsField, pictures };
}

/** Made when it is first wanted, since a guest's slow phone would wait for it. @type {ReturnType<typeof makeDealingForm> | undefined} */
let dealingForm;

/** @param {{refusal?: Refusal}} answer */
const refusalOf = ({ refusal }) => refusal ?? null;

/** Begins another round like the last. A workshop's table chooses one, so as not to meet the class's next. @param {Room} room */
export async function dealNext(room) {
  if (room.state.workshop) return chooseSettings(room);
  if (room.awaitsPuzzle || !(await agreesToDeal(room))) return;
  const puzzle = (room.state.phase === "ended" && room.state.next) || undefined;
  const dealt = hasRoundsLeft(room) ? goOnInSeries(room) : askForPuzzle(room, { puzzle }, { fresh: true });
  report(startOnceDealt(room, dealt));
}

/** What `dealNext` is called while it follows a series, and otherwise "". @param {Room} room */
export function nextInSeriesText(room) {
  const { series } = room.state;
  return series && hasRoundsLeft(room) ? say("series.next", { step: series.step + 1, of: series.of }) : "";
}

/** @param {Room} room */
async function goOnInSeries(room) {
  const answer = await room.ask("newPuzzle");
  if (answer.refusal) return answer;
  noteRoundOfSeries(room);
  tell(seriesText(room.state.series));
  return answer;
}

/** The server takes commands in order, so the start need not wait for the deal's answer. @param {Room} room @param {Promise<Answer<Reply>>} dealt */
async function startOnceDealt(room, dealt) {
  const { settings, workshop } = room.state;
  const started = settings.startOn === "host" && !workshop ? room.send("start") : null;
  return refusalOf(await dealt) ?? started;
}

/** For racing alone, where a question would be in the way. @param {Room} room */
export function dealUnasked(room) {
  if (room.awaitsPuzzle) return;
  const dealt = hasRoundsLeft(room) ? goOnInSeries(room) : askForPuzzle(room, {}, { fresh: true });
  report(dealt.then(refusalOf));
}

/** The same board from its start. @param {Room} room */
export async function retry(room) {
  const { phase, moves, hints } = room.state;
  // A second try sets no best, so a stray press must not make one of the first.
  if (room.playsAlone && phase === "playing" && moves + hints === 0) return tell(say("deal.atStart"));
  if (room.awaitsPuzzle || (room.hasCompany && !(await agreesToDeal(room)))) return;
  report(startOnceDealt(room, askForRetry(room)));
}

/** @param {Room} room */
export function chooseSettings(room) {
  dealingForm ??= makeDealingForm();
  const { fields, form, seats, seatsField, pictures } = dealingForm;
  fields.showHostSettings(room.isHost);
  fields.puzzle.offerPrinted(!room.state.workshop);
  fields.puzzle.offerAsBefore(!room.state.workshop);
  fields.fill({ ...room.state.settings, puzzle: puzzleToOffer(room) });
  seats.value = String(room.state.settings.seats);
  seatsField.hidden = !room.isHost || Boolean(room.state.workshop);
  pictures.element.hidden = !mayChoosePicture(room);
  if (!pictures.element.hidden) fillFromRoom(pictures, room);
  openForm(form, async () => {
    if (!(await agreesToDeal(room))) return "stay";
    const refusal = !pictures.element.hidden && (await savePicture(pictures, room));
    if (refusal) return refusal;
    const settings = { ...fields.read(), seats: Number(seats.value) };
    noteSize(settings);
    return refusalOf(await askForPuzzle(room, settings));
  });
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

/** Asks only when a new puzzle costs somebody something. @param {Room} room */
function agreesToDeal(room) {
  const { phase, moves } = room.state;
  if (phase !== "playing" && phase !== "paused") return true;
  if (room.hasCompany) return askToConfirm(say("deal.endTitle"), say("deal.endText"), say("deal.end"));
  if (moves <= MOVES_NOT_MISSED || isDrillDone(room)) return true;
  return askToConfirm(say("deal.leaveTitle"), say("deal.leaveText", { moves }), say("deal.leave"));
}
