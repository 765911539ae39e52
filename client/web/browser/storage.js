/** @import { Puzzle, RoomEvent, Seat, State } from "../model/types.js" */

const MAX_SEATS_KEPT = 200;

/** Stands in for local storage where that is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(`tileturn.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`tileturn.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @returns {[code: string, seat: Seat][]} The latest last. */
function seats() {
  const kept = read("seats");
  return Array.isArray(kept) ? kept : [];
}

/** @param {string} code */
const seatsElsewhere = (code) => seats().filter(([room]) => room !== code);

/** @param {string} code */
export const recallSeat = (code) => seats().find(([room]) => room === code)?.[1];

/** @param {string} code @param {Seat} seat */
export function rememberSeat(code, seat) {
  write("seats", [...seatsElsewhere(code), [code, seat]].slice(-MAX_SEATS_KEPT));
}

/** @param {string} code */
export const forgetSeat = (code) => write("seats", seatsElsewhere(code));

/** @param {string} code */
export const recallHostToken = (code) => recallSeat(code)?.hostToken;

/** Keeps any seat already held there. @param {string} code @param {string} hostToken */
export function rememberHostToken(code, hostToken) {
  // A seat with no token or role of its own joins as a spectator.
  rememberSeat(code, { ...recallSeat(code), hostToken });
}

export const recallName = () => String(read("name") ?? "");

/** @param {string} name */
export const rememberName = (name) => write("name", name);

/** @typedef {{code: string, confirmed: State, log: RoomEvent[]}} Dealt */

/**
 * The server does not say which kind of puzzle a room has, so the page that dealt it keeps a note.
 * @param {Dealt} room
 * @returns {{puzzle?: Puzzle, again?: boolean}} Empty if someone else has dealt since.
 */
export function recallDeal({ code, confirmed: { round, version }, log }) {
  const note = read("puzzle");
  if (note?.code !== code || note.round !== round) return {};
  // A deal in the lobby keeps the round's number, but raises the version with no move to account for it.
  return version - note.version <= log.filter(({ type }) => type === "move").length ? note : {};
}

/** @param {Dealt} room */
export const recallPuzzle = (room) => recallDeal(room).puzzle;

/**
 * @param {{code: string, confirmed?: State}} room With no state, one just made.
 * @param {Puzzle | undefined} puzzle
 * @param {boolean} [again] Whether it is the last round's board.
 */
export function rememberPuzzle({ code, confirmed }, puzzle, again) {
  write("puzzle", { code, round: confirmed?.round ?? 1, version: confirmed?.version ?? 0, puzzle, again });
}

/** @typedef {"workshop" | "room"} Hosted */

/** @returns {[kind: Hosted, code: string][]} The last of each kind that this browser hosted, the latest first. */
export function recallHosted() {
  const kept = read("hosted");
  return Array.isArray(kept) ? kept : [];
}

/** @param {Hosted} kind @param {string} code */
export function rememberHosted(kind, code) {
  write("hosted", [[kind, code], ...recallHosted().filter(([other]) => other !== kind)]);
}

/** @param {string} category @returns {number | undefined} In milliseconds. */
export const recallBest = (category) => read("bests")?.[category];

/** @param {string} category @param {number} ms */
export const rememberBest = (category, ms) => write("bests", { ...read("bests"), [category]: ms });

export const recallShortcuts = () => read("shortcuts") !== false;

/** @param {boolean} on */
export const rememberShortcuts = (on) => write("shortcuts", on);

/** @returns {string | undefined} The server's, for making rooms. */
export const recallPassword = () => read("password") ?? undefined;

/** @param {string} password */
export const rememberPassword = (password) => write("password", password);

export const recallSound = () => read("sound") === true;

/** @param {boolean} on */
export const rememberSound = (on) => write("sound", on);
