/** @import { Kit, Sheet } from "./kit.js" */
import { labelled, make } from "../../browser/dom.js";
import { say, sayNodes } from "../../words/say.js";
import { inGroups, TURN_LENGTH } from "../groups.js";
import { written } from "./diagram.js";
import { measuresOf } from "./measures.js";

const ORDINARY = { columns: 3, rows: 17, rowsUnderOpening: 13 };
const LARGE = { columns: 2, rows: 10, rowsUnderOpening: 7 };

/**
 * The turns are numbered on from one sheet to the next.
 * @param {Kit} kit
 * @param {number} [count] Of sheets.
 * @param {Element} [opening] Heads the first sheet, in place of the line for the start.
 * @returns {Sheet[]}
 */
export function logSheets(kit, count = measuresOf(kit).logSheets, opening) {
  const { columns, rows, rowsUnderOpening } = kit.large ? LARGE : ORDINARY;
  let turn = 0;
  return Array.from({ length: count }, (_, sheet) => {
    const head = sheet === 0 && opening;
    const height = head ? rowsUnderOpening : rows;
    const turns = Array.from({ length: columns * height }, () => ++turn);
    const address = make("strong", "address", kit.replayAddress);
    return {
      title: say("log.title"),
      parts: [
        head || startLine(kit),
        make("p", "", say("kit.log.about")),
        grid(inGroups(turns, height)),
        make("p", "aside", ...sayNodes("kit.log.replay", { address })),
      ],
    };
  });
}

/** The start as it is typed back in; with a box to tick if there are several. @param {Kit} kit */
function startLine({ puzzles }) {
  const starts = puzzles.map(({ name, start }) => {
    if (!start) return make("span", "blank");
    if (puzzles.length === 1) return written(start);
    return make("span", "to-tick", ...sayNodes("kit.log.namedStart", { name, board: written(start) }));
  });
  return make("p", "log-start", make("strong", "", say("kit.log.start")), make("span", "", ...starts));
}

/** @param {number[][]} columns The turns in each. */
function grid(columns) {
  const element = make("div", "log-grid", ...columns.map(column));
  // Hundreds of empty cells, with nothing in them to read out.
  element.setAttribute("role", "img");
  return labelled(say("kit.log.lines", { first: columns[0][0], last: Math.max(...columns.flat()) }), element);
}

/** @param {number[]} turns */
function column(turns) {
  const lines = turns.map((turn) => {
    const boxes = Array.from({ length: TURN_LENGTH }, () => make("span", ""));
    return make(
      "div",
      "turn",
      make("b", "", String(turn)),
      make("span", "who"),
      make("span", "boxes", ...boxes),
    );
  });
  const head = make(
    "div",
    "turn heading",
    make("span", "", say("kit.log.turnHeading")),
    make("span", "", say("kit.log.tilesHeading")),
  );
  return make("div", "", head, ...lines);
}
