/** @import { Room } from "../../room/room.js" */
import { make, setText } from "../../browser/dom.js";
import { makeCloser, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { isolated, labelOf } from "../../words/names.js";
import { say } from "../../words/say.js";
import { insist } from "../status/messages.js";

/** Tells a pupil where they sit and with whom, when either changes at the host's hand. @param {Room} room */
export function mountRegrouping(room) {
  const text = make("p", "");
  const dialog = makeDialog(
    say("table.newGroup"),
    text,
    makeCloser(say("table.newGroupSeen"), "", "button primary"),
  );
  let table = room.state.workshop?.table;

  /** @param {string} key */
  function tellGroup(key) {
    const names = room.state.players
      .filter(({ id }) => id !== room.you)
      .map((player) => isolated(labelOf(player)));
    const news = say(key, { table, names, others: names.length });
    insist(news, "notice");
    setText(text, news);
    dialog.setAttribute("aria-description", news);
    // A lobby shows the group anyway, and play must not be covered. After a round, the result would hide the news.
    if (room.state.phase === "ended" && !dialog.open) openDialog(dialog);
  }

  room.watch(() => {
    if (room.state.phase !== "ended") dialog.close();
    if (room.state.workshop?.table === table) return;
    table = room.state.workshop?.table;
    tellGroup("table.moved");
  });

  room.listen((events) => {
    const has = (/** @type {string} */ wanted) => events.some(({ type }) => type === wanted);
    if (room.me && has("moved") && has("joined")) tellGroup("table.stayed");
  });
}
