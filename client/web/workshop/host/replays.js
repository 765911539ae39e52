/** @import { Workshop } from "../console.js" */

import { remark } from "../../browser/announcer.js";
import { make, makeButton, makeIconButton, setAvailable, setText } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { STEP_MS } from "../../walk/walk.js";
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
  const last = Math.max(0, ...lengths);
  let [step, playing, timer] = [0, false, 0];

  const place = make("p", "replay-step");
  const problem = make("p", "problem");
  const play = makeButton("", "", () => show(!playing && step === last ? 0 : step, !playing));
  const back = [
    makeIconButton("first", say("walk.first"), () => show(0)),
    makeIconButton("back", say("walk.back"), () => show(step - 1)),
  ];
  const forward = [
    makeIconButton("forward", say("walk.forward"), () => show(step + 1)),
    makeIconButton("last", say("walk.last"), () => show(last)),
  ];
  const about = make("p", "muted", say("workshop.replays.about"));
  const buttons = make("div", "walk-buttons", ...back, play, ...forward);
  const dialog = makeDialog(say("workshop.action.replays"), about, place, buttons, problem);

  /** @param {number} wanted */
  async function show(wanted, goOn = false) {
    clearTimeout(timer);
    step = Math.max(0, Math.min(last, wanted));
    playing = goOn && step < last;
    if (playing) timer = window.setTimeout(() => show(step + 1, true), STEP_MS);
    setText(place, say("workshop.replays.step", { step, last }));
    setText(play, playing ? say("host.pause") : say("walk.play"));
    play.className = `button primary icon-${playing ? "pause" : "play"}`;
    setAvailable(play, last > 0);
    for (const button of back) setAvailable(button, step > 0);
    for (const button of forward) setAvailable(button, step < last);
    const { value, refusal } = await room.ask("walk", { route, step });
    const trouble = refusal ? refusal.message : unappliedText(value.unapplied ?? []);
    if (trouble !== problem.textContent) remark(problem, trouble);
  }

  show(0, true);
  await openDialog(dialog);
  clearTimeout(timer);
  await room.send("closeWalk");
}
