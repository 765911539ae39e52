/** @import { Player, Refusal } from "../model/types.js" */
/** @import { Workshop } from "./console.js" */
import { make, makeButton, makeField } from "../browser/dom.js";
import { isolated, shortened } from "../model/names.js";
import { SEATS } from "../model/room.js";
import { askText, askToConfirm, makeForm, openForm } from "../widgets/dialogs.js";
import { showSeatLink } from "../widgets/private-link.js";

const NOWHERE = { code: "room_full", message: "No other table has a free seat." };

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
    const free = overview.all.filter((other) => other.table !== table && other.players.length < SEATS);
    if (free.length === 0) return NOWHERE;
    const options = free.map(({ table: number, players }) => {
      const company = players.map((other) => isolated(shortened(other.name))).join(", ");
      return new Option(`Table ${number}: ${company || "empty"}`, String(number));
    });
    const to = make("select", "", ...options);
    openForm(makeForm(`Move ${who}`, "Move", makeField("To", to)), () =>
      room.send("moveSeat", { ...seat, to: Number(to.value) }),
    );
    return null;
  }

  function rename() {
    askText({ title: `Rename ${who}`, action: "Save", label: "Name", value: name }, (text) =>
      room.send("rename", { ...seat, name: text }),
    );
  }

  function link() {
    showSeatLink(overview.table(table)?.code ?? room.code, name, () => room.ask("seatLink", seat));
  }

  async function remove() {
    const question = { title: `Remove ${who}?`, text: "Their seat comes free. They can go on watching." };
    return (await askToConfirm({ ...question, action: "Remove" })) ? room.send("remove", seat) : null;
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
