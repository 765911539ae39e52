/** @import { PersonResults, RoomInfo } from "../types.js" */
import { resolve } from "../browser/address.js";
import { remarkOn } from "../browser/announcer.js";
import { download } from "../browser/api.js";
import { find, make, setText, showScreen } from "../browser/dom.js";
import { momentText, titleOf } from "../rooms/words.js";
import { factsText } from "../words/figures.js";
import { prose, say } from "../words/say.js";
import { alphabetical, makeTable, pageName, pagesOf, roundsPlayed } from "./table.js";

/** What fits across upright A4 or Letter. */
const SECTIONS_ON_PAPER = 4;
/** With no more rows than this, a table is under half a page. */
const FEW_PEOPLE = 14;
/** Each of these widths makes room for one more section. */
const WIDTHS = ["38rem", "54rem", "70rem"].map((width) => matchMedia(`screen and (min-width: ${width})`));

/** @param {RoomInfo} summary @param {PersonResults[]} everyone @param {string} hostToken */
export function showResults({ code, settings, workshop, hosting }, everyone, hostToken) {
  const people = alphabetical(everyone);
  const rounds = roundsPlayed(people);
  const hasTables = Boolean(workshop);
  const title = titleOf({ code, kind: hasTables ? "workshop" : "room", title: settings.title });
  const facts = factsText([
    momentText(hosting?.createdAt),
    say("myRooms.people", { people: people.length }),
    say("results.roundCount", { rounds: rounds.length }),
  ]);
  const legend = say(hasTables ? "results.legendTables" : "results.legend");
  document.title = say("results.pageTitle", { title });
  setText("#title", title);
  setText("#facts", facts);
  setText("#legend", prose(say(hasTables ? "results.pressTable" : "results.pressOutcome"), legend));
  find("#nobody").hidden = people.length > 0;
  find("#legend").hidden = rounds.length === 0;
  setText("#to-room", say(hasTables ? "results.toWorkshop" : "results.toRoom"));
  find("#to-room", HTMLAnchorElement).href = resolve(`${hasTables ? "w" : "r"}/${code}`);

  /** @param {string} button @param {string} path @param {string} file */
  function offerFile(button, path, file) {
    const fetchIt = () => download(`api/${path}/${code}/${file}`, `tileturn-${code}-${file}`, hostToken);
    find(button).onclick = () => remarkOn(find("#problem"), fetchIt());
  }
  offerFile("#people-csv", "rooms", "people.csv");
  offerFile("#tables-csv", "workshops", "results.csv");
  find("#tables-csv").hidden = !hasTables;

  drawSheet(people, rounds, hasTables);
  const printed = pagesOf(rounds, SECTIONS_ON_PAPER).map((sections) => {
    const table = makeTable(people, sections, hasTables);
    // In the table's head, which a browser repeats on every page.
    const lines = [
      make("strong", "", title),
      make("div", "", factsText([say("results.title"), facts])),
      make("small", "", legend),
    ];
    const cell = Object.assign(make("td", "", ...lines), { colSpan: 1 + 4 * sections.length });
    table.tHead?.prepend(make("tr", "running-head", cell));
    table.classList.toggle("short", people.length <= FEW_PEOPLE);
    return table;
  });
  find("#printout").replaceChildren(...printed);
  showScreen("results");
}

/** As many rounds as the screen has room for, and a choice of which. @param {PersonResults[]} people @param {number[]} rounds @param {boolean} hasTables */
function drawSheet(people, rounds, hasTables) {
  const select = find("#paging select", HTMLSelectElement);
  const pages = pagesOf(rounds, 1 + WIDTHS.filter(({ matches }) => matches).length);
  // The choice is kept in the tab's history, for the way back from a review.
  const chosen = Math.max(
    0,
    pages.findIndex((sections) => sections.includes(history.state?.section)),
  );
  select.replaceChildren(...pages.map((sections) => new Option(pageName(sections))));
  select.selectedIndex = chosen;
  find("#paging").hidden = pages.length === 1;
  const draw = () =>
    find("#sheet").replaceChildren(
      ...(people.length ? [makeTable(people, pages[select.selectedIndex], hasTables)] : []),
    );
  select.onchange = () => {
    history.replaceState({ section: pages[select.selectedIndex][0] }, "");
    draw();
  };
  for (const width of WIDTHS) width.onchange = () => drawSheet(people, rounds, hasTables);
  draw();
}
