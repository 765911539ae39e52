/** @import { Room } from "../../room/room.js" */
/** @import { Refusal } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, setText } from "../../browser/dom.js";
import { narrate, turnSentence } from "../../room/narration.js";
import { obstacle } from "../../room/offers.js";
import { withShortNames } from "../../words/names.js";
import { say } from "../../words/say.js";

const STATUS_NEWS = {
  connecting: say("connection.reconnecting"),
  online: say("offline.back"),
  replaced: say("offline.replaced"),
};

const INSISTED_MS = 8_000;

const line = find("#message");
/** Until then, or until this member acts, the room's news is only spoken. */
let insistedUntil = 0;

/** @param {string} text @param {"news" | "notice" | "warning"} tone */
function show(text, tone) {
  if (tone === "news" && performance.now() < insistedUntil) return;
  setText(line, withShortNames(text));
  line.dataset.tone = tone;
  line.classList.remove("long");
  if (tone !== "news") line.classList.toggle("long", line.scrollHeight > line.clientHeight + 2);
}

/** Shows and speaks the line under the board. @param {string} text @param {"news" | "notice" | "warning"} [tone] */
export function tell(text, tone = "news") {
  show(text, tone);
  announce(text);
}

/** Says why something did not happen. @param {string} text */
export const warn = (text) => tell(text, "warning");

/** Warns of something that the next update must not wipe away unread. @param {string} text */
export function insist(text) {
  warn(text);
  insistedUntil = performance.now() + INSISTED_MS;
}

/** Shows a command's refusal, if it gets one. @param {Promise<Refusal | null>} answer */
export async function report(answer) {
  const refusal = await answer;
  // Slides sent on top of a refused one are all stale: the first refusal holds the reason.
  const followsAnother = refusal?.code === "stale" && line.dataset.tone === "warning";
  if (refusal && !followsAnother) warn(refusal.message);
}

/** Tells what happens in the room: one line on screen, and one announcement, per update. @param {Room} room */
export function mountMessages(room) {
  let status = room.session.status;
  let { version, walk } = room.state;
  let { start } = room.confirmed;
  let hasSuggested = false;

  room.listen((events) => {
    const dealt = events.some(({ type }) => type === "newPuzzle");
    const dealtAgain = dealt && start && `${start}` === `${room.confirmed.start}`;
    ({ start } = room.confirmed);
    const news = dealtAgain ? say("news.sameBoard") : narrate(room, events);
    hasSuggested ||= events.some((event) => event.type === "suggested" && event.player === room.you);
    const couldSuggest = !obstacle(room) && !room.hasMove && events.some(({ type }) => type === "turn");
    if (news) show(couldSuggest && !hasSuggested ? `${news} ${say("news.suggestTip")}` : news, "news");
    const turnMatters = events.some(({ type }) => ["move", "turn", "started", "resumed"].includes(type));
    announce(`${news} ${turnMatters ? turnSentence(room) : ""}`.trim());
  });

  room.watch(() => {
    const { session } = room;
    if (session.status !== "online" || (session.unanswered.length && !session.isCatchingUp))
      insistedUntil = 0;
    const stepped = room.state.walk !== walk;
    const { tone } = line.dataset;
    if (stepped ? tone !== "news" : tone === "warning" && room.state.version > version) show("", "news");
    ({ version, walk } = room.state);
    if (session.status === status) return;
    status = session.status;
    find("#reconnecting").hidden = status !== "connecting";
    show(status === "online" ? STATUS_NEWS.online : "", "news");
    announce(`${STATUS_NEWS[status]} ${status === "online" ? turnSentence(room) : ""}`.trim());
  });

  announce(turnSentence(room));
}
