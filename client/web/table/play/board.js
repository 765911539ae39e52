/** @import { Picture } from "../../board/board.js" */
/** @import { Room } from "../../room/room.js" */
/** @import { Direction, Position } from "../../types.js" */
import { Board } from "../../board/board.js";
import { watchArrowKeys } from "../../board/keys.js";
import { isSolved, tileGoing } from "../../board/puzzle.js";
import { find } from "../../browser/dom.js";
import { marksOf } from "../../room/marks.js";
import { obstacle, offeredSlides, purposeOf, whyNot, whyStuck } from "../../room/offers.js";
import { say } from "../../words/say.js";
import { ignoreHeldEnter, trembleGuard } from "../double-taps.js";
import { report, warn } from "../status/messages.js";
import { shownAdvice } from "./coach.js";
import { copyPicture, mayTry, openCopy, tryMove } from "./copy.js";
import { dropsLatePress, isTurnArriving, noteBusyHands } from "./late-presses.js";
import { isChosen } from "./options.js";
import { isPointing, mayPoint, mountTalk, pointAt } from "./talk.js";
import { watchTypedTiles } from "./typing.js";
import { vote, votesOf } from "./votes.js";
import { lookBackPicture, pushWhileLookingBack } from "./walk.js";

/** The board. Every way of choosing a tile ends in one of: a slide, a suggestion, a vote, a try or a point. @param {Room} room */
export function mountPlay(room) {
  const element = find("#board");
  const trembled = trembleGuard(room);
  const board = new Board(element, (tile, flick) => trembled(tile) || push(tile, flick), { onHold });
  mountTalk(room, board);
  find("table", HTMLElement, element).id = "position";
  // The focus comes back after every typed move, and the help is worth hearing once.
  element.addEventListener("blur", () => element.removeAttribute("aria-describedby"));

  /** With an undo or a hint on its way, only the server can judge the next slide. */
  const aheadOfBoard = () => !room.certain && room.hasMove && !openCopy(room);

  /** @param {number} tile */
  function onHold(tile) {
    if (mayPoint(room)) pointAt(room, tile);
    return mayPoint(room);
  }

  /** @param {number} tile @param {Direction} [flick] */
  function push(tile, flick) {
    if (openCopy(room) || (room.state.phase === "playing" && !room.hasMove)) noteBusyHands();
    if (lookBackPicture(room)) return pushWhileLookingBack(room, tile);
    if (isPointing()) return pointAt(room, tile);
    const open = openCopy(room);
    if (!open && room.hasMove && dropsLatePress()) return;
    if (aheadOfBoard()) return report(room.play("slide", { tile }));
    const offers = open ? copyPicture(room, open).offers : offeredSlides(room);
    const direction = offers?.get(tile)?.direction;
    if (direction && (!flick || flick === direction)) return open ? tryMove(room, open, tile) : act(tile);
    const points = !direction && !open && !room.hasMove && mayTry(room) && mayPoint(room);
    if (points && tile > 0 && room.state.board?.includes(tile)) return pointAt(room, tile);
    board.nudge(tile);
    if (direction) warn(say("slide.wrongWay", { tile, direction }));
    else warn(open ? whyStuck(room, open.position, tile, offers) : whyNot(room, tile));
  }

  /** @param {number} tile One that the real board offers. */
  function act(tile) {
    const purpose = purposeOf(room);
    if (purpose === "vote") return vote(room, tile);
    // Urging the next move of one's own plan must not cut the plan down to that move.
    const isPlanned = room.state.suggestions.some(
      ({ player, tiles }) => player === room.you && tiles[0] === tile && tiles.length > 1,
    );
    if (purpose === "suggest" && isPlanned) return onHold(tile);
    report(room.play(purpose, { tile }));
  }

  watchArrowKeys(element, (direction, held) => {
    if (lookBackPicture(room) || (held && room.takesTurns)) return;
    if (aheadOfBoard() && !isPointing()) return dropsLatePress() || report(room.play("slide", { direction }));
    const open = openCopy(room);
    const tile = tileGoing(open?.position ?? room.state.board ?? [], direction);
    if (tile) push(tile);
    else if (!held) warn((!open && obstacle(room)) || say("slide.noneThatWay", { direction }));
  });
  watchTypedTiles(room, element, push);
  ignoreHeldEnter(room, element);

  room.watch(() => {
    if (!room.state.board) return;
    const past = lookBackPicture(room);
    const open = openCopy(room);
    const picture = past || (open ? copyPicture(room, open) : livePicture(room, room.state.board));
    const isLive = !past && !open;
    element.setAttribute("aria-label", say(open ? "try.board" : "board.label"));
    element.classList.toggle("copy", Boolean(open));
    element.classList.toggle("your-turn", isLive && room.isCalled && !isTurnArriving());
    element.classList.toggle("inviting", !isPointing() && (isLive ? room.hasMove : Boolean(open)));
    element.classList.toggle("solved", !open && isSolved(picture.position));
    board.show({
      ...picture,
      showsTarget: isChosen("target"),
      ...(isPointing() && everyTile(picture.position)),
    });
  });
}

/** @param {Room} room @param {Position} position @returns {Picture} */
function livePicture(room, position) {
  const advice = shownAdvice(room);
  return {
    ...marksOf(room),
    position,
    offers: isTurnArriving() ? undefined : offeredSlides(room),
    purpose: purposeOf(room),
    votes: votesOf(room),
    lesson: advice ?? undefined,
    next: advice?.next ?? undefined,
    brisk: position !== room.confirmed.board,
  };
}

/** @param {Position} position @returns {Partial<Picture>} */
const everyTile = (position) => ({ purpose: "point", offers: new Map(position.map((tile) => [tile, {}])) });
