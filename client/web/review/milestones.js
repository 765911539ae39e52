/** @import { Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { find, make, makeButton } from "../browser/dom.js";
import { withShortNames } from "../words/names.js";
import { milestoneAt, milestoneText } from "./story.js";

/**
 * Each milestone with its moves, time and people, as a button that leads to the board as it then stood.
 * @param {Review} review
 * @param {People} people
 * @param {(step: number) => void} jumpTo
 */
export function mountMilestones({ milestones }, people, jumpTo) {
  const buttons = milestones.map((milestone) => {
    const icon = milestone.reached ? "icon-tick" : "icon-flag";
    const button = makeButton(`button milestone ${icon}`, "", () => jumpTo(milestone.to));
    const text = milestoneText(milestone, (id) => people.inSentence(id));
    button.append(make("span", "", withShortNames(text)));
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
