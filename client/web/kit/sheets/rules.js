/** @import { Kit, Sheet } from "./kit.js" */

import { targetOf } from "../../board/puzzle.js";
import { make } from "../../browser/dom.js";
import { say, sayNodes } from "../../words/say.js";
import { diagram } from "./diagram.js";

/** @param {string} time */
const planWith = (time) => [
  [say("people.players"), "1–4"],
  [say("clock.time"), time],
  [say("kit.rules.needs"), say("kit.rules.tools")],
];

const RULES = [
  "kit.rules.setUp",
  "kit.rules.slide",
  "kit.rules.takeTurns",
  "kit.rules.keepLog",
  "kit.rules.finish",
];

/** One sheet, or two in large print. @param {Kit} kit @param {number[]} [sizes] Those of a series, whose starts are elsewhere. @returns {Sheet[]} */
export function rulesSheets(kit, sizes) {
  const boards = sizes ? targets(sizes) : layouts(kit);
  const plan = planWith(say(sizes ? "kit.rules.byRound" : "kit.rules.minutes")).map(([term, value]) =>
    make("div", "", make("dt", "aside", term), make("dd", "", value)),
  );
  const rules = RULES.map((rule) => make("li", "", ...sayNodes(rule)));
  const howToPlay = [
    make("p", "motto", say("kit.rules.motto")),
    make("dl", "plan", ...plan),
    make("ol", "rules", ...rules),
  ];
  if (!kit.large) return [{ title: say("home.howToPlay"), parts: [...howToPlay, boards] }];
  return [
    { title: say("home.howToPlay"), parts: howToPlay },
    { title: say(sizes ? "kit.rules.target" : "kit.rules.layouts"), parts: [boards] },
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

/** @param {number[]} sizes */
const targets = (sizes) =>
  make("div", "layouts", ...sizes.map((size) => figure(say("kit.rules.targetOf", { size }), targetOf(size))));

/** @param {string} caption @param {Parameters<typeof diagram>[1]} position */
const figure = (caption, position) =>
  make("figure", "", make("figcaption", "", caption), diagram(caption, position));
