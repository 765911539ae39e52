/** @import { Workshop } from "../console.js" */
/** @import { Table } from "../tables/overview.js" */
import { announceDone } from "../../browser/announcer.js";
import { make, makeCheck, makeField, makeInput } from "../../browser/dom.js";
import { recallPuzzle } from "../../browser/storage.js";
import { makeForm, openForm } from "../../dialogs/dialogs.js";
import { askForPuzzle, hasRoundsLeft, noteRoundOfSeries } from "../../room/deal.js";
import { askForLimit } from "../../room/host-dialogs.js";
import { fetchRounds } from "../../series/describe.js";
import { Planner } from "../../series/planner.js";
import { soundSeries } from "../../series/rounds.js";
import { isDrawn } from "../../settings/levels.js";
import { PuzzleChooser } from "../../settings/puzzle-chooser.js";
import { makeSeatsSelect } from "../../settings/room-fields.js";
import { say } from "../../words/say.js";
import { command, tell } from "../reports.js";

/** Its unsaved series stay on offer, though its form was closed. @type {Planner | undefined} */
let lastPlanner;

/** One press for the series' next round; with none, the form. @param {Workshop} workshop */
export async function dealNextRound(workshop) {
  const { room } = workshop;
  if (!hasRoundsLeft(room)) return chooseRound(workshop);
  if (room.awaitsPuzzle) return;
  if (await command(room, say("news.newPuzzle"), "newPuzzle")) noteRoundOfSeries(room);
}

/** What every table plays next: a round, or a series. It may also end a series. @param {Workshop} workshop */
export function chooseRound({ room, hostToken }) {
  const { phase, settings, start, next, series } = room.state;
  const tableSize = makeSeatsSelect(true, settings.seats);
  const ends = makeInput({ type: "checkbox" });
  const endsField = hasRoundsLeft(room) ? makeCheck(say("series.endHere"), ends) : undefined;
  const planner = new Planner({ ...settings, puzzle: start ? (next ?? "shuffle") : undefined }, endsField);
  planner.restore({ drafts: lastPlanner?.plan.drafts });
  lastPlanner = planner;
  planner.single.puzzle.offerAsBefore(!start);
  // A round that has not begun is still to come.
  const played = series ? series.step - Number(phase === "lobby") : 0;
  if (series && played < series.of) {
    fetchRounds(room, hostToken).then((rounds) => {
      const rest = soundSeries({ name: say("series.rest"), rounds: rounds?.slice(played) });
      if (rest) planner.offerRunning(rest);
    });
  }

  const title = phase === "lobby" ? say("workshop.action.changePuzzle") : say("workshop.action.nextRound");
  const form = makeForm(
    title,
    say("deal.action"),
    planner.element,
    makeField(say("settings.tableSize"), tableSize),
  );
  openForm(form, async () => {
    const change = {
      ...(ends.checked && { series: null }),
      ...planner.read(),
      seats: Number(tableSize.value),
    };
    return tell(say("news.newPuzzle"), await askForPuzzle(room, change));
  });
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
