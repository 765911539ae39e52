/** The list of rooms as it travels. A file is the private link with a few lines of explanation, so one reader serves both. */
/** @import { HostedRoom } from "../types.js" */

/**
 * @typedef {object} Carried
 * @property {string} [server] The address at which it was saved.
 * @property {HostedRoom[]} rooms
 * @property {{name: string, rounds: unknown[]}[]} series
 */

/** It states its own length, so that a cut is noticed and whatever follows it is not taken for part of it. @param {Carried} carried */
export function fragmentFor({ server, rooms, series }) {
  const rows = rooms.map(({ code, hostToken, kind, title, createdAt }) => [
    code,
    hostToken,
    kind,
    title,
    createdAt,
  ]);
  const bytes = new TextEncoder().encode(JSON.stringify({ server, rooms: rows, series }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `list-${packed.length}-${packed}`;
}
