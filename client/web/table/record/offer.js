/** @import { Room } from "../../room/room.js" */
import { find, make } from "../../browser/dom.js";
import { offerToKeepRooms } from "../../rooms/offer.js";

/**
 * The offer to save the list of rooms heads the panel. Where that is folded away, its button is in the lobby or the result.
 * @param {Room} room
 */
export function mountOffer(room) {
  const place = make("div", "optional");
  const panel = find("#panel");

  function settle() {
    // An empty place would keep its parent from being `:empty`.
    if (!place.hasChildNodes()) return place.remove();
    const isFolded = find("#open-panel").offsetParent !== null;
    const home = isFolded ? find(room.state.phase === "lobby" ? "#lobby" : "#result-extra") : panel;
    if (place.parentElement !== home) home[isFolded ? "append" : "prepend"](place);
    place.classList.toggle("brief", isFolded);
  }

  offerToKeepRooms(place, room);
  new MutationObserver(settle).observe(place, { childList: true });
  addEventListener("resize", settle);
  room.watch(settle);
}
