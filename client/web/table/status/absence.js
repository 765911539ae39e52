/** @import { Room } from "../../room/room.js" */
import { setText } from "../../browser/dom.js";
import { recallSeat, recallSeated, rememberSeated } from "../../browser/storage.js";
import { say } from "../../words/say.js";
import { insist } from "./messages.js";

/** What a lost connection or a closed page means for this member: moves that wait or are taken back, and a lost seat. @param {Room} room */
export function mountAbsence(room) {
  const { session } = room;
  let wasSeated = recallSeated(room.code);
  let wasAway = true;
  /** @type {typeof session.setback} */
  let told = null;

  addEventListener("beforeunload", (event) => session.risksMoves && event.preventDefault());

  room.watch(() => {
    setText("#reconnecting", waitingText(room));
    if (wasAway && wasSeated && !room.me) insist(lostSeatText(room));
    if (session.setback && session.setback !== told) insist(session.setback.text);
    told = session.setback;
    wasAway = session.status !== "online";
    const isSeated = Boolean(room.me) && !room.awaiting("leave");
    const { workshop } = room.state;
    const isWorkshopSeat =
      workshop && session.status === "online" && recallSeat(workshop.code)?.token === session.seat.token;
    for (const code of isWorkshopSeat ? [room.code, workshop.code] : [room.code]) {
      if (isSeated !== recallSeated(code)) rememberSeated(code, isSeated);
    }
    wasSeated = isSeated;
  });
}

/** @param {Room} room */
function waitingText(room) {
  if (room.session.risksMoves) return say("offline.keepOpen");
  const slides = room.awaiting("slide");
  return slides ? say("unsent.reconnecting", { slides }) : say("offline.reconnecting");
}

/** The log has only this round, and does not say why someone left. @param {Room} room */
function lostSeatText({ log, you }) {
  const own = log.map((event) => "player" in event && event.player === you && event.type);
  const index = Math.max(own.lastIndexOf("left"), own.lastIndexOf("removed"));
  const next = log.slice(index + 1).find(({ type }) => type !== "turn");
  if (own[index] === "removed") return say("offline.removed");
  return own[index] === "left" && next?.type === "joined"
    ? say("offline.seatTaken")
    : say("offline.seatGone");
}
