/** @import { LookBack } from "../../room/look-back.js" */
/** @import { Room } from "../../room/room.js" */
/** @import { Outline, WalkThrough } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, labelled, make, makeButton, setText } from "../../browser/dom.js";
import { fetchReview } from "../../review/fetching.js";
import { milestoneAt, milestoneText, storyOf } from "../../review/story.js";
import { nameOf, turnSentence } from "../../room/narration.js";
import { comparisonOf } from "../../room/verdict.js";
import { clockText } from "../../words/figures.js";
import { isolated, withShortNames } from "../../words/names.js";
import { prose, say } from "../../words/say.js";

/** More spectators than this do not all ask for the review at the host's one press. */
const MAX_SPECTATORS_TOLD = 100;

/** Whether the server would give this member the round's review. @param {Room} room */
export const hasReview = ({ state, mayReadLogs, couldGoOn, log }) =>
  state.phase === "ended" && mayReadLogs && !couldGoOn && log.some(({ type }) => type === "move");

/**
 * The caption over the board and the milestones under it. The stepper never waits for them.
 * @param {Room} room
 * @param {LookBack} lookBack
 * @param {(step: number) => void} goTo
 */
export function mountStory(room, lookBack, goTo) {
  const caption = Object.assign(make("p", ""), { id: "look-back-caption" });
  const stops = labelled(say("review.milestones"), Object.assign(make("div", ""), { id: "stops" }));
  stops.setAttribute("role", "group");
  find("#arena").before(caption);
  find("#arena").after(stops);
  /** @type {{round: string, review?: Outline, failed?: boolean}} */
  let fetched = { round: "" };

  /** Starts the fetch if need be, and gives what there is so far. */
  function fetchOnce() {
    const round = `${room.code} ${room.state.round}`;
    if (fetched.round === round) return fetched;
    /** @type {typeof fetched} */
    const asked = { round };
    fetched = asked;
    stops.replaceChildren();
    /** @param {Outline} [review] */
    const take = (review) => {
      Object.assign(asked, { review, failed: !review });
      room.refresh();
    };
    fetchReview(room.code, room.state.round, ({ outline }) => outline && take(outline)).then(({ value }) =>
      take(value),
    );
    return asked;
  }

  /** @param {Outline} review @param {number} step */
  function drawStops({ milestones }, step) {
    for (const [index, milestone] of milestones.entries()) {
      const name = say("milestone.name", { milestone: milestone.name });
      const go = () => goTo(milestone.to);
      const button =
        stops.querySelectorAll("button")[index] ?? stops.appendChild(makeButton("button", name, go));
      button.classList.toggle("passed", milestone.reached && step >= milestone.to);
      button.classList.toggle("unreached", !milestone.reached);
      button.setAttribute("aria-current", milestone === milestoneAt(milestones, step) ? "step" : "false");
    }
  }

  room.watch(() => {
    const { walk, follows, movesMissed } = lookBack;
    const isInCrowd = follows && !room.me && room.state.spectators > MAX_SPECTATORS_TOLD;
    const isTold = walk?.route === "played" && movesMissed === null && hasReview(room) && !isInCrowd;
    if (!walk && fetched.failed) fetched = { round: "" };
    const { review, failed } = isTold ? fetchOnce() : { review: undefined, failed: true };
    // Their row is kept from the first, so that the board does not shift when they come.
    stops.hidden = Boolean(failed) || room.state.settings.size === 3;
    if (walk && review) drawStops(review, walk.step);

    const text = !walk
      ? ""
      : movesMissed === null
        ? captionOf(room, walk, review)
        : liveNews(room, movesMissed);
    const shown = withShortNames(text);
    // Live moves are spoken already.
    if (movesMissed === null && shown !== caption.textContent) announce(text);
    setText(caption, shown);
    caption.hidden = !walk;
  });
}

/** @param {Room} room @param {number} moves Since this screen left it. */
function liveNews(room, moves) {
  return `${say("lookBack.meanwhile", { phase: room.state.phase, moves })}\n${turnSentence(room)}`.trim();
}

/** @param {Room} room @param {WalkThrough} walk @param {Outline} [review] */
function captionOf(room, { route, start, step, tiles, shortest }, review) {
  const { result } = room.state;
  if (route === "finish") return say("lookBack.finish", { moves: tiles.length, shortest });
  // A workshop's key may be for another puzzle than this table's last.
  if (route === "key") return `${start}` === `${room.state.start}` ? comparisonOf(room) : "";
  if (room.couldGoOn) return say("result.reviewLater");
  if (!review) return result ? say("result.figures", { ...result, time: clockText(result.elapsedMs) }) : "";
  // One move may finish several.
  const current = milestoneAt(review.milestones, step);
  const told = review.milestones.filter((each) => each === current || (each.reached && each.to === step));
  const texts = told.map((milestone) => milestoneText(milestone, (id) => isolated(nameOf(room, id))));
  return prose(...(current ? texts : storyOf(review)));
}
