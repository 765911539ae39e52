/** @import { Room } from "../room/room.js" */
/** @import { Overview } from "./tables/overview.js" */
import { showScreen } from "../browser/dom.js";
import { rememberHosted } from "../browser/storage.js";
import { mountInvite, mountTableCards } from "./host/invitations.js";
import { mountSteering } from "./host/steering.js";
import { mountTools } from "./host/tools.js";
import { mountReports } from "./reports.js";
import { mountTableGrid } from "./tables/grid.js";

/** @typedef {{room: Room, overview: Overview, hostToken: string}} Workshop As its host sees it. */

/** Each part owns its own elements. */
const PARTS = [mountSteering, mountReports, mountInvite, mountTableGrid, mountTools, mountTableCards];

/** @param {Workshop} workshop */
export function showConsole(workshop) {
  rememberHosted("workshop", workshop.room.code);
  showScreen("console");
  for (const mount of PARTS) mount(workshop);
}
