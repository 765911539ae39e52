/** @import { CommandType } from "../../types.js" */
/** @import { Workshop } from "../console.js" */
import { resolve } from "../../browser/address.js";
import { make } from "../../browser/dom.js";
import { askToConfirm, makeCloser, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { EXTENSIONS_SECONDS } from "../../room/host-dialogs.js";
import { durationText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { command } from "../reports.js";
import { isUnderWay } from "../tables/overview.js";
import { chooseLimit, chooseRound, dealNextRound } from "./dealing.js";
import { steerReplays } from "./replays.js";

/** An action that only sends its command. @param {CommandType} type @param {string} label @param {string} done */
const sending = (type, label, done) => ({
  label,
  act: (/** @type {Workshop} */ { room }) => command(room, done, type),
});

/** @typedef {keyof typeof ACTIONS} ActionName */

/**
 * What the host can do to every table at once.
 * @satisfies {Record<string, {label: string, act: (workshop: Workshop) => unknown}>}
 */
export const ACTIONS = {
  project: {
    label: say("workshop.action.project"),
    act: ({ room }) => open(resolve(`p/${room.code}`), "_blank", "noopener"),
  },
  results: {
    label: say("results.title"),
    act: ({ room }) => open(resolve(`results/${room.code}`), "_blank", "noopener"),
  },
  start: sending("start", say("workshop.action.start"), say("workshop.done.start")),
  pause: sending("pause", say("workshop.action.pause"), say("workshop.done.pause")),
  resume: sending("resume", say("workshop.action.resume"), say("workshop.done.resume")),
  extend: { label: say("host.addTime"), act: extend },
  stop: { label: say("workshop.action.stop"), act: stop },
  stopAndReveal: { label: say("workshop.action.stopAndReveal"), act: stopAndReveal },
  reveal: { label: say("workshop.action.reveal"), act: reveal },
  replays: { label: say("workshop.action.replays"), act: chooseReplays },
  closeWalk: sending("closeWalk", say("workshop.action.closeWalk"), say("workshop.done.closeWalk")),
  nextRound: { label: say("workshop.action.nextRound"), act: afterAsking(dealNextRound) },
  changePlan: { label: say("workshop.action.changePlan"), act: afterAsking(chooseRound) },
  mix: { label: say("workshop.action.mix"), act: mix },
  changePuzzle: { label: say("workshop.action.changePuzzle"), act: afterAsking(chooseRound) },
  changeLimit: { label: say("workshop.action.changeLimit"), act: chooseLimit },
};

/** A deal ends whatever a table is still playing. @param {(workshop: Workshop) => unknown} deal */
function afterAsking(deal) {
  return async (/** @type {Workshop} */ workshop) => {
    const busy = workshop.overview.occupied.filter(isUnderWay);
    const facts = {
      count: busy.length,
      tables: busy.map(({ table }) => table),
      extra: busy.every(({ ownPuzzle }) => ownPuzzle),
    };
    const isSure = () =>
      askToConfirm(
        say("workshop.busy.title", facts),
        say("workshop.busy.text", facts),
        say("workshop.busy.go"),
      );
    if (busy.length === 0 || (await isSure())) await deal(workshop);
  };
}

/** @param {Workshop} workshop */
async function mix({ room }) {
  if (room.awaiting("mix") || room.awaiting("closeWalk")) return;
  // The key would hide the new seating on the projector.
  if (room.state.walk) await room.send("closeWalk");
  await command(room, say("workshop.done.mix"), "mix");
}

/** @param {Workshop} workshop */
async function extend({ room }) {
  const choices = EXTENSIONS_SECONDS.map((seconds) => makeCloser(durationText(seconds), String(seconds)));
  const seconds = Number(await askWhich(say("host.addTime"), say("workshop.extend.about"), choices));
  const done = say("workshop.done.extend", { duration: durationText(seconds) });
  if (seconds) await command(room, done, "extend", { seconds });
}

/** @param {Workshop} workshop */
async function stop({ room }) {
  if (await askToConfirm(say("workshop.stop.title"), say("workshop.stop.text"), say("host.stop")))
    await command(room, say("workshop.done.stop"), "stop");
}

/** @param {Workshop} workshop */
async function stopAndReveal(workshop) {
  const isSure = () =>
    askToConfirm(say("workshop.stop.title"), say("workshop.stop.extrasText"), ACTIONS.stopAndReveal.label);
  if (workshop.overview.occupied.some(isUnderWay) && !(await isSure())) return;
  if (await command(workshop.room, say("workshop.done.stop"), "stop")) await reveal(workshop);
}

/** @param {Workshop} workshop */
async function reveal(workshop) {
  if (!(await readyToSpoil(workshop, say("workshop.spoil.keyTitle"), say("key.show")))) return;
  const { room } = workshop;
  // Tables that have finished take it even while the workshop itself, and so the projector, cannot.
  const done = () => say(room.state.walk ? "workshop.done.reveal" : "workshop.done.revealAtSome");
  await command(room, done, "reveal");
}

/** @param {Workshop} workshop */
async function chooseReplays(workshop) {
  const route = await askWhich(say("workshop.action.replays"), say("workshop.replays.choose"), [
    makeCloser(say("workshop.replays.played"), "played"),
    makeCloser(say("workshop.replays.finish"), "finish"),
  ]);
  const isSure = () =>
    readyToSpoil(workshop, say("workshop.spoil.finishTitle"), say("workshop.spoil.finish"));
  if (route === "played" || (route === "finish" && (await isSure()))) await steerReplays(workshop, route);
}

/** Asks only while time could still be added. @param {Workshop} workshop @param {string} title @param {string} action */
function readyToSpoil({ room, overview }, title, action) {
  if (!room.couldGoOn || overview.solved.length === overview.occupied.length) return true;
  return askToConfirm(title, say("host.revealText"), action);
}

/** Gives the chosen button's value, or "". @param {string} title @param {string} text @param {HTMLElement[]} choices */
const askWhich = (title, text, choices) =>
  openDialog(makeDialog(title, make("p", "muted", text), make("div", "choice-buttons", ...choices)));
