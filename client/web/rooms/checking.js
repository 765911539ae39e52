/** @import { Answer, HostedRoom, RoomInfo } from "../types.js" */
import { fetchRoom } from "../browser/api.js";
import { forgetSeat, recallHostedRoom, rememberHosted, unlistHosted } from "../browser/storage.js";

/**
 * Asks the server about a hosted room, and remembers what it says. Of its tokens, the first that works is kept.
 * @param {HostedRoom} room
 * @returns {Promise<Answer<RoomInfo>>} With no `hosting` if none does.
 */
export async function checkRoom({ code, hostToken, spareTokens = [] }) {
  const answer = await fetchRoom(code, hostToken);
  const { value, refusal } = answer;
  if (value?.hosting) {
    noteSummary(value, hostToken);
  } else if (refusal?.code === "no_such_room") {
    noteGone(code);
  } else if (value || refusal.code === "bad_token") {
    const [spare, ...others] = spareTokens;
    if (spare) return checkRoom({ code, hostToken: spare, spareTokens: others });
    const kind = recallHostedRoom(code)?.kind ?? (value?.workshop ? "workshop" : "room");
    rememberHosted({ code, kind, trouble: "refused", spareTokens: undefined });
  }
  return answer;
}

/** A listed room stays, to say that it has gone. @param {string} code */
export function noteGone(code) {
  if (recallHostedRoom(code)?.kind) rememberHosted({ code, trouble: "gone" });
  else unlistHosted(code);
  forgetSeat(code);
}

/** @param {RoomInfo} summary @param {string} hostToken */
function noteSummary({ code, phase, settings, workshop, hosting }, hostToken) {
  if (!hosting) return;
  const { createdAt, keptUntil, people, round, series } = hosting;
  const { title } = settings;
  const kept = recallHostedRoom(code);
  if (workshop?.table) {
    unlistHosted(code);
    const known = recallHostedRoom(workshop.code);
    const token = known?.checkedAt && !known.trouble ? known.hostToken : hostToken;
    rememberHosted({ code: workshop.code, kind: "workshop", hostToken: token, trouble: undefined });
  } else if (!workshop && settings.startOn === "firstMove" && people <= 1 && !title && !kept?.kind) {
    unlistHosted(code);
  } else {
    const facts = { title, createdAt, keptUntil, people, phase, round, series };
    const standing = { hostToken, spareTokens: undefined, trouble: undefined, checkedAt: Date.now() };
    rememberHosted({ code, kind: workshop ? "workshop" : "room", ...facts, ...standing });
  }
}
