/** @import { Position } from "../../types.js" */
import { slidysimBoard } from "../../board/notation.js";
import { isSolved, sizeOf } from "../../board/puzzle.js";
import { labelled, make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { inGroups } from "../groups.js";

/**
 * A position in small.
 * @param {string} label
 * @param {Position | null[]} position Nulls leave the squares empty, to be filled in by hand.
 * @param {number} [moved] A tile to print in bold.
 */
export function diagram(label, position, moved) {
  const size = sizeOf(/** @type {Position} */ (position));
  const cells = position.map((tile) => {
    if (tile === 0) return make("td", "gap", make("span", "unseen", say("board.gap")));
    return make("td", tile === moved ? "moved" : "", String(tile ?? ""));
  });
  const rows = inGroups(cells, size).map((row) => make("tr", "", ...row));
  const table = labelled(label, make("table", "diagram", make("tbody", "", ...rows)));
  table.classList.toggle("target", isSolved(/** @type {Position} */ (position)));
  table.style.setProperty("--size", String(size));
  return table;
}

/** A board within a text wraps only between its rows. @param {string} text */
export const withRowsWhole = (text) =>
  text
    .split(/((?:\d+ ){2,4}\d+\/?)/)
    .map((part, index) => (index % 2 ? make("span", "board-row", part) : part));

/** A position as it is typed. @param {Position} position */
export const written = (position) => make("span", "written", ...withRowsWhole(slidysimBoard(position)));
