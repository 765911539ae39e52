/** @import { Room } from "../model/room.js" */
import { find, setText } from "../browser/dom.js";
import { watchClock } from "../widgets/clock.js";

/** The move counter, the clock and the tiles home. @param {Room} room */
export function mountFigures(room) {
  watchClock(room, find("#clock"), find("#clock-label"));
  room.watch(() => {
    const { moves, home, settings } = room.state;
    setText(find("#moves"), moves);
    setText(find("#tiles-home"), `${home}/${settings.size ** 2 - 1}`);
  });
}
