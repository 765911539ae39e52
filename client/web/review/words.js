/** @import { Bounds, Mark, Move, MoveEvent, Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { make } from "../browser/dom.js";
import { plannersOf } from "../room/verdict.js";
import { prose, say } from "../words/say.js";
import { milestoneAt } from "./story.js";

/** @param {Bounds} bounds */
export const distanceText = ({ atLeast, atMost }) =>
  say("review.distance", { atLeast, atMost, proven: atLeast === atMost });

/** @param {Move} slide */
export const slideText = ({ tile, direction }) => say("review.slide", { tile, direction });

/** A move is judged by the goal in hand, and one that does not serve it is never called wrong. @param {Mark} mark */
export const verdictTag = ({ helps }) =>
  helps
    ? make("span", "verdict icon-tick", say("review.move.helps"))
    : make("span", "verdict exploring icon-eye", say("review.move.exploring"));

/** The same as a sentence. @param {Review} review @param {number} number */
export function purposeText({ moves, marks, milestones }, number) {
  const milestone = milestoneAt(milestones, number);
  if (moves[number - 1].coach) return say("review.purpose.coach");
  if (!marks[number - 1].helps) return say("review.purpose.exploring", { kind: moves[number - 1].kind });
  if (milestone?.reached && milestone.to === number)
    return say("review.purpose.reached", { milestone: milestone.name });
  return say("review.purpose.helps", { milestone: milestone?.name ?? "none" });
}

/** @param {MoveEvent} move @param {People} people */
export function moveText(move, people) {
  const suggesters = plannersOf(move).map((id) => people.inSentence(id));
  const facts = {
    kind: move.coach ? "coach" : move.kind,
    name: people.inSentence(move.player),
    slide: slideText(move),
    suggesters,
  };
  return suggesters.length ? say("review.move.suggested", facts) : say("review.move.made", facts);
}

/** How a move compares with the shortest route. @param {Review} review @param {number} number */
export function lessonText({ moves, marks, firstWrongTurn, longestDetour: detour }, number) {
  const { better, proven, helps } = marks[number - 1];
  const sentences = [
    better && say("review.lesson.better", { slide: slideText(better), proven, helps }),
    better && moves[number - 1].coach && say("review.lesson.coach"),
    number === firstWrongTurn && say("review.lesson.wrongTurn", { helps }),
    number === detour?.from && say("review.lesson.detour", detour),
    number === detour?.to && detour.returned && say("review.lesson.madeUp"),
  ];
  return prose(...sentences);
}
