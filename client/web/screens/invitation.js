/** @import { Refusal, RoomSummary, Seat } from "../model/types.js" */
import { find, make, onSubmit, showScreen } from "../browser/dom.js";
import { forgetSeat, rememberSeat } from "../browser/storage.js";
import { fetchRoom } from "../model/api.js";
import { distinctInitials, isolated } from "../model/names.js";
import { followRoom } from "../model/room.js";
import { listed, settingsText } from "../model/words.js";
import { remark } from "../widgets/announcer.js";
import { avatar } from "../widgets/avatar.js";
import { keepName } from "../widgets/name-field.js";
import { showTable } from "./table.js";

const RETRY_MS = 2_000;
const SEAT_GONE = new Set(["bad_token", "no_such_room"]);

/**
 * Joins, and shows the table; or, if turned away, the invitation with the reason.
 * @param {string} code
 * @param {Seat} seat
 */
export function enterRoom(code, seat) {
  showScreen("waiting");
  followRoom(code, seat, {
    welcomed: (room) => rememberSeat(room.code, room.session.seat),
    entered: showTable,
    turnedAway(refusal, room) {
      if (room || SEAT_GONE.has(refusal.code)) forgetSeat(code);
      if (room) location.reload();
      else showInvitation(code, refusal, refusal.code === "bad_token" ? undefined : seat.hostToken);
    },
  });
}

/**
 * @param {string} code
 * @param {Refusal} [turnedAway]
 * @param {string} [hostToken] Of a host whose first join was refused.
 */
export async function showInvitation(code, turnedAway, hostToken) {
  showScreen("waiting");
  const { value: summary, refusal } = await fetchRoom(code);
  if (refusal && !["no_such_room", "not_found"].includes(refusal.code)) {
    find("#waiting-reason").textContent = refusal.message;
    setTimeout(() => showInvitation(code, turnedAway, hostToken), RETRY_MS);
    return;
  }

  const form = find("#join", HTMLFormElement);
  const name = find("#name", HTMLInputElement);
  const watch = find("#watch");
  const seatFree = Boolean(summary?.seatsFree);
  form.hidden = !seatFree;
  watch.hidden = !summary;
  watch.textContent = seatFree ? "Watch instead" : "Watch the game";
  watch.classList.toggle("primary", !seatFree);
  find("#back-home").hidden = Boolean(summary);
  keepName(name);
  describe(code, summary);

  onSubmit(form, () => enterRoom(code, { role: "player", name: name.value.trim(), hostToken }));
  watch.onclick = () => enterRoom(code, { role: "spectator", hostToken });

  showScreen("invitation");
  remark(find("#join-problem"), seatFree ? (turnedAway?.message ?? "") : "");
  (seatFree ? name : find("#invitation-title")).focus();
}

/** @param {string} code @param {RoomSummary | undefined} summary */
function describe(code, summary) {
  const { players = [], seatsFree = 0 } = summary ?? {};
  const title = seatsFree ? "There’s a seat for you" : "The table is full";
  const emptySeats = Array.from({ length: seatsFree }, () => make("span", "avatar vacant"));
  document.title = `Room ${code} · Tileturn`;
  find("#invitation-code").textContent = `Room ${code}`;
  find("#invitation-seats").replaceChildren(...distinctInitials(players).map(avatar), ...emptySeats);
  find("#invitation-title").textContent = summary ? title : "No such room";
  find("#invitation-text").textContent = summary
    ? company(summary)
    : "No room has this code. Check the link with whoever sent it.";
  find("#invitation-settings").textContent = summary ? settingsText(summary.settings) : "";
}

/** @param {RoomSummary} summary */
function company({ players = [], seatsFree }) {
  if (players.length === 0) return "You’ll be the first at the table.";
  const names = listed(players.map(isolated));
  if (seatsFree) return `Solve a sliding puzzle with ${names}, taking turns.`;
  return `You can watch ${names}, and take a seat when one comes free.`;
}
