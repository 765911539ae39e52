/** @import { Picture } from "../board/board.js" */
/** @import { Room } from "./room.js" */
import { isolated } from "../words/names.js";
import { say } from "../words/say.js";
import { nameOf } from "./narration.js";
import { avatarOf } from "./seats.js";

/**
 * What the table has put on the live board: each plan's next tile, the votes, and in company the last move.
 * @param {Room} room
 * @returns {Pick<Picture, "marks" | "votes" | "last">}
 */
export function marksOf(room) {
  const { suggestions, votes, players } = room.state;
  /** @param {{player: string, tile: number}} deed @param {string} key */
  const mark = ({ player, tile }, key) => ({
    tile,
    badge: avatarOf(room, player),
    label: say(key, { names: [isolated(nameOf(room, player))] }),
  });
  return {
    marks: suggestions.map((plan) => mark(plan, "log.suggestedBy")),
    votes,
    last: room.lastMove && players.length > 1 ? mark(room.lastMove, "board.lastMoved") : undefined,
  };
}
