/** @import { HostedRoom, Refusal } from "../types.js" */
import { recallHosted } from "../browser/storage.js";
import { checkRoom } from "./checking.js";

/** The newest are asked about at every visit, and the rest once a day. */
const ALWAYS_CHECKED = 12;
const DAY_MS = 86_400_000;
/** The server allows an address only so many unknown codes, and a whole school may share one. */
const MOST_MISSES = 20;
/** Refusals that the next room would get too. */
const PASSING = ["unreachable", "rate_limited", "busy"];

/** Those of unknown date come last, the latest remembered first. */
export const newestFirst = () =>
  recallHosted()
    .reverse()
    .sort((one, other) => (other.createdAt ?? 0) - (one.createdAt ?? 0));

/** @param {HostedRoom} room @param {number} place */
function isDue({ trouble, checkedAt = 0, keptUntil, spareTokens }, place) {
  if (trouble === "gone") return false;
  const isUnsettled = trouble || spareTokens || (keptUntil && keptUntil < Date.now());
  return place < ALWAYS_CHECKED || Boolean(isUnsettled) || Date.now() - checkedAt > DAY_MS;
}

/**
 * Asks about one room at a time, and stops at the first sign that the server cannot answer.
 * @param {() => void} onNews
 * @returns {Promise<{refusal?: Refusal, left?: number}>} What went wrong, or how many were left for later.
 */
export async function refreshRooms(onNews) {
  const asked = new Set();
  /** @type {Refusal | undefined} */
  let failure;
  for (let misses = 0; ; ) {
    // An answer may add a table's workshop, or rule out a workshop's tables.
    const due = newestFirst().filter((room, place) => isDue(room, place) && !asked.has(room.code));
    const next = due.find(({ kind }) => kind) ?? due[0];
    if (!next) return { refusal: failure };
    if (misses === MOST_MISSES) return { left: due.length };
    asked.add(next.code);
    const { refusal } = await checkRoom(next);
    if (refusal?.code === "no_such_room") misses++;
    else if (refusal && PASSING.includes(refusal.code)) return { refusal };
    else if (refusal && refusal.code !== "bad_token") failure = refusal;
    onNews();
  }
}
