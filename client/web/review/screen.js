/** @import { Review } from "../types.js" */
import { sizeOf } from "../board/puzzle.js";
import { announce, remark } from "../browser/announcer.js";
import { shareAddress } from "../browser/api.js";
import { copyUnseen } from "../browser/clipboard.js";
import { find, make, onClick, setText, showScreen } from "../browser/dom.js";
import { WalkControls } from "../walk/controls.js";
import { startReplay } from "../walk/walk.js";
import { clockText, factsText } from "../words/figures.js";
import { prose, say, sayKeyed } from "../words/say.js";
import { mountAsking } from "./asking.js";
import { mountChart } from "./chart.js";
import { reviewAddress, reviewPath } from "./fetching.js";
import { mountMilestones } from "./milestones.js";
import { mountMoveList } from "./move-list.js";
import { drawShares, People } from "./people.js";
import { mountPosition } from "./position.js";
import { storyOf } from "./story.js";

/** @param {Review} review @param {string[]} seated */
export function showReview(review, seated) {
  const people = new People(review, seated);
  const isEmpty = review.moves.length === 0;
  const sentences = review.sentences.map((text, index) => sayKeyed(review.sentencesKeyed[index], text));
  const story = storyOf(review);
  drawSummary(review, story);
  setText("#sentences", prose(...sentences));
  drawShares(review, people);
  for (const part of ["#analysis", "#moves", "#shares", "#note", "#asking"]) find(part).hidden = isEmpty;
  find("#milestones").hidden = isEmpty || review.milestones.length === 0;
  find("#review").classList.toggle("empty", isEmpty);
  showScreen("review");
  find("#title").focus({ preventScroll: true });
  announce(prose(...story));
  if (isEmpty) mountPosition(review, people, () => false)({ step: 0, board: review.start });
  else mountReplay(review, people);
}

/** @param {Review} review @param {string[]} story */
function drawSummary({ code, round, start, outcome, result, moves }, story) {
  // Asked for now, since Safari copies only within a press.
  const shared = shareAddress(reviewPath(code, round));
  // With its round named, the address still leads here after the next one.
  history.replaceState(null, "", reviewAddress(code, round));
  document.title = say("review.roundTitle", { round });
  setText("#which", say("review.which", { code, round, size: sizeOf(start) }));
  setText("#title", moves.length ? say("review.heading", { outcome }) : say("review.noMoves"));
  find("#story").append(make("strong", "", story[0]), prose(...story).slice(story[0].length));
  const figures = [
    say("review.moves", { count: result.moves }),
    clockText(result.elapsedMs),
    say("review.hints", { count: result.hints }),
  ];
  setText("#figures", factsText(figures));
  onClick("#copy", async () => {
    const link = await shared;
    const copied = await copyUnseen(link, find("#copy"));
    remark(find("#copy-outcome"), copied ? say("link.copied") : say("review.copyByHand", { link }));
  });
}

/** One replay holds the step. Every part steers it, and is redrawn from it. @param {Review} review @param {People} people */
function mountReplay(review, people) {
  /** @param {number} step */
  const goTo = (step) => replay.steer({ step });
  let drawnStep = -1;
  /** Tells the step again, if the replay is there already. @param {number} step */
  const retell = (step) => {
    drawnStep = -1;
    goTo(step);
  };
  /** @param {number} step */
  const jumpTo = (step) => {
    retell(step);
    find("#replay").scrollIntoView({ block: "nearest" });
  };
  /** Shows the board as it stood when that move was chosen. @param {number} number */
  const goToMove = (number) => jumpTo(number - 1);
  const analysis = find("#analysis", HTMLDetailsElement);
  analysis.ontoggle = () => retell(replay.step);
  /** @type {WalkControls} */
  const controls = new WalkControls((steering) => replay.steer(steering));
  const parts = [
    mountChart(review, goTo),
    mountMilestones(review, people, jumpTo),
    mountPosition(review, people, () => analysis.open),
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
