/** What must print to scale is SVG: browsers round the edges of boxes to pixels, and leave out backgrounds. */
import { SHEET_WIDTH_MM } from "./measures.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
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
export function drawing(label, heightMm, ...shapes) {
  const frame = {
    width: `${SHEET_WIDTH_MM}mm`,
    height: `${heightMm}mm`,
    viewBox: `${-SHEET_WIDTH_MM / 2} 0 ${SHEET_WIDTH_MM} ${heightMm}`,
  };
  return shape("svg", { class: "drawing", role: "img", "aria-label": label, ...frame }, ...shapes);
}

/** The top left corners of a centred grid's squares, row by row. @param {number} size @param {number} sideMm @param {number} top */
export function cornersOf(size, sideMm, top) {
  return Array.from({ length: size * size }, (_, square) => ({
    x: ((square % size) - size / 2) * sideMm,
    y: top + Math.floor(square / size) * sideMm,
  }));
}
