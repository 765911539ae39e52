/** What a series is, and how one is read from a link or from storage, neither of which can be trusted. */
/** @import { Puzzle, Settings, SettingsChange } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { namedPuzzle, SIZES } from "../settings/levels.js";

/**
 * A round names all that is its own, so that it plays the same in any room.
 * @typedef {Pick<Settings, "rules" | "size" | "timeLimit" | "hints" | "coach" | "slides" | "undo" | "turnLength"> & {puzzle: Puzzle}} Round
 * @typedef {{name: string, rounds: Round[]}} Series
 */

/** @param {unknown} value @param {number} most */
const isCount = (value, most, least = 1) =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;

/** Whether a board or slides can be played is for the server to say. @param {any} puzzle @param {number} size @returns {Puzzle | undefined} */
function soundPuzzle(puzzle, size) {
  const named = namedPuzzle(puzzle);
  if (named) return (named.size ?? size) === size ? named.name : undefined;
  const { distance, board, slides } = puzzle ?? {};
  /** @param {unknown} list */
  const areTiles = (list) => Array.isArray(list) && list.every((tile) => isCount(tile, size ** 2 - 1, 0));
  if (isCount(distance, SIZES[size].farthest)) return { distance };
  if (areTiles(board) && board.length === size ** 2) return { board };
  return areTiles(slides) ? { slides } : undefined;
}

/** With its rules' own values for any that it leaves out, and nothing that is the room's. @param {any} given @returns {Round | undefined} */
export function soundRound(given) {
  const usual = CHOICES.ruleSets.find(({ settings }) => settings.rules === given?.rules)?.settings;
  if (!usual) return undefined;
  const { rules, size, timeLimit, hints, coach, slides, undo, turnLength } = { ...usual, ...given };
  const isSound =
    CHOICES.sizes.some((choice) => choice.size === size) &&
    (timeLimit === null || isCount(timeLimit, CHOICES.seconds)) &&
    [hints, coach].every((aid) => typeof aid === "boolean") &&
    ["single", "line"].includes(slides) &&
    ["recorded", "rewind"].includes(undo) &&
    isCount(turnLength, CHOICES.turnLength);
  const puzzle = isSound && soundPuzzle(given.puzzle, size);
  return puzzle ? { rules, size, puzzle, timeLimit, hints, coach, slides, undo, turnLength } : undefined;
}

/** @param {any} given @returns {Series | undefined} */
export function soundSeries(given) {
  const { name, rounds } = given ?? {};
  if (typeof name !== "string" || !Array.isArray(rounds)) return undefined;
  const sound =
    isCount(rounds.length, CHOICES.roundsInSeries) && rounds.flatMap((each) => soundRound(each) ?? []);
  if (!sound || sound.length < rounds.length) return undefined;
  return { name: [...name].slice(0, CHOICES.titleCharacters).join(""), rounds: sound };
}

/** What begins a series. The first round is named outright too, for whatever notes the puzzle dealt. @param {Round[]} rounds @returns {SettingsChange} */
export const settingsBeginning = (rounds) => ({ ...rounds[0], series: rounds });
