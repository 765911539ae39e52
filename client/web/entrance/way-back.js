/** @import { Room } from "../room/room.js" */
/** @import { RoomInfo } from "../types.js" */
import { fetchRoom } from "../browser/api.js";
import {
  recallGames,
  recallHostToken,
  recallTokens,
  recallUnsentSlides,
  rememberGame,
} from "../browser/storage.js";
import { noteGone } from "../rooms/checking.js";

const MOST_OFFERED = 3;
/** How long a group whose round has ended may still be between rounds. */
const EVENING_MS = 12 * 3_600_000;

/**
 * @typedef {object} Game
 * @property {string} code
 * @property {"r" | "w"} page
 * @property {RoomInfo} [summary] Missing if the server could not be asked.
 */

/** Whether it is this browser's own solo game. @param {RoomInfo} summary */
export const isAlone = ({ code, settings, players }) =>
  settings.startOn === "firstMove" && players.length <= 1 && Boolean(recallHostToken(code));

/** Lists the room for the first screen, unless it is a solo game with nothing to lose. @param {Room} room */
export function keepWayBack(room) {
  let noted = "";
  room.watch(() => {
    const { phase, round, moves, workshop } = room.state;
    const isGoing = !room.playsAlone || (phase !== "ended" && moves > 0);
    const standing = `${round} ${phase} ${isGoing}`;
    // A workshop's code leads a pupil to whichever table they are at by then.
    if (standing !== noted) rememberGame(workshop?.code ?? room.code, isGoing);
    noted = standing;
  });
}

/**
 * The remembered games that are still going: those with unsent slides, and then the latest.
 * The server counts wrong codes, so it is asked about one at a time, and never again about one that has gone.
 */
export async function gamesInProgress() {
  const lastSeen = new Map(recallGames().map(({ code, at }) => [code, at]));
  const unsent = recallUnsentSlides().map(({ room }) => room);
  /** @type {Game[]} */
  const games = [];
  let isAnswering = true;
  for (const code of new Set([...unsent, ...[...lastSeen.keys()].reverse()])) {
    if (games.length === MOST_OFFERED) break;
    const { value: summary, refusal } = isAnswering ? await fetchRoom(code, recallTokens(code)[0]) : {};
    const page = summary?.workshop?.table === null && recallHostToken(code) ? "w" : "r";
    // A workshop's host comes back for its results, however late.
    const mayBeOver = summary?.phase === "ended" && page === "r" && !unsent.includes(code);
    if (refusal?.code === "no_such_room") {
      noteGone(code);
    } else if (mayBeOver && (isAlone(summary) || Date.now() - (lastSeen.get(code) ?? 0) > EVENING_MS)) {
      rememberGame(code, false);
    } else {
      games.push({ code, page, summary });
      if (!summary && refusal?.code !== "bad_token") isAnswering = false;
    }
  }
  return games;
}
