/** @import { Workshop } from "../console.js" */
/** @import { Table } from "./overview.js" */
import { find, make, makeButton, setText } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { concerns, hasFinished, showConcerns } from "./overview.js";
import { openTableSheet } from "./sheet.js";
import { TableView } from "./view.js";

/** A table falls idle without any message saying so. */
const TICK_MS = 1_000;

/** @type {{label: string, none: string, fits: (table: Table) => boolean}[]} */
const FILTERS = [
  { label: say("workshop.filter.all"), none: "", fits: () => true },
  {
    label: say("workshop.filter.needYou"),
    none: say("workshop.filter.noneNeedYou"),
    fits: (table) => concerns(table).length > 0,
  },
  { label: say("workshop.filter.finished"), none: say("workshop.filter.noneFinished"), fits: hasFinished },
];

/** The live overview. Tables keep their places, so that nothing moves from under the pointer. @param {Workshop} workshop */
export function mountTableGrid(workshop) {
  const { overview } = workshop;
  /** @type {Map<number, {view: TableView, flags: HTMLElement}>} */
  const cards = new Map();
  let chosen = FILTERS[0];

  const buttons = FILTERS.map((filter) => {
    const button = makeButton("button quiet", `${filter.label} `, () => {
      chosen = filter;
      drawConcerns();
    });
    button.append(make("span", "count"));
    return button;
  });
  find("#filters").append(...buttons);

  /** @param {number} number */
  function addCard(number) {
    const opener = makeButton("opener", say("table.number", { table: number }), () =>
      openTableSheet(workshop, number),
    );
    opener.setAttribute("aria-haspopup", "dialog");
    const card = { view: new TableView(opener), flags: make("p", "flags") };
    card.view.element.append(card.flags);
    find("#tables").append(card.view.element);
    cards.set(number, card);
    return card;
  }

  function drawConcerns() {
    const tables = overview.all;
    for (const table of tables) {
      const { view, flags } = cards.get(table.table) ?? addCard(table.table);
      showConcerns(table, view.element, flags);
      view.element.hidden = !chosen.fits(table) && !view.element.contains(document.activeElement);
    }
    for (const [index, filter] of FILTERS.entries()) {
      setText(find(".count", HTMLElement, buttons[index]), tables.filter(filter.fits).length);
      buttons[index].setAttribute("aria-pressed", String(filter === chosen));
    }
    buttons[1].classList.toggle("urgent", tables.some(FILTERS[1].fits));
    setText("#no-tables", tables.some(chosen.fits) ? "" : chosen.none);
  }

  overview.watch((changed) => {
    for (const table of changed) (cards.get(table.table) ?? addCard(table.table)).view.show(table, true);
    drawConcerns();
  });
  setInterval(drawConcerns, TICK_MS);
}
