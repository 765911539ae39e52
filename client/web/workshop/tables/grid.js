/** @import { Workshop } from "../console.js" */
/** @import { Table } from "./overview.js" */
import { find, make, makeButton, setText } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { concerns, hasFinished, showConcerns } from "./overview.js";
import { openTableSheet } from "./sheet.js";
import { TableView } from "./view.js";

/** A table falls idle without any message saying so. */
const TICK_MS = 1_000;

/** @type {{label: string, none: string, fits: (table: Table, seats: number) => boolean}[]} */
const FILTERS = [
  { label: say("workshop.filter.all"), none: "", fits: () => true },
  {
    label: say("workshop.filter.needYou"),
    none: say("workshop.filter.noneNeedYou"),
    fits: (table, seats) => concerns(table, seats).length > 0,
  },
  { label: say("workshop.filter.finished"), none: say("workshop.filter.noneFinished"), fits: hasFinished },
];

/** The live overview. Tables keep their places, so that nothing moves from under the pointer. @param {Workshop} workshop */
export function mountTableGrid(workshop) {
  const { room, overview } = workshop;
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
    const { seats } = room.state.settings;
    const counts = FILTERS.map(({ fits }) => tables.filter((table) => fits(table, seats)).length);
    find("#tables").classList.toggle("race", seats === 1);
    for (const table of tables) {
      const { view, flags } = cards.get(table.table) ?? addCard(table.table);
      showConcerns(concerns(table, seats), view.element, flags);
      view.element.hidden = !chosen.fits(table, seats) && !view.element.contains(document.activeElement);
    }
    for (const [index, filter] of FILTERS.entries()) {
      setText(find(".count", HTMLElement, buttons[index]), counts[index]);
      buttons[index].setAttribute("aria-pressed", String(filter === chosen));
    }
    buttons[1].classList.toggle("urgent", counts[1] > 0);
    setText("#no-tables", counts[FILTERS.indexOf(chosen)] ? "" : chosen.none);
  }

  overview.watch((changed) => {
    for (const table of changed) (cards.get(table.table) ?? addCard(table.table)).view.show(table, true);
    drawConcerns();
  });
  setInterval(drawConcerns, TICK_MS);
}
