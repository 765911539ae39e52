/** @import { Position, Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { Board } from "../board/board.js";
import { isSolved } from "../board/puzzle.js";
import { announce } from "../browser/announcer.js";
import { find, make, setText } from "../browser/dom.js";
import { withShortNames } from "../words/names.js";
import { prose, say } from "../words/say.js";
import { distanceText, lessonText, moveText, purposeText, verdictTag } from "./words.js";

/**
 * The board at a step, and a note on the move made from there: only before it can a better one be shown.
 * @param {Review} review
 * @param {People} people
 * @param {() => boolean} compares Whether the shortest route is to be shown too.
 */
export function mountPosition(review, people, compares) {
  const board = new Board(find("#board"));
  const badge = make("span", "better", say("review.better"));

  /** @param {{step: number, board: Position}} walk */
  return ({ step, board: position }) => {
    const better = compares() && review.marks[step]?.better;
    const marks = better ? [{ tile: better.tile, badge, label: say("review.betterMove") }] : [];
    board.show({ position, next: review.moves[step], marks });
    find("#board").classList.toggle("solved", isSolved(position));
    if (step < review.moves.length) noteMove(review, people, step, compares());
    else if (step > 0) noteEnd(review, compares());
  };
}

/** @param {Review} review @param {People} people @param {number} step @param {boolean} compares */
function noteMove(review, people, step, compares) {
  const [move, mark] = [review.moves[step], review.marks[step]];
  const [deed, purpose] = [moveText(move, people), purposeText(review, step + 1)];
  const head = [make("span", "eyebrow", say("review.nextStep", { step: step + 1 })), verdictTag(mark)];
  const mover = [people.avatar(move.player), make("span", "", withShortNames(deed))];
  if (!compares) {
    showNote(head, mover, purpose);
    return announce(prose(say("review.move.told", { step: step + 1, move: deed }), purpose));
  }
  const [distance, lesson] = [distanceText(review.distances[step]), lessonText(review, step + 1)];
  showNote(head, mover, lesson || say("review.position", { distance }));
  const went = say("review.move.went", { closer: mark.closer, proven: mark.proven });
  announce(prose(say("review.move.spoken", { distance, step: step + 1, move: deed }), went, lesson));
}

/** @param {Review} review @param {boolean} compares */
function noteEnd({ outcome, distances }, compares) {
  const ending = say("review.ending", { outcome });
  const distance = distanceText(distances[distances.length - 1]);
  const left = compares || outcome === "solved" ? say("review.endingNote", { outcome, distance }) : "";
  showNote([make("span", "eyebrow", say("review.end"))], [ending], left);
  announce(prose(ending, left));
}

/** @param {Node[]} head @param {(Node | string)[]} deed @param {string} lesson */
function showNote(head, deed, lesson) {
  find("#note .note-head").replaceChildren(...head);
  find("#note .deed").replaceChildren(...deed);
  setText("#note .lesson", lesson);
}
