/** @import { Room } from "../model/room.js" */
import { find, setText } from "../browser/dom.js";
import { announce } from "../widgets/announcer.js";

/** A quicker answer needs no notice, which would only flicker. */
const NOTICED_AFTER_MS = 200;

/** Says that the solver is at work on this member's hint or deal. @param {Room} room */
export function mountWorking(room) {
  const notice = find("#working");
  let timer = 0;

  function reveal() {
    notice.hidden = false;
    announce(task(room));
  }

  room.watch(() => {
    const text = task(room);
    setText(notice, text);
    if (text) {
      timer ||= window.setTimeout(reveal, NOTICED_AFTER_MS);
      return;
    }
    clearTimeout(timer);
    timer = 0;
    notice.hidden = true;
  });
}

/** @param {Room} room */
function task(room) {
  if (room.session.status !== "online") return "";
  const hints = room.awaiting("hint");
  if (hints) return `Working out ${hints === 1 ? "a hint" : `${hints} hints`}…`;
  return room.awaiting("newPuzzle") ? "Dealing a puzzle…" : "";
}
