/** @import { Room } from "../room/room.js" */
/** @import { Overview, Table } from "../workshop/tables/overview.js" */
/** @import { Regrouping } from "./regrouping.js" */
import { find, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { showRacers } from "../workshop/tables/racers.js";
import { TableView } from "../workshop/tables/view.js";
import { isRace } from "../workshop/words.js";

/** Any more could not be read from the back, or on a phone, so they take turns. */
const MOST_ON_A_PAGE = { wall: 16, phone: 4 };
const MOST_RACERS = { wall: 36, phone: 8 };
const phone = matchMedia("(max-width: 30rem), (max-height: 30rem)");
const PAGE_MS = 8_000;
/** Width over height of a table with its names, of one with its board, and of a racer's line. */
const SHAPES = { names: 1.1, boards: 0.75, racer: 6 };

/** Who sits where and who has finished; the boards only while the host shows them. @param {Room} room @param {Overview} overview @param {Regrouping} regrouping */
export function mountTables(room, overview, regrouping) {
  const racers = find("#racers");
  const list = find("#tables");
  const more = find("#more-tables");
  /** @type {Map<number, TableView>} */
  const views = new Map();
  let turns = 0;

  /** The tables whose turn it is, and how many a page holds. @param {Table[]} tables @param {typeof MOST_ON_A_PAGE} most */
  function pageOf(tables, most) {
    const pages = Math.max(1, Math.ceil(tables.length / most[phone.matches ? "phone" : "wall"]));
    const perPage = Math.ceil(tables.length / pages);
    const page = turns % pages;
    more.hidden = pages === 1;
    setText(more, say("projector.moreTables", { page: page + 1, pages }));
    return { first: page * perPage, perPage, shown: tables.slice(page * perPage, (page + 1) * perPage) };
  }

  /** @param {Table[]} tables @param {boolean} withBoards */
  function drawTables(tables, withBoards) {
    const { shown, perPage } = pageOf(tables, MOST_ON_A_PAGE);
    const elements = shown.map((table) => {
      const view = views.get(table.table) ?? new TableView(say("table.number", { table: table.table }));
      views.set(table.table, view);
      // What a table solved was not the work of its new group.
      view.show(
        regrouping.isFresh ? { ...table, solved: false, phase: "lobby", outcome: null } : table,
        withBoards,
      );
      return view.element;
    });
    const unchanged =
      elements.length === list.childElementCount && elements.every((each, at) => list.children[at] === each);
    if (!unchanged) list.replaceChildren(...elements);
    racers.hidden = true;
    list.hidden = tables.length === 0;
    list.classList.toggle("with-boards", withBoards);
    arrange(list, perPage, withBoards ? SHAPES.boards : SHAPES.names);
  }

  /** @param {Table[]} tables */
  function drawRacers(tables) {
    const { shown, perPage, first } = pageOf(tables, MOST_RACERS);
    list.hidden = true;
    list.replaceChildren();
    showRacers(racers, shown, first + 1);
    arrange(racers, perPage, SHAPES.racer);
  }

  function draw() {
    const { workshop, phase, walk } = room.state;
    // A locked workshop may be joined as host, and then sends the boards whether or not they are shown.
    const withBoards = workshop?.shown === true && phase !== "lobby" && !regrouping.isFresh;
    if (walk) drawTables([], false);
    else if (withBoards || !isRace(room)) drawTables(overview.occupied, withBoards);
    // Once a race is on, the wall names only those who have finished, so that nobody is seen to be last.
    else drawRacers(phase === "lobby" ? overview.occupied : overview.solved);
  }

  function turnPage() {
    turns++;
    draw();
  }

  more.onclick = turnPage;
  setInterval(() => more.matches(":is(:hover, :focus-visible)") || turnPage(), PAGE_MS);
  addEventListener("resize", draw);
  room.watch(draw);
  overview.watch(draw);
}

/** Chooses the columns that make each table largest. @param {HTMLElement} list @param {number} count @param {number} shape */
function arrange(list, count, shape) {
  const { clientWidth, clientHeight } = list;
  /** @param {number} columns */
  const height = (columns) =>
    Math.min(clientWidth / columns / shape, clientHeight / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (height(columns) > height(best)) best = columns;
  list.style.setProperty("--columns", String(best));
  list.style.setProperty("--rows", String(Math.ceil(count / best)));
}
