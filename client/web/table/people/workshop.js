/** @import { Room } from "../../room/room.js" */
import { resolve } from "../../browser/address.js";
import { find, onClick, setText } from "../../browser/dom.js";
import { say } from "../../words/say.js";
import { trembleGuard } from "../double-taps.js";
import { report, tell } from "../status/messages.js";
import { mountRegrouping } from "./regrouping.js";

/** What a workshop's table adds: its number, the call for help, and the host's way back. @param {Room} room */
export function mountWorkshop(room) {
  const { workshop } = room.state;
  if (!workshop) return;
  const [tag, button] = [find("#table-number"), find("#help")];
  const back = find("#to-workshop", HTMLAnchorElement);
  mountRegrouping(room);
  const trembled = trembleGuard(room);
  let before = { table: workshop.table, help: room.state.help };

  tag.hidden = false;
  back.hidden = !room.isHost;
  back.href = resolve(`w/${workshop.code}`);
  onClick("#help", () => trembled("help") || report(room.send("help", { wanted: !room.state.help })));

  room.watch(() => {
    const { help, walk } = room.state;
    const table = room.state.workshop?.table ?? null;
    setText(tag, say("table.number", { table }));
    setText(
      button,
      !help ? say("table.askForHelp") : room.isHost ? say("table.helpGiven") : say("table.cancelHelp"),
    );
    button.classList.toggle("raised", help);
    button.hidden = room.isHost ? !help || Boolean(walk) : !room.me;

    if (table === before.table && help !== before.help)
      tell(help ? say("table.helpAsked") : say("table.helpOff"));
    before = { table, help };
  });
}
