/** @import { Kit, Sheet } from "./kit.js" */
import { resolve } from "../../browser/address.js";
import { make } from "../../browser/dom.js";
import { inGroups, TURN_LENGTH } from "../groups.js";
import { written } from "./diagram.js";
import { measuresOf } from "./measures.js";

const ORDINARY = { columns: 3, rows: 17 };
const LARGE = { columns: 2, rows: 10 };

/** The turns are numbered on from one sheet to the next. @param {Kit} kit @returns {Sheet[]} */
export function logSheets(kit) {
  const { columns, rows } = kit.large ? LARGE : ORDINARY;
  const turns = Array.from({ length: measuresOf(kit).logSheets * columns * rows }, (_, index) => index + 1);
  return inGroups(inGroups(turns, rows), columns).map((tables) => ({
    title: "Move log",
    parts: [
      startLine(kit),
      make("p", "", "A line is one turn of three moves. Write a tile’s number in each box."),
      grid(tables),
      make("p", "aside", "To replay it, type the start and the numbers at ", replayAddress()),
    ],
  }));
}

/** The start as it is typed back in; with a box to tick if there are several. @param {Kit} kit */
function startLine({ puzzles }) {
  const starts = puzzles.map(({ name, start }) => {
    if (!start) return make("span", "blank");
    if (puzzles.length === 1) return written(start);
    return make("span", "to-tick", `${name}, `, written(start));
  });
  return make("p", "log-start", make("strong", "", "Start"), make("span", "", ...starts));
}

/** @param {number[][]} columns The turns in each. */
function grid(columns) {
  const element = make("div", "log-grid", ...columns.map(column));
  // Hundreds of empty cells, with nothing in them to read out.
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", `Empty lines for turns ${columns[0][0]} to ${columns.flat().at(-1)}`);
  return element;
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
  const head = make("div", "turn heading", make("span", "", "Turn, player"), make("span", "", "Tiles"));
  return make("div", "", head, ...lines);
}

const replayAddress = () => make("strong", "address", resolve("kit#replay"));
