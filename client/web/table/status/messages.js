/** @import { Room } from "../../room/room.js" */
/** @import { Refusal, RoomEvent } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, setText } from "../../browser/dom.js";
import { narrate, turnSentence } from "../../room/narration.js";
import { obstacle } from "../../room/offers.js";
import { withShortNames } from "../../words/names.js";
import { prose, say } from "../../words/say.js";

const STATUS_NEWS = {
  connecting: say("connection.reconnecting"),
  online: say("offline.back"),
  replaced: say("offline.replaced"),
};

const INSISTED_MS = { notice: 3_000, warning: 8_000 };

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

/** For a view: tells this after the update's own news, which would otherwise replace it. @param {string} text */
export const tellAfterNews = (text) => queueMicrotask(() => tell(text, "notice"));

/** Says why something did not happen. @param {string} text */
export const warn = (text) => tell(text, "warning");

/** Tells something that the next update must not wipe away unread. @param {string} text @param {"notice" | "warning"} [tone] */
export function insist(text, tone = "warning") {
  tell(text, tone);
  insistedUntil = performance.now() + INSISTED_MS[tone];
}

/** Shows a command's refusal, if it gets one. @param {Promise<Refusal | null>} answer */
export async function report(answer) {
  const refusal = await answer;
  // Slides sent on top of a refused one are all stale: the first refusal holds the reason.
  const followsAnother = refusal?.code === "stale" && line.dataset.tone === "warning";
  if (refusal && !followsAnother) warn(refusal.message);
}

/** @param {RoomEvent} event @param {string} mover */
const isFollowing = (event, mover) =>
  event.type === "move" && event.player === mover && Boolean(event.suggestedBy?.length);

/** Tells what happens in the room: one line on screen, and one announcement, per update. @param {Room} room */
export function mountMessages(room) {
  let status = room.session.status;
  let { version, walk } = room.state;
  let { start } = room.confirmed;
  let hasSuggested = false;
  let hasFollowed = false;

  room.listen((events) => {
    const dealt = events.some(({ type }) => type === "newPuzzle");
    const dealtAgain = dealt && start && `${start}` === `${room.confirmed.start}`;
    ({ start } = room.confirmed);
    const news = dealtAgain ? say("news.sameBoard") : narrate(room, events);
    hasSuggested ||= events.some((event) => event.type === "suggested" && event.player === room.you);
    hasFollowed ||= events.some((event) => isFollowing(event, room.you));
    const isAtRealBoard = room.plays && !obstacle(room) && !find(".stage").hasAttribute("data-copy");
    const handedOver = isAtRealBoard && events.some(({ type }) => type === "turn");
    const tip = room.hasMove
      ? !hasFollowed && room.state.suggestions.length > 1 && say("news.followTip")
      : !hasSuggested && room.me && say("news.suggestTip");
    const undoesAnother = events.some((event) => event.type === "move" && event.undoes);
    if (news) show(prose(news, handedOver && tip), undoesAnother ? "notice" : "news");
    // Only the mover needs the count after every move.
    const turnMatters = events.some(
      ({ type }) => ["turn", "started", "resumed"].includes(type) || (type === "move" && room.hasMove),
    );
    announce(prose(news, turnMatters && turnSentence(room)));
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
    announce(prose(STATUS_NEWS[status], status === "online" && turnSentence(room)));
  });

  announce(turnSentence(room));
}
