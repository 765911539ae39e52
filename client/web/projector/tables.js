/** @import { Room } from "../room/room.js" */
/** @import { Overview } from "../workshop/tables/overview.js" */
import { find, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { TableView } from "../workshop/tables/view.js";

/** Any more could not be read from the back, or on a phone, so they take turns. */
const MOST_ON_A_PAGE = { wall: 16, phone: 4 };
const phone = matchMedia("(max-width: 30rem), (max-height: 30rem)");
const PAGE_MS = 8_000;
/** Width over height of a table with four names, and of one with its board. */
const SHAPES = { names: 1.1, boards: 0.75 };

/** Who sits where and who has finished; the boards only while the host shows them. @param {Room} room @param {Overview} overview */
export function mountTables(room, overview) {
  const list = find("#tables");
  const more = find("#more-tables");
  /** @type {Map<number, TableView>} */
  const views = new Map();
  let turns = 0;

  function draw() {
    // A locked workshop is joined as host, and then sends the boards whether or not they are shown.
    const withBoards = room.state.workshop?.shown === true && room.state.phase !== "lobby";
    const { occupied } = overview;
    const pages = Math.max(1, Math.ceil(occupied.length / MOST_ON_A_PAGE[phone.matches ? "phone" : "wall"]));
    const perPage = Math.ceil(occupied.length / pages);
    const page = turns % pages;
    const elements = occupied.slice(page * perPage, (page + 1) * perPage).map((table) => {
      const view = views.get(table.table) ?? new TableView(say("table.number", { table: table.table }));
      views.set(table.table, view);
      view.show(table, withBoards);
      return view.element;
    });
    const unchanged =
      elements.length === list.childElementCount && elements.every((each, at) => list.children[at] === each);
    if (!unchanged) list.replaceChildren(...elements);

    list.hidden = occupied.length === 0 || Boolean(room.state.walk);
    list.classList.toggle("with-boards", withBoards);
    more.hidden = list.hidden || pages === 1;
    setText(more, say("projector.moreTables", { page: page + 1, pages }));
    arrange(list, perPage, withBoards ? SHAPES.boards : SHAPES.names);
  }

  function turnPage() {
    turns++;
    draw();
  }

  more.onclick = turnPage;
  setInterval(() => more.matches(":hover, :focus-visible") || turnPage(), PAGE_MS);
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
