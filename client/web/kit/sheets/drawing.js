/** @import { Kit, Sheet } from "./kit.js" */
import { make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { measuresOf, SHEET_WIDTH_MM } from "./measures.js";

/** What must print to scale is SVG: browsers round the edges of boxes to pixels, and leave out backgrounds. */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A picture as wide as the sheet. Its unit is the millimetre, and x = 0 is the middle.
 * @param {string} label
 * @param {number} heightMm
 * @param {...SVGElement} shapes
 */
function drawing(label, heightMm, ...shapes) {
  const frame = {
    width: `${SHEET_WIDTH_MM}mm`,
    height: `${heightMm}mm`,
    viewBox: `${-SHEET_WIDTH_MM / 2} 0 ${SHEET_WIDTH_MM} ${heightMm}`,
  };
  return shape("svg", { class: "drawing", role: "img", "aria-label": label, ...frame }, ...shapes);
}

/** The top left corners of a centred grid's squares, row by row. @param {number} size @param {number} sideMm @param {number} top */
function cornersOf(size, sideMm, top) {
  return Array.from({ length: size * size }, (_, square) => ({
    x: ((square % size) - size / 2) * sideMm,
    y: top + Math.floor(square / size) * sideMm,
  }));
}

const HEIGHT_MM = 10;
const INCH_MM = 25.4;

/** Two rulers, and what to do if they measure wrong. */
function scaleCheck() {
  const rulers = drawing(
    say("kit.ruler.picture"),
    HEIGHT_MM + 1,
    ruler(say("kit.ruler.metric"), { left: -91, lengthMm: 100, ticks: 20, ticksPerUnit: 2 }),
    ruler(say("kit.ruler.imperial"), {
      left: 91 - 3 * INCH_MM,
      lengthMm: 3 * INCH_MM,
      ticks: 12,
      ticksPerUnit: 4,
    }),
  );
  const advice = say("kit.ruler.advice");
  return make("div", "scale-check", rulers, make("p", "aside", advice));
}

/**
 * @param {string} label
 * @param {{left: number, lengthMm: number, ticks: number, ticksPerUnit: number}} scale
 */
function ruler(label, { left, lengthMm, ticks, ticksPerUnit }) {
  const marks = Array.from({ length: ticks }, (_, tick) => {
    return `M${(tick * lengthMm) / ticks} 0v${tick % ticksPerUnit ? 1.5 : 3}`;
  });
  return shape(
    "g",
    { transform: `translate(${left} 0.5)` },
    shape("rect", { class: "fine", width: lengthMm, height: HEIGHT_MM }),
    shape("path", { class: "fine", d: marks.join("") }),
    shape("text", { class: "aside", x: lengthMm / 2, y: HEIGHT_MM - 1.6 }, label),
  );
}

const RIM_MM = 1.5;

/** @param {Kit} kit @returns {Sheet} */
export function matSheet(kit) {
  const { size } = kit;
  const { squareMm } = measuresOf(kit);
  const sideMm = size * squareMm;
  const top = RIM_MM + 0.5;
  const rim = { x: -sideMm / 2 - RIM_MM, y: top - RIM_MM, width: sideMm + 2 * RIM_MM };
  const squares = cornersOf(size, squareMm, top).flatMap(({ x, y }, square) => [
    shape("rect", { class: "fine", x, y, width: squareMm, height: squareMm }),
    shape(
      "text",
      { class: "home-number", x: x + 3, y: y + 7.5 },
      square + 1 < size * size ? `${square + 1}` : say("board.gap"),
    ),
  ]);
  const mat = drawing(
    say("kit.mat.picture", { size, width: squareMm }),
    sideMm + 2 * top,
    shape("rect", { class: "heavy", ...rim, height: rim.width, rx: 2 * RIM_MM }),
    ...squares,
  );
  const lead = make("p", "", say("kit.mat.about"));
  return { title: say("kit.mat.title"), parts: [lead, mat, scaleCheck()] };
}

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
    ...(kit.picture
      ? pieces(kit.picture, kit.size, tileMm, LEAD_IN_MM)
      : corners.map((corner, index) => tile(index + 1, corner, tileMm))),
    cutLines(kit.size, tileMm),
  );
  const lead = say("kit.tiles.cutting", { tiles: corners.length });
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

/** A picture cut into numbered tiles, with white seams for the cut lines to show in. @param {string} picture @param {number} size @param {number} tileMm @param {number} top */
function pieces(picture, size, tileMm, top) {
  const corners = cornersOf(size, tileMm, top);
  const image = shape("image", { href: picture, ...corners[0], width: size * tileMm, height: size * tileMm });
  const faces = corners.map(({ x, y }, square) => {
    const isGap = square === corners.length - 1;
    const seam = shape("rect", { class: isGap ? "seam blank" : "seam", width: 100, height: 100 });
    const transform = `translate(${x} ${y}) scale(${tileMm / 100})`;
    return shape(
      "g",
      { class: "printed-piece", transform },
      seam,
      ...(isGap ? [] : cornerNumber(square + 1)),
    );
  });
  return [image, ...faces];
}

/** Clear of the edge, which may be cut roughly. @param {number} number */
function cornerNumber(number) {
  return [
    shape("rect", { class: "blank", x: 5, y: 5, width: 27, height: 25, rx: 6 }),
    shape("text", { x: 18.5, y: 24 }, String(number)),
    ...(ALIKE_UPSIDE_DOWN.includes(number) ? [shape("path", { d: "M13 26.5h11" })] : []),
  ];
}

/** What the pictured tiles make, in place of a diagram. @param {string} label @param {number} size @param {string} picture */
export function picturedTarget(label, size, picture) {
  const frame = {
    class: "drawing pictured-target",
    role: "img",
    "aria-label": label,
    viewBox: "-50 0 100 100",
  };
  return shape("svg", frame, ...pieces(picture, size, 100 / size, 0));
}
