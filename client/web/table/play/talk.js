/** @import { Board } from "../../board/board.js" */
/** @import { Room } from "../../room/room.js" */
/** @import { Reaction } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { find, make, onClick, setText } from "../../browser/dom.js";
import { makeCloser, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { who } from "../../room/narration.js";
import { REACTIONS, showSignal } from "../../room/signals.js";
import { say } from "../../words/say.js";
import { nudge } from "../status/chime.js";
import { insist, report, tell } from "../status/messages.js";
import { mayTry } from "./copy.js";
import { isChosen } from "./options.js";
import { onShortcut } from "./shortcuts.js";

const NUDGES = new Map([
  ["wait", "talk.wait"],
  ["help", "talk.help"],
]);

let isChoosing = false;

/** Whether the next tile pressed is to be pointed at. */
export const isPointing = () => isChoosing;

/** Whether there is anyone to see a signal, on another device. @param {Room} room */
function hasAudience({ state, you, me }) {
  return (
    state.players.some(({ id, device }) => id !== you && device !== false) || state.spectators > (me ? 0 : 1)
  );
}

/** @param {Room} room */
export const mayPoint = (room) => room.can("point") && hasAudience(room);

/** @param {Room} room @param {number} tile */
export function pointAt(room, tile) {
  isChoosing = false;
  report(room.send("point", { tile }));
  room.refresh();
}

/** At a workshop's table, help means one thing: it calls the host too. @param {Room} room @param {string} reaction */
export function sendReaction(room, reaction) {
  report(room.send("react", { reaction }));
  if (reaction === "help" && room.can("help") && !room.isHost) report(room.send("help", { wanted: true }));
}

/** Pointing and reactions, sent and received. @param {Room} room @param {Board} board */
export function mountTalk(room, board) {
  const mayReact = () => room.can("react") && hasAudience(room) && room.state.phase !== "lobby";
  const mayChoose = () => mayPoint(room) && mayTry(room);
  let allowed = room.state.settings.signals;

  function togglePointing() {
    if (!mayChoose()) return;
    isChoosing = !isChoosing;
    room.refresh();
    tell(say(isChoosing ? "talk.choose" : "talk.notPointing"), isChoosing ? "notice" : "news");
    if (isChoosing) find("#board").focus({ preventScroll: true });
  }

  async function react() {
    if (!mayReact()) return;
    const buttons = Object.entries(REACTIONS).map(([reaction, icon]) =>
      makeCloser(say("reaction.name", { reaction }), reaction, `button icon-${icon}`),
    );
    const point = makeCloser(say("talk.pointAtTile"), "point", "button icon-point");
    const tray = makeDialog(
      say("talk.react"),
      make("div", "reactions", ...buttons),
      ...(mayChoose() ? [point] : []),
    );
    tray.className = "tray";
    const closed = openDialog(tray);
    buttons[0].focus();
    const reaction = await closed;
    if (reaction === "point") togglePointing();
    else if (reaction) sendReaction(room, reaction);
  }

  onClick("#react", react);
  onClick("#point", togglePointing);
  onShortcut("e", react);
  onShortcut("p", togglePointing);
  onShortcut("escape", () => isChoosing && togglePointing());

  room.onSignal((signal) => {
    const { from, tile, reaction } = signal;
    if (from !== room.you && isChosen("muted")) return;
    showSignal(room, board, signal);
    const nudging = reaction && from !== room.you && room.hasMove && NUDGES.get(reaction);
    if (nudging) {
      insist(say(nudging, who(room, from)), "notice");
      nudge();
    } else if (reaction) {
      const text = say("talk.reacted", { ...who(room, from), reaction: say("reaction.name", { reaction }) });
      // A host with no seat has no place for a bubble.
      if (room.state.players.some(({ id }) => id === from)) announce(text);
      else tell(text, "notice");
    } else {
      tell(say("talk.pointed", { ...who(room, from), tile }));
    }
  });

  room.watch(() => {
    isChoosing &&= mayChoose();
    find("#react").hidden = !mayReact();
    find("#point").hidden = !mayChoose() || !room.me || (room.hasMove && !isChoosing);
    setText("#point", say(isChoosing ? "talk.stopPointing" : "talk.point"));
    const { signals } = room.state.settings;
    if (signals !== allowed && (room.me || room.isHost))
      tell(say(signals ? "talk.on" : "refusal.signal.off"));
    allowed = signals;
  });
}

/** @param {string} word @returns {word is Reaction} */
export const isReaction = (word) => Object.keys(REACTIONS).includes(word);
