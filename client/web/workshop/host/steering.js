/** @import { ActionName } from "./actions.js" */
/** @import { Workshop } from "../console.js" */
import { Board } from "../../board/board.js";
import { announce } from "../../browser/announcer.js";
import { find, makeButton, setText } from "../../browser/dom.js";
import { onDialogClosed } from "../../dialogs/dialogs.js";
import { watchClock } from "../../room/clock.js";
import { hasRoundsLeft } from "../../room/deal.js";
import { WalkControls } from "../../walk/controls.js";
import { walkPicture } from "../../walk/walk.js";
import { say } from "../../words/say.js";
import { command } from "../reports.js";
import { isUnderWay } from "../tables/overview.js";
import { showRacers } from "../tables/racers.js";
import { finishedText, isRace, seatedText, solvedText } from "../words.js";
import { ACTIONS } from "./actions.js";

/** The card that runs the session: its stage, the clock, the walk-through and what to do next. @param {Workshop} workshop */
export function mountSteering(workshop) {
  const { room, overview } = workshop;
  const heading = find("#stage-title");
  let offered = "";

  function draw() {
    const { title, text, actions } = stageOf(workshop);
    // The first title is read with the focus, and the host's own press has its report.
    const isToldAnyway =
      !offered || room.awaiting("start") || room.awaiting("pause") || room.awaiting("resume");
    if (heading.textContent !== title && !isToldAnyway) announce(title);
    setText(heading, title);
    setText("#stage-text", text);
    showRacers(find("#racers"), isRace(room) ? overview.solved : []);
    if (String(actions) !== offered) offer(workshop, actions);
    offered = String(actions);
    // Until a walk-through reaches its end, Play is the obvious thing to press.
    const { walk } = room.state;
    find("#actions .button").classList.toggle("primary", !walk || walk.step === walk.tiles.length);
  }

  room.watch(draw);
  overview.watch(draw);
  watchClock(room, find("#clock"), find("#clock-label"));
  mountWalk(workshop);
  heading.focus({ preventScroll: true });
  // A dialog's opener may have gone meanwhile. On a button, a stray Enter would act on every table.
  onDialogClosed(() => {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  });
}

/** New buttons each time, so that a double tap on Start cannot land on Pause. @param {Workshop} workshop @param {ActionName[]} names */
function offer(workshop, names) {
  const place = find("#actions");
  const focused = place.querySelector(":focus")?.textContent;
  const buttons = names.map((name) => {
    const { label, act } = ACTIONS[name];
    return makeButton("button", label, () => act(workshop));
  });
  place.replaceChildren(...buttons);
  if (focused)
    (buttons.find(({ textContent }) => textContent === focused) ?? buttons[0]).focus({ preventScroll: true });
}

/** @param {Workshop} workshop */
function mountWalk({ room }) {
  const board = new Board(find("#board"));
  const controls = new WalkControls((fields) => command(room, "", "walk", fields));
  find("#walk").append(controls.element);
  room.watch(() => {
    const { walk } = room.state;
    find("#walk").hidden = !walk;
    if (walk) board.show(walkPicture(walk));
    controls.show(walk);
  });
}

/**
 * Where the session has got to, and what the host can do about it. The first action is the obvious one.
 * @typedef {{title: string, text: string, actions: ActionName[]}} Stage
 */

/** @param {Workshop} workshop @returns {Stage} */
function stageOf(workshop) {
  const { phase } = workshop.room.state;
  if (phase === "lobby") return beforePlay(workshop);
  return phase === "ended" ? afterPlay(workshop) : duringPlay(workshop);
}

/** @param {Workshop} workshop @returns {ActionName[]} */
const mixing = ({ room, overview }) =>
  room.can("mix") && !isRace(room) && overview.occupied.length > 1 ? ["mix"] : [];

/** @param {Workshop} workshop @returns {Stage} */
function beforePlay(workshop) {
  const { room, overview } = workshop;
  if (overview.people === 0) {
    return {
      title: say("workshop.stage.invite"),
      text: say("workshop.stage.inviteText"),
      actions: ["project", "start", "changePuzzle", "changeLimit"],
    };
  }
  return {
    title: say("turn.startWhenReady"),
    text: say("workshop.stage.readyText", { seated: seatedText(room, overview) }),
    actions: ["start", "changePuzzle", "changeLimit", ...mixing(workshop)],
  };
}

/** @param {Workshop} workshop @returns {Stage} */
function duringPlay(workshop) {
  const { room, overview } = workshop;
  const { phase } = room.state;
  const text = say("workshop.stage.playingText", {
    seated: seatedText(room, overview),
    solved: solvedText(room, overview),
  });
  const paused = phase === "paused";
  /** @type {ActionName} */
  const hold = paused ? "resume" : "pause";
  if (overview.allFinished) {
    const title = finishedText(room);
    const extras = overview.occupied.some(isUnderWay);
    return {
      title,
      text,
      actions: ["stopAndReveal", ...(extras ? [hold] : []), "nextRound", ...mixing(workshop)],
    };
  }
  /** @type {ActionName[]} */
  const actions = [hold, "stop"];
  if (room.can("extend")) actions.splice(1, 0, "extend");
  return { title: paused ? say("turn.paused") : say("workshop.stage.playing"), text, actions };
}

/** @param {Workshop} workshop @returns {Stage} */
function afterPlay(workshop) {
  const { room, overview } = workshop;
  const { outcome, revealed, series, walk } = room.state;
  const solved = solvedText(room, overview);
  /** A table that was given another puzzle can outlast the round. @type {ActionName[]} */
  const stop = room.can("stop") ? ["stop"] : [];
  /** @type {ActionName[]} */
  const ahead = mixing(workshop);
  if (hasRoundsLeft(room)) ahead.push("changePlan");
  /** After a series' last round, the lesson is over. @type {ActionName[]} */
  const onward = series && !hasRoundsLeft(room) ? ["results", "nextRound"] : ["nextRound"];
  if (walk) {
    const text = say("workshop.stage.keyText");
    return {
      title: say("walk.key"),
      text,
      actions: [...onward, "replays", "closeWalk", ...mixing(workshop), ...stop],
    };
  }
  if (revealed) {
    return {
      title: say("workshop.stage.over"),
      text: say("workshop.stage.overText", { solved }),
      actions: [...onward, "reveal", "replays", ...ahead, ...stop],
    };
  }
  const timeUp = outcome === "timeUp";
  /** @type {ActionName[]} */
  const extend = timeUp ? ["extend"] : [];
  return {
    title: say("workshop.stage.ended", { outcome }),
    text: say("workshop.stage.endedText", { solved, timeUp }),
    actions: ["reveal", ...extend, ...onward, "replays", ...ahead, ...stop],
  };
}
