/** @import { Bounds, Mark, Move, MoveEvent, Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { make } from "../browser/dom.js";
import { say } from "../words/say.js";

/** @param {Bounds} bounds */
export const distanceText = ({ atLeast, atMost }) =>
  say("review.distance", { atLeast, atMost, proven: atLeast === atMost });

/** @param {Move} slide */
export const slideText = ({ tile, direction }) => say("review.slide", { tile, direction });

/** The word, with an arrow that slopes as the chart does. @param {Mark} mark */
export function verdictTag({ closer, proven }) {
  const word = closer ? say("review.move.closer") : say("review.move.farther");
  return make("span", `verdict icon-arrow ${closer ? "closer" : "farther"}`, proven ? word : `≈ ${word}`);
}

/** @param {MoveEvent} move @param {People} people */
export function moveText(move, people) {
  const suggesters = (move.suggestedBy ?? []).map((id) => people.inSentence(id));
  const facts = {
    kind: move.coach ? "coach" : move.kind,
    name: people.inSentence(move.player),
    slide: slideText(move),
    suggesters,
  };
  return suggesters.length ? say("review.move.suggested", facts) : say("review.move.made", facts);
}

/** What there is to learn from a move. @param {Review} review @param {number} number */
export function lessonText({ moves, marks, firstWrongTurn, longestDetour: detour }, number) {
  const { better, proven } = marks[number - 1];
  const sentences = [
    better && say("review.lesson.better", { slide: slideText(better), proven }),
    better && moves[number - 1].coach && say("review.lesson.coach"),
    number === firstWrongTurn && say("review.lesson.wrongTurn"),
    number === detour?.from && say("review.lesson.detour", detour),
    number === detour?.to && detour.returned && say("review.lesson.madeUp"),
  ];
  return sentences.filter(Boolean).join(" ");
}
