/** @import { Refusal, RoomInfo, Seat, WorkshopPlace } from "../types.js" */
import { CHOICES } from "../../../protocol/generated/choices.js";
import { resolve, sawDeletion } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, make, onSubmit, showScreen } from "../browser/dom.js";
import { sitsElsewhere } from "../browser/storage.js";
import { keepName } from "../dialogs/name-field.js";
import { avatar } from "../room/seats.js";
import { settingsText } from "../words/figures.js";
import { distinctInitials, isolated } from "../words/names.js";
import { say } from "../words/say.js";

const RETRY_MS = 2_000;
const DELETED = [say("invitation.deleted"), say("invitation.deletedText")];
const UNKNOWN = [say("invitation.unknown"), say("invitation.unknownText")];

/** @param {RoomInfo | undefined} summary */
const isWorkshop = (summary) => summary?.workshop?.table === null;

/**
 * @param {string} code
 * @param {Refusal | undefined} problem What went wrong with the last try.
 * @param {{join: (seat: Seat) => void, leadBack: (workshop: WorkshopPlace) => void}} ways
 */
export async function showInvitation(code, problem, ways) {
  showScreen("waiting");
  const { value: summary, refusal } = await fetchRoom(code);
  if (refusal && !["no_such_room", "not_found"].includes(refusal.code)) {
    find("#waiting-reason").textContent = refusal.message;
    setTimeout(() => showInvitation(code, problem, ways), RETRY_MS);
    return;
  }

  // After any refusal but of a token, another unasked try would only meet the same again.
  if (summary?.watchOnly && !summary.locked && (!problem || problem.code === "bad_token"))
    return ways.join({ role: "spectator" });

  const workshop = summary?.workshop;
  if (workshop?.table && sitsElsewhere(workshop)) return ways.leadBack(workshop);
  // Another tab may take a seat while this form is open.
  const join = (/** @type {Seat} */ seat) =>
    workshop && sitsElsewhere(workshop) ? ways.leadBack(workshop) : ways.join(seat);

  const form = find("#join", HTMLFormElement);
  const name = find("#name", HTMLInputElement);
  const watch = find("#watch");
  const open = summary !== undefined && !summary.locked;
  const seatFree = open && !summary.watchOnly && summary.seatsFree > 0;
  form.hidden = !seatFree;
  watch.hidden = !open;
  watch.textContent = say(
    seatFree ? "invitation.watchInstead" : summary?.deserted ? "invitation.goIn" : "invitation.watch",
  );
  watch.classList.toggle("primary", !seatFree);
  find("#knock-again").hidden = !summary?.locked;
  find("#back-home").hidden = Boolean(summary);
  keepName(name);
  // A join is tried only with a code that was once right.
  describe(code, summary, sawDeletion() || problem?.code === "no_such_room");

  onSubmit(form, () => join({ role: "player", name: name.value.trim() }));
  watch.onclick = () =>
    isWorkshop(summary) ? location.assign(resolve(`p/${code}`)) : join({ role: "spectator" });
  find("#knock-again").onclick = () => showInvitation(code, undefined, ways);

  showScreen("invitation");
  const headingSaysIt =
    !summary || (!seatFree && !(open && summary.watchOnly) && problem?.code !== "bad_token");
  remark(find("#join-problem"), headingSaysIt ? "" : (problem?.message ?? ""));
  (seatFree ? name : find("#invitation-title")).focus();
}

/** @param {string} code @param {RoomInfo | undefined} summary @param {boolean} existed */
function describe(code, summary, existed) {
  const { players = [], seatsFree = 0, locked, workshop } = summary ?? {};
  const place = workshop?.table
    ? say("invitation.table", { table: workshop.table, code })
    : say(workshop ? "invitation.workshop" : "invitation.room", { code });
  // A seat whose player has long been away counts as free too.
  const vacant =
    isWorkshop(summary) || locked || summary?.watchOnly
      ? 0
      : Math.min(seatsFree, CHOICES.seats - players.length);
  const emptySeats = Array.from({ length: vacant }, () => make("span", "avatar vacant"));
  const [title, text] = summary ? greeting(summary) : existed ? DELETED : UNKNOWN;
  document.title = `${place} · Tileturn`;
  find("#invitation-code").textContent = place;
  find("#invitation-seats").replaceChildren(...distinctInitials(players).map(avatar), ...emptySeats);
  find("#invitation-title").textContent = title;
  find("#invitation-text").textContent = text;
  find("#invitation-settings").textContent = summary ? settingsText(summary.settings) : "";
}

/** @param {RoomInfo} summary @returns {[title: string, text: string]} */
function greeting(summary) {
  const { players, seatsFree, locked, workshop, watchOnly } = summary;
  if (locked)
    return [
      say(isWorkshop(summary) ? "invitation.workshopLocked" : "invitation.roomLocked"),
      say(watchOnly ? "invitation.lockedToWatchers" : "invitation.lockedAdvice"),
    ];
  if (watchOnly) return [say("link.watch"), say("refusal.seat.watchOnly")];
  const names = players.map(isolated);
  if (!seatsFree && summary.deserted) return [say("invitation.deserted"), say("invitation.desertedText")];
  if (!seatsFree) {
    return !isWorkshop(summary)
      ? [say("invitation.full"), say("invitation.canWatch", { names })]
      : [say("invitation.allFull"), say("invitation.allFullText")];
  }
  const welcome = workshop?.table ? say("invitation.joinTable", workshop) : say("invitation.seat");
  if (isWorkshop(summary)) return [welcome, say("invitation.tables", { tables: workshop?.tables })];
  if (players.length === CHOICES.seats) return [welcome, say("invitation.lapsedSeat")];
  return [welcome, names.length ? say("invitation.solveWith", { names }) : say("invitation.first")];
}
