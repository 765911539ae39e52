/** @import { Room } from "../model/room.js" */
/** @import { Advice } from "../model/types.js" */
import { find, setText } from "../browser/dom.js";
import { announce } from "../widgets/announcer.js";

/** What the Coach button does next: each press goes one further. @param {Advice | null} advice */
export function coachOffer(advice) {
  if (!advice) return { text: "Coach", show: "goal" };
  return advice.next ? { text: "Play it", show: "play" } : { text: "Show", show: "move" };
}

/** The coach's words, under the board. @param {Room} room */
export function mountCoach(room) {
  const line = find("#coach-line");
  let spoken = { advice: "", move: "" };

  room.watch(() => {
    const { coach, phase } = room.state;
    line.hidden = !coach || phase === "paused";
    setText(find("#coach"), coachOffer(coach).text);
    setText(find("strong", HTMLElement, line), coach?.goal ?? "");
    setText(find("span", HTMLElement, line), coach?.step ?? "");
  });

  // Only what is new is spoken. The goal alone is what is left after a move, and has been said already.
  room.listen(() => {
    const { coach } = room.confirmed;
    const advice = coach?.step ? `${coach.goal} ${coach.step}` : "";
    const move = coach?.next ? `Slide ${coach.next.tile} ${coach.next.direction}.` : "";
    announce(`${advice === spoken.advice ? "" : advice} ${move === spoken.move ? "" : move}`.trim());
    spoken = { advice, move };
  });
}
