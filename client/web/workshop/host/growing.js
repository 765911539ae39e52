/** @import { Workshop } from "../console.js" */
import { CHOICES } from "../../../../protocol/generated/choices.js";
import { announce } from "../../browser/announcer.js";
import { find, onClick, setText } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { command } from "../reports.js";

/** More tables: one at a time, or enough for all who have found the class full. @param {Workshop} workshop */
export function mountGrowing({ room }) {
  const notice = find("#class-full");
  const button = find("#seat-waiting");
  const spare = () => CHOICES.tables - (room.state.workshop?.tables ?? 0);
  const lacking = () => Math.min(spare(), Math.ceil(room.state.turnedAway / room.state.settings.seats));
  let told = 0;

  /** @param {number} count */
  async function add(count) {
    if (room.awaiting("addTables")) return;
    await command(room, say("workshop.done.addTables", { count }), "addTables", { count });
  }

  setText("#add-table", say("workshop.addTables", { count: 1 }));
  onClick("#add-table", () => add(1));
  onClick("#seat-waiting", () => add(lacking()));

  room.watch(() => {
    const people = room.state.turnedAway;
    const text = say("workshop.full", { people });
    if (people > told) announce(text);
    told = people;
    if (people === 0 && document.activeElement === button)
      find("#stage-title").focus({ preventScroll: true });
    notice.hidden = people === 0;
    button.hidden = lacking() === 0;
    find("#add-table").hidden = spare() === 0 || people > 0;
    setText("#class-full-text", text);
    setText(button, say("workshop.addTables", { count: lacking() }));
  });
}
