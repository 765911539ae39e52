/** @import { HostedRoom } from "../types.js" */
import { factsText, keptText } from "../words/figures.js";
import { locale, say } from "../words/say.js";

const DAY_MS = 86_400_000;
const WARNING_DAYS = 14;

/** @param {Pick<HostedRoom, "code" | "kind" | "title">} room */
export const titleOf = ({ code, kind, title }) => title || say("myRooms.untitled", { kind, code });

/** With the time, since a teacher has several classes in a day. @param {number | undefined} ms */
export const momentText = (ms) =>
  ms ? new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }) : "";

/** @param {HostedRoom} room */
export const identityText = ({ code, kind, title, createdAt }) =>
  factsText([momentText(createdAt), title ? say("myRooms.untitled", { kind, code }) : ""]);

/** @param {HostedRoom} room */
export function standingText({ people, phase, round, series }) {
  if (!phase) return "";
  const isOver = phase === "ended" && (!series || series.step === series.of);
  return factsText([
    say("myRooms.people", { people }),
    series ? say("myRooms.step", series) : say("myRooms.round", { round }),
    isOver ? say("myRooms.finished") : say("home.phase", { phase }),
  ]);
}

/** @param {HostedRoom} room @returns {{text: string, isUrgent: boolean}} */
export function fateOf({ trouble, keptUntil }) {
  if (trouble === "gone") return { text: say("myRooms.gone"), isUrgent: false };
  if (trouble === "refused") return { text: say("myRooms.refused"), isUrgent: true };
  const days = Math.floor(((keptUntil ?? Infinity) - Date.now()) / DAY_MS);
  if (days >= WARNING_DAYS) return { text: keptText(keptUntil), isUrgent: false };
  return { text: days < 0 ? say("myRooms.overdue") : say("myRooms.expiring", { days }), isUrgent: true };
}
