/** @import { Room } from "../../room/room.js" */
import { say } from "../../words/say.js";
import { tell, tellAfterNews, warn } from "../status/messages.js";

/** The server gives only the counts. A vote lasts as long as its board and its connection, which brings a new log. */
let own = { tile: 0, version: -1, log: /** @type {unknown} */ (null) };

/** @param {Room} room @param {number} tile */
export async function vote(room, tile) {
  const { version } = room.state;
  const refusal = await room.play("vote", { tile });
  if (refusal) return warn(refusal.message);
  own = { tile, version, log: room.log };
  room.refresh();
  tell(say("vote.cast", { tile }));
}

/** The tally, with this spectator's own vote marked. @param {Room} room */
export function votesOf(room) {
  const stands = own.version === room.state.version && own.log === room.log && room.can("vote");
  return room.state.votes.map((count) => ({ ...count, own: stands && count.tile === own.tile }));
}

/** Tells a spectator when voting opens or closes. The tally itself is never spoken unasked. @param {Room} room */
export function mountVotes(room) {
  let wasOpen = false;
  room.watch(() => {
    const { settings, phase } = room.state;
    if (phase !== "playing") return;
    const isOpen = room.can("vote") && !room.plays;
    const text = isOpen ? say("vote.open") : !settings.votes && say("vote.closed");
    if (isOpen !== wasOpen && text) tellAfterNews(text);
    wasOpen = isOpen;
  });
}
