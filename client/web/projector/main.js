/** @import { Refusal, Seat } from "../model/types.js" */
import { codeInAddress, codeInText, reloadAfter, sawDeletion } from "../browser/address.js";
import { find, setText, showScreen } from "../browser/dom.js";
import { recallHostToken } from "../browser/storage.js";
import { followRoom } from "../model/room.js";
import { watchClock } from "../widgets/clock.js";
import { Overview } from "../workshop/overview.js";
import { mountExhibit } from "./exhibit.js";
import { mountFrame } from "./frame.js";
import { mountJoining } from "./joining.js";
import { mountTables } from "./tables.js";

const LOCKED_RETRY_MS = 3_000;

const code = codeInAddress("p") ?? "";
const overview = new Overview();

/** @param {Seat} seat */
function watch(seat) {
  return followRoom(code, seat, {
    entered(room) {
      showScreen("show");
      watchClock(room, find("#clock"), find("#clock-label"));
      mountFrame(room);
      mountJoining(room);
      mountExhibit(room, overview);
      mountTables(room, overview);
    },
    tables: (entries) => overview.apply(entries),
    turnedAway(refusal, room) {
      if (room) return reloadAfter(refusal);
      const hostToken = recallHostToken(code);
      // Only a lock calls for the host token: with it, the room would count this screen as its host.
      if (refusal.code === "not_allowed" && hostToken && !seat.hostToken) watch({ ...seat, hostToken });
      else explain(refusal);
    },
  });
}

/** @param {Refusal} refusal */
function explain(refusal) {
  const locked = refusal.code === "not_allowed" || refusal.code === "bad_token";
  const title = find("#waiting-title");
  title.className = "";
  if (sawDeletion()) return setText(title, `Room ${code} has been deleted`);
  title.textContent = locked ? `Room ${code} is locked` : "No such room";
  find("#waiting-reason").textContent = locked
    ? "This screen joins as soon as the host unlocks it. It also works in the host’s own browser."
    : `No room has the code ${code}. Check the address.`;
  if (locked) setTimeout(() => spectator?.connect(), LOCKED_RETRY_MS);
}

document.title = `Projector ${code} · Tileturn`;
const spectator = codeInText(code) ? watch({ role: "spectator" }) : null;
if (!spectator) explain({ code: "no_such_room", message: "" });
