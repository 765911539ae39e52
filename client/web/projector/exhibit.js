/** @import { Room } from "../room/room.js" */
/** @import { Overview } from "../workshop/tables/overview.js" */
/** @import { Regrouping } from "./regrouping.js" */

import { Board } from "../board/board.js";
import { isSolved } from "../board/puzzle.js";
import { announce } from "../browser/announcer.js";
import { find, setText } from "../browser/dom.js";
import { marksOf } from "../room/marks.js";
import { nameOf } from "../room/narration.js";
import { SeatList } from "../room/seats.js";
import { showSignal } from "../room/signals.js";
import { occasionText, setTabTitle } from "../room/title.js";
import { comparisonOf, verdictOf } from "../room/verdict.js";
import { ROUTE_KEYS, stepText, walkPicture } from "../walk/walk.js";
import { clockText, settingsText } from "../words/figures.js";
import { isolated, shortened } from "../words/names.js";
import { say } from "../words/say.js";
import { finishedText, isRace, seatedText, solvedText } from "../workshop/words.js";

/** More tables than this need the whole width. */
const MAX_TABLES_BESIDE_BOARD = 8;
/** To be spelt out above the board, whose tiles carry them all. */
const MOST_TALLIES = 3;

/** The headline, the large board and a room's players. @param {Room} room @param {Overview} overview @param {Regrouping} regrouping */
export function mountExhibit(room, overview, regrouping) {
  const boardElement = find("#board");
  const board = new Board(boardElement);
  const seats = new SeatList(find("#players"));
  let spoken = "";
  if (room.isWorkshop) seats.element.remove();

  function draw() {
    const { phase, board: position, walk, players, turn, votes, workshop } = room.state;
    const {
      title,
      detail,
      caption = "",
    } = regrouping.isFresh
      ? { title: say("projector.newGroups"), detail: say("projector.findYourTable") }
      : headline(room, overview);
    setTabTitle(room.state.settings.title, say("projector.roomTitle", { code: room.code }));
    setText("#occasion", occasionText(room.state));
    setText("#headline", title);
    setText("#detail", detail);
    setText("#caption", caption);
    const eachTally = votes.slice(0, MOST_TALLIES).map((tally) => say("projector.tally", tally));
    setText("#votes", votes.length ? say("projector.votes", { eachTally }) : "");
    const news = say("projector.spoken", { title, detail });
    if (news !== spoken) announce(news);
    spoken = news;

    const listed = isRace(room) ? overview.solved : overview.occupied;
    const crowdedOut =
      room.isWorkshop && (workshop?.shown || regrouping.isFresh || listed.length > MAX_TABLES_BESIDE_BOARD);
    const picture = walk ? walkPicture(walk) : !crowdedOut && position && { position, ...marksOf(room) };
    find("#puzzle").hidden = !picture;
    if (picture) board.show(picture);
    boardElement.classList.toggle("solved", Boolean(picture && isSolved(picture.position)));
    seats.show(players, phase === "playing" ? turn?.player : null);
  }

  room.watch(draw);
  overview.watch(draw);
  room.onSignal((signal) => showSignal(room, board, signal));
}

/** @typedef {{title: string, detail: string, caption?: string}} Headline The caption goes under the board. */

/** @param {Room} room @param {Overview} overview @returns {Headline} */
function headline(room, overview) {
  const { walk } = room.state;
  if (walk) {
    const caption = walk.route === "key" && !room.isWorkshop ? comparisonOf(room) : "";
    return { title: say(ROUTE_KEYS[walk.route]), detail: stepText(walk), caption };
  }
  return room.isWorkshop ? ofWorkshop(room, overview) : ofRoom(room);
}

/** @param {Room} room @param {Overview} overview @returns {Headline} */
function ofWorkshop(room, overview) {
  const { state } = room;
  const { phase, outcome, settings } = state;
  if (phase === "lobby") {
    const detail = overview.people ? seatedText(room, overview) : settingsText(settings);
    return {
      title:
        state.round > 1
          ? say("projector.nextRound", { round: state.series?.step ?? state.round })
          : welcome(room),
      detail,
    };
  }
  const rest = { detail: solvedText(room, overview), caption: say("copy.start") };
  if (phase === "ended") return { title: say("workshop.stage.ended", { outcome }), ...rest };
  if (phase === "paused") return { title: say("turn.paused"), ...rest };
  return { title: overview.allFinished ? finishedText(room) : say("turn.putInOrder"), ...rest };
}

/** @param {Room} room */
const welcome = (room) => say(room.watchOnly ? "projector.watchAlong" : "projector.joinIn");

/** @param {Room} room @returns {Headline} */
function ofRoom(room) {
  const { phase, outcome, turn, players, settings, result, moves, home } = room.state;
  if (phase === "lobby") return { title: welcome(room), detail: settingsText(settings) };
  const progress = say("projector.progress", { moves, home, tiles: settings.size ** 2 - 1 });
  if (result) {
    const solved = outcome === "solved";
    const effort = say("projector.effort", { moves, time: clockText(result.elapsedMs), hints: result.hints });
    return {
      title: say("workshop.stage.ended", { outcome }),
      detail: solved ? effort : progress,
      caption: verdictOf(room),
    };
  }
  if (phase === "paused") return { title: say("turn.paused"), detail: say("pause.title"), caption: progress };
  if (!turn) return { title: say("turn.waitingForPlayer"), detail: "", caption: progress };
  const name = isolated(shortened(nameOf(room, turn.player)));
  const present = players.some((player) => player.id === turn.player && player.present);
  const detail = turn.left === null ? "" : say("projector.movesLeft", { moves: turn.left });
  return { title: say("projector.turn", { name, present }), detail, caption: progress };
}
