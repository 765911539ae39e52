/** @import { Room } from "../room/room.js" */
/** @import { Overview } from "../workshop/tables/overview.js" */
import { labelOf } from "../words/names.js";

/** Notices new groups between rounds. The wall is then a seating plan, until there is something else to watch. */
export class Regrouping {
  isFresh = false;

  /** Make it before any view that asks it. @param {Room} room @param {Overview} overview */
  constructor(room, overview) {
    /** Labels differ over a whole workshop, while ids change with the table. @type {Map<string, number>} */
    let places = new Map();
    const isWanted = () => !room.state.walk && room.state.settings.seats > 1;

    overview.watch(() => {
      const before = places;
      places = new Map(
        overview.all.flatMap(({ table, players }) => players.map((player) => [labelOf(player), table])),
      );
      const moved = [...places].filter(([label, table]) => (before.get(label) ?? table) !== table);
      const isAnyonePlaying = overview.occupied.some((table) => table.phase === "playing");
      this.isFresh = !isAnyonePlaying && isWanted() && (this.isFresh || moved.length > 1);
    });
    room.watch(() => {
      this.isFresh &&= isWanted();
    });
  }
}
