/** @import { Seat } from "../types.js" */

import { codeInAddress, codeInText, reloadAfter, sawDeletion } from "../browser/address.js";
import { find, setText, showScreen } from "../browser/dom.js";
import { mountPicture } from "../picture/showing.js";
import { watchClock } from "../room/clock.js";
import { followRoom } from "../room/room.js";
import { setTabTitle } from "../room/title.js";
import { say } from "../words/say.js";
import { Overview } from "../workshop/tables/overview.js";
import { mountExhibit } from "./exhibit.js";
import { mountFrame } from "./frame.js";
import { mountJoining } from "./joining.js";
import { keepPass, passesFor } from "./passes.js";
import { Regrouping } from "./regrouping.js";
import { mountTables } from "./tables.js";

const LOCKED_OUT = new Set(["not_allowed", "bad_token"]);
const LOCKED_RETRY_MS = 3_000;

const code = codeInAddress("p") ?? "";
const overview = new Overview();
const passes = passesFor(code);

/** @param {Seat} seat */
function watch(seat) {
  return followRoom(code, seat, {
    entered(room) {
      const regrouping = new Regrouping(room, overview);
      keepPass(code, room.session.seat);
      showScreen("show");
      watchClock(room, find("#clock"), find("#clock-label"));
      mountFrame(room);
      mountPicture(room);
      mountJoining(room);
      mountExhibit(room, overview, regrouping);
      mountTables(room, overview, regrouping);
    },
    tables: (entries) => overview.apply(entries),
    turnedAway(refusal, room) {
      if (room) return reloadAfter(refusal);
      const pass = LOCKED_OUT.has(refusal.code) && passes.shift();
      if (pass) watch(pass);
      else explain(refusal.code);
    },
  });
}

/** @param {string} reason A refusal's code. */
function explain(reason) {
  const locked = LOCKED_OUT.has(reason);
  const title = find("#waiting-title");
  title.className = "";
  if (sawDeletion()) return setText(title, say("projector.entry.deleted", { code }));
  title.textContent = locked ? say("projector.entry.lockedTitle", { code }) : say("invitation.unknown");
  find("#waiting-reason").textContent = locked
    ? say("projector.entry.lockedText")
    : say("projector.entry.missingText", { code });
  if (locked) setTimeout(() => spectator?.connect(), LOCKED_RETRY_MS);
}

setTabTitle(say("projector.roomTitle", { code }));
const spectator = codeInText(code) ? watch({ role: "spectator" }) : null;
if (!spectator) explain("no_such_room");
