/** @import { Position, Puzzle } from "../../types.js" */
import { make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { matSheet, picturedTarget, tilesSheet } from "./drawing.js";
import { keySheets } from "./key.js";
import { logSheets } from "./log.js";
import { rulesSheets } from "./rules.js";
import { seriesSheets } from "./series.js";

/**
 * @typedef {object} KitPuzzle
 * @property {string} name That of a printed layout, or "".
 * @property {Position | null} start Null while a room hides it.
 * @property {{tiles: number[], shortest: boolean}} [key]
 * @property {{number: number, size: number, timeLimit: number | null, puzzle?: Puzzle, isDrawn?: boolean}} [round] In a
 *   series. `isDrawn` if its board was drawn only for the paper.
 *
 * @typedef {{size: number, puzzles: KitPuzzle[], large: boolean, withKey: boolean, replayAddress: string, picture?: string}} Kit
 * @typedef {{title: string, parts: Element[], secret?: boolean, size?: number}} Sheet
 */

/** @param {Sheet[]} sheets @param {string} picture */
function showOnTargets(sheets, picture) {
  for (const target of sheets.flatMap(({ parts }) =>
    parts.flatMap((part) => [...part.querySelectorAll(".layouts .target")]),
  )) {
    target.replaceWith(
      picturedTarget(target.getAttribute("aria-label") ?? "", target.querySelectorAll("tr").length, picture),
    );
  }
}

/** Every sheet of a kit, at its printed size: the players' first, and then the host's. @param {Kit} kit */
export function drawKit(kit) {
  const isSeries = Boolean(kit.puzzles[0].round);
  const forPlayers = isSeries
    ? seriesSheets(kit)
    : [...rulesSheets(kit), matSheet(kit), tilesSheet(kit), ...logSheets(kit)];
  if (kit.picture) showOnTargets(forPlayers, kit.picture);
  // Counted apart, so that the players' sheets are the same with a key or without.
  return [forPlayers, kit.withKey ? keySheets(kit) : []].flatMap((sheets) =>
    sheets.map(({ title, parts, secret = false, size = isSeries ? 0 : kit.size }, index) => {
      const imprint = say("kit.imprint", { size, sheet: index + 1, sheets: sheets.length });
      const header = make("header", "", make("h2", "", title), make("p", "aside", imprint));
      return { element: make("div", kit.large ? "kit-sheet large" : "kit-sheet", header, ...parts), secret };
    }),
  );
}
