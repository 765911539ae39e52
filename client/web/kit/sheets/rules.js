/** @import { Kit, Sheet } from "./kit.js" */

import { targetOf } from "../../board/puzzle.js";
import { make } from "../../browser/dom.js";
import { say, sayNodes } from "../../words/say.js";
import { diagram } from "./diagram.js";

const PLAN = [
  [say("people.players"), "1–4"],
  [say("clock.time"), say("kit.rules.minutes")],
  [say("kit.rules.needs"), say("kit.rules.tools")],
];

const RULES = [
  "kit.rules.setUp",
  "kit.rules.slide",
  "kit.rules.takeTurns",
  "kit.rules.keepLog",
  "kit.rules.finish",
];

/** One sheet, or two in large print. @param {Kit} kit @returns {Sheet[]} */
export function rulesSheets(kit) {
  const plan = PLAN.map(([term, value]) => make("div", "", make("dt", "aside", term), make("dd", "", value)));
  const rules = RULES.map((rule) => make("li", "", ...sayNodes(rule)));
  const howToPlay = [
    make("p", "motto", say("kit.rules.motto")),
    make("dl", "plan", ...plan),
    make("ol", "rules", ...rules),
  ];
  if (!kit.large) return [{ title: say("home.howToPlay"), parts: [...howToPlay, layouts(kit)] }];
  return [
    { title: say("home.howToPlay"), parts: howToPlay },
    { title: say("kit.rules.layouts"), parts: [layouts(kit)] },
  ];
}

/** @param {Kit} kit */
function layouts({ size, puzzles }) {
  const starts = puzzles.map(({ name, start }) => {
    if (!start) return figure(say("kit.rules.hiddenStart"), Array(size * size).fill(null));
    return figure(say("kit.rules.start", { name }), start);
  });
  return make("div", "layouts", ...starts, figure(say("kit.rules.target"), targetOf(size)));
}

/** @param {string} caption @param {Parameters<typeof diagram>[1]} position */
const figure = (caption, position) =>
  make("figure", "", make("figcaption", "", caption), diagram(caption, position));
