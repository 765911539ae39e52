/** @import { Room } from "../../room/room.js" */
/** @import { CommandType } from "../../types.js" */
/** @import { MenuItem } from "../../dialogs/menu.js" */

import { resolve } from "../../browser/address.js";
import { announceDone } from "../../browser/announcer.js";
import { find, make } from "../../browser/dom.js";
import { askToConfirm, makeCloser, makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { showWatchLink } from "../../invite/watch-link.js";
import { askForPicture, mayChoosePicture } from "../../picture/changing.js";
import { askForLimit, askToDelete, EXTENSIONS_SECONDS } from "../../room/host-dialogs.js";
import { showHostLink } from "../../secrets/private-link.js";
import { showKey, showPreview } from "../../secrets/spoilers.js";
import { durationText, keptText } from "../../words/figures.js";
import { isolated, labelOf } from "../../words/names.js";
import { say } from "../../words/say.js";
import { askToFree, thoseAway } from "../people/absent.js";
import { askGuestName } from "../people/seating.js";
import { showTimes } from "../play/times.js";
import { report } from "../status/messages.js";
import { chooseSettings, dealNext, nextInSeriesText, retry } from "./dealing.js";

/**
 * What the host, or a player standing in, can do to the round. Those that do not apply now are `hidden`.
 * @param {Room} room
 */
export function roundActions(room) {
  const { playsAlone } = room;
  const { phase, walk, workshop } = room.state;
  const [lobby, ended] = [phase === "lobby", phase === "ended"];
  const offersLonger = ended && !workshop && room.state.next === "longer";

  /** @param {CommandType} type @param {string} text @param {string} icon @param {boolean} [isUseful] @param {() => unknown} [act] */
  const command = (type, text, icon, isUseful = true, act = () => report(room.send(type))) =>
    action(text, icon, room.can(type) && isUseful, act);
  const stopText = say(playsAlone ? "host.stopAloneText" : "host.stopText");
  const stop = async () =>
    (await askToConfirm(say("host.stopTitle"), stopText, say("host.stop"))) && report(room.send("stop"));
  const nextText =
    nextInSeriesText(room) ||
    say(offersLonger ? "host.nextLonger" : ended ? "host.nextPuzzle" : "host.newPuzzle");
  const settingsText = say(lobby ? "puzzle.label" : "host.changePuzzle");

  return {
    start: command("start", say("host.start"), "play"),
    preview: command("preview", say("host.preview"), "eye", lobby, () =>
      showPreview(() => room.ask("preview")),
    ),
    limit: command("limit", say("clock.time"), "clock", true, () => chooseLimit(room)),
    pause: command("pause", say("host.pause"), "pause", room.hasBegun),
    help: helpAction(room),
    skip: command("skip", say("host.skip"), "pass", phase === "playing" && room.takesTurns),
    extend: command("extend", say("host.addTime"), "clock", true, () => chooseExtension(room)),
    stop: command("stop", say("host.stop"), "stop", true, stop),
    free: command("remove", say("people.freeSeats"), "invite", !room.isHost && Boolean(room.me), () =>
      askToFree(room, thoseAway(room)),
    ),
    next: command("newPuzzle", nextText, "shuffle", ended || playsAlone, () => dealNext(room)),
    settings: command("newPuzzle", settingsText, "size", !(ended && workshop), () => chooseSettings(room)),
    picture: action(say("picture.change"), "photo", mayChoosePicture(room), () => askForPicture(room)),
    retry: command("newPuzzle", say("host.retry"), "undo", !lobby, () => retry(room)),
    key: {
      ...command("key", say("key.show"), "key", !walk, () => lookAtKey(room)),
      note: say("key.toYouAlone"),
    },
    times: action(say("times.title"), "clock", playsAlone && room.isHost, () =>
      showTimes(room.state.settings.size),
    ),
  };
}

/** A seat with no device needs no asking: the host always moves for it. @param {Room} room */
function helpAction(room) {
  const { phase, players, turn } = room.state;
  const mover = players.find(({ id }) => id === turn?.player);
  const applies = room.isHost && phase === "playing" && !room.isMyTurn && mover && mover.device !== false;
  const name = isolated(mover ? labelOf(mover) : "");
  return room.isHelper
    ? action(say("host.stopHelping", { name }), "point", Boolean(applies), () => room.helpMover(false))
    : action(
        say("host.help", { name }),
        "point",
        Boolean(applies),
        () => room.helpMover(true),
        say("host.helpNote"),
      );
}

/**
 * What the host can do about the people in the room, whatever the round is doing.
 * @param {Room} room
 * @returns {MenuItem[]}
 */
export function peopleActions(room) {
  const { locked, settings, spectators } = room.state;
  const { signals, votes } = settings;
  /** @param {CommandType} type @param {Record<string, boolean>} fields @param {string} news */
  const sending = (type, fields, news) => () => report(announceDone(news, room.send(type, fields)));
  const lock = sending("lock", { locked: !locked }, say(locked ? "host.unlocked" : "host.locked"));
  const allowSignals = sending("adjust", { signals: !signals }, say("host.signalsNews", { on: !signals }));
  const allowVotes = sending("adjust", { votes: !votes }, say("host.votesNews", { on: !votes }));
  const isHeard = !room.playsAlone || spectators > 0;
  const panel = find("#open-panel");
  // Where the screen is wide, the players are in view already.
  const arePlayersFolded = panel.offsetParent !== null;
  return [
    action(say("people.players"), "edit", arePlayersFolded, () => panel.click(), say("host.playersNote")),
    action(say("people.add"), "plus", room.can("addSeat"), () => askGuestName(room), say("host.addNote")),
    action(say("host.unlock"), "lock", locked, lock),
    action(say("host.lock"), "lock", !locked, lock, say("host.lockNote")),
    action(
      say("host.signals", { on: signals }),
      "smile",
      isHeard || !signals,
      allowSignals,
      say("host.signalsNote"),
    ),
    action(say("host.votes", { on: votes }), "vote", isHeard || votes, allowVotes),
  ];
}

/**
 * The room's other screens and links, and its end.
 * @param {Room} room
 * @returns {MenuItem[]}
 */
export function roomActions(room) {
  const { code, state, session } = room;
  const hostLink = () => showHostLink(code, session.seat.hostToken ?? "", room.me && session.seat.token);
  const erase = () => report(askToDelete(room));
  return [
    action(say("link.watch"), "eye", true, () => report(showWatchLink(room)), say("link.watchNote")),
    {
      text: say("host.projector"),
      icon: "screen",
      note: say("host.projectorNote"),
      href: resolve(`p/${code}`),
    },
    {
      text: say("host.print"),
      icon: "print",
      note: say("host.printNote"),
      href: resolve(`kit?room=${code}`),
    },
    { text: say("myRooms.title"), icon: "history", href: resolve("rooms"), hidden: room.playsAlone },
    action(say("link.host"), "link", true, hostLink, say("link.hostNote")),
    action(say("deletion.room"), "bin", !state.workshop, erase, keptText(room.keptUntil)),
  ];
}

/**
 * @param {string} text
 * @param {string} icon
 * @param {boolean} applies
 * @param {() => unknown} act
 * @param {string} [note]
 * @returns {MenuItem}
 */
const action = (text, icon, applies, act, note) => ({ text, icon, act, note, hidden: !applies });

/** @param {Room} room */
function lookAtKey(room) {
  const othersAreTold = room.me && room.state.players.length > 1;
  return showKey(() => room.ask("key"), othersAreTold ? say("key.othersAreTold") : undefined);
}

/** Changes the limit in the lobby, and keeps the puzzle. @param {Room} room */
const chooseLimit = (room) =>
  askForLimit(room, say("host.limitTitle"), (seconds) =>
    announceDone(say("host.limitSaved"), room.send("limit", { seconds })),
  );

/** @param {Room} room */
async function chooseExtension(room) {
  const choices = EXTENSIONS_SECONDS.map((seconds) => makeCloser(durationText(seconds), String(seconds)));
  const seconds = Number(
    await openDialog(makeDialog(say("host.addTime"), make("div", "field-grid", ...choices))),
  );
  if (seconds) report(room.send("extend", { seconds }));
}
