/** @import { Room } from "../../room/room.js" */

import { announce } from "../../browser/announcer.js";
import { find } from "../../browser/dom.js";
import { WalkControls } from "../../walk/controls.js";
import { ROUTES, walkPicture } from "../../walk/walk.js";
import { say } from "../../words/say.js";
import { report, warn } from "../status/messages.js";

/** What the board shows in place of the live position, if anything. @param {Room} room */
export const lookBackPicture = ({ state }) => state.walk && walkPicture(state.walk);

/** A push on the marked tile takes the next step. @param {Room} room @param {number} tile */
export function pushWhileLookingBack(room, tile) {
  const { walk } = room.state;
  if (!walk || !room.can("walk")) warn(say("slide.hostShowing"));
  else if (tile !== walk.tiles[walk.step]) warn(say("slide.tapMarked"));
  else report(room.send("walk", { step: walk.step + 1 }));
}

/** The walk-through, which every screen follows and the host steers. The board draws its position. @param {Room} room */
export function mountWalk(room) {
  const controls = new WalkControls((steering) => report(room.send("walk", steering)));
  find("#figures").after(controls.element);
  find("#seat-strip").after(controls.routeChoice);

  room.watch(() => {
    const { walk, outcome } = room.state;
    const hasMoves = room.log.some(({ type }) => type === "move");
    const steers = room.can("walk") && room.session.status !== "replaced";
    // With no move made the best finish is the key over again, and once solved there is none.
    const empty = [!hasMoves && "played", (!hasMoves || outcome === "solved") && "finish"];
    const routes = ROUTES.filter((route) => route === walk?.route || !empty.includes(route));
    controls.show(walk, { steers, routes });
    find("#table").toggleAttribute("data-walking", Boolean(walk));
  });

  let wasWalking = Boolean(room.confirmed.walk);
  room.listen(() => {
    const { walk, phase } = room.confirmed;
    if (wasWalking && !walk && phase === "ended") announce(say("walk.closed"));
    wasWalking = Boolean(walk);
  });
}
