/** @import { Position } from "../../model/types.js" */
import { make } from "../../browser/dom.js";
import { slidysimBoard } from "../../model/notation.js";
import { sizeOf } from "../../model/puzzle.js";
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
    if (tile === 0) return make("td", "gap", make("span", "unseen", "gap"));
    return make("td", tile === moved ? "moved" : "", String(tile ?? ""));
  });
  const rows = inGroups(cells, size).map((row) => make("tr", "", ...row));
  const table = make("table", "diagram", make("tbody", "", ...rows));
  table.setAttribute("aria-label", label);
  table.style.setProperty("--size", String(size));
  return table;
}

/** A position as it is typed, which wraps only between rows. @param {Position} position */
export function written(position) {
  const rows = slidysimBoard(position).match(/[^/]+\/?/g) ?? [];
  return make("span", "written", ...rows.map((row) => make("span", "", row)));
}
