/** @import { Room } from "../model/room.js" */
/** @import { Refusal } from "../model/types.js" */
import { find, setText } from "../browser/dom.js";
import { narrate, turnSentence } from "../model/narration.js";
import { obstacle } from "../model/offers.js";
import { announce } from "../widgets/announcer.js";

const STATUS_NEWS = {
  connecting: "Connection lost. Reconnecting…",
  online: "Connected again.",
  replaced: "This game is now open in another tab.",
};

const line = find("#message");

/** @param {string} text @param {"news" | "warning"} tone */
function show(text, tone) {
  setText(line, text);
  line.dataset.tone = tone;
}

/** Says why something did not happen, in the line under the board. @param {string} text */
export function warn(text) {
  show(text, "warning");
  announce(text);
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
  let version = room.state.version;
  let hasSuggested = false;

  room.listen((events) => {
    const news = narrate(room, events);
    hasSuggested ||= events.some((event) => event.type === "suggested" && event.player === room.you);
    const couldSuggest = !obstacle(room) && !room.hasMove && events.some(({ type }) => type === "turn");
    if (news) show(couldSuggest && !hasSuggested ? `${news} Tap a tile to suggest it.` : news, "news");
    const turnMatters = events.some(({ type }) => ["move", "turn", "started", "resumed"].includes(type));
    announce(`${news} ${turnMatters ? turnSentence(room) : ""}`.trim());
  });

  room.watch(() => {
    if (room.state.version > version && line.dataset.tone === "warning") show("", "news");
    version = room.state.version;
    if (room.session.status === status) return;
    status = room.session.status;
    find("#reconnecting").hidden = status !== "connecting";
    show(status === "online" ? STATUS_NEWS.online : "", "news");
    announce(`${STATUS_NEWS[status]} ${status === "online" ? turnSentence(room) : ""}`.trim());
  });

  announce(turnSentence(room));
}
