/** @import { Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { find, make, makeButton } from "../browser/dom.js";
import { clockText, factsText } from "../words/figures.js";
import { withShortNames } from "../words/names.js";
import { prose, say } from "../words/say.js";
import { milestoneAt } from "./story.js";

/**
 * Each milestone with its moves, time and people, as a button that leads to the board as it then stood.
 * @param {Review} review
 * @param {People} people
 * @param {(step: number) => void} jumpTo
 */
export function mountMilestones({ milestones }, people, jumpTo) {
  const buttons = milestones.map((milestone) => {
    const { name, reached, to, moves, elapsedMs, players } = milestone;
    const button = makeButton(`button milestone icon-${reached ? "tick" : "flag"}`, "", () => jumpTo(to));
    const title = make("strong", "", say("milestone.name", { milestone: name }));
    const figures = [say("review.moves", { count: moves }), clockText(elapsedMs)];
    const names = players.map((id) => people.inSentence(id));
    const remarks = [
      !reached && say("review.milestone.unfinished"),
      names.length ? say("review.milestone.by", { names }) : reached && say("review.milestone.free"),
    ];
    const note = make("span", "muted", withShortNames(prose(...remarks)));
    button.append(title, " ", make("span", "effort", factsText(figures)), " ", note);
    return button;
  });
  find("#milestone-list").append(...buttons.map((button) => make("li", "", button)));

  /** @param {{step: number}} walk */
  return ({ step }) => {
    const current = milestoneAt(milestones, step);
    for (const [index, button] of buttons.entries())
      button.setAttribute("aria-current", milestones[index] === current ? "step" : "false");
  };
}
