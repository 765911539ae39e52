/** A page is in at most one room, so all its boards show the same picture. */
/** @import { Room } from "../room/room.js" */
import { fetchPicture } from "./pictures.js";

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 60_000;

/** @type {CSSStyleRule | undefined} */
let rule;

export const isPictured = () => document.documentElement.hasAttribute("data-pictured");

/** By a rule: in a custom property, a photo would be parsed again for each tile that moves. @param {string} [address] Left out for numbers. */
export function showPicture(address) {
  const [sheet] = document.styleSheets;
  rule ??= /** @type {CSSStyleRule} */ (
    sheet.cssRules[sheet.insertRule(".piece, .whole {}", sheet.cssRules.length)]
  );
  rule.style.backgroundImage = address ? `url("${address}")` : "";
  document.documentElement.toggleAttribute("data-pictured", Boolean(address));
}

/** Keeps the boards in step with the room's picture. While that cannot be had, the numbers play. @param {Room} room */
export function mountPicture(room) {
  let wanted = "";
  let changes = 0;

  /** @param {number} change @param {number} retryMs */
  async function load(change, retryMs) {
    if (change !== changes) return;
    const { picture } = room.confirmed.settings;
    const address = await (picture ? fetchPicture(picture, room.code, room.session.seat.token) : undefined);
    if (change !== changes) return;
    showPicture(address);
    room.refresh();
    if (picture && !address) setTimeout(() => load(change, Math.min(2 * retryMs, LAST_RETRY_MS)), retryMs);
  }

  room.watch(() => {
    const { settings, photo } = room.confirmed;
    const now = (settings.picture === "own" ? photo : settings.picture) ?? "";
    if (now === wanted) return;
    wanted = now;
    load(++changes, FIRST_RETRY_MS);
  });
}
