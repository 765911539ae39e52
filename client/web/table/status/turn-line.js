/** @import { Room } from "../../room/room.js" */
import { isSolved } from "../../board/puzzle.js";
import { find, make, setText } from "../../browser/dom.js";
import { nameOf } from "../../room/narration.js";
import { nameElement } from "../../room/seats.js";
import { setTabTitle } from "../../room/title.js";
import { isolated } from "../../words/names.js";
import { say, sayNodes } from "../../words/say.js";
import { isTurnArriving } from "../play/late-presses.js";
import { lookBackHeadline } from "../play/walk.js";

const TICK_MS = 250;
const MAX_PIPS = 5;
const ENDINGS = { solved: "news.solved", timeUp: "turn.timeUp", stopped: "turn.stopped" };

/** @typedef {{key: string, name?: string, detail?: string}} Headline */

/** The line above the board, and the tab's title. @param {Room} room */
export function mountTurnLine(room) {
  const pips = find("#turn-pips");
  const nameTag = Object.assign(make("bdi", "name"), { id: "turn-name" });
  let drawn = "";

  function drawText() {
    if (isTurnArriving()) return;
    const { key, name = "", detail = "" } = headline(room);
    // The name has an element of its own, so that it alone is cut short.
    nameElement(name, nameTag);
    if (key !== drawn) find(".whose").replaceChildren(...sayNodes(key, { name: nameTag }));
    drawn = key;
    setText("#turn-detail", detail);
    const whose = say(key, { name: isolated(name) });
    setText("#turn-spoken", detail ? say("turn.spoken", { whose, detail }) : whose);
    const calling = room.isCalled && room.session.status !== "replaced";
    setTabTitle(`${calling ? "● " : ""}${whose}`, room.state.settings.title);
    find("#turn-line").classList.toggle("calling", calling);
    const { players, turn } = room.state;
    find("#turn-line").dataset.seat = String(players.findIndex(({ id }) => id === turn?.player));
  }

  function drawPips() {
    if (isTurnArriving()) return;
    const { phase, turn, settings } = room.state;
    const isHere = room.session.status !== "replaced";
    const counting = isHere && phase === "playing" && room.takesTurns && room.graceLeftMs === null;
    const length = counting && settings.turnLength <= MAX_PIPS ? settings.turnLength : 0;
    const left = turn?.left ?? 0;
    pips.replaceChildren(...Array.from({ length }, (_, index) => make("i", index < left ? "" : "spent")));
  }

  room.watch(drawText);
  room.watch(drawPips);
  setInterval(drawText, TICK_MS);
}

/**
 * @param {Room} room
 * @returns {Headline}
 */
function headline(room) {
  const { phase, outcome, turn, board, players } = room.state;
  if (room.session.status === "replaced") return { key: "turn.elsewhere" };
  const lookingBack = lookBackHeadline(room);
  if (lookingBack) return lookingBack;
  if (phase === "lobby") return { key: room.mayLead ? "turn.startWhenReady" : "turn.waitingForHost" };
  if (phase === "paused") return { key: "turn.paused" };
  if (phase === "ended") return { key: ENDINGS[outcome ?? "stopped"] };
  const isBehind = room.session.status !== "online" || room.session.isCatchingUp;
  if (isBehind && board && isSolved(board)) return { key: ENDINGS.solved, detail: say("turn.notSent") };
  if (!turn) return { key: "turn.waitingForPlayer" };

  const name = nameOf(room, turn.player);
  const graceMs = room.graceLeftMs;
  if (graceMs !== null)
    return { key: "turn.away", name, detail: say("turn.passesIn", { seconds: Math.ceil(graceMs / 1000) }) };
  const detail = turn.left === null ? "" : say("turn.left", turn);
  if (detail || room.isHelper) return { key: room.isMyTurn ? "turn.yours" : "turn.theirs", name, detail };
  if (room.isMyTurn) return { key: room.hasBegun ? "turn.putInOrder" : "turn.begin" };
  return { key: players.find(({ id }) => id === turn.player)?.present ? "turn.playing" : "turn.away", name };
}
