/** @import { Room } from "../room/room.js" */

import { find, onClick, setText, showScreen } from "../browser/dom.js";
import { isFocusResting } from "../browser/focus.js";
import { frontDialog, onDialogClosed, openDialog } from "../dialogs/dialogs.js";
import { mountPicture } from "../picture/showing.js";
import { watchClock } from "../room/clock.js";
import { say } from "../words/say.js";
import { mountHostBar } from "./host/bar.js";
import { mountInvite, mountLobby } from "./people/lobby.js";
import { mountPeople } from "./people/people.js";
import { mountWorkshop } from "./people/workshop.js";
import { mountPlay } from "./play/board.js";
import { mountCoach } from "./play/coach.js";
import { mountCopy } from "./play/copy.js";
import { mountDrill } from "./play/drill.js";
import { mountLatePresses } from "./play/late-presses.js";
import { mountOptions } from "./play/options.js";
import { mountPlans } from "./play/plans.js";
import { mountSolo } from "./play/solo.js";
import { mountTurnActions } from "./play/turn-actions.js";
import { mountVotes } from "./play/votes.js";
import { mountWalk } from "./play/walk.js";
import { mountExport } from "./record/export.js";
import { mountMoveLog } from "./record/move-log.js";
import { mountResult } from "./record/result.js";
import { mountAbsence } from "./status/absence.js";
import { mountChime } from "./status/chime.js";
import { mountMessages, report } from "./status/messages.js";
import { mountTurnLine } from "./status/turn-line.js";
import { mountWorking } from "./status/working.js";

/** Each part owns its own elements, and draws them from the room. The layout, last, settles the focus. */
const PARTS = [
  mountLatePresses,
  mountOptions,
  mountPicture,
  mountCopy,
  mountTurnLine,
  mountPlay,
  mountPlans,
  mountVotes,
  mountTurnActions,
  mountFigures,
  mountMessages,
  mountCoach,
  mountWorking,
  mountPeople,
  mountMoveLog,
  mountExport,
  mountInvite,
  mountLobby,
  mountHostBar,
  mountResult,
  mountSolo,
  mountDrill,
  mountWalk,
  mountWorkshop,
  mountAbsence,
  mountChime,
  mountLayout,
];

/** @param {Room} room */
export function showTable(room) {
  showScreen("table");
  for (const mount of PARTS) mount(room);
}

/** The move counter, the clock and the tiles home. In company they leave their row to the plans. @param {Room} room */
function mountFigures(room) {
  const figures = find("#figures");
  watchClock(room, find("#clock"), find("#clock-label"));
  room.watch(() => {
    const { moves, home, settings, phase } = room.state;
    const together = room.hasCompany && (phase === "playing" || phase === "paused");
    const neighbour = find(together ? ".masthead-tools" : "#react");
    if (figures.nextElementSibling !== neighbour) neighbour.before(figures);
    document.body.toggleAttribute("data-together", together);
    setText("#moves", moves);
    setText("#tiles-home", `${home}/${settings.size ** 2 - 1}`);
  });
}

const MENU_GONE_MS = 800;

/** Matches the two-column layout in table.css. */
const wide = matchMedia("(min-width: 52rem) and (min-height: 32rem)");

/** The body is not: it has the focus only when that was lost. @param {Element | null} element */
const isUsable = (element) =>
  element instanceof HTMLElement && element.offsetParent && !element.closest("[inert]");

/** Shows what the phase calls for, where the screen has room, and never loses the focus. @param {Room} room */
function mountLayout(room) {
  const table = find("#table");
  const board = find("#board");
  const turnLine = find("#turn-line");
  const panel = find("#panel");
  const sheet = find("#panel-sheet", HTMLDialogElement);

  function arrange() {
    sheet.close();
    (wide.matches ? table : find(".sheet", HTMLElement, sheet)).append(panel);
    (wide.matches ? panel : find("#arena")).prepend(find("#result"));
  }

  function keepFocus() {
    const focused = document.activeElement;
    if (frontDialog() || isFocusResting || (isUsable(focused) && focused !== turnLine)) return;
    // The next round's lobby is gone in a moment, and its heading would only be heard ahead of the same news.
    if (board.hidden && room.awaiting("start")) return;
    const resume = find("#resume");
    (isUsable(board) ? board : isUsable(resume) ? resume : turnLine).focus({ preventScroll: true });
  }

  /** For a host who has paused from the menu, which gives the focus back to its button. */
  function leadToResume() {
    if (document.activeElement === find("#more")) find("#resume").focus();
  }

  wide.addEventListener("change", arrange);
  arrange();
  onClick("#open-panel", () => openDialog(sheet));
  onClick("#panel-invite", () => find("#invite").click());
  onClick("#play-here", () => room.session.connect());
  onClick("#resume", () => report(room.send("resume")));
  onDialogClosed(keepFocus);

  room.watch(() => {
    const { phase } = room.state;
    const replaced = room.session.status === "replaced";
    table.dataset.phase = phase;
    table.toggleAttribute("data-shared-device", room.sharesDevice);
    const hasPaused = phase === "paused" && find("#paused").hidden;
    board.hidden = phase === "lobby";
    board.toggleAttribute("inert", replaced || phase === "paused");
    find("#lobby").hidden = replaced || phase !== "lobby";
    find("#paused").hidden = replaced || phase !== "paused";
    setText("#paused-text", pauseText(room));
    find("#resume").hidden = !room.can("resume");
    find("#replaced").hidden = !replaced;
    find("#panel-invite").hidden = find("#invite").hidden;
    if (hasPaused) setTimeout(leadToResume, MENU_GONE_MS);
    keepFocus();
  });
}

/** @param {Room} room */
function pauseText({ isHost, state }) {
  if (isHost) return say("pause.untilYou");
  return state.hostAway ? say("pause.hostGone") : say("pause.untilHost");
}
