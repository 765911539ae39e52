/** @import { Seat } from "../types.js" */
import { codeInAddress, codeInText, reloadAfter, sawDeletion } from "../browser/address.js";
import { find, setText, showScreen } from "../browser/dom.js";
import { recallHostToken } from "../browser/storage.js";
import { watchClock } from "../room/clock.js";
import { followRoom } from "../room/room.js";
import { say } from "../words/say.js";
import { Overview } from "../workshop/tables/overview.js";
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
      else explain(refusal.code);
    },
  });
}

/** @param {string} reason A refusal's code. */
function explain(reason) {
  const locked = reason === "not_allowed" || reason === "bad_token";
  const title = find("#waiting-title");
  title.className = "";
  if (sawDeletion()) return setText(title, say("projector.entry.deleted", { code }));
  title.textContent = locked ? say("projector.entry.lockedTitle", { code }) : say("invitation.unknown");
  find("#waiting-reason").textContent = locked
    ? say("projector.entry.lockedText")
    : say("projector.entry.missingText", { code });
  if (locked) setTimeout(() => spectator?.connect(), LOCKED_RETRY_MS);
}

document.title = say("projector.roomTitle", { code });
const spectator = codeInText(code) ? watch({ role: "spectator" }) : null;
if (!spectator) explain("no_such_room");
