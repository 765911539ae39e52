/** @import { Workshop } from "./console.js" */
/** @import { ActionName } from "./actions.js" */
import { isUnderWay } from "./overview.js";
import { seatedText, solvedText } from "./table-words.js";

/**
 * Where the session has got to, and what the host can do about it. The first action is the obvious one.
 * @typedef {{title: string, text: string, actions: ActionName[]}} Stage
 */

/** @param {Workshop} workshop @returns {Stage} */
export function stageOf(workshop) {
  const { phase } = workshop.room.state;
  if (phase === "lobby") return beforePlay(workshop);
  return phase === "ended" ? afterPlay(workshop) : duringPlay(workshop);
}

/** @param {Workshop} workshop @returns {Stage} */
function beforePlay({ overview }) {
  if (overview.people === 0) {
    return {
      title: "Invite everyone",
      text: "Put the invitation on the big screen, or share its link. People are seated as they arrive.",
      actions: ["project", "start", "changePuzzle", "changeLimit"],
    };
  }
  return {
    title: "Start when everyone’s here",
    text: `${seatedText(overview)}.\nLatecomers can still join.`,
    actions: ["start", "changePuzzle", "changeLimit"],
  };
}

/** @param {Workshop} workshop @returns {Stage} */
function duringPlay({ room, overview }) {
  const { phase, clock } = room.state;
  const text = `${seatedText(overview)}.\n${solvedText(overview)}.`;
  const paused = phase === "paused";
  /** @type {ActionName} */
  const hold = paused ? "resume" : "pause";
  if (overview.allFinished) {
    const title = "Every table has finished";
    const extras = overview.occupied.some(isUnderWay);
    return { title, text, actions: ["stopAndReveal", ...(extras ? [hold] : []), "nextRound"] };
  }
  /** @type {ActionName[]} */
  const actions = [hold, "stop"];
  if (clock.limitMs !== null) actions.splice(1, 0, "extend");
  return { title: paused ? "Paused" : "Playing", text, actions };
}

/** @param {Workshop} workshop @returns {Stage} */
function afterPlay({ room, overview }) {
  const { outcome, revealed, walk } = room.state;
  const solved = `${solvedText(overview)}.`;
  /** A table that was given another puzzle can outlast the round. @type {ActionName[]} */
  const stop = overview.all.some(isUnderWay) ? ["stop"] : [];
  if (walk) {
    const text = "Every screen follows your steps.";
    return { title: "The key", text, actions: ["nextRound", "ownRoutes", "closeWalk", ...stop] };
  }
  if (revealed) {
    return { title: "Round over", text: solved, actions: ["nextRound", "reveal", "ownRoutes", ...stop] };
  }
  const timeUp = outcome === "timeUp";
  /** @type {ActionName[]} */
  const extend = timeUp ? ["extend"] : [];
  return {
    title: timeUp ? "That’s time" : "Round stopped",
    text: `${solved} Look at it together${timeUp ? ", or add time" : ""}.`,
    actions: ["reveal", ...extend, "nextRound", "ownRoutes", ...stop],
  };
}
