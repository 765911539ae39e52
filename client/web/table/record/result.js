/** @import { Room } from "../../room/room.js" */
/** @import { RoundResult, Share, State } from "../../types.js" */

import { announce } from "../../browser/announcer.js";
import { find, make, onClick, setText } from "../../browser/dom.js";
import { isPictured } from "../../picture/showing.js";
import { nameTag } from "../../room/seats.js";
import { plannersOf, verdictOf } from "../../room/verdict.js";
import { movesIn } from "../../session/unsent.js";
import { clockText, stopwatchText } from "../../words/figures.js";
import { prose, say } from "../../words/say.js";
import { mountOffer } from "./offer.js";

const EMBLEMS = { solved: "icon-tick", timeUp: "icon-clock", stopped: "icon-flag" };

/** How the round went. On a phone it lies over the board, and can be put aside. @param {Room} room */
export function mountResult(room) {
  const card = find("#result");
  const toggle = find("#toggle-result");
  let spokenVerdict = "";
  /** Whether the viewer has asked for the card, or put it aside. @type {boolean | undefined} */
  let asked;

  function present() {
    // A finished picture is the reward, so the card waits to be asked for.
    const shown = asked ?? !(room.state.outcome === "solved" && isPictured());
    card.classList.toggle("aside", !shown);
    setText(toggle, shown ? say("result.seeBoard") : say("result.seeResult"));
  }

  mountOffer(room);

  onClick("#toggle-result", () => {
    asked = card.classList.contains("aside");
    present();
  });

  room.watch(() => {
    const { result } = room.state;
    card.hidden = toggle.hidden = !result || room.session.status === "replaced";
    if (!result) asked = undefined;
    present();
    if (!result) return;
    setText("#result-title", title(room.state, result));
    find("#result-title").className = EMBLEMS[room.state.outcome ?? "stopped"];
    setText("#result-note", note(room, result));
    setText("#result-moves", result.moves);
    setText("#result-net", result.netMoves === result.moves ? "" : say("result.net", result));
    setText("#result-time", (room.playsAlone ? stopwatchText : clockText)(result.elapsedMs));
    setText("#result-hints", result.hints);
    const shares = result.shares.length > 1 && result.moves > 0 ? result.shares : [];
    find("#shares").replaceChildren(...shares.map((share) => shareRow(room, share)));
    setText("#result-next", whatNext(room));
    card.dataset.outcome = room.state.outcome ?? "";
  });

  room.listen((events) => {
    const { result } = room.state;
    if (!result) return;
    const verdict = verdictOf(room);
    const ended = events.some(({ type }) => type === "ended");
    // That a solve was perfect may be known only after the end.
    if (!ended && verdict !== spokenVerdict) announce(verdict);
    spokenVerdict = verdict;
    if (!ended) return;
    const figures = say("result.figures", { ...result, time: clockText(result.elapsedMs) });
    announce(prose(figures, note(room, result)));
    announce(whatNext(room));
  });
}

/** @param {Room} room */
function whatNext(room) {
  const { outcome, revealed, workshop } = room.state;
  if (revealed) return "";
  if (outcome === "solved") return workshop && !room.isHost ? say("result.stay") : "";
  if (!room.can("reveal")) return say(room.couldGoOn ? "result.hostCanExtend" : "result.hostCanShow");
  return say(room.can("extend") ? "result.stepOrExtend" : "result.stepThrough");
}

/** @param {State} state @param {RoundResult} result */
function title({ outcome }, { shares }) {
  if (outcome === "timeUp") return say("result.timeUp");
  if (outcome !== "solved") return say("result.stopped");
  return shares.filter(({ moves }) => moves > 0).length > 1 ? say("result.together") : say("result.alone");
}

/** @param {Room} room @param {RoundResult} result */
function note(room, result) {
  const { outcome, home, settings } = room.state;
  if (outcome === "solved") return verdictOf(room);
  const facts = { home, tiles: settings.size ** 2 - 1, moves: result.moves };
  const progress = home ? say("result.progress", facts) : say("result.effort", facts);
  return `${progress}\n${verdictOf(room)}`.trim();
}

/** @param {Room} room @param {Share} share */
function shareRow(room, { player, moves, hints }) {
  const amount = say(hints ? "result.movesAndHints" : "result.moves", { moves, hints });
  const planned = movesIn(room.log).filter((move) => plannersOf(move).includes(player)).length;
  const part = planned ? `${amount} · ${say("result.planned", { moves: planned })}` : amount;
  return make("li", "", ...nameTag(room, player), make("span", "amount", part));
}
