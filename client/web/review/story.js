/** How a round is told, alike at the table and on the review's own page. */
/** @import { Milestone, Review } from "../types.js" */
import { sayKeyed } from "../words/say.js";

/** What went well. @param {Review} review */
export const storyOf = ({ story, storyKeyed }) =>
  story.map((text, index) => sayKeyed(storyKeyed[index], text));

/** The one that was in hand for the move of that number. @param {Milestone[]} milestones @param {number} number */
export const milestoneAt = (milestones, number) =>
  milestones.find(({ after, to }) => after < number && number <= to);
