/** @import { Room } from "../../room/room.js" */
/** @import { Direction } from "../../types.js" */
import { Board } from "../../board/board.js";
import { watchArrowKeys } from "../../board/keys.js";
import { isSolved, tileGoing } from "../../board/puzzle.js";
import { find } from "../../browser/dom.js";
import { marksOf } from "../../room/marks.js";
import { obstacle, offeredSlides, whyNot } from "../../room/offers.js";
import { walkPicture } from "../../walk/walk.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, warn } from "../status/messages.js";
import { watchTypedTiles } from "./typing.js";

/** The board: every way of choosing a tile ends in a slide, or out of turn in a suggestion. @param {Room} room */
export function mountPlay(room) {
  const element = find("#board");
  const trembled = trembleGuard(room);
  const board = new Board(element, (tile, flick) => trembled(tile) || push(tile, flick));

  /** With an undo or a hint on its way, only the server can judge the next slide. */
  const aheadOfBoard = () => !room.certain && room.hasMove;

  /** @param {number} tile @param {Direction} [flick] */
  function push(tile, flick) {
    const { walk } = room.state;
    const takesStep = walk && room.can("walk") && tile === walk.tiles[walk.step];
    if (takesStep) return report(room.send("walk", { step: walk.step + 1 }));
    if (aheadOfBoard()) return report(room.play("slide", { tile }));
    const slide = offeredSlides(room).get(tile);
    if (slide && (!flick || flick === slide.direction)) {
      return report(room.play(room.hasMove ? "slide" : "suggest", { tile }));
    }
    board.nudge(tile);
    warn(slide ? say("slide.wrongWay", { tile, direction: slide.direction }) : whyNot(room, tile));
  }

  watchArrowKeys(element, (direction, held) => {
    if (room.state.walk && room.can("walk")) return;
    if (held && room.takesTurns) return;
    if (aheadOfBoard()) return report(room.play("slide", { direction }));
    const tile = tileGoing(room.state.board ?? [], direction);
    if (tile) push(tile);
    else if (!held) warn(obstacle(room) || say("slide.noneThatWay", { direction }));
  });
  watchTypedTiles(room, element, push);
  ignoreHeldEnter(room, element);

  room.watch(() => {
    const { walk, coach } = room.state;
    const position = walk?.board ?? room.state.board;
    if (!position) return;
    element.classList.toggle("your-turn", room.isCalled);
    element.classList.toggle("inviting", room.hasMove);
    element.classList.toggle("solved", isSolved(position));
    if (walk) return board.show(walkPicture(walk));
    board.show({
      position,
      offers: offeredSlides(room),
      purpose: room.hasMove ? "slide" : "suggest",
      ...marksOf(room),
      lesson: coach ?? undefined,
      next: coach?.next ?? undefined,
      brisk: position !== room.confirmed.board,
    });
  });
}
