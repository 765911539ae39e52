/** Captured once: browsers disagree on whether a relative base follows `pushState`. */
const ROOT = new URL(document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);

/** @param {string} path */
export const resolve = (path) => new URL(path, ROOT).href;

/** @param {string} code */
export const roomAddress = (code) => resolve(`r/${code}`);

/** @param {string} code */
export const socketAddress = (code) => resolve(`ws/${code}`).replace(/^http/, "ws");

/** @param {string} code */
export const pushRoomAddress = (code) => history.pushState(null, "", roomAddress(code));

/** @param {string} code */
export const replaceRoomAddress = (code) => history.replaceState(null, "", roomAddress(code));

/** @param {string} [page] What comes before the code: `r`, `w` or `p`. */
export function codeInAddress(page = "r") {
  const [first, code] = location.pathname.slice(ROOT.pathname.length).split("/");
  return first === page && code ? code.toUpperCase() : null;
}

/**
 * The tokens of a private link.
 * @param {string} link
 * @returns {{host?: string, seat?: string}}
 */
export function tokensInLink(link) {
  const fields = new URLSearchParams(link.split("#")[1]?.trim());
  // The end of a sentence may have stuck to it.
  const token = (/** @type {string} */ name) => fields.get(name)?.replace(/\W+$/, "") || undefined;
  return { host: token("host"), seat: token("seat") };
}

/** Takes a private link's tokens out of the address bar, where a shared screen would show them. */
export function takeFragment() {
  const { href, hash } = location;
  if (hash) history.replaceState(null, "", href.split("#")[0]);
  return tokensInLink(href);
}

/**
 * As `takeFragment`, but the tokens outlast a reload, unseen, until `replaceRoomAddress`.
 * @returns {{host?: string, seat?: string}}
 */
export function holdFragment() {
  if (location.hash) history.replaceState(takeFragment(), "");
  return history.state ?? {};
}

/** Starts the page afresh, after the server has sent it out of a room. @param {{code: string}} refusal */
export function reloadAfter({ code }) {
  history.replaceState({ deleted: code === "no_such_room" }, "");
  location.reload();
}

/** Whether this tab was in its room when that was deleted. */
export const sawDeletion = () => history.state?.deleted === true;

/**
 * Reads a room code as people pass it on: in any case or width, spaced out, or inside a link.
 * @param {string} typed
 */
export function codeInText(typed) {
  const text = typed.normalize("NFKC");
  const code =
    text
      .match(/.*\/(?:r\/([a-z\d]+)|([a-z\d]{6})\W*$)/i)
      ?.slice(1)
      .find(Boolean) ?? text.replace(/[\s\p{P}\p{Cf}]/gu, "");
  return /^[a-z\d]{6}$/i.test(code) ? code.toUpperCase() : null;
}
