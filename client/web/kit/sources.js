/** Where a kit's puzzles come from. */
/** @import { Answer, AnswerKey, Picture, RoomInfo, SettingsChange } from "../types.js" */
/** @import { KitPuzzle } from "./sheets/kit.js" */
/** @import { Series } from "../series/rounds.js" */
import { sizeOf } from "../board/puzzle.js";
import { codeInText } from "../browser/address.js";
import { fetchKey, fetchRoom, post } from "../browser/api.js";
import { recallHostToken, recallPassword } from "../browser/storage.js";
import { withPassword } from "../entrance/create.js";
import { isDrawn, namedPuzzle } from "../settings/levels.js";
import { prose, say } from "../words/say.js";

/**
 * @typedef {object} Contents
 * @property {number} size
 * @property {KitPuzzle[]} puzzles
 * @property {{code: string, kind: "room" | "workshop", hosted: boolean, hasRoundsLeft: boolean, picture: Picture | null}} [room]
 * @property {string} [trouble] Why the rounds still to come are missing.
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
export const lacksPassword = (contents) =>
  Boolean(contents && !contents.room && contents.puzzles.some(({ key }) => !key));

/** What has been dealt for each round, so that ticking the key, or trying again, draws no other boards. @type {Map<string, KitPuzzle>} */
const dealtRounds = new Map();

/** @param {SettingsChange[]} rounds @param {number} first Its number in the series. @returns {Promise<Answer<KitPuzzle[]>>} */
async function puzzlesFor(rounds, first) {
  /** @type {KitPuzzle[]} */
  const puzzles = [];
  for (const [index, { size, puzzle, timeLimit = null }] of rounds.entries()) {
    const number = first + index;
    const id = JSON.stringify([number, size, puzzle]);
    let made = PRINTED.puzzles.find(({ name }) => name === puzzle) ?? dealtRounds.get(id);
    if (!made) {
      // Someone who would not give the password is not asked again for each board.
      const mayAsk = puzzles.every(({ key }) => key);
      const { value, refusal } = await dealt({ size, puzzle }, mayAsk);
      if (refusal)
        return {
          refusal: { ...refusal, message: say("kit.round.refused", { number, reason: refusal.message }) },
        };
      [made] = value.puzzles;
      if (made.key) dealtRounds.set(id, made);
    }
    const round = { number, size: sizeOf(made.start ?? []), timeLimit, puzzle, isDrawn: isDrawn(puzzle) };
    puzzles.push({ ...made, round });
  }
  return { value: puzzles };
}

/** @param {Series | undefined} series Nothing if its link is damaged. @returns {Promise<Answer<Contents>>} */
export async function ofSeries(series) {
  if (!series) return { refusal: { code: "bad_settings", message: say("series.link.damaged") } };
  const { value: puzzles, refusal } = await puzzlesFor(series.rounds, 1);
  return refusal ? { refusal } : { value: { size: series.rounds[0].size, puzzles } };
}

/** The room's own start, and then the rest of its series. @param {Contents} present @param {RoomInfo} summary @returns {Promise<Answer<Contents>>} */
async function withRoundsLeft(present, { settings, hosting }) {
  const step = hosting?.series?.step ?? 0;
  const { value: later, refusal } = await puzzlesFor(hosting?.setup.series?.slice(step) ?? [], step + 1);
  if (refusal) return { value: { ...present, trouble: refusal.message } };
  const round = { number: step, size: present.size, timeLimit: settings.timeLimit };
  return { value: { ...present, puzzles: [{ ...present.puzzles[0], round }, ...later] } };
}

/**
 * A room's or a workshop's puzzle, as far as this browser may see it.
 * @param {string} written The code.
 * @param {boolean} withKey Only when the host has asked for it.
 * @param {boolean} withSeries With any rounds still to come, which only the host is told.
 * @returns {Promise<Answer<Contents>>}
 */
export async function ofRoom(written, withKey, withSeries) {
  const code = codeInText(written);
  if (!code) {
    const message = say("kit.form.badCode", { written });
    return { refusal: { code: "no_such_room", message } };
  }
  const hostToken = recallHostToken(code);
  const { value: summary, refusal } = await fetchRoom(code, hostToken);
  if (refusal) return { refusal };

  const kind = summary.workshop?.table === null ? "workshop" : "room";
  const place = summary.hosting?.series;
  const hasRoundsLeft = Boolean(
    place && place.step < place.of && summary.hosting?.setup.series && !summary.workshop?.table,
  );
  /** @type {Contents["room"]} */
  const room = { code, kind, hosted: Boolean(hostToken), hasRoundsLeft, picture: summary.settings.picture };
  // The key names its own start, so the two agree even if the room has just moved on to another puzzle.
  const key = withKey && hostToken ? await fetchKey(code, hostToken) : undefined;
  if (key?.refusal) return { refusal: key.refusal };
  const unkeyed = { size: summary.settings.size, puzzles: [{ name: "", start: summary.start }] };
  const present = { ...(key ? keyed(key.value) : unkeyed), room };
  return hasRoundsLeft && withSeries ? withRoundsLeft(present, summary) : { value: present };
}

/** Which of a series' boards will not be those played on screen. @param {Contents} contents */
export function drawnNote({ puzzles }) {
  const rounds = puzzles.flatMap(({ round }) => round ?? []);
  const numbers = rounds.filter(({ isDrawn }) => isDrawn).map(({ number }) => number);
  const drawn = numbers.length ? say("kit.note.drawn", { count: numbers.length, numbers }) : "";
  const daily = rounds.some(({ puzzle }) => puzzle === "daily") ? say("kit.note.daily") : "";
  return prose(drawn, daily);
}

/** What the kit lacks, and why. @param {Contents} contents */
export function lackNote(contents) {
  const {
    room,
    puzzles: [{ start, key }],
  } = contents;
  if (lacksPassword(contents)) return say("kit.note.password");
  if (key || !room) return "";
  if (room.hosted) return say("kit.note.untilTicked");
  const noKey = say("kit.note.hostOnly", room);
  return prose(!start && say("kit.note.hiddenStart"), noKey);
}
