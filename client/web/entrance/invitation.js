/** @import { Refusal, RoomInfo, Seat, WorkshopPlace } from "../types.js" */
import { resolve, roomAddress, sawDeletion } from "../browser/address.js";
import { remark } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, make, onSubmit, showScreen } from "../browser/dom.js";
import { sitsElsewhere } from "../browser/storage.js";
import { keepName } from "../dialogs/name-field.js";
import { avatar } from "../room/seats.js";
import { setTabTitle } from "../room/title.js";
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
 * @param {{join: (seat: Seat) => void, queue: (seat: Seat, workshop: string) => void, leadBack: (workshop: WorkshopPlace) => void}} ways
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
  /** @param {Seat} seat */
  function join(seat) {
    if (workshop && sitsElsewhere(workshop)) return ways.leadBack(workshop);
    const wantsAnyTable = seat.role === "player" && (isWorkshop(summary) || !seatFree);
    return workshop && wantsAnyTable ? ways.queue(seat, workshop.code) : ways.join(seat);
  }

  const form = find("#join", HTMLFormElement);
  const name = find("#name", HTMLInputElement);
  const watch = find("#watch");
  const open = summary !== undefined && !summary.locked;
  const seatFree = open && !summary.watchOnly && summary.seatsFree > 0;
  // A workshop's host can add a table, and hears of those who ask for a seat.
  const takesName = seatFree || (open && !summary.watchOnly && Boolean(workshop));
  form.hidden = !takesName;
  watch.hidden = !open;
  watch.textContent = say(
    takesName ? "invitation.watchInstead" : summary?.deserted ? "invitation.goIn" : "invitation.watch",
  );
  watch.classList.toggle("primary", !takesName);
  find("#knock-again").hidden = !summary?.locked;
  find("#back-home").hidden = Boolean(summary);
  keepName(name);
  // A join is tried only with a code that was once right.
  describe(code, summary, sawDeletion() || problem?.code === "no_such_room");

  onSubmit(form, () => join({ role: "player", name: name.value.trim() }));
  watch.onclick = () =>
    isWorkshop(summary) ? location.assign(resolve(`p/${code}`)) : join({ role: "spectator" });
  find("#knock-again").onclick = () => showInvitation(code, undefined, ways);

  const seatFor = history.state?.seatFor;
  if (seatFor && takesName && !problem) return join({ role: "player", name: seatFor });

  showScreen("invitation");
  const headingSaysIt =
    !summary || (!seatFree && !(open && summary.watchOnly) && problem?.code !== "bad_token");
  remark(find("#join-problem"), headingSaysIt ? "" : (problem?.message ?? ""));
  (takesName ? name : find("#invitation-title")).focus();
}

/** Turns the invitation into the place to wait at a full workshop. A reload waits on. @param {string} code @param {string} name */
export function showQueue(code, name) {
  if (document.body.dataset.screen === "invitation") return;
  history.replaceState({ seatFor: name }, "", roomAddress(code));
  find("#join").hidden = true;
  find("#invitation-seats").replaceChildren();
  find("#invitation-title").textContent = say("invitation.queue");
  showScreen("invitation");
  find("#join-problem").textContent = "";
  find("#invitation-title").focus();
  remark(find("#invitation-text"), say("invitation.queueText", { name: isolated(name) }));
  find("#watch").hidden = true;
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
      : Math.min(seatsFree, (summary?.settings.seats ?? 0) - players.length);
  const emptySeats = Array.from({ length: vacant }, () => make("span", "avatar vacant"));
  const [title, text] = summary ? greeting(summary) : existed ? DELETED : UNKNOWN;
  const named = summary?.settings.title;
  setTabTitle(named, place);
  find("#invitation-code").textContent = named ? `${isolated(named)} · ${place}` : place;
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
  if (!seatsFree && isWorkshop(summary)) return [say("invitation.allFull"), say("invitation.allFullText")];
  if (!seatsFree)
    return [
      say("invitation.full"),
      workshop ? say("invitation.otherTable") : say("invitation.canWatch", { names }),
    ];
  const welcome = workshop?.table ? say("invitation.joinTable", workshop) : say("invitation.seat");
  if (summary.settings.seats === 1) return [welcome, say("lobby.ownBoard")];
  if (isWorkshop(summary)) return [welcome, say("invitation.tables", { tables: workshop?.tables })];
  if (players.length === summary.settings.seats) return [welcome, say("invitation.lapsedSeat")];
  return [welcome, names.length ? say("invitation.solveWith", { names }) : say("invitation.first")];
}
