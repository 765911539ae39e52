/** @import { Room } from "../../room/room.js" */
/** @import { Advice } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { find, onClick, setText } from "../../browser/dom.js";
import { prose, say, sayKeyed } from "../../words/say.js";
import { report } from "../status/messages.js";
import { mayTry } from "./copy.js";

/** On this screen only, until someone asks the coach again. */
let isHidden = false;

/** @param {Room} room */
export const shownAdvice = (room) => (isHidden ? null : room.state.coach);

/** @param {Advice} advice */
const goalOf = ({ goalKeyed, goal }) => sayKeyed(goalKeyed, goal);

/** @param {Advice} advice */
const stepOf = ({ stepKeyed, step }) => sayKeyed(stepKeyed, step);

/** What the Coach button does next: each press goes one further. @param {Advice | null} advice */
function coachOffer(advice) {
  if (!advice?.tiles.length) return { text: say("coach.ask"), show: "goal" };
  return advice.next ? { text: say("coach.play"), show: "play" } : { text: say("coach.show"), show: "move" };
}

/** @param {Room} room */
export function askCoach(room) {
  const { show } = coachOffer(shownAdvice(room));
  isHidden = false;
  report(room.play("coach", { show }));
}

/** The coach's words, under the board. @param {Room} room */
export function mountCoach(room) {
  const line = find("#coach-line");
  /** @type {Advice | null} */
  let spoken = null;

  onClick("#hide-coach", () => {
    isHidden = true;
    spoken = null;
    room.refresh();
  });

  room.watch(() => {
    const coach = shownAdvice(room);
    line.hidden = find("#hide-coach").hidden = !coach || !mayTry(room);
    line.parentElement?.classList.toggle("coaching", !line.hidden);
    setText("#coach", coachOffer(coach).text);
    setText(find("strong", HTMLElement, line), coach ? goalOf(coach) : "");
    setText(find("span", HTMLElement, line), coach ? stepOf(coach) : "");
  });

  // Only what is new is spoken.
  room.listen((events) => {
    if (isHidden && events.some(({ type }) => type === "coached")) {
      isHidden = false;
      room.refresh();
    }
    const coach = isHidden ? null : room.confirmed.coach;
    if (coach && coach !== spoken) {
      const isNewGoal = coach.goal !== spoken?.goal;
      const step = (isNewGoal || coach.step !== spoken?.step) && stepOf(coach);
      const move = coach.next && say("coach.slide", coach.next);
      announce(prose(isNewGoal && goalOf(coach), step, move));
    }
    spoken = coach;
  });
}
