/** @import { Workshop } from "../console.js" */
/** @import { ActionName } from "./actions.js" */

import { say } from "../../words/say.js";
import { isUnderWay } from "../tables/overview.js";
import { seatedText, solvedText } from "../words.js";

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
      title: say("workshop.stage.invite"),
      text: say("workshop.stage.inviteText"),
      actions: ["project", "start", "changePuzzle", "changeLimit"],
    };
  }
  return {
    title: say("turn.startWhenReady"),
    text: say("workshop.stage.readyText", { seated: seatedText(overview) }),
    actions: ["start", "changePuzzle", "changeLimit"],
  };
}

/** @param {Workshop} workshop @returns {Stage} */
function duringPlay({ room, overview }) {
  const { phase } = room.state;
  const text = say("workshop.stage.playingText", {
    seated: seatedText(overview),
    solved: solvedText(overview),
  });
  const paused = phase === "paused";
  /** @type {ActionName} */
  const hold = paused ? "resume" : "pause";
  if (overview.allFinished) {
    const title = say("workshop.stage.finished");
    const extras = overview.occupied.some(isUnderWay);
    return { title, text, actions: ["stopAndReveal", ...(extras ? [hold] : []), "nextRound"] };
  }
  /** @type {ActionName[]} */
  const actions = [hold, "stop"];
  if (room.can("extend")) actions.splice(1, 0, "extend");
  return { title: paused ? say("turn.paused") : say("workshop.stage.playing"), text, actions };
}

/** @param {Workshop} workshop @returns {Stage} */
function afterPlay({ room, overview }) {
  const { outcome, revealed, walk } = room.state;
  const solved = solvedText(overview);
  /** A table that was given another puzzle can outlast the round. @type {ActionName[]} */
  const stop = room.can("stop") ? ["stop"] : [];
  if (walk) {
    const text = say("workshop.stage.keyText");
    return {
      title: say("walk.key"),
      text,
      actions: ["nextRound", "replays", "closeWalk", ...stop],
    };
  }
  if (revealed) {
    return {
      title: say("workshop.stage.over"),
      text: say("workshop.stage.overText", { solved }),
      actions: ["nextRound", "reveal", "replays", ...stop],
    };
  }
  const timeUp = outcome === "timeUp";
  /** @type {ActionName[]} */
  const extend = timeUp ? ["extend"] : [];
  return {
    title: say("workshop.stage.ended", { outcome }),
    text: say("workshop.stage.endedText", { solved, timeUp }),
    actions: ["reveal", ...extend, "nextRound", "replays", ...stop],
  };
}
