/** @import { Room } from "../model/room.js" */
/** @import { Advice } from "../model/types.js" */
import { find, setText } from "../browser/dom.js";
import { announce } from "../widgets/announcer.js";

/** What the Coach button does next: each press goes one further. @param {Advice | null} advice */
export function coachOffer(advice) {
  if (!advice?.tiles.length) return { text: "Coach", show: "goal" };
  return advice.next ? { text: "Play it", show: "play" } : { text: "Show", show: "move" };
}

/** The coach's words, under the board. @param {Room} room */
export function mountCoach(room) {
  const line = find("#coach-line");
  /** @type {Advice | null} */
  let spoken = null;

  room.watch(() => {
    const { coach, phase } = room.state;
    line.hidden = !coach || phase === "paused";
    setText(find("#coach"), coachOffer(coach).text);
    setText(find("strong", HTMLElement, line), coach?.goal ?? "");
    setText(find("span", HTMLElement, line), coach?.step ?? "");
  });

  // Only what is new is spoken.
  room.listen(() => {
    const { coach } = room.confirmed;
    if (coach && coach !== spoken) {
      const isNewGoal = coach.goal !== spoken?.goal;
      const step = (isNewGoal || coach.step !== spoken?.step) && coach.step;
      const move = coach.next && `Slide ${coach.next.tile} ${coach.next.direction}.`;
      announce([isNewGoal && coach.goal, step, move].filter(Boolean).join(" "));
    }
    spoken = coach;
  });
}
