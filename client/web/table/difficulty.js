/** @import { Room } from "../model/room.js" */
import { find, make } from "../browser/dom.js";
import { recallPuzzle } from "../browser/storage.js";
import { LEVELS, levelOf, puzzleAt, resized } from "../model/levels.js";
import { counted } from "../model/words.js";
import { openDialog } from "../widgets/dialogs.js";
import { deal } from "./dealing.js";
import { report } from "./messages.js";

const SHUFFLE = "Shuffle";

/** One tap deals another size at the same level, or another level at the same size. @param {Room} room */
export async function chooseDifficulty(room) {
  const dialog = find("#size-dialog", HTMLDialogElement);
  const { size } = room.state.settings;
  const last = recallPuzzle(room);
  const current = [String(size), last === "shuffle" ? SHUFFLE : levelOf(size, last)];

  find("#levels-about").textContent = `Levels on ${size}×${size}, by the shortest route:`;
  find("#levels").replaceChildren(
    ...LEVELS.map((level) => levelButton(level, counted(puzzleAt(size, level).distance, "move"))),
    levelButton(SHUFFLE, "any length"),
  );
  for (const button of dialog.querySelectorAll(".size, .level")) {
    button.setAttribute("aria-current", String(current.includes(button.getAttribute("data-close") ?? "")));
  }

  const choice = await openDialog(dialog);
  const newSize = Number(choice);
  if (newSize) report(deal(room, { size: newSize, puzzle: resized(last, size, newSize) }, { fresh: true }));
  else if (choice)
    report(deal(room, { size, puzzle: choice === SHUFFLE ? "shuffle" : puzzleAt(size, choice) }));
}

/** @param {string} name @param {string} detail */
function levelButton(name, detail) {
  const button = make("button", "button level", name, " ", make("small", "", detail));
  button.dataset.close = name;
  return button;
}
