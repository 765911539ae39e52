/** @import { Player, Refusal } from "../model/types.js" */
/** @import { Workshop } from "./console.js" */
/** @import { Table } from "./overview.js" */
import { make, makeButton, makeField } from "../browser/dom.js";
import { isolated, shortened } from "../model/names.js";
import { renamedSentence } from "../model/narration.js";
import { SEATS } from "../model/room.js";
import { announceDone } from "../widgets/announcer.js";
import { askText, askToConfirm, makeForm, openForm } from "../widgets/dialogs.js";
import { showSeatLink } from "../widgets/private-link.js";

const NOWHERE = { code: "room_full", message: "This workshop has no other table." };

/**
 * The buttons beside one player's name.
 * @param {Workshop} workshop
 * @param {number} table
 * @param {Player} player
 * @param {(answer: Promise<Refusal | null>) => void} report
 */
export function seatActions({ room, overview }, table, { id, name }, report) {
  const seat = { table, player: id };
  const who = isolated(name);

  async function move() {
    const others = overview.all.filter((other) => other.table !== table);
    if (others.length === 0) return NOWHERE;
    const to = make("select", "", ...destinations(others));
    openForm(makeForm(`Move ${who}`, "Move", makeField("To a free seat, or in a swap", to)), () => {
      const [number, swap] = to.value.split(" ");
      const answer = room.send("moveSeat", { ...seat, to: Number(number), swap });
      const other = overview.table(Number(number))?.players.find((player) => player.id === swap);
      const exchange = other ? `, and ${isolated(other.name)} at table ${table}` : "";
      return announceDone(`${who} is now at table ${number}${exchange}.`, answer);
    });
    return null;
  }

  function rename() {
    askText({ title: `Rename ${who}`, action: "Save", label: "Name", value: name }, (text) =>
      announceDone(renamedSentence(name, text), room.send("rename", { ...seat, name: text })),
    );
  }

  function link() {
    showSeatLink(overview.table(table)?.code ?? room.code, name, () => room.ask("seatLink", seat));
  }

  async function remove() {
    const question = { title: `Remove ${who}?`, text: "Their seat comes free. They can go on watching." };
    const sure = await askToConfirm({ ...question, action: "Remove" });
    return sure ? announceDone(`${who} is removed.`, room.send("remove", seat)) : null;
  }

  /** @param {string} label @param {() => unknown} action */
  function button(label, action) {
    const made = makeButton("button quiet", label, action);
    made.setAttribute("aria-label", `${label}: ${name}`);
    return made;
  }

  return make(
    "div",
    "seat-actions",
    button("Move", () => report(move())),
    button("Rename", rename),
    button("Seat link", link),
    button("Remove", () => report(remove())),
  );
}

/** Each option's value is a table's number, and for a swap the other player's id. @param {Table[]} tables */
function destinations(tables) {
  /** @param {Player} player */
  const nameOf = ({ name }) => isolated(shortened(name));
  const free = tables
    .filter(({ players }) => players.length < SEATS)
    .map(
      ({ table, players }) =>
        new Option(`Table ${table}: ${players.map(nameOf).join(", ") || "empty"}`, String(table)),
    );
  const swaps = tables.flatMap(({ table, players }) =>
    players.map(
      (player) => new Option(`Swap with ${nameOf(player)}, table ${table}`, `${table} ${player.id}`),
    ),
  );
  return Object.entries({ "Free seats": free, Swaps: swaps })
    .filter(([, options]) => options.length > 0)
    .map(([label, options]) => Object.assign(make("optgroup", "", ...options), { label }));
}
