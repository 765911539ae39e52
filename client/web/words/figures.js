/** @import { PastRound, Puzzle, SeriesPlace, Settings } from "../types.js" */
import { levelOf } from "../settings/levels.js";
import { locale, say } from "./say.js";

/** Short facts in a row, which wraps between them only. @param {string[]} facts */
export const factsText = (facts) =>
  facts
    .filter(Boolean)
    .map((fact) => fact.replaceAll(" ", "\u00a0"))
    .join("\u00a0· ");

/** As `4:05` or `1:02:03`. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  /** @param {number} count */
  const sixtieths = (count) => String(count % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`;
  return `${lead}:${sixtieths(seconds)}`;
}

/** To the tenth of a second. @param {number} ms */
export const stopwatchText = (ms) => `${clockText(ms)}.${Math.floor(ms / 100) % 10}`;

/** @param {number} seconds */
export function durationText(seconds) {
  return seconds % 60
    ? say("duration.seconds", { seconds })
    : say("duration.minutes", { minutes: seconds / 60 });
}

/** @param {number} ms */
const dateText = (ms) =>
  new Date(ms).toLocaleDateString(locale, { dateStyle: "medium" }).replaceAll(" ", "\u00a0");

/** @param {number | null | undefined} until What the welcome said, which is nothing except to a host. */
export function keptText(until) {
  if (until === undefined) return "";
  if (until === null) return say("kept.forGood");
  return say("kept.until", { date: dateText(until) });
}

/** @param {number | null | undefined} until */
export const keptSentence = (until) =>
  until ? say("kept.untilRenewed", { date: dateText(until) }) : say("kept.forGoodSentence");

/** @param {Settings} settings @param {string} [puzzle] */
export function settingsText({ size, turnLength, timeLimit, seats }, puzzle = "") {
  const limit = timeLimit === null ? say("settings.noLimit") : durationText(timeLimit);
  const turns = seats === 1 ? say("settings.race") : say("settings.turnSummary", { turnLength });
  return factsText([puzzle, `${size}×${size}`, turns, limit]);
}

/** As "Round 2 of 3", or "" with no series. @param {SeriesPlace | null} place */
export const seriesText = (place) => (place ? say("series.place", place) : "");

/** Or "" if the kind is not known. @param {Puzzle | undefined} puzzle */
export function puzzleText(puzzle) {
  if (typeof puzzle !== "object") return puzzle ? say("puzzle.name", { puzzle }) : "";
  return "distance" in puzzle ? say("puzzle.solvableIn", puzzle) : say("puzzle.own");
}

/** As "Steady", or "Daily, 31 Dec". @param {Pick<PastRound, "size" | "puzzle" | "distance" | "day">} past */
export function pastPuzzleText({ size, puzzle, distance, day }) {
  if (day) return say("puzzle.dailyOf", { day: dayText(new Date(`${day}T12:00`)) });
  if (!distance) return puzzleText(puzzle) || say("puzzle.chosen");
  const level = levelOf(size, { distance });
  return level ? say("puzzle.level", { level }) : puzzleText({ distance });
}

/** @param {Date} date */
export const dayText = (date) => date.toLocaleDateString(locale, { day: "numeric", month: "short" });
