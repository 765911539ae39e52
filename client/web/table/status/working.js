/** @import { Room } from "../../room/room.js" */

import { announce } from "../../browser/announcer.js";
import { find, setText } from "../../browser/dom.js";
import { say } from "../../words/say.js";

/** A quicker answer needs no notice, which would only flicker. */
const SEARCH_NOTICED_MS = 200;
const SILENCE_NOTICED_MS = 1_500;

/** Says what this member is waiting for: the solver, or an answer that is overdue. @param {Room} room */
export function mountWorking(room) {
  const notice = find("#working");
  /** @type {Wait["subject"] | undefined} */
  let subject;
  let timer = 0;

  function reveal() {
    notice.hidden = false;
    announce(notice.textContent ?? "");
  }

  room.watch(() => {
    const wait = waitIn(room);
    setText(notice, wait?.text ?? "");
    if (wait?.subject === subject) return;
    subject = wait?.subject;
    clearTimeout(timer);
    notice.hidden = true;
    if (wait) timer = window.setTimeout(reveal, wait.noticedMs);
  });
}

/** @typedef {{subject: "solver" | "backlog" | number, text: string, noticedMs: number}} Wait The number is a command's id. */

/** @param {Room} room @returns {Wait | undefined} */
function waitIn(room) {
  const [oldest] = room.session.unanswered;
  if (!oldest || room.session.status !== "online") return undefined;
  if (room.session.isCatchingUp)
    return { subject: "backlog", text: say("working.sending"), noticedMs: SILENCE_NOTICED_MS };
  const text = search(room);
  return text
    ? { subject: "solver", text, noticedMs: SEARCH_NOTICED_MS }
    : { subject: oldest.id, text: say("working.waiting"), noticedMs: SILENCE_NOTICED_MS };
}

/** @param {Room} room */
function search(room) {
  const hints = room.awaiting("hint");
  if (hints) return say("working.hints", { hints });
  return room.awaitsPuzzle ? say("working.dealing") : "";
}
