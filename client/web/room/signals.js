/** @import { Board } from "../board/board.js" */
/** @import { Reaction, Signal } from "../types.js" */
/** @import { Room } from "./room.js" */
import { make } from "../browser/dom.js";
import { say } from "../words/say.js";
import { avatarOf } from "./seats.js";

const SHOWN_MS = 3_000;

/** Each one's icon. @type {Record<Reaction, string>} */
export const REACTIONS = {
  yes: "tick",
  no: "close",
  wait: "hand",
  idea: "hint",
  help: "flag",
  bravo: "star",
};

/** What each sender has on show. Their next signal takes its place. @type {Map<string, HTMLElement[]>} */
const shown = new Map();

/**
 * Shows a signal for a moment: a ring on the tile, or a bubble at the sender's place in each `SeatList`.
 * @param {Room} room
 * @param {Board} board
 * @param {Signal} signal
 */
export function showSignal(room, board, { from, tile, reaction }) {
  const badge = avatarOf(room, from);
  const seats = [...document.querySelectorAll(`.seats [data-player="${CSS.escape(from)}"]`)];
  for (const old of shown.get(from) ?? []) old.remove();
  const signs = (reaction ? seats : [board.tileElement(tile ?? 0)]).map((place) => {
    // Those who point at one tile stand side by side, on the newest ring.
    const older = place?.querySelector(".pointing");
    const sign = reaction
      ? make("span", `bubble icon-${REACTIONS[reaction]}`, say("reaction.name", { reaction }))
      : make("span", "pointing", ...(older?.children ?? []), badge);
    older?.remove();
    sign.dataset.seat = badge.dataset.seat;
    sign.setAttribute("aria-hidden", "true");
    place?.append(sign);
    const own = reaction ? sign : badge;
    setTimeout(() => own.remove(), SHOWN_MS);
    return own;
  });
  shown.set(from, signs);
}
