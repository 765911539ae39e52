/** @import { Workshop } from "../console.js" */
import { resolve } from "../../browser/address.js";
import { make, makeButton } from "../../browser/dom.js";
import { askToConfirm, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { durationText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { command } from "../reports.js";
import { isUnderWay } from "../tables/overview.js";
import { chooseLimit, chooseRound } from "./dealing.js";
import { steerReplays } from "./replays.js";

const EXTENSION_SECONDS = [60, 120, 300, 600];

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
  start: {
    label: say("workshop.action.start"),
    act: ({ room }) => command(room, say("workshop.done.start"), "start"),
  },
  pause: {
    label: say("workshop.action.pause"),
    act: ({ room }) => command(room, say("workshop.done.pause"), "pause"),
  },
  resume: {
    label: say("workshop.action.resume"),
    act: ({ room }) => command(room, say("workshop.done.resume"), "resume"),
  },
  extend: { label: say("host.addTime"), act: extend },
  stop: { label: say("workshop.action.stop"), act: stop },
  stopAndReveal: { label: say("workshop.action.stopAndReveal"), act: stopAndReveal },
  reveal: { label: say("workshop.action.reveal"), act: reveal },
  replays: { label: say("workshop.action.replays"), act: chooseReplays },
  closeWalk: {
    label: say("workshop.action.closeWalk"),
    act: ({ room }) => command(room, say("workshop.done.closeWalk"), "closeWalk"),
  },
  nextRound: { label: say("workshop.action.nextRound"), act: chooseRound },
  changePuzzle: { label: say("workshop.action.changePuzzle"), act: chooseRound },
  changeLimit: { label: say("workshop.action.changeLimit"), act: chooseLimit },
};

/** @param {Workshop} workshop */
async function extend({ room }) {
  const choices = EXTENSION_SECONDS.map((seconds) => ({ label: durationText(seconds), value: seconds }));
  const seconds = await askWhich(say("host.addTime"), say("workshop.extend.about"), choices);
  if (seconds)
    await command(room, say("workshop.done.extend", { duration: durationText(seconds) }), "extend", {
      seconds,
    });
}

/** @param {Workshop} workshop */
async function stop({ room }) {
  const text = say("workshop.stop.text");
  if (await askToConfirm({ title: say("workshop.stop.title"), text, action: say("host.stop") })) {
    await command(room, say("workshop.done.stop"), "stop");
  }
}

/** @param {Workshop} workshop */
async function stopAndReveal(workshop) {
  const text = say("workshop.stop.extrasText");
  const question = { title: say("workshop.stop.title"), text, action: say("workshop.action.stopAndReveal") };
  if (workshop.overview.occupied.some(isUnderWay) && !(await askToConfirm(question))) return;
  if (await command(workshop.room, say("workshop.done.stop"), "stop")) await reveal(workshop);
}

/** @param {Workshop} workshop */
async function reveal(workshop) {
  if (await readyToSpoil(workshop, say("workshop.spoil.keyTitle"), say("key.show")))
    await command(workshop.room, say("workshop.done.reveal"), "reveal");
}

/** @param {Workshop} workshop */
async function chooseReplays(workshop) {
  const route = await askWhich(say("workshop.action.replays"), say("workshop.replays.choose"), [
    { label: say("workshop.replays.played"), value: "played" },
    { label: say("workshop.replays.finish"), value: "finish" },
  ]);
  if (
    !route ||
    (route === "finish" &&
      !(await readyToSpoil(workshop, say("workshop.spoil.finishTitle"), say("workshop.spoil.finish"))))
  )
    return;
  await steerReplays(workshop, route);
}

/** Asks only while time could still be added. @param {Workshop} workshop @param {string} title @param {string} action */
function readyToSpoil({ room, overview }, title, action) {
  if (!room.couldGoOn || overview.solved.length === overview.occupied.length) return true;
  return askToConfirm({ title, text: say("host.revealText"), action });
}

/**
 * Offers a button per choice.
 * @template T
 * @param {string} title
 * @param {string} text
 * @param {{label: string, value: T}[]} choices
 * @returns {Promise<T | undefined>}
 */
async function askWhich(title, text, choices) {
  /** @type {T | undefined} */
  let chosen;
  const buttons = choices.map(({ label, value }) =>
    makeButton("button", label, () => {
      chosen = value;
      dialog.close();
    }),
  );
  const dialog = makeDialog(title, make("p", "muted", text), make("div", "choice-buttons", ...buttons));
  await openDialog(dialog);
  return chosen;
}
