/** @import { Room } from "../model/room.js" */
/** @import { Overview } from "./overview.js" */
import { showScreen } from "../browser/dom.js";
import { rememberHosted } from "../browser/storage.js";
import { mountInvite, mountTableCards } from "./invitations.js";
import { mountReports } from "./reports.js";
import { mountSteering } from "./steering.js";
import { mountTableGrid } from "./table-grid.js";
import { mountTools } from "./tools.js";

/** @typedef {{room: Room, overview: Overview, hostToken: string}} Workshop As its host sees it. */

/** Each part owns its own elements. */
const PARTS = [mountSteering, mountReports, mountInvite, mountTableGrid, mountTools, mountTableCards];

/** @param {Workshop} workshop */
export function showConsole(workshop) {
  rememberHosted("workshop", workshop.room.code);
  showScreen("console");
  for (const mount of PARTS) mount(workshop);
}
