import { make } from "../../browser/dom.js";
import { drawing, shape } from "./drawing.js";

const HEIGHT_MM = 10;
const INCH_MM = 25.4;

/** Two rulers, and what to do if they measure wrong. */
export function scaleCheck() {
  const rulers = drawing(
    "Rulers of 100 millimetres and 3 inches",
    HEIGHT_MM + 1,
    ruler("100 mm", { left: -91, lengthMm: 100, ticks: 20, ticksPerUnit: 2 }),
    ruler("3 inches", { left: 91 - 3 * INCH_MM, lengthMm: 3 * INCH_MM, ticks: 12, ticksPerUnit: 4 }),
  );
  const advice = "Measure a ruler. If it is wrong, print again at 100% scale, with headers and footers off.";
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
