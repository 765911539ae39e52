/** @import { Direction } from "../model/types.js" */
import { find } from "../browser/dom.js";
import { afterSlide, isSolved, slidesWithin, tileGoing, tilesHome } from "../model/puzzle.js";
import { announce, remark } from "../widgets/announcer.js";
import { watchArrowKeys } from "../widgets/arrow-keys.js";
import { Board } from "../widgets/board.js";
import { say } from "../words/say.js";

const TWO_MOVES_FROM_SOLVED = [1, 2, 3, 4, 0, 6, 7, 5, 8];

/** The first screen's board, which teaches the game by touch and needs no server. */
export function mountPractice() {
  const element = find("#practice-board");
  const caption = find("#practice-caption");
  const board = new Board(element, push);
  let position = TWO_MOVES_FROM_SOLVED;
  const offers = () => slidesWithin(position, Infinity);

  /** @param {number} tile @param {Direction} [flick] */
  function push(tile, flick) {
    const slide = offers().get(tile);
    if (!slide || (flick && flick !== slide.direction)) return board.nudge(tile);
    position = afterSlide(position, tile, slide);
    draw();
    announce(say("news.slid", { you: true, tiles: [tile], direction: slide.direction }));
    if (isSolved(position)) remark(caption, say("home.practiceDone"));
    else caption.textContent = say("home.practiceGoal");
  }

  function draw() {
    board.show({ position, home: tilesHome(position), offers: offers(), brisk: true });
    element.classList.toggle("solved", isSolved(position));
  }

  watchArrowKeys(element, (direction) => {
    const tile = tileGoing(position, direction);
    if (tile) push(tile);
  });
  draw();
}
