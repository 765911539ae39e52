/** What gets this screen back in once the room is locked. */
/** @import { Seat } from "../types.js" */
import { recallHostToken, recallPreference, rememberPreference } from "../browser/storage.js";

/** @param {string} code @param {Seat} seat As welcomed. */
export function keepPass(code, { token, hostToken }) {
  if (hostToken) return;
  history.replaceState({ token }, "");
  rememberPreference("projector", { code, token });
}

/**
 * In the order to try them. With the host's token the room counts this screen as its host, and with
 * another tab's this one would take that tab's place.
 * @param {string} code
 * @returns {Seat[]}
 */
export function passesFor(code) {
  const latest = /** @type {{code: string, token: string} | undefined} */ (recallPreference("projector"));
  /** @type {Seat[]} */
  const seats = [
    { token: history.state?.token },
    { hostToken: recallHostToken(code) },
    { token: latest?.code === code ? latest.token : undefined },
  ];
  return seats.filter(({ token, hostToken }) => token ?? hostToken);
}
