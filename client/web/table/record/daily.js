/** @import { Room } from "../../room/room.js" */
/** @import { PastRound } from "../../types.js" */
import { announce } from "../../browser/announcer.js";
import { shareAddress } from "../../browser/api.js";
import { copyUnseen } from "../../browser/clipboard.js";
import { labelled, make, makeButton, setText } from "../../browser/dom.js";
import { makeDialog, openDialog } from "../../dialogs/dialogs.js";
import { clockText } from "../../words/figures.js";
import { say } from "../../words/say.js";
import { QUICKEST_MS } from "../play/times.js";

const CONFIRMED_MS = 3_000;

/**
 * A button that copies a daily round's result. That names no tile, and its link starts a game of the reader's own.
 * @param {Room} room
 * @param {PastRound} past
 * @param {string} className
 */
export function makeDailyCopier(room, past, className) {
  // Asked for early, since Safari copies only within a press.
  const address = shareAddress(`?daily=${past.size}`);
  const button = makeButton(`${className} icon-copy`, say("daily.copy"), async () => {
    const link = await address;
    // Moves that were worked out on the copy and played in one press have no time to compare.
    const timed = past.elapsedMs >= QUICKEST_MS[past.size];
    const tries = room.state.rounds.filter(
      ({ day, size, round }) => day === past.day && size === past.size && round <= past.round,
    ).length;
    const text = say("daily.result", { ...past, timed, tries, time: clockText(past.elapsedMs), link });
    if (!(await copyUnseen(text, button))) return showSelected(text);
    setText(button, say("daily.copied"));
    announce(say("daily.copied"));
    setTimeout(() => setText(button, say("daily.copy")), CONFIRMED_MS);
  });
  return button;
}

/** For a browser that will not copy. @param {string} text */
function showSelected(text) {
  const field = labelled(say("daily.title"), make("textarea", "", text));
  Object.assign(field, { rows: 5, readOnly: true });
  openDialog(makeDialog(say("daily.title"), make("p", "muted", say("daily.selected")), field));
  field.focus();
  field.select();
}
