/** The series that a host can choose from. */
/** @import { Series } from "./rounds.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { recallSeries, rememberSeries } from "../browser/storage.js";
import { say } from "../words/say.js";
import { soundSeries } from "./rounds.js";

export const readySeries = () =>
  CHOICES.series.flatMap(
    ({ name, rounds }) => soundSeries({ name: say("series.ready", { name }), rounds }) ?? [],
  );

export const savedSeries = () => recallSeries().flatMap((kept) => soundSeries(kept) ?? []);

/** @param {Series | undefined} one @param {Series | undefined} other */
export const isSameSeries = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** In place of any of its name. False if it will not outlast the page. @param {Series} series */
export const saveSeries = (series) =>
  rememberSeries([...recallSeries().filter((kept) => kept?.name !== series.name), series]);

/** @param {Series} series */
export const deleteSeries = (series) =>
  rememberSeries(recallSeries().filter((kept) => !isSameSeries(soundSeries(kept), series)));
