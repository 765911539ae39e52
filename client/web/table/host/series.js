/** @import { MenuItem } from "../../dialogs/menu.js" */
/** @import { Room } from "../../room/room.js" */
/** @import { Series } from "../../series/rounds.js" */
/** @import { SettingsChange } from "../../types.js" */
import { resolve } from "../../browser/address.js";
import { showMenu } from "../../dialogs/menu.js";
import { askForPuzzle, hasRoundsLeft } from "../../room/deal.js";
import { readySeries, savedSeries } from "../../series/library.js";
import { settingsBeginning } from "../../series/rounds.js";
import { seriesText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { tell, warn } from "../status/messages.js";

/** The host's way to begin or end a series, between rounds. @param {Room} room @returns {MenuItem} */
export function seriesAction(room) {
  const { phase, series, workshop } = room.state;
  return {
    text: say("series.title"),
    icon: "flag",
    note: seriesText(series),
    hidden: !room.isHost || Boolean(workshop) || (phase !== "lobby" && phase !== "ended"),
    act: () => chooseSeries(room),
  };
}

/** The editor is on a page of its own, to keep this one light. @param {Room} room */
function chooseSeries(room) {
  /** @param {SettingsChange} settings @param {boolean} fresh */
  async function deal(settings, fresh) {
    // A stand-in or another device may have started a round while the menu was open.
    if (seriesAction(room).hidden) return warn(say("series.betweenRounds"));
    const { refusal } = await askForPuzzle(room, settings, { fresh });
    if (refusal) warn(refusal.message);
    else tell(seriesText(room.state.series) || say("series.ended"));
  }
  /** @param {Series} series */
  const beginning = ({ name, rounds }) => ({
    text: name,
    icon: "play",
    note: say("series.length", { rounds: rounds.length }),
    act: () => deal(settingsBeginning(rounds), false),
  });
  const end = () => deal({ series: null }, room.state.phase !== "lobby");
  return showMenu(
    say("series.title"),
    [{ text: say("series.end"), icon: "stop", hidden: !hasRoundsLeft(room), act: end }],
    savedSeries().map(beginning),
    readySeries().map(beginning),
    [{ text: say("series.make"), icon: "edit", note: say("series.makeNote"), href: resolve("w?room") }],
  );
}
