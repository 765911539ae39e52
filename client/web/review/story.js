/** How a round is told, alike at the table and on the review's own page. */
/** @import { Milestone, Outline } from "../types.js" */
import { clockText } from "../words/figures.js";
import { prose, say, sayKeyed } from "../words/say.js";

/** What went well. @param {Outline} review */
export const storyOf = ({ story, storyKeyed }) =>
  story.map((text, index) => sayKeyed(storyKeyed[index], text));

/** The one that was in hand for the move of that number. @param {Milestone[]} milestones @param {number} number */
export const milestoneAt = (milestones, number) =>
  milestones.find(({ after, to }) => after < number && number <= to);

/** @param {Milestone} milestone @param {(id: string) => string} nameOf */
export function milestoneText({ name, reached, moves, elapsedMs, players }, nameOf) {
  const facts = { name: say("milestone.name", { milestone: name }), moves, time: clockText(elapsedMs) };
  const effort = reached ? say("review.milestone.reached", facts) : say("review.milestone.begun", facts);
  return prose(effort, players.length > 0 && say("review.milestone.by", { names: players.map(nameOf) }));
}
