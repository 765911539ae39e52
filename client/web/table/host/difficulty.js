/** @import { Room } from "../../room/room.js" */
import { make } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { makeCloser, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { LEVELS, levelOf, puzzleAt, resized, SIZES } from "../../settings/levels.js";
import { say, sayNodes } from "../../words/say.js";
import { report } from "../status/messages.js";
import { deal } from "./dealing.js";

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
