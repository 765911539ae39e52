/** @import { Room } from "../model/room.js" */
import { find, onClick, setText } from "../browser/dom.js";
import { frontDialog, onDialogClosed, openDialog } from "../widgets/dialogs.js";
import { say } from "../words/say.js";
import { report } from "./messages.js";

/** Matches the two-column layout in table.css. */
const wide = matchMedia("(min-width: 52rem) and (min-height: 32rem)");

/** The body is not: it has the focus only when that was lost. @param {Element | null} element */
const isUsable = (element) =>
  element instanceof HTMLElement && element.offsetParent && !element.closest("[inert]");

/** Shows what the phase calls for, where the screen has room, and never loses the focus. @param {Room} room */
export function mountLayout(room) {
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
    if (frontDialog() || (isUsable(focused) && focused !== turnLine)) return;
    (isUsable(board) ? board : turnLine).focus({ preventScroll: true });
  }

  wide.addEventListener("change", arrange);
  arrange();
  onClick("#open-panel", () => openDialog(sheet));
  onClick("#play-here", () => room.session.connect());
  onClick("#resume", () => report(room.send("resume")));
  onDialogClosed(keepFocus);

  room.watch(() => {
    const { phase } = room.state;
    const replaced = room.session.status === "replaced";
    table.dataset.phase = phase;
    table.toggleAttribute("data-shared-device", room.sharesDevice);
    board.hidden = phase === "lobby";
    board.inert = replaced || phase === "paused";
    find("#lobby").hidden = replaced || phase !== "lobby";
    find("#paused").hidden = replaced || phase !== "paused";
    setText(find("#paused-text"), pauseText(room));
    find("#resume").hidden = !room.can("resume");
    find("#replaced").hidden = !replaced;
    keepFocus();
  });
}

/** @param {Room} room */
function pauseText({ isHost, state }) {
  if (isHost) return say("pause.untilYou");
  return state.hostAway ? say("pause.hostGone") : say("pause.untilHost");
}
