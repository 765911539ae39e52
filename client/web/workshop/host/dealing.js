/** @import { SettingsChange } from "../../types.js" */
/** @import { Workshop } from "../console.js" */
/** @import { Table } from "../tables/overview.js" */
import { announceDone } from "../../browser/announcer.js";
import { make } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { makeForm, openForm } from "../../dialogs/dialogs.js";
import { askForPuzzle, hasRoundsLeft, noteRoundOfSeries } from "../../room/deal.js";
import { askForLimit } from "../../room/host-dialogs.js";
import { SettingsFields } from "../../settings/fields.js";
import { isDrawn } from "../../settings/levels.js";
import { PuzzleChooser } from "../../settings/puzzle-chooser.js";
import { say } from "../../words/say.js";
import { command, tell } from "../reports.js";

/** A round's settings, with the puzzle and the limit first. @param {SettingsChange} settings */
export function roundFields(settings) {
  const fields = new SettingsFields("tabletop");
  fields.foldRules();
  // A workshop's logs are always private.
  fields.showHostSettings(false);
  fields.fill(settings);
  return fields;
}

/** One press for the series' next round; with none, the form. @param {Workshop} workshop */
export async function dealNextRound(workshop) {
  const { room } = workshop;
  if (!hasRoundsLeft(room)) return chooseRound(workshop);
  if (room.awaitsPuzzle) return;
  if (await command(room, say("news.newPuzzle"), "newPuzzle")) noteRoundOfSeries(room);
}

/** A new puzzle for every table. @param {Workshop} workshop */
export function chooseRound({ room }) {
  const { phase, settings, start, next } = room.state;
  const fields = roundFields({ ...settings, puzzle: start ? (next ?? "shuffle") : undefined });
  fields.puzzle.offerAsBefore(!start);
  const title = phase === "lobby" ? say("workshop.action.changePuzzle") : say("workshop.action.nextRound");
  openForm(makeForm(title, say("deal.action"), fields.element), async () =>
    tell(say("news.newPuzzle"), await askForPuzzle(room, fields.read())),
  );
}

/** @param {Workshop} workshop */
export const chooseLimit = ({ room }) =>
  askForLimit(room, say("workshop.action.changeLimit"), async (seconds) =>
    tell(say("workshop.done.limit"), await room.ask("limit", { seconds })),
  );

/** Keeps a table that has finished busy. @param {Workshop} workshop @param {Table} table */
export function chooseAnotherPuzzle({ room }, { table }) {
  const { settings, extra } = room.state;
  const puzzle = new PuzzleChooser();
  const classKind = recallPuzzle(room);
  puzzle.offerPrinted(false);
  puzzle.fill(settings.size, extra ?? (isDrawn(classKind) ? classKind : "shuffle"));
  const note = make("p", "muted", say("workshop.extra.note"));
  const form = makeForm(
    say("workshop.extra.title", { table }),
    say("workshop.extra.deal"),
    puzzle.element,
    note,
  );
  openForm(form, async () => {
    const refusal = await room.send("newPuzzle", { table, settings: puzzle.read() });
    return refusal ?? announceDone(say("workshop.done.extra"), room.send("start", { table }));
  });
}
