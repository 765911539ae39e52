/** @import { Kit, Sheet } from "./kit.js" */
import { make } from "../../browser/dom.js";
import { targetOf } from "../../model/puzzle.js";
import { diagram } from "./diagram.js";

const PLAN = [
  ["Players", "1–4"],
  ["Time", "10–20 minutes"],
  ["You need", "Scissors, a pencil"],
];

const RULES = [
  ["Set up.", "Lay the tiles on the mat to match a start. One square stays empty: the gap."],
  [
    "Slide.",
    "A move slides one tile into the gap from the square next to it. No diagonals, jumps or lifting.",
  ],
  [
    "Take turns.",
    "Make three moves, or pass sooner; then the next player goes. The others may suggest, but not touch.",
  ],
  ["Keep the log.", "Write down the number of each tile moved. Sliding one back counts as a move too."],
  [
    "Finish together.",
    "You all win as soon as the tiles match the target. If time runs out, walk through the key with your host.",
  ],
];

/** One sheet, or two in large print. @param {Kit} kit @returns {Sheet[]} */
export function rulesSheets(kit) {
  const plan = PLAN.map(([term, value]) => make("div", "", make("dt", "aside", term), make("dd", "", value)));
  const rules = RULES.map(([name, text]) => make("li", "", make("strong", "", name), ` ${text}`));
  const howToPlay = [
    make("p", "motto", "One puzzle. Everyone’s turn."),
    make("dl", "plan", ...plan),
    make("ol", "rules", ...rules),
  ];
  if (!kit.large) return [{ title: "How to play", parts: [...howToPlay, layouts(kit)] }];
  return [
    { title: "How to play", parts: howToPlay },
    { title: "Start and target", parts: [layouts(kit)] },
  ];
}

/** @param {Kit} kit */
function layouts({ size, puzzles }) {
  const starts = puzzles.map(({ name, start }) => {
    if (!start) return figure("Start: copy it here", Array(size * size).fill(null));
    return figure(name ? `Start: ${name}` : "Start", start);
  });
  return make("div", "layouts", ...starts, figure("Target", targetOf(size)));
}

/** @param {string} caption @param {Parameters<typeof diagram>[1]} position */
const figure = (caption, position) =>
  make("figure", "", make("figcaption", "", caption), diagram(caption, position));
