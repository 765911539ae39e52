/** The kit's choices, as its address holds them. The key is never among them. */
import { find } from "../browser/dom.js";
import { namesSeries } from "../series/link.js";

/**
 * @typedef {object} Link
 * @property {string | null} room
 * @property {string | null} size
 * @property {string | null} board
 * @property {string | null} picture
 * @property {string} paper Empty for sheets that fit either.
 * @property {boolean} large
 * @property {boolean} withKey
 */

/** Takes a series out of the address, since it can hold starts. A reload finds it again. @returns {string | undefined} Its fragment. */
export function takeSeries() {
  const { hash, href } = location;
  if (namesSeries(hash)) history.replaceState({ series: hash }, "", href.split("#")[0]);
  return history.state?.series;
}

/** @returns {Link} */
export function readLink() {
  const query = new URLSearchParams(location.search);
  return {
    room: query.get("room"),
    size: query.get("size"),
    board: query.get("board"),
    picture: query.get("picture"),
    paper: query.get("paper")?.toLowerCase() ?? "",
    large: query.get("large") === "1",
    withKey: query.get("key") !== "0",
  };
}

/** @param {Link} link @param {unknown} kept What a reload, but not a copy of the link, should find again. */
export function writeLink({ room, size, board, picture, paper, large, withKey }, kept) {
  const fields = { room, size, board, picture, paper, large: large ? "1" : "", key: withKey ? "" : "0" };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) query.set(name, value);

  const address = new URL(location.href);
  address.search = String(query).replaceAll("%2F", "/");
  history.replaceState(kept, "", address);
  // In full, since a bare fragment would be resolved against the page's base, and leave the kit.
  find("#to-making", HTMLAnchorElement).href = new URL("#", address).href;
  find("#to-replay", HTMLAnchorElement).href = new URL("#replay", address).href;
}
