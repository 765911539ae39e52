/** @import { Steering } from "../../types.js" */
/** @import { Workshop } from "../console.js" */
import { remark } from "../../browser/announcer.js";
import { make, setText } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { makeStepButtons } from "../../walk/controls.js";
import { Pacer } from "../../walk/walk.js";
import { say } from "../../words/say.js";
import { unappliedText } from "../words.js";

/**
 * Takes every table along its own route, until the dialog is closed. The routes differ in length, so
 * this page keeps the pace, and the server holds each table at its last step.
 * @param {Workshop} workshop
 * @param {string} route
 */
export async function steerReplays({ room, overview }, route) {
  const place = make("p", "replay-step");
  const problem = make("p", "problem");
  const about = make("p", "muted", say("workshop.replays.about"));
  let isSteered = false;

  /** @param {Steering} steering */
  function steer(steering) {
    isSteered = true;
    pacer.steer(steering);
  }

  const buttons = makeStepButtons(
    (steps) => steer({ step: pacer.step + steps }),
    () => steer({ play: !pacer.playing }),
  );
  const isKnown = () => overview.all.some(({ walkLength }) => walkLength !== undefined);
  const pacer = new Pacer(0, async ({ step, last, playing }) => {
    setText(place, isKnown() ? say("workshop.replays.step", { step, last }) : "");
    buttons.show({ step, last, playing });
    const { value, refusal } = await room.ask("walk", { route, step });
    const trouble = refusal ? refusal.message : unappliedText(value.unapplied ?? []);
    if (trouble !== problem.textContent) remark(problem, trouble);
  });

  // Only an open walk-through has a length: a table's count of moves may leave out its undos.
  const stopWatching = overview.watch(() => {
    const last = Math.max(0, ...overview.occupied.map(({ walkLength = 0 }) => walkLength));
    if (last === pacer.last && place.textContent) return;
    pacer.last = last;
    pacer.steer({ play: pacer.playing || !isSteered });
  });
  await openDialog(makeDialog(say("workshop.action.replays"), about, place, buttons.element, problem));
  stopWatching();
  pacer.stop();
  await room.send("closeWalk");
}
