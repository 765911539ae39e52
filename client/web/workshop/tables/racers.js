/** @import { Table } from "./overview.js" */
import { make } from "../../browser/dom.js";
import { nameElement } from "../../room/seats.js";
import { clockText } from "../../words/figures.js";
import { labelOf } from "../../words/names.js";

/** Lists those at tables of one, with the place and time of any who have solved it. @param {HTMLElement} list @param {Table[]} tables In order. */
export function showRacers(list, tables, firstPlace = 1) {
  const rows = tables.map(({ players, solved, solvedMs = 0 }, index) => {
    const name = nameElement(labelOf(players[0]));
    if (!solved) return make("li", "", name);
    return make(
      "li",
      "home",
      make("b", "", String(firstPlace + index)),
      " ",
      name,
      " ",
      make("span", "time", clockText(solvedMs)),
    );
  });
  const drawn = rows.map(({ textContent }) => textContent).join("");
  if (drawn !== list.textContent) list.replaceChildren(...rows);
  list.hidden = rows.length === 0;
}
