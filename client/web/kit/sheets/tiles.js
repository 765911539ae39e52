/** @import { Kit, Sheet } from "./kit.js" */
import { make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { cornersOf, drawing, scaleCheck, shape } from "./drawing.js";
import { measuresOf } from "./measures.js";

/** How far a cut line runs on past the tiles, to lead the scissors in. */
const LEAD_IN_MM = 6;
const ALIKE_UPSIDE_DOWN = [6, 9];

/** @param {Kit} kit @returns {Sheet} */
export function tilesSheet(kit) {
  const { tileMm } = measuresOf(kit);
  const corners = cornersOf(kit.size, tileMm, LEAD_IN_MM).slice(0, -1);
  const tiles = drawing(
    say("kit.tiles.picture", { tiles: corners.length, width: tileMm }),
    kit.size * tileMm + 2 * LEAD_IN_MM,
    cutLines(kit.size, tileMm),
    ...corners.map((corner, index) => tile(index + 1, corner, tileMm)),
  );
  const lead = say("kit.tiles.about", { tiles: corners.length });
  return { title: say("kit.tiles.title"), parts: [make("p", "", lead), tiles, scaleCheck()] };
}

/** Neighbours share a cut. The last lines stop short, so that nothing outlines a blank tile. @param {number} size @param {number} tileMm */
function cutLines(size, tileMm) {
  const left = (-size * tileMm) / 2;
  const cuts = Array.from({ length: size + 1 }, (_, line) => {
    const length = (line < size ? size : size - 1) * tileMm + 2 * LEAD_IN_MM;
    const offset = line * tileMm;
    return `M${left + offset} 0v${length}M${left - LEAD_IN_MM} ${LEAD_IN_MM + offset}h${length}`;
  });
  return shape("path", { class: "cut", d: cuts.join("") });
}

/** @param {number} number @param {{x: number, y: number}} corner @param {number} tileMm */
function tile(number, { x, y }, tileMm) {
  // Drawn 100 units wide, and scaled to fit.
  const face = shape(
    "g",
    { class: "tile-face", transform: `translate(${x} ${y}) scale(${tileMm / 100})` },
    shape("rect", { x: 7, y: 7, width: 86, height: 86, rx: 11 }),
    shape("text", { x: 50, y: 68 }, String(number)),
  );
  if (ALIKE_UPSIDE_DOWN.includes(number)) face.append(shape("path", { class: "underline", d: "M35 79h30" }));
  return face;
}
