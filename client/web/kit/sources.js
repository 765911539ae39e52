/** Where a kit's puzzles come from. */
/** @import { Answer, AnswerKey, SettingsChange } from "../types.js" */
/** @import { KitPuzzle } from "./sheets/kit.js" */
import { sizeOf } from "../board/puzzle.js";
import { codeInText } from "../browser/address.js";
import { fetchKey, fetchRoom, post } from "../browser/api.js";
import { recallHostToken, recallPassword } from "../browser/storage.js";
import { withPassword } from "../entrance/create.js";
import { namedPuzzle } from "../settings/levels.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Contents
 * @property {number} size
 * @property {KitPuzzle[]} puzzles
 * @property {{code: string, kind: "room" | "workshop", hosted: boolean}} [room]
 */

/** @param {string} name @param {number[]} tiles Its key, written out so that the plain kit waits for no request. */
const printed = (name, tiles) => ({
  name,
  start: namedPuzzle(name)?.start ?? null,
  key: { tiles, shortest: true },
});

/** @type {Contents} */
export const PRINTED = {
  size: 3,
  puzzles: [printed("easy", [5, 8]), printed("longer", [5, 6, 3, 2, 1, 4, 7, 8])],
};

/** @param {AnswerKey} key @returns {Contents} */
const keyed = ({ start, tiles, shortest }) => ({
  size: sizeOf(start),
  puzzles: [{ name: "", start, key: { tiles, shortest } }],
});

/**
 * Dealing and solving may need the server's password. Without it, a given board still makes a kit with no key.
 * @param {SettingsChange} settings
 * @param {boolean} withKey
 * @returns {Promise<Answer<Contents>>}
 */
export async function dealt(settings, withKey) {
  const { puzzle } = settings;
  const board = typeof puzzle === "object" && "board" in puzzle ? puzzle.board : undefined;
  /** @param {string} [password] */
  const deal = (password) => post("api/puzzles", settings, password);
  const { value, refusal } = await (board && !withKey ? deal(recallPassword()) : withPassword(deal));
  if (value) return { value: keyed(value) };
  if (!board || refusal.code !== "bad_password") return { refusal };
  const read = await post("api/check", { board, moves: [] });
  if (read.refusal) return { refusal: read.refusal };
  return { value: { size: sizeOf(read.value.board), puzzles: [{ name: "", start: read.value.board }] } };
}

/** Whether only the password stands between these contents and their key. @param {Contents} [contents] */
export const lacksPassword = (contents) => Boolean(contents && !contents.room && !contents.puzzles[0].key);

/**
 * A room's or a workshop's puzzle, as far as this browser may see it.
 * @param {string} written The code.
 * @param {boolean} withKey Only when the host has asked for it.
 * @returns {Promise<Answer<Contents>>}
 */
export async function ofRoom(written, withKey) {
  const code = codeInText(written);
  if (!code) {
    const message = say("kit.form.badCode", { written });
    return { refusal: { code: "no_such_room", message } };
  }
  const hostToken = recallHostToken(code);
  const { value: summary, refusal } = await fetchRoom(code, hostToken);
  if (refusal) return { refusal };

  const kind = summary.workshop?.table === null ? "workshop" : "room";
  /** @type {Contents["room"]} */
  const room = { code, kind, hosted: Boolean(hostToken) };
  if (!withKey || !hostToken) {
    return { value: { size: summary.settings.size, puzzles: [{ name: "", start: summary.start }], room } };
  }
  // The key names its own start, so the two agree even if the room has just moved on to another puzzle.
  const key = await fetchKey(code, hostToken);
  return key.refusal ? { refusal: key.refusal } : { value: { ...keyed(key.value), room } };
}

/** What the kit lacks, and why. @param {Contents} contents */
export function lackNote({ room, puzzles: [{ start, key }] }) {
  if (key) return "";
  if (!room) return say("kit.note.password");
  if (room.hosted) return say("kit.note.untilTicked");
  const noKey = say("kit.note.hostOnly", room);
  return start ? noKey : `${say("kit.note.hiddenStart")} ${noKey}`;
}
