/** @import { Kit, Sheet } from "./kit.js" */
import { make } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { cornersOf, drawing, scaleCheck, shape } from "./drawing.js";
import { measuresOf } from "./measures.js";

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
