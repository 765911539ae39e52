/** @import { Refusal } from "../../types.js" */
/** @import { Workshop } from "../console.js" */
/** @import { Table } from "./overview.js" */
import { roomAddress } from "../../browser/address.js";
import { announceDone, remarkOn } from "../../browser/announcer.js";
import { make, makeButton, setText } from "../../browser/dom.js";
import { rememberHostToken } from "../../browser/storage.js";
import { askText, keepFocusInDialog, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { SeatList } from "../../room/seats.js";
import { factsText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { chooseAnotherPuzzle } from "../host/dealing.js";
import { figuresOf, statusText } from "../words.js";
import { concerns, showConcerns } from "./overview.js";
import { seatActions } from "./seat-actions.js";

/**
 * @typedef {object} TableAction
 * @property {string} label
 * @property {(table: Table, workshop: Workshop) => boolean | undefined} offered
 * @property {(workshop: Workshop, table: Table) => Promise<Refusal | null> | undefined | void} act
 */

/** @type {TableAction[]} */
const TABLE_ACTIONS = [
  {
    label: say("table.helpGiven"),
    offered: ({ help }) => help,
    act: ({ room }, { table }) =>
      announceDone(say("workshop.done.help"), room.send("help", { table, wanted: false })),
  },
  {
    label: say("workshop.table.another"),
    offered: ({ phase }) => phase === "ended",
    act: chooseAnotherPuzzle,
  },
  {
    label: say("workshop.table.start"),
    offered: ({ can }, { room }) => can?.includes("start") && room.state.phase !== "lobby",
    act: ({ room }, { table }) => announceDone(say("workshop.done.start"), room.send("start", { table })),
  },
  {
    label: say("host.skip"),
    offered: ({ phase, players }) => phase === "playing" && players.length > 1,
    act: ({ room }, { table }) => announceDone(say("workshop.done.skip"), room.send("skip", { table })),
  },
  { label: say("workshop.table.addSeat"), offered: ({ can }) => can?.includes("addSeat"), act: addSeat },
  { label: say("workshop.table.open"), offered: () => true, act: openTable },
];

/** All that the host can do to one table, kept up to date while it is open. @param {Workshop} workshop @param {number} number */
export async function openTableSheet(workshop, number) {
  const current = () => /** @type {Table} */ (workshop.overview.table(number));
  const summary = make("p", "muted");
  const flags = make("p", "flags optional");
  const helping = make("p", "muted", say("workshop.table.helping"));
  const problem = make("p", "problem");
  const seats = new SeatList(make("ul", "seats optional"), (player) =>
    seatActions(workshop, number, player, problem),
  );
  const buttons = TABLE_ACTIONS.map(({ label, act }) =>
    makeButton("button", label, () => remarkOn(problem, act(workshop, current()))),
  );
  const actions = make("div", "choice-buttons", ...buttons);
  const dialog = makeDialog(
    say("table.number", { table: number }),
    summary,
    flags,
    seats.element,
    helping,
    problem,
    actions,
  );
  dialog.classList.add("table-sheet");

  function draw() {
    const table = current();
    const focused = dialog.querySelector(":focus");
    const play = table.board && table.players.length > 0 ? figuresOf(table) : [];
    const status = table.outcome === "solved" ? [] : [statusText(table)];
    const facts = [say("workshop.code", { code: table.code }), ...status, ...play];
    setText(summary, factsText(facts));
    showConcerns(concerns(table, workshop.room.state.settings.seats), dialog, flags);
    helping.hidden = !table.players.some(({ device }) => device === false);
    seats.show(table.players, table.phase === "playing" ? table.mover : null);
    for (const [index, { offered }] of TABLE_ACTIONS.entries())
      buttons[index].hidden = !offered(table, workshop);
    if (focused) keepFocusInDialog();
  }

  const stopWatching = workshop.overview.watch(draw);
  await openDialog(dialog);
  stopWatching();
}

/** @param {Workshop} workshop @param {Table} table */
function addSeat({ room }, { table }) {
  const labels = {
    title: say("workshop.seat.addTitle"),
    action: say("people.addAction"),
    label: say("workshop.seat.theirName"),
  };
  askText(labels, (name) =>
    announceDone(say("workshop.done.addSeat"), room.send("addSeat", { table, name })),
  );
}

/** @param {Workshop} workshop @param {Table} table */
function openTable({ room, hostToken }, { code = "" }) {
  rememberHostToken(code, hostToken);
  // Storage keeps only the latest rooms, and the workshop must stay among them.
  rememberHostToken(room.code, hostToken);
  open(roomAddress(code), "_blank", "noopener");
}
