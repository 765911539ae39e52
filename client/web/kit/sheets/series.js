/** @import { Kit, KitPuzzle, Sheet } from "./kit.js" */
import { make } from "../../browser/dom.js";
import { durationText, factsText, puzzleText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { diagram, written } from "./diagram.js";
import { matSheet, tilesSheet } from "./drawing.js";
import { logSheets } from "./log.js";
import { measuresOf } from "./measures.js";
import { rulesSheets } from "./rules.js";

/** The players' sheets for a series: what the rounds share, and then each one's start and log. @param {Kit} kit @returns {Sheet[]} */
export function seriesSheets(kit) {
  const rounds = /** @type {Required<KitPuzzle>[]} */ (kit.puzzles);
  const sizes = [...new Set(rounds.map(({ round }) => round.size))];
  const shared = [
    ...rulesSheets(kit, sizes),
    ...sizes.flatMap((size) => [matSheet, tilesSheet].map((draw) => ({ ...draw({ ...kit, size }), size }))),
  ];
  const counts = rounds.map(({ round }) => measuresOf({ ...kit, size: round.size }).logSheets);
  // An even number, so that printed on both sides the keys still get a leaf of their own.
  counts[counts.length - 1] += counts.reduce((sum, count) => sum + count, shared.length) % 2;

  const logs = rounds.flatMap((puzzle, index) => {
    const title = say("kit.round.title", { number: puzzle.round.number });
    const sheets = logSheets({ ...kit, puzzles: [puzzle] }, counts[index], opening(puzzle));
    return sheets.map((sheet) => ({ ...sheet, title, size: puzzle.round.size }));
  });
  return [...shared, ...logs];
}

/** @param {Required<KitPuzzle>} puzzle */
function opening({ start, round: { size, puzzle, timeLimit, isDrawn } }) {
  const limit = timeLimit ? durationText(timeLimit) : say("settings.noLimit");
  const position = start ?? Array(size * size).fill(null);
  const about = make(
    "div",
    "",
    make("p", "", make("strong", "", factsText([puzzleText(puzzle), limit]))),
    make("p", "", say("kit.round.about")),
    make("p", "", start ? written(start) : ""),
    make("p", "aside", isDrawn ? say("kit.round.drawn") : ""),
  );
  return make("div", "round-start", diagram(say("kit.log.start"), position), about);
}
