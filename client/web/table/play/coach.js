/** @import { Room } from "../../room/room.js" */
/** @import { Advice } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { find, setText } from "../../browser/dom.js";
import { say, sayKeyed } from "../../words/say.js";

/** @param {Advice} advice */
const goalOf = ({ goalKeyed, goal }) => sayKeyed(goalKeyed, goal);

/** @param {Advice} advice */
const stepOf = ({ stepKeyed, step }) => sayKeyed(stepKeyed, step);

/** What the Coach button does next: each press goes one further. @param {Advice | null} advice */
export function coachOffer(advice) {
  if (!advice?.tiles.length) return { text: say("coach.ask"), show: "goal" };
  return advice.next ? { text: say("coach.play"), show: "play" } : { text: say("coach.show"), show: "move" };
}

/** The coach's words, under the board. @param {Room} room */
export function mountCoach(room) {
  const line = find("#coach-line");
  /** @type {Advice | null} */
  let spoken = null;

  room.watch(() => {
    const { coach, phase } = room.state;
    line.hidden = !coach || phase === "paused";
    setText("#coach", coachOffer(coach).text);
    setText(find("strong", HTMLElement, line), coach ? goalOf(coach) : "");
    setText(find("span", HTMLElement, line), coach ? stepOf(coach) : "");
  });

  // Only what is new is spoken.
  room.listen(() => {
    const { coach } = room.confirmed;
    if (coach && coach !== spoken) {
      const isNewGoal = coach.goal !== spoken?.goal;
      const step = (isNewGoal || coach.step !== spoken?.step) && stepOf(coach);
      const move = coach.next && say("coach.slide", coach.next);
      announce([isNewGoal && goalOf(coach), step, move].filter(Boolean).join(" "));
    }
    spoken = coach;
  });
}
