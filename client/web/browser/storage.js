/** @import { HostedRoom, PastRound, Puzzle, RoomEvent, Seat, SlideRule, State, Unsent } from "../types.js" */

const MAX_SEATS_KEPT = 200;
const MAX_GAMES_KEPT = 20;
const MAX_TIMES_KEPT = 300;
/** Each may cost the first screen a request. */
const MAX_WAYS_BACK = 6;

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

/** False if it will not outlast the page. @param {string} key @param {unknown} value */
function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`tileturn.${key}`, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

/** @param {string} key @returns {any[]} */
function readList(key) {
  const kept = read(key);
  return Array.isArray(kept) ? kept : [];
}

/**
 * Puts `entry` last in a list, in place of those that `isOld` picks. With no entry, it only drops those.
 * @param {string} key
 * @param {(kept: any) => boolean} isOld
 * @param {unknown} [entry]
 */
function replaceInList(key, isOld, entry, most = MAX_SEATS_KEPT) {
  const others = readList(key).filter((kept) => !isOld(kept));
  return write(key, (entry ? [...others, entry] : others).slice(-most));
}

/** @param {string} code @returns {[code: string, seat: Seat, isUnlisted?: boolean] | []} */
const seatEntry = (code) => readList("seats").find(([room]) => room === code) ?? [];

/** @param {string} code @returns {Seat | undefined} */
export function recallSeat(code) {
  const [, seat] = seatEntry(code);
  const hosted = recallHostedRoom(code);
  // A token that nobody has checked must not cost a player their seat.
  const isTrusted = hosted && !hosted.trouble && (hosted.checkedAt || !seat);
  return isTrusted ? { ...seat, hostToken: hosted.hostToken } : seat;
}

/** @param {string} code @param {Seat} seat @param {boolean} [isUnlisted] For a solo game or a table, which are not among the hosted rooms. */
export function rememberSeat(code, seat, isUnlisted = seatEntry(code)[2]) {
  const { hostToken } = seat;
  // Writing the list takes in every host token before its seat can be pushed out.
  const others = recallHosted().filter((room) => !(isUnlisted && room.code === code && !room.kind));
  write(
    "rooms",
    others.map((room) =>
      room.code === code && hostToken ? { ...room, hostToken, trouble: undefined } : room,
    ),
  );
  replaceInList("seats", ([room]) => room === code, isUnlisted ? [code, seat, true] : [code, seat]);
}

/**
 * The rooms and workshops that this browser hosts. The list has no limit, since a token that fell out would be lost.
 * A seat with a host token counts too, with no `kind` until the server has said what it is.
 * @returns {HostedRoom[]}
 */
export function recallHosted() {
  /** @type {HostedRoom[]} */
  const listed = readList("rooms");
  const codes = new Set(listed.map(({ code }) => code));
  const releasedKinds = new Map(readList("hosted").map(([kind, code]) => [code, kind]));
  const unsorted = readList("seats")
    .filter(([code, seat, isUnlisted]) => seat?.hostToken && !isUnlisted && !codes.has(code))
    .map(([code, { hostToken }]) => ({ code, hostToken, kind: releasedKinds.get(code) }));
  const all = [...listed, ...unsorted];
  // A table has its workshop's token.
  const ofWorkshops = new Set(
    all.filter(({ kind }) => kind === "workshop").map(({ hostToken }) => hostToken),
  );
  return all.filter(({ kind, hostToken }) => kind || !ofWorkshops.has(hostToken));
}

/** @param {string} code */
export const recallHostedRoom = (code) => recallHosted().find((room) => room.code === code);

/** Adds rooms, or lays facts over those that are listed. False if they will not outlast the page. @param {...(Partial<HostedRoom> & {code: string})} changes */
export function rememberHosted(...changes) {
  /** @type {Map<string, Partial<HostedRoom>>} */
  const rooms = new Map(recallHosted().map((room) => [room.code, room]));
  for (const change of changes) rooms.set(change.code, { ...rooms.get(change.code), ...change });
  return write(
    "rooms",
    [...rooms.values()].filter(({ hostToken }) => hostToken),
  );
}

/** Takes a room off the list, and leaves any seat there. @param {string} code */
export function unlistHosted(code) {
  const [, seat] = seatEntry(code);
  if (seat) rememberSeat(code, seat, true);
  replaceInList("rooms", (room) => room.code === code, undefined, Infinity);
}

/** @returns {any[]} The host's saved lessons. */
export const recallSeries = () => readList("series");

/** @param {unknown[]} list */
export const rememberSeries = (list) => write("series", list);

/** A hosted room stays listed, and its token is used again once the server has confirmed it. @param {string} code */
export function forgetSeat(code) {
  const hosted = recallHostedRoom(code);
  if (hosted) rememberHosted({ code, trouble: hosted.trouble ?? "doubted" });
  replaceInList("seats", ([room]) => room === code);
  rememberSeated(code, false);
  rememberGame(code, false);
  takeUnsent(({ room }) => room === code);
}

/** The tokens that this browser has for a room, the strongest first. @param {string} code */
export function recallTokens(code) {
  const seat = recallSeat(code);
  return [seat?.hostToken, seat?.token].filter((token) => token !== undefined);
}

/** Whether this browser's member was a player there when it last looked. @param {string} code */
export const recallSeated = (code) => readList("seated").includes(code);

/** @param {string} code @param {boolean} seated */
export const rememberSeated = (code, seated) =>
  replaceInList("seated", (room) => room === code, seated && code);

/**
 * Whether this browser's pupil is seated in the workshop, other than by `token`.
 * @param {{code: string} | null} workshop
 * @param {string} [token]
 */
export function sitsElsewhere(workshop, token) {
  const kept = workshop && recallSeated(workshop.code) && recallSeat(workshop.code);
  return Boolean(kept && !kept.hostToken && kept.token !== token);
}

/** Each tab has an entry of its own. False if this one will not outlast the page. @param {Unsent} unsent */
export const rememberUnsent = (unsent) =>
  replaceInList(
    "unsent",
    ({ tab }) => tab === unsent.tab,
    unsent.commands.length > 0 && unsent,
    MAX_GAMES_KEPT,
  );

/** @returns {{room: string, slides: number}[]} The games with slides that are not answered yet, the latest first. */
export const recallUnsentSlides = () =>
  /** @type {Unsent[]} */ (readList("unsent"))
    .map(({ room, commands }) => ({ room, slides: commands.filter(({ type }) => type === "slide").length }))
    .filter(({ slides }) => slides > 0)
    .reverse();

/** Removes entries and gives them, the latest first. @param {(unsent: Unsent) => boolean} isWanted @returns {Unsent[]} */
export function takeUnsent(isWanted) {
  const all = readList("unsent");
  const others = all.filter((unsent) => !isWanted(unsent));
  if (others.length < all.length) write("unsent", others);
  return all.filter(isWanted).reverse();
}

/** @param {string} code @param {number} round @returns {number | undefined} In milliseconds. */
export const recallStopwatch = (code, round) =>
  readList("stopwatches").find((kept) => kept.code === code && kept.round === round)?.ms;

/** @param {string} code @param {number} round @param {number} ms */
export const rememberStopwatch = (code, round, ms) =>
  replaceInList("stopwatches", (kept) => kept.code === code, { code, round, ms }, MAX_GAMES_KEPT);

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
  const note = readList("puzzles").find((kept) => kept.code === code);
  if (note?.round !== round) return {};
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
  const note = { code, round: confirmed?.round ?? 1, version: confirmed?.version ?? 0, puzzle, again };
  replaceInList("puzzles", (kept) => kept.code === code, note);
}

/** @returns {{code: string, at: number}[]} Where this browser has played lately and may go back to, the latest last. */
export function recallGames() {
  if (read("games")) return readList("games");
  // Earlier releases kept only the last room and workshop hosted, the latest first.
  return readList("hosted")
    .map(([, code]) => ({ code, at: 0 }))
    .reverse();
}

/** @param {string} code @param {boolean} isGoing Else it is taken off the list. */
export function rememberGame(code, isGoing) {
  const others = recallGames().filter((game) => game.code !== code);
  write("games", [...others, ...(isGoing ? [{ code, at: Date.now() }] : [])].slice(-MAX_WAYS_BACK));
}

/** @param {number} size @param {SlideRule} slides @param {boolean} hinted */
const categoryOf = (size, slides, hinted) => `${size} ${slides}${hinted ? " hinted" : ""}`;

/** @param {Parameters<typeof categoryOf>} kind @returns {number | undefined} In milliseconds. */
export const recallBest = (...kind) => read("bests")?.[categoryOf(...kind)];

/** @param {number} ms @param {Parameters<typeof categoryOf>} kind */
export const rememberBest = (ms, ...kind) => write("bests", { ...read("bests"), [categoryOf(...kind)]: ms });

/** @returns {(PastRound & {at: number})[]} The rounds solved alone, and when, the latest last. */
export const recallTimes = () => readList("times");

/** @param {PastRound} past */
export const rememberTime = (past) =>
  write("times", [...recallTimes(), { ...past, at: Date.now() }].slice(-MAX_TIMES_KEPT));

/** True only once for a round: a reload must not list it again, nor bring it back after clearing. @param {string} code @param {number} round */
export function markTimed(code, round) {
  if (readList("timed").some((kept) => kept.code === code && kept.round === round)) return false;
  replaceInList("timed", (kept) => kept.code === code, { code, round });
  return true;
}

export function forgetTimes() {
  write("times", []);
  write("bests", {});
}

export const recallShortcuts = () => read("shortcuts") !== false;

/** @param {boolean} on */
export const rememberShortcuts = (on) => write("shortcuts", on);

/** @returns {string | undefined} The server's, for making rooms and puzzles. */
export const recallPassword = () => read("password") ?? undefined;

/** @param {string} password */
export const rememberPassword = (password) => write("password", password);

export const recallSound = () => read("sound") === true;

/** @param {boolean} on */
export const rememberSound = (on) => write("sound", on);

/** A choice about this device that has no function of its own here. @param {string} name @returns {unknown} */
export const recallPreference = (name) => read("preferences")?.[name];

/** @param {string} name @param {unknown} value */
export const rememberPreference = (name, value) =>
  write("preferences", { ...read("preferences"), [name]: value });
