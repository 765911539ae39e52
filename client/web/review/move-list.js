/** @import { Review } from "../types.js" */
/** @import { People } from "./people.js" */
import { find, make, makeButton, makeIconButton, setAvailable, setText } from "../browser/dom.js";
import { say } from "../words/say.js";
import { slideText, verdictTag } from "./words.js";

/** Only one page of moves is ever drawn, so that a round of thousands stays quick. */
const PAGE = 12;

/**
 * The moves around the replay's step, each a button that leads to it.
 * @param {Review} review
 * @param {People} people
 * @param {(number: number) => void} goToMove
 */
export function mountMoveList({ moves, marks }, people, goToMove) {
  const list = find("#move-list");
  const earlier = makeIconButton("back", say("review.earlier"), () => turnTo(first - PAGE));
  const later = makeIconButton("forward", say("review.later"), () => turnTo(first + PAGE));
  /** @type {HTMLElement[]} */
  let buttons = [];
  let first = -1;
  let current = 0;
  if (moves.length > PAGE) find("#moves .card-head").append(earlier, later);

  /** @param {number} index */
  function buttonFor(index) {
    const move = moves[index];
    const button = makeButton("button move", "", () => goToMove(index + 1));
    const what = make("span", "what", say("review.move.brief", { kind: move.kind, slide: slideText(move) }));
    const number = make("span", "number", String(index + 1));
    button.append(number, " ", ...people.tag(move.player), " ", what, " ", verdictTag(marks[index]));
    return button;
  }

  /** @param {number} index */
  function turnTo(index) {
    if (index < 0 || index >= moves.length) return;
    if (index !== first) {
      first = index;
      const end = Math.min(first + PAGE, moves.length);
      buttons = Array.from({ length: end - first }, (_, offset) => buttonFor(first + offset));
      list.replaceChildren(...buttons.map((button) => make("li", "", button)));
      if (moves.length > PAGE)
        setText(
          "#moves-title",
          say("review.stepsShown", { first: first + 1, last: end, steps: moves.length }),
        );
      setAvailable(earlier, first > 0);
      setAvailable(later, end < moves.length);
    }
    for (const [offset, button] of buttons.entries())
      button.setAttribute("aria-current", first + offset === current ? "step" : "false");
  }

  /** @param {{step: number}} walk */
  return ({ step }) => {
    const hadFocus = list.contains(document.activeElement);
    const index = Math.min(step, moves.length - 1);
    current = step;
    turnTo(index - (index % PAGE));
    if (hadFocus) buttons[index - first].focus({ preventScroll: true });
  };
}
