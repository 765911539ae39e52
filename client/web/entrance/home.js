/** @import { Direction, Seat, SettingsChange } from "../types.js" */
/** @import { Arrival } from "./entry.js" */
import { Board } from "../board/board.js";
import { watchArrowKeys } from "../board/keys.js";
import { afterSlide, isSolved, slidesWithin, tileGoing } from "../board/puzzle.js";
import { codeInText, tokensInLink } from "../browser/address.js";
import { announce, remark } from "../browser/announcer.js";
import { fetchRoom } from "../browser/api.js";
import { find, onClick, onSubmit, showScreen } from "../browser/dom.js";
import { recallUnsentSlides } from "../browser/storage.js";
import { say } from "../words/say.js";
import { foundRoom, foundSoloRoom } from "./create.js";
import { roomForm, tabletForm } from "./room-forms.js";
import { offerWayBack, showWayBack } from "./way-back.js";

/** @param {(code: string, arrival: Arrival) => void} visit */
export function showHome(visit) {
  const problem = find("#home-problem");

  /** @param {SettingsChange} settings @param {Seat} seat @param {string[]} [guests] */
  async function host(settings, seat, guests) {
    const { value, refusal } = await foundRoom(settings, seat);
    if (refusal) return refusal;
    visit(value.code, { guests });
    return null;
  }

  /** @param {SettingsChange} settings @param {string} [greeting] */
  async function playAlone(settings, greeting) {
    const { value, refusal } = await foundSoloRoom(settings);
    if (refusal) remark(problem, refusal.message);
    else visit(value.code, { greeting });
  }

  onSubmit(find("#play-alone", HTMLFormElement), () => playAlone({}));
  onClick("#start-room", roomForm(host));
  onClick("#share-tablet", tabletForm(host));

  onSubmit(find("#join-by-code", HTMLFormElement), async () => {
    const text = find("#code", HTMLInputElement).value;
    const code = codeInText(text);
    if (!code) return remark(problem, say("home.badCode"));
    const { refusal } = await fetchRoom(code);
    if (!refusal) return visit(code, { link: tokensInLink(text) });
    const unknown = refusal.code === "no_such_room";
    remark(problem, unknown ? say("home.unknownCode", { code }) : refusal.message);
  });

  mountPractice();
  offerLastGame();
  showScreen("home");

  const board = new URLSearchParams(location.search).get("board");
  if (!board) return;
  // Otherwise going back would deal it again.
  history.replaceState(null, "", location.pathname);
  playAlone({ puzzle: { board } }, say("home.boardFromLink"));
}

/** Unsent slides come before a room that this browser hosts: nothing else leads back to a solo game. */
async function offerLastGame() {
  for (const { room, slides } of recallUnsentSlides()) {
    if ((await fetchRoom(room)).refusal?.code === "no_such_room") continue;
    showWayBack("room", room);
    return remark(find("#unsent"), say("unsent.notSent", { slides }));
  }
  return offerWayBack(["workshop", "room"]);
}

const TWO_MOVES_FROM_SOLVED = [1, 2, 3, 4, 0, 6, 7, 5, 8];

/** The first screen's board, which teaches the game by touch and needs no server. */
function mountPractice() {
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
    board.show({ position, offers: offers(), brisk: true });
    element.classList.toggle("solved", isSolved(position));
  }

  watchArrowKeys(element, (direction) => {
    const tile = tileGoing(position, direction);
    if (tile) push(tile);
  });
  draw();
}
