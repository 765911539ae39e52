import { make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { SHEET_WIDTH_MM } from "./measures.js";

/** What must print to scale is SVG: browsers round the edges of boxes to pixels, and leave out backgrounds. */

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

const HEIGHT_MM = 10;
const INCH_MM = 25.4;

/** Two rulers, and what to do if they measure wrong. */
export function scaleCheck() {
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
