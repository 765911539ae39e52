/** @import { PersonResults, PersonRound } from "../types.js" */
import { labelled, make } from "../browser/dom.js";
import { reviewAddress } from "../review/fetching.js";
import { locale, say } from "../words/say.js";

/** @typedef {number | "all"} Section A round, or the totals. Each takes four columns. */

const MEASURES = /** @type {const} */ (["moves", "hints", "suggestionsTaken"]);

/** By name alone: the results show who took part, and rank nobody. @param {PersonResults[]} people */
export function alphabetical(people) {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** @param {PersonRound[]} rounds */
const numbersOf = (rounds) =>
  [...new Set(rounds.map(({ round }) => round))].sort((one, other) => one - other);

/** @param {PersonResults[]} people */
export const roundsPlayed = (people) => numbersOf(people.flatMap(({ rounds }) => rounds));

/** The totals and then each round, `most` to a table. @param {number[]} rounds @param {number} most */
export function pagesOf(rounds, most) {
  /** @type {Section[]} */
  const sections = ["all", ...rounds];
  const count = Math.ceil(sections.length / most);
  return Array.from({ length: count }, (_, page) => sections.slice(page * most, (page + 1) * most));
}

/** @param {Section[]} sections */
export function pageName(sections) {
  const rounds = sections.filter((section) => section !== "all");
  if (rounds.length === 0) return say("results.all");
  const facts = { count: rounds.length, first: rounds[0], last: rounds[rounds.length - 1] };
  return say(sections[0] === "all" ? "results.allAndRounds" : "results.rounds", facts);
}

/** @param {string} className @param {string | Node} content @param {string} scope */
const header = (className, content, scope) => Object.assign(make("th", className, content), { scope });

/** @param {PersonResults[]} people @param {Section[]} sections @param {boolean} hasTables */
export function makeTable(people, sections, hasTables) {
  const name = Object.assign(header("person", say("people.name"), "col"), { rowSpan: 2 });
  const titles = sections.map((section) =>
    Object.assign(header("first", pageName([section]), "colgroup"), { colSpan: 1 + MEASURES.length }),
  );
  const place = say(hasTables ? "results.table" : "results.outcome");
  const measures = sections.flatMap((section) => [
    header("first", section === "all" ? say("results.roundsPlayed") : place, "col"),
    ...[say("results.moves"), say("results.hints"), say("results.followed")].map((text) =>
      header("", text, "col"),
    ),
  ]);
  const rows = people.map(({ name, rounds }) => {
    const cells = sections.flatMap((section) =>
      section === "all" ? totalCells(rounds) : roundCells(rounds.filter(({ round }) => round === section)),
    );
    return make("tr", "", header("person", make("bdi", "", name), "row"), ...cells);
  });
  const groups = [name, ...titles].map(({ colSpan }) =>
    Object.assign(make("colgroup", ""), { span: colSpan }),
  );
  const head = make("thead", "", make("tr", "", name, ...titles), make("tr", "measures", ...measures));
  return labelled(pageName(sections), make("table", "", ...groups, head, make("tbody", "", ...rows)));
}

/** @param {number | string} value */
const line = (value) => make("div", "", String(value));

/** @param {PersonRound[]} rounds */
const totalCells = (rounds) => [
  make("td", "first total", line(numbersOf(rounds).length)),
  ...MEASURES.map((measure) =>
    make("td", "total", line(rounds.reduce((sum, part) => sum + part[measure], 0))),
  ),
];

/** A line for each table that they sat at, and each puzzle there. @param {PersonRound[]} parts */
const roundCells = (parts) => [
  make("td", "first", ...(parts.length ? parts.map(placeOf) : [line("–")])),
  ...MEASURES.map((measure) => make("td", "", ...parts.map((part) => line(part[measure])))),
];

/** Where they played and how it ended, which leads to its review. @param {PersonRound} part */
function placeOf({ round, table, extra, outcome, code, tableRound }) {
  const facts = { round, table, extra, outcome: outcome ?? "playing" };
  const text = say(table ? "results.place" : "results.ending", facts);
  if (!outcome) return line(text);
  const link = Object.assign(make("a", "", text), { href: reviewAddress(code, tableRound) });
  return labelled(say(table ? "results.reviewTable" : "results.reviewRound", facts), link);
}
