/** @import { Room } from "../model/room.js" */
import { make } from "../browser/dom.js";
import { durationText } from "../model/words.js";
import { announceDone } from "../widgets/announcer.js";
import { makeCloser, makeDialog, makeForm, openDialog, openForm } from "../widgets/dialogs.js";
import { LimitChooser } from "../widgets/limit-chooser.js";
import { report } from "./messages.js";

const EXTENSIONS_SECONDS = [60, 120, 300, 600];

/** Changes the limit in the lobby, and keeps the puzzle. @param {Room} room */
export function chooseLimit(room) {
  const limit = new LimitChooser();
  limit.fill(room.state.settings.timeLimit);
  openForm(makeForm("Time for this round", "Save", limit.element), () =>
    announceDone("The limit is saved.", room.send("limit", { seconds: limit.read() })),
  );
}

/** @param {Room} room */
export async function chooseExtension(room) {
  const choices = EXTENSIONS_SECONDS.map((seconds) => makeCloser(durationText(seconds), String(seconds)));
  const seconds = Number(await openDialog(makeDialog("Add time", make("div", "field-grid", ...choices))));
  if (seconds) report(room.send("extend", { seconds }));
}
