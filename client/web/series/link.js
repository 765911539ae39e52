/**
 * A series in a link. It goes in the fragment, which no server sees, and is encoded so that a glance shows no start.
 * The form is `series=DATA.CHECK`: JSON in base64url, and a sum by which a link that was cut short or altered is known.
 */
/** @import { Round, Series } from "./rounds.js" */
import { positionAfter, targetOf } from "../board/puzzle.js";
import { soundSeries } from "./rounds.js";

const PREFIX = "#series=";
/** Far more than the longest that is written. */
const MOST_CHARACTERS = 8000;
/** More would make a link too long to mail, so it gets the board that they lead to. */
const MOST_SLIDES = 25;

/** Links are kept for years, so a value's place here never changes. The first two are those of the rule sets. */
const WAYS = [
  { rules: "classic", slides: "line", undo: "rewind" },
  { rules: "tabletop", slides: "single", undo: "recorded" },
  { rules: "classic", slides: "single", undo: "rewind" },
  { rules: "classic", slides: "line", undo: "recorded" },
  { rules: "classic", slides: "single", undo: "recorded" },
  { rules: "tabletop", slides: "line", undo: "recorded" },
  { rules: "tabletop", slides: "single", undo: "rewind" },
  { rules: "tabletop", slides: "line", undo: "rewind" },
];

/** @param {number[]} tiles */
const lettersOf = (tiles) => tiles.map((tile) => tile.toString(36)).join("");

/** @param {Round} round */
function packedPuzzle({ size, puzzle }) {
  if (typeof puzzle === "string") return puzzle;
  if ("distance" in puzzle) return puzzle.distance;
  if ("board" in puzzle) return `=${lettersOf(/** @type {number[]} */ (puzzle.board))}`;
  if (puzzle.slides.length <= MOST_SLIDES) return `+${lettersOf(puzzle.slides)}`;
  return `=${lettersOf(positionAfter(targetOf(size), puzzle.slides))}`;
}

/** @param {any} packed */
function unpackedPuzzle(packed) {
  if (typeof packed === "number") return { distance: packed };
  const tiles = [...packed.slice(1)].map((letter) => Number.parseInt(letter, 36));
  return packed[0] === "=" ? { board: tiles } : packed[0] === "+" ? { slides: tiles } : packed;
}

/** @param {Round} round */
function packed(round) {
  const { rules, slides, undo, size, timeLimit, hints, coach, turnLength } = round;
  const way = WAYS.findIndex((each) => each.rules === rules && each.slides === slides && each.undo === undo);
  return [way, size, packedPuzzle(round), timeLimit ?? 0, Number(hints), Number(coach), turnLength];
}

/** @param {any[]} fields */
const unpacked = ([way, size, puzzle, seconds, hints, coach, turnLength]) => ({
  ...WAYS[way],
  size,
  puzzle: unpackedPuzzle(puzzle),
  timeLimit: seconds || null,
  hints: hints === 1,
  coach: coach === 1,
  turnLength,
});

/** @param {string} data */
const checkOf = (data) =>
  [...data].reduce((sum, sign) => (sum * 131 + sign.charCodeAt(0)) % 1_679_609, 0).toString(36);

/** What follows a page's address, from the `#` on. @param {Series} series */
export function seriesFragment({ name, rounds }) {
  const bytes = new TextEncoder().encode(JSON.stringify([name, ...rounds.map(packed)]));
  const data = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${PREFIX}${data}.${checkOf(data)}`;
}

/** @param {string} fragment */
export const namesSeries = (fragment) => fragment.startsWith(PREFIX);

/** Nothing if it is damaged. @param {string} fragment */
export function seriesInFragment(fragment) {
  // A sentence's full stop or bracket often sticks to a mailed link.
  const [, data, check] = fragment.slice(PREFIX.length).match(/^([\w-]+)\.([a-z\d]+)/) ?? [];
  if (!data || data.length > MOST_CHARACTERS || check !== checkOf(data)) return undefined;
  try {
    const text = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (sign) => sign.charCodeAt(0));
    const [name, ...rounds] = JSON.parse(new TextDecoder().decode(bytes));
    return soundSeries({ name, rounds: rounds.map(unpacked) });
  } catch {
    return undefined;
  }
}
