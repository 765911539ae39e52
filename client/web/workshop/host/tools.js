/** @import { Room } from "../../room/room.js" */
/** @import { Workshop } from "../console.js" */
import { resolve } from "../../browser/address.js";
import { remark } from "../../browser/announcer.js";
import { download } from "../../browser/api.js";
import { find, onClick, setText } from "../../browser/dom.js";
import { askToDelete } from "../../room/deletion.js";
import { showHostLink } from "../../secrets/private-link.js";
import { showKey, showPreview } from "../../secrets/spoilers.js";
import { keptSentence } from "../../words/figures.js";

const problem = find("#tools-problem");

/** What a host needs now and then. @param {Workshop} workshop */
export function mountTools({ room, hostToken }) {
  const { code } = room;
  // On a phone they would push the tables out of sight.
  const wide = matchMedia("(min-width: 52rem)");
  const fold = () => find("#tools").toggleAttribute("open", wide.matches);
  wide.onchange = fold;
  fold();
  mountSwitch(
    room,
    "#lock",
    () => room.state.locked,
    (locked) => room.send("lock", { locked }),
  );
  mountSwitch(
    room,
    "#show-tables",
    () => room.state.workshop?.shown === true,
    (shown) => room.send("showTables", { shown }),
  );
  room.watch(() => setText(find("#kept-until"), keptSentence(room.keptUntil)));
  find("#kit", HTMLAnchorElement).href = resolve(`kit?room=${code}`);
  onClick("#preview", () => showPreview(() => room.ask("preview")));
  onClick("#key", () => showKey(() => room.ask("key")));
  onClick("#host-link", () => showHostLink(code, hostToken));
  onClick("#delete", async () => remark(problem, (await askToDelete(room))?.message ?? ""));
  onClick("#results", async () => {
    const refusal = await download(
      `api/workshops/${code}/results.csv`,
      `tileturn-${code}-results.csv`,
      hostToken,
    );
    remark(problem, refusal?.message ?? "");
  });
}

/**
 * A checkbox that goes back to what the server says, once that has answered.
 * @param {Room} room
 * @param {string} selector
 * @param {() => boolean} isOn
 * @param {(on: boolean) => ReturnType<Room["send"]>} send
 */
function mountSwitch(room, selector, isOn, send) {
  const box = find(selector, HTMLInputElement);
  let unanswered = 0;

  function draw() {
    if (unanswered === 0) box.checked = isOn();
  }

  box.onchange = async () => {
    unanswered++;
    const refusal = await send(box.checked);
    unanswered--;
    remark(problem, refusal?.message ?? "");
    draw();
  };
  room.watch(draw);
}
