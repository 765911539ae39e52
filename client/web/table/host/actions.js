/** @import { Room } from "../../room/room.js" */
/** @import { CommandType } from "../../types.js" */
/** @import { MenuItem } from "../../dialogs/menu.js" */
import { resolve } from "../../browser/address.js";
import { announceDone } from "../../browser/announcer.js";
import { find, make } from "../../browser/dom.js";
import {
  askToConfirm,
  makeCloser,
  makeDialog,
  makeForm,
  openDialog,
  openForm,
} from "../../dialogs/dialogs.js";
import { askToDelete } from "../../room/deletion.js";
import { showHostLink } from "../../secrets/private-link.js";
import { showKey, showPreview } from "../../secrets/spoilers.js";
import { LimitChooser } from "../../settings/limit-chooser.js";
import { durationText, keptText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { askGuestName } from "../people/seating.js";
import { report } from "../status/messages.js";
import { chooseSettings, deal, dealNext, retry } from "./dealing.js";
import { chooseDifficulty } from "./difficulty.js";

const EXTENSIONS_SECONDS = [60, 120, 300, 600];

const STOP = {
  title: say("host.stopTitle"),
  text: say("host.stopText"),
  action: say("host.stop"),
};

const STOP_ALONE = { ...STOP, text: say("host.stopAloneText") };

const GIVE_UP = {
  title: say("host.revealTitle"),
  text: say("host.revealText"),
  action: say("key.show"),
};

/**
 * What the host, or a player standing in, can do to the round. Those that do not apply now are `hidden`.
 * @param {Room} room
 */
export function roundActions(room) {
  const { couldGoOn, playsAlone } = room;
  const { phase, outcome, walk, workshop } = room.state;
  const [lobby, ended] = [phase === "lobby", phase === "ended"];
  // Any other puzzle that comes next is only the form's first offer.
  const offersLonger = ended && !workshop && room.state.next === "longer";

  /** @param {CommandType} type @param {string} text @param {string} icon @param {boolean} [isUseful] @param {() => unknown} [act] */
  const command = (type, text, icon, isUseful = true, act = () => report(room.send(type))) =>
    action(text, icon, room.can(type) && isUseful, act);
  const stop = async () => (await askToConfirm(playsAlone ? STOP_ALONE : STOP)) && report(room.send("stop"));
  const reveal = async () => (!couldGoOn || (await askToConfirm(GIVE_UP))) && report(room.send("reveal"));
  const next = () => (offersLonger ? report(deal(room, { puzzle: "longer" })) : dealNext(room));
  const nextText = say(offersLonger ? "host.nextLonger" : ended ? "host.nextPuzzle" : "host.newPuzzle");
  const revealText = outcome === "solved" ? say("host.walkThrough") : say("host.lookTogether");
  const settingsText = playsAlone
    ? say("host.settings")
    : lobby
      ? say("puzzle.label")
      : say("host.anotherPuzzle");

  return {
    start: command("start", say("host.start"), "play"),
    preview: command("preview", say("host.preview"), "eye", lobby, () =>
      showPreview(() => room.ask("preview")),
    ),
    limit: command("limit", say("clock.time"), "clock", true, () => chooseLimit(room)),
    pause: command("pause", say("host.pause"), "pause", room.hasBegun),
    skip: command("skip", say("host.skip"), "pass", phase === "playing" && room.takesTurns),
    extend: command("extend", say("host.addTime"), "clock", true, () => chooseExtension(room)),
    stop: command("stop", say("host.stop"), "stop", true, stop),
    reveal: command("reveal", revealText, "key", !walk, reveal),
    closeWalk: command("closeWalk", say("host.done"), "close", Boolean(walk)),
    size: command("newPuzzle", say("puzzle.size"), "size", playsAlone, () => chooseDifficulty(room)),
    next: command("newPuzzle", nextText, "shuffle", !lobby, next),
    retry: command("newPuzzle", say("host.retry"), "undo", !lobby, () => retry(room)),
    settings: command("newPuzzle", settingsText, "size", lobby || playsAlone || offersLonger, () =>
      chooseSettings(room),
    ),
    key: {
      ...command("key", say("key.show"), "key", !walk, () => lookAtKey(room)),
      note: say("key.toYouAlone"),
    },
  };
}

/**
 * What the host can do to the room, whatever the round is doing.
 * @param {Room} room
 * @returns {MenuItem[]}
 */
export function roomActions(room) {
  const { code, state, session } = room;
  const lockNews = say(state.locked ? "host.unlocked" : "host.locked");
  const lock = () => report(announceDone(lockNews, room.send("lock", { locked: !state.locked })));
  const hostLink = () => showHostLink(code, session.seat.hostToken ?? "", room.me && session.seat.token);
  const panel = find("#open-panel");
  return [
    // Where the screen is wide, the players are in view already.
    {
      ...action(say("people.players"), "edit", panel.offsetParent !== null, () => panel.click()),
      note: say("host.playersNote"),
    },
    {
      ...action(say("people.add"), "plus", room.can("addSeat"), () => askGuestName(room)),
      note: say("host.addNote"),
    },
    state.locked
      ? { text: say("host.unlock"), icon: "lock", act: lock }
      : { text: say("host.lock"), icon: "lock", note: say("host.lockNote"), act: lock },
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
    { text: say("link.host"), icon: "link", note: say("link.hostNote"), act: hostLink },
    {
      ...action(say("deletion.room"), "bin", !state.workshop, () => report(askToDelete(room))),
      note: keptText(room.keptUntil),
    },
  ];
}

/**
 * @param {string} text
 * @param {string} icon
 * @param {boolean} applies
 * @param {() => unknown} act
 * @returns {MenuItem}
 */
const action = (text, icon, applies, act) => ({ text, icon, act, hidden: !applies });

/** @param {Room} room */
function lookAtKey(room) {
  const othersAreTold = room.me && room.state.players.length > 1;
  return showKey(() => room.ask("key"), othersAreTold ? say("key.othersAreTold") : undefined);
}

/** Changes the limit in the lobby, and keeps the puzzle. @param {Room} room */
function chooseLimit(room) {
  const limit = new LimitChooser();
  limit.fill(room.state.settings.timeLimit);
  openForm(makeForm(say("host.limitTitle"), say("dialog.save"), limit.element), () =>
    announceDone(say("host.limitSaved"), room.send("limit", { seconds: limit.read() })),
  );
}

/** @param {Room} room */
async function chooseExtension(room) {
  const choices = EXTENSIONS_SECONDS.map((seconds) => makeCloser(durationText(seconds), String(seconds)));
  const seconds = Number(
    await openDialog(makeDialog(say("host.addTime"), make("div", "field-grid", ...choices))),
  );
  if (seconds) report(room.send("extend", { seconds }));
}
