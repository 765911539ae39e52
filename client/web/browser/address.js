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

export function codeInAddress() {
  return (
    location.pathname
      .slice(ROOT.pathname.length)
      .match(/^r\/([^/]+)/)?.[1]
      .toUpperCase() ?? null
  );
}

/**
 * Reads a room code as people pass it on: in any case, spaced out, or inside a link.
 * @param {string} text
 */
export function codeInText(text) {
  const code = text.match(/.*\/r\/([a-z\d]+)/i)?.[1] ?? text.replace(/[\s-]/g, "");
  return /^[a-z\d]{6}$/i.test(code) ? code.toUpperCase() : null;
}
