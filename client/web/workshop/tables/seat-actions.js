/** @import { Player } from "../../types.js" */
/** @import { Workshop } from "../console.js" */
/** @import { Table } from "./overview.js" */
import { announceDone, remarkOn } from "../../browser/announcer.js";
import { labelled, make, makeButton, makeField } from "../../browser/dom.js";
import { makeForm, openForm } from "../../dialogs/dialogs.js";
import { askToRemove, askToRename } from "../../room/host-dialogs.js";
import { showSeatLink } from "../../secrets/private-link.js";
import { isolated, labelOf, shortened } from "../../words/names.js";
import { say } from "../../words/say.js";

const NOWHERE = { code: "room_full", message: say("workshop.seat.nowhere") };

/**
 * The buttons beside one player's name.
 * @param {Workshop} workshop
 * @param {number} table
 * @param {Player} player
 * @param {HTMLElement} problem Where a refusal goes.
 */
export function seatActions({ room, overview }, table, player, problem) {
  const seat = { table, player: player.id };
  const name = labelOf(player);
  const who = { name: isolated(name) };

  async function move() {
    const others = overview.all.filter((other) => other.table !== table);
    if (others.length === 0) return NOWHERE;
    const to = make("select", "", ...destinations(others));
    const field = makeField(say("workshop.seat.destination"), to);
    openForm(makeForm(say("workshop.seat.moveTitle", who), say("workshop.seat.move"), field), () => {
      const [number, swap] = to.value.split(" ");
      const answer = room.send("moveSeat", { ...seat, to: Number(number), swap });
      const other = overview.table(Number(number))?.players.find(({ id }) => id === swap);
      const facts = { ...who, to: Number(number), from: table };
      const done = other
        ? say("workshop.seat.swapped", { ...facts, other: isolated(labelOf(other)) })
        : say("workshop.seat.moved", facts);
      return announceDone(done, answer);
    });
    return null;
  }

  function link() {
    showSeatLink(overview.table(table)?.code ?? room.code, name, () => room.ask("seatLink", seat));
  }

  async function remove() {
    const sure = await askToRemove(name, say("people.canGoOnWatching"));
    return sure ? announceDone(say("workshop.seat.removed", who), room.send("remove", seat)) : null;
  }

  /** @param {string} label @param {() => unknown} action */
  const button = (label, action) =>
    labelled(
      say("workshop.seat.action", { action: label, name }),
      makeButton("button quiet accent", label, action),
    );

  return make(
    "div",
    "seat-actions",
    button(say("workshop.seat.move"), () => remarkOn(problem, move())),
    button(say("people.rename"), () => askToRename(room, seat, player)),
    button(say("link.seat"), link),
    button(say("people.remove"), () => remarkOn(problem, remove())),
  );
}

/** Each option's value is a table's number, and for a swap the other player's id. @param {Table[]} tables */
function destinations(tables) {
  /** @param {Player} player */
  const nameOf = (player) => isolated(shortened(labelOf(player)));
  const free = tables
    .filter(({ can }) => can?.includes("addSeat"))
    .map(
      ({ table, players }) =>
        new Option(
          say("workshop.seat.freeAt", { table, count: players.length, eachName: players.map(nameOf) }),
          String(table),
        ),
    );
  const swaps = tables.flatMap(({ table, players }) =>
    players.map(
      (player) =>
        new Option(say("workshop.seat.swapWith", { name: nameOf(player), table }), `${table} ${player.id}`),
    ),
  );
  return Object.entries({ [say("workshop.seat.free")]: free, [say("workshop.seat.swaps")]: swaps })
    .filter(([, options]) => options.length > 0)
    .map(([label, options]) => Object.assign(make("optgroup", "", ...options), { label }));
}
