/** @import { Room } from "../../room/room.js" */
import { Board } from "../../board/board.js";
import { targetOf } from "../../board/puzzle.js";
import { find, onClick } from "../../browser/dom.js";
import { recallPreference, rememberPreference } from "../../browser/storage.js";
import { openDialog } from "../../dialogs/dialogs.js";
import { say } from "../../words/say.js";
import { tell } from "../status/messages.js";
import { mayTry } from "./copy.js";
import { onShortcut } from "./shortcuts.js";

const OPTIONS = /** @type {const} */ (["target", "rowColours", "muted"]);

/** @param {typeof OPTIONS[number]} name */
const checkbox = (name) => find(`#options [name="${name}"]`, HTMLInputElement);

/** @param {typeof OPTIONS[number]} name */
export const isChosen = (name) => checkbox(name).checked;

/** The target, and how this device shows the game. Each choice is remembered. @param {Room} room */
export function mountOptions(room) {
  const target = new Board(find("#options .board"));

  function toggleTarget() {
    checkbox("target").click();
    tell(say(isChosen("target") ? "options.targetShown" : "options.targetHidden"));
  }

  for (const name of OPTIONS) {
    checkbox(name).checked = recallPreference(name) === true;
    checkbox(name).onchange = () => {
      rememberPreference(name, isChosen(name));
      room.refresh();
    };
  }
  for (const button of ["#open-options", "#panel-options"]) {
    onClick(button, () => {
      target.show({ position: targetOf(room.state.settings.size) });
      openDialog(find("#options", HTMLDialogElement));
    });
  }
  onClick("#show-target", toggleTarget);
  onShortcut("g", toggleTarget);

  room.watch(() => {
    document.body.toggleAttribute("data-row-colours", isChosen("rowColours"));
    find("#show-target").hidden = !mayTry(room) || !room.me || room.hasMove;
    find("#show-target").setAttribute("aria-pressed", String(isChosen("target")));
  });
}
