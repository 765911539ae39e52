/** @import { Room } from "../model/room.js" */
/** @import { Settings } from "../model/types.js" */
import { find, onClick } from "../browser/dom.js";
import { counted } from "../model/words.js";
import { askToConfirm, openDialog, openForm } from "../widgets/dialogs.js";
import { fillSettings, prepareSettings, readSettings, settingsDialog } from "../widgets/settings-form.js";
import { trembleGuard } from "./guard.js";
import { report } from "./messages.js";

const EXTENSION_SECONDS = 300;
const MOVES_NOT_MISSED = 10;

/** Starting, steering and replacing a round. @param {Room} room */
export function mountRounds(room) {
  const hostIn = (/** @type {string} */ phase) => room.isHost && room.state.phase === phase;
  const trembled = trembleGuard(room);

  /** @type {Record<string, {shown: () => boolean, act: () => unknown}>} */
  const controls = {
    start: {
      shown: () => room.mayLead && room.state.phase === "lobby",
      act: () => report(room.send("start")),
    },
    pause: {
      shown: () => hostIn("playing") && room.state.clock.running,
      act: () => report(room.send("pause")),
    },
    resume: {
      shown: () => (room.isHost || room.standsIn) && room.state.phase === "paused",
      act: () => report(room.send("resume")),
    },
    skip: { shown: () => hostIn("playing") && room.takesTurns, act: () => report(room.send("skip")) },
    extend: {
      shown: () => room.isHost && room.state.outcome === "timeUp",
      act: () => report(room.send("extend", { seconds: EXTENSION_SECONDS })),
    },
    size: { shown: () => room.mayLead, act: () => chooseSize(room) },
    settings: { shown: () => room.mayLead && dealsAtOnce(room), act: () => chooseSettings(room) },
    "new-puzzle": { shown: () => room.mayLead, act: () => dealNext(room) },
    "play-again": { shown: () => room.mayLead, act: () => dealNext(room) },
  };

  for (const [id, { shown, act }] of Object.entries(controls)) {
    onClick(`#${id}`, () => trembled(id) || act());
    room.watch(() => {
      find(`#${id}`).hidden = !shown();
    });
  }
}

/** @param {Room} room */
const isShared = (room) => room.state.players.some(({ id }) => id !== room.you);

/** One-click solo play gets its next board at once; a group chooses one. @param {Room} room */
const dealsAtOnce = (room) => !isShared(room) && room.state.settings.startOn === "firstMove";

/** @param {Room} room */
function dealNext(room) {
  if (dealsAtOnce(room)) report(deal(room, {}));
  else chooseSettings(room);
}

/** @param {Room} room */
function chooseSettings(room) {
  prepareSettings("puzzle", room.isHost);
  // After a printed or pasted board, "as before" would deal the very board just played.
  fillSettings({ ...room.state.settings, puzzle: room.state.phase === "lobby" ? "" : "shuffle" });
  openForm(settingsDialog, { title: "New puzzle", action: "Deal the puzzle" }, () =>
    deal(room, readSettings()),
  );
}

/** @param {Room} room */
async function chooseSize(room) {
  const dialog = find("#size-dialog", HTMLDialogElement);
  for (const choice of dialog.querySelectorAll(".size")) {
    choice.setAttribute(
      "aria-current",
      String(Number(choice.getAttribute("data-close")) === room.state.settings.size),
    );
  }
  const size = Number(await openDialog(dialog));
  if (size) report(deal(room, { size }));
}

/** @param {Room} room @param {Partial<Settings>} settings */
async function deal(room, settings) {
  const question = questionBeforeDealing(room);
  if (question && !(await askToConfirm(question))) return null;
  return room.send("newPuzzle", { settings });
}

/** Null when a new puzzle costs nobody anything. @param {Room} room */
function questionBeforeDealing(room) {
  const { phase, moves } = room.state;
  if (phase !== "playing" && phase !== "paused") return null;
  if (isShared(room)) {
    return {
      title: "End this round for everyone?",
      text: "The others are still on this board. Its moves stay in the downloadable log.",
      action: "End the round",
    };
  }
  if (moves <= MOVES_NOT_MISSED) return null;
  return {
    title: "Leave this puzzle?",
    text: `You are ${counted(moves, "move")} in, and cannot come back to it.`,
    action: "Deal a new one",
  };
}
