/** @import { Review } from "../types.js" */
import { sizeOf } from "../board/puzzle.js";
import { announce, remark } from "../browser/announcer.js";
import { copyUnseen } from "../browser/clipboard.js";
import { find, make, onClick, setText, showScreen } from "../browser/dom.js";
import { WalkControls } from "../walk/controls.js";
import { startReplay } from "../walk/walk.js";
import { clockText, factsText } from "../words/figures.js";
import { say, sayKeyed } from "../words/say.js";
import { mountAsking } from "./asking.js";
import { mountChart } from "./chart.js";
import { reviewAddress } from "./fetching.js";
import { mountMoveList } from "./move-list.js";
import { drawShares, People } from "./people.js";
import { mountPosition } from "./position.js";

/** @param {Review} review @param {string[]} seated */
export function showReview(review, seated) {
  const people = new People(review, seated);
  const isEmpty = review.moves.length === 0;
  const sentences = review.sentences.map((text, index) => sayKeyed(review.sentencesKeyed[index], text));
  drawSummary(review, sentences);
  drawShares(review, people);
  for (const part of ["#journey", "#moves", "#shares", "#note", "#asking"]) find(part).hidden = isEmpty;
  find("#review").classList.toggle("empty", isEmpty);
  showScreen("review");
  find("#title").focus({ preventScroll: true });
  announce(sentences.join(" "));
  if (isEmpty) mountPosition(review, people)({ step: 0, board: review.start });
  else mountReplay(review, people);
}

/** @param {Review} review @param {string[]} sentences */
function drawSummary({ code, round, start, outcome, result, moves }, sentences) {
  const link = reviewAddress(code, round);
  // With its round named, the address still leads here after the next one.
  history.replaceState(null, "", link);
  document.title = say("review.roundTitle", { round });
  setText("#which", say("review.which", { code, round, size: sizeOf(start) }));
  setText("#title", moves.length ? say("review.heading", { outcome }) : say("review.noMoves"));
  find("#sentences").append(make("strong", "", sentences[0]), " ", sentences.slice(1).join(" "));
  const figures = [
    say("review.moves", { count: result.moves }),
    clockText(result.elapsedMs),
    say("review.hints", { count: result.hints }),
  ];
  setText("#figures", factsText(figures));
  onClick("#copy", async () => {
    const copied = await copyUnseen(link, find("#copy"));
    remark(find("#copy-outcome"), copied ? say("link.copied") : say("review.copyByHand", { link }));
  });
}

/** One replay holds the step. Every part steers it, and is redrawn from it. @param {Review} review @param {People} people */
function mountReplay(review, people) {
  /** @param {number} step */
  const goTo = (step) => replay.steer({ step });
  let drawnStep = -1;
  /** Shows the board as it stood when that move was chosen. @param {number} number */
  const goToMove = (number) => {
    drawnStep = -1; // So that it is told again, if the replay is there already.
    goTo(number - 1);
    find("#replay").scrollIntoView({ block: "nearest" });
  };
  /** @type {WalkControls} */
  const controls = new WalkControls((steering) => replay.steer(steering), ["played"]);
  const parts = [
    mountChart(review, goTo),
    mountPosition(review, people),
    mountMoveList(review, people, goToMove),
    mountAsking(review),
  ];
  const tiles = review.moves.map(({ tile }) => tile);
  find("#asking").before(controls.element);
  const replay = startReplay(review.start, tiles, (walk) => {
    controls.show(walk, { speaks: false });
    if (walk.step !== drawnStep) for (const draw of parts) draw(walk);
    drawnStep = walk.step;
  });

  const jumps = { "#to-turn": review.firstWrongTurn, "#to-detour": review.longestDetour?.from };
  find("#jumps").hidden = !review.firstWrongTurn;
  for (const [button, number] of Object.entries(jumps)) if (number) onClick(button, () => goToMove(number));
}
