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
  const lengths = overview.occupied.map(
    ({ moves, distance }) => (route === "played" ? moves : distance?.atMost) ?? 0,
  );
  const place = make("p", "replay-step");
  const problem = make("p", "problem");
  const about = make("p", "muted", say("workshop.replays.about"));
  const buttons = makeStepButtons(
    (steps) => pacer.steer({ step: pacer.step + steps }),
    () => pacer.steer({ play: !pacer.playing }),
  );
  const pacer = new Pacer(Math.max(0, ...lengths), async ({ step, last, playing }) => {
    setText(place, say("workshop.replays.step", { step, last }));
    buttons.show({ step, last, playing });
    const { value, refusal } = await room.ask("walk", { route, step });
    const trouble = refusal ? refusal.message : unappliedText(value.unapplied ?? []);
    if (trouble !== problem.textContent) remark(problem, trouble);
  });

  pacer.steer({ play: true });
  await openDialog(makeDialog(say("workshop.action.replays"), about, place, buttons.element, problem));
  pacer.stop();
  await room.send("closeWalk");
}
