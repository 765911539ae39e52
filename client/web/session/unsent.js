/** What becomes of moves that were still unanswered when a connection, or the page, ended. */
/** @import { MoveEvent, Outgoing, Unsent, Welcome } from "../types.js" */
import { say } from "../words/say.js";

const ENDINGS = {
  solved: say("unsent.solved"),
  timeUp: say("unsent.timeUp"),
  stopped: say("news.stopped"),
};

/**
 * Those that the server has not got are either all sent again, or all lost for a reason: each builds on the one
 * before, and a later one might match the new version by chance.
 * @param {Unsent} unsent
 * @param {Welcome} welcome
 * @returns {{missing: Outgoing[], reason: string}} The reason is "" if they can be sent.
 */
export function sortOut(unsent, welcome) {
  const { room, you, round, commands } = unsent;
  if (room !== welcome.room) return { missing: commands, reason: say("unsent.otherTable") };
  if (you !== welcome.you) return { missing: commands, reason: say("unsent.leftSeat") };
  const since = round === welcome.state.round ? movesIn(welcome.log).slice(unsent.movesSeen) : null;
  const missing = commands.slice(countStored(commands, welcome, since));
  return { missing, reason: missing.length ? obstacleTo(missing[0], welcome, since) : "" };
}

/** @param {Outgoing[]} lost @param {string} reason */
export function takenBackText(lost, reason) {
  const slides = lost.filter(({ type }) => type === "slide").length;
  return say("unsent.takenBack", { slides, reason });
}

/** @param {Welcome["log"]} log */
export const movesIn = (log) => log.filter((event) => event.type === "move");

/** @param {MoveEvent} move @param {string} member */
const isBy = ({ player, helper }, member) => (helper ?? player) === member;

/**
 * Another tab or device may have used the same ids, so a slide must be in the log as well.
 * @param {Outgoing[]} commands
 * @param {Welcome} welcome
 * @param {MoveEvent[] | null} since Null if that round's log has gone.
 */
function countStored(commands, { lastId, you }, since) {
  let next = 0;
  for (const [index, { id, type, tile }] of commands.entries()) {
    if (id > lastId) return index;
    if (!since || type !== "slide" || !tile) continue;
    while (next < since.length && !(since[next].tile === tile && isBy(since[next], you))) next++;
    if (next++ >= since.length) return index;
  }
  return commands.length;
}

/** @param {Outgoing} first @param {Welcome} welcome @param {MoveEvent[] | null} since */
function obstacleTo({ type, id, at, helper }, { state, you, lastId }, since) {
  const { phase, outcome, version, players, turn } = state;
  if (!since) return say("unsent.newRound");
  if (outcome) return ENDINGS[outcome];
  if (at !== version || id <= lastId) {
    if (since.some((move) => !isBy(move, you))) return say("unsent.otherMoved");
    return since.length ? say("unsent.otherDevice") : say("unsent.boardChanged");
  }
  if (phase !== "playing") return say("unsent.paused");
  if (type === "vote") return "";
  if (!helper && !players.some((player) => player.id === you)) return say("unsent.noSeat");
  const mover = players.find((player) => player.id === turn?.player);
  const mayMove = helper ? mover?.device === false : mover?.id === you;
  return mayMove || type === "suggest" ? "" : say("unsent.turnPassed");
}
